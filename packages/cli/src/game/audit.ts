import type { Audit, ReadOptions } from "@sumula/library";
import { explainRefusal } from "@sumula/wording";
import { CommandError } from "../errors.ts";
import { withProgress } from "../progress.ts";
import { auditLines } from "../screens/audit.ts";
import type { Terminal } from "../terminal.ts";
import { withAdventure } from "../with-adventure.ts";

/** Narrows an audit to one roll and the rulings that touched it. */
export function auditOfRoll(terminal: Terminal, whole: Audit, number: number): Audit {
  const roll = whole.rolls.find((one) => one.number === number);
  if (!roll) {
    const problem = { code: "no-such-roll", roll: number, last: whole.rolls.at(-1)?.number ?? 0 } as const;
    throw new CommandError(explainRefusal(problem, terminal.lang), { problem });
  }
  const commits = roll.history.map(({ commit }) => commit);
  const rulings = whole.rulings.filter(({ commit, through }) => commits.some((n) => n >= commit && n <= through));
  const redeclared = whole.redeclared.filter(({ struck, again }) => struck === roll.action || again === roll.action);
  return { ...whole, rolls: [roll], rulings, spent: [], redeclared };
}

export async function audit(terminal: Terminal, file: string, flags: ReadOptions & { roll?: number }): Promise<void> {
  const whole = await withAdventure(file, (adventure) =>
    withProgress(terminal, (progress) => adventure.audit({ ...flags, progress })),
  );
  const shown = flags.roll === undefined ? whole : auditOfRoll(terminal, whole, flags.roll);
  if (terminal.json) return terminal.printJson(shown);
  for (const text of auditLines(shown, terminal.lang)) await terminal.print([text]);
}
