import type { Audit, ReadOptions } from "@sumula/library";
import { explainRefusal } from "@sumula/wording";
import { opened } from "../opened.ts";
import { longRun } from "../progress.ts";
import { auditLines } from "../screens/audit.ts";
import { Stop, type Terminal } from "../terminal.ts";

/** One roll, with the rulings that touched it. */
export function auditOfRoll(terminal: Terminal, whole: Audit, number: number): Audit {
  const roll = whole.rolls.find((one) => one.number === number);
  if (!roll) {
    const problem = { code: "no-such-roll", roll: number, last: whole.rolls.at(-1)?.number ?? 0 } as const;
    throw new Stop(explainRefusal(problem, terminal.lang), { facts: { problem } });
  }
  const commits = roll.history.map(({ commit }) => commit);
  const rulings = whole.rulings.filter(({ commit, through }) => commits.some((n) => n >= commit && n <= through));
  const redeclared = whole.redeclared.filter(({ struck, again }) => struck === roll.action || again === roll.action);
  return { ...whole, rolls: [roll], rulings, spent: [], redeclared };
}

export async function audit(terminal: Terminal, file: string, flags: ReadOptions & { roll?: number }): Promise<void> {
  const whole = await opened(file, (adventure) =>
    longRun(terminal, (progress) => adventure.audit({ ...flags, progress })),
  );
  const shown = flags.roll === undefined ? whole : auditOfRoll(terminal, whole, flags.roll);
  if (terminal.json) return terminal.printJson(shown);
  for (const text of auditLines(shown, terminal.lang)) await terminal.print([text]);
}
