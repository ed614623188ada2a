import type { Event, Lang } from "@sumula/domain";
import {
  checkedLang,
  explainTrouble,
  Failure,
  type Flaw,
  type Names,
  type Problem,
  type Result,
} from "@sumula/journal";
import { isNotationRefusal } from "@sumula/notation";
import { describeEvents, explainFlaw, explainNotation, explainRefusal, plainText } from "@sumula/wording";

type Warning = Extract<Result, { ok: true }>["warnings"][number];

const isWarning = (said: Problem | Warning): said is Warning => said.code.startsWith("sheet-");

/** A problem, a warning, a failure or a flaw, in the table's words. */
export function explain(said: Problem | Warning | Failure | Flaw, lang: Lang): string {
  checkedLang(lang);
  if (said instanceof Failure) return explainTrouble(said.trouble, lang);
  if ("commit" in said) return explainFlaw(said, lang);
  if (said.code === "conflict") return explainTrouble(said, lang);
  return isWarning(said) || isNotationRefusal(said) ? explainNotation(said, lang) : explainRefusal(said, lang);
}

/** Events in the table's words, a line at a time: those of a feed's message, or of a passage of the story. */
export const wordsOf = ({ events, names }: { events: readonly Event[]; names: Names }, lang: Lang): string[] =>
  describeEvents(events, names, checkedLang(lang)).map(({ line }) => plainText(line));
