import type { Lang } from "@sumula/domain";
import { explainMistake, isMistake } from "@sumula/notation";
import { explainRefusal } from "@sumula/projections";
import { checkedLang } from "./arguments.ts";
import { explainTrouble, Failure } from "./failure.ts";
import type { Flaw } from "./proof/verification.ts";
import { explainFlaw } from "./proof/wording.ts";
import type { Problem, Result } from "./writer.ts";

type Warning = Extract<Result, { ok: true }>["warnings"][number];

const isWarning = (said: Problem | Warning): said is Warning => said.code.startsWith("sheet-");

/** A problem, a warning, a failure or a flaw, in the table's words. */
export function explain(said: Problem | Warning | Failure | Flaw, lang: Lang): string {
  checkedLang(lang);
  if (said instanceof Failure) return explainTrouble(said.trouble, lang);
  if ("commit" in said) return explainFlaw(said, lang);
  if (said.code === "conflict") return explainTrouble(said, lang);
  return isWarning(said) || isMistake(said) ? explainMistake(said, lang) : explainRefusal(said, lang);
}
