import { explainTrouble } from "@sumula/journal";
import { Failure } from "@sumula/library";
import { Stop, type Terminal } from "./terminal.ts";

/** Whatever was thrown, as a message for a person. */
export function stopFor(error: unknown, terminal: Terminal): Stop {
  if (error instanceof Stop) return error;
  if (error instanceof Failure)
    return new Stop(explainTrouble(error.trouble, terminal.lang), { facts: { problem: error.trouble } });
  if (process.env.SUMULA_DEBUG) throw error;
  const detail = error instanceof Error ? error.message : String(error);
  return new Stop(
    terminal.say({
      pt: `Erro inesperado: ${detail}. Com SUMULA_DEBUG=1 ele aparece por inteiro.`,
      en: `Unexpected error: ${detail}. SUMULA_DEBUG=1 shows it in full.`,
    }),
  );
}
