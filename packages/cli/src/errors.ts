import type { Bilingual } from "@sumula/domain";
import { explainTrouble } from "@sumula/journal";
import { Failure } from "@sumula/library";
import type { Terminal } from "./terminal.ts";

/** Ends a command with status 1 and a message, without a stack trace. */
export class CommandError extends Error {
  readonly status: number = 1;
  readonly text: Bilingual;
  /** `--json` prints these fields beside the message. */
  readonly fields: object;
  /** A string must be in the terminal's language already. */
  constructor(text: Bilingual | string, fields: object = {}) {
    super();
    this.text = typeof text === "string" ? { pt: text, en: text } : text;
    this.fields = fields;
  }
}

/** Ends a command whose arguments or flags are wrong. */
export class UsageError extends CommandError {
  override readonly status = 2;
}

export function toCommandError(error: unknown, { lang, io }: Terminal): CommandError {
  if (error instanceof CommandError) return error;
  if (error instanceof Failure)
    return new CommandError(explainTrouble(error.trouble, lang), { problem: error.trouble });
  if (io.env.SUMULA_DEBUG) throw error;
  const detail = error instanceof Error ? error.message : String(error);
  return new CommandError({
    pt: `Erro inesperado: ${detail}. Com SUMULA_DEBUG=1 ele aparece por inteiro.`,
    en: `Unexpected error: ${detail}. SUMULA_DEBUG=1 shows it in full.`,
  });
}
