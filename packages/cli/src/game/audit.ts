import type { Adventure, AuditOptions } from "@sumula/library";
import { type AuditStream, rollNumbers } from "@sumula/projections";
import { jsonPieces, searchAudit } from "@sumula/reports";
import { explainRefusal } from "@sumula/wording";
import { CommandError } from "../errors.ts";
import { withProgress } from "../progress.ts";
import { auditLines } from "../screens/audit.ts";
import { jsonOf, type Terminal } from "../terminal.ts";
import { withAdventure } from "../with-adventure.ts";
import { type SearchFlags, searchOf } from "./search.ts";

/** The audit, or a refusal if `roll` names none. */
export async function checkedAudit(
  terminal: Terminal,
  adventure: Adventure,
  options: AuditOptions & SearchFlags,
): Promise<AuditStream> {
  const reading = await adventure.reading(options);
  const { roll } = options;
  const numbers = roll === undefined ? [] : await rollNumbers(reading);
  if (roll === undefined || numbers.includes(roll))
    return searchAudit(reading, { ...options, ...searchOf(terminal, options) });
  const problem = { code: "no-such-roll", roll, last: numbers.at(-1) ?? 0 } as const;
  throw new CommandError(explainRefusal(problem, terminal.lang), { problem });
}

async function printAudit(terminal: Terminal, adventure: Adventure, options: AuditOptions): Promise<void> {
  const stream = await checkedAudit(terminal, adventure, options);
  if (terminal.json) {
    for await (const piece of jsonPieces(stream, jsonOf)) await terminal.write(piece);
    return terminal.write("\n");
  }
  for await (const line of auditLines(stream, terminal.lang, options.roll !== undefined)) await terminal.print([line]);
}

/** A progress bar would be mixed with the lines, so there is one only if they go to a file or a pipe. */
export const audit = (terminal: Terminal, file: string, flags: AuditOptions): Promise<void> =>
  withAdventure(file, (adventure) =>
    terminal.io.stdout.isTTY
      ? printAudit(terminal, adventure, flags)
      : withProgress(terminal, (progress) => printAudit(terminal, adventure, { ...flags, progress })),
  );
