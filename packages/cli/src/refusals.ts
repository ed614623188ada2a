import { explain, type Problem, type Result } from "@sumula/library";
import type { SheetWarning } from "@sumula/notation";
import { CommandError } from "./errors.ts";
import type { Terminal } from "./terminal.ts";

type Refused = Omit<Extract<Result, { ok: false }>, "ok">;

export function refusalMessage(terminal: Terminal, { problem, spent }: Refused): string {
  const note = terminal.say(
    " Os dados já rolados ficam em registro como gastos.",
    " The dice already drawn go on record as spent.",
  );
  return explain(problem, terminal.lang) + (spent ? note : "");
}

export function scriptError(terminal: Terminal, script: string, { problem, line, spent }: Refused): CommandError {
  const text = line && script.split("\n", line).at(-1)?.trim();
  const place = text
    ? `${terminal.say("Linha", "Line")} ${line} (${text.length > 60 ? `${text.slice(0, 60)}…` : text}): `
    : "";
  return new CommandError(place + refusalMessage(terminal, { problem, spent }), { facts: { problem, line } });
}

export const refusalError = ({ lang }: Terminal, problem: Problem): CommandError =>
  new CommandError(explain(problem, lang), { problem });

export function printWarnings(terminal: Terminal, warnings: readonly SheetWarning[]): void {
  for (const warning of warnings) terminal.warn(explain(warning, terminal.lang));
}
