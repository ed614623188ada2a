import type { Lang, Refusal, RefusalCode, RefusalOf } from "@sumula/domain";
import { listed, plainText } from "./line.ts";
import { adventureRefusals } from "./refusals/adventure.ts";
import { encounterRefusals } from "./refusals/encounters.ts";
import type { Explanations, Words } from "./refusals/explanation.ts";
import { rollRefusals } from "./refusals/rolls.ts";
import { traitRefusals } from "./refusals/traits.ts";
import { nameOfSource, purposeNames } from "./terms.ts";

const wording: Explanations = { ...adventureRefusals, ...encounterRefusals, ...traitRefusals, ...rollRefusals };

const say = <C extends RefusalCode>(code: C, refusal: RefusalOf<C>, words: Words) => wording[code](refusal, words);

/** The cause of a refusal in the table's words, with the likely fix where there is one. */
export function explainRefusal(refusal: Refusal, lang: Lang): string {
  const words: Words = {
    lang,
    it: (what) => nameOfSource(what, lang),
    all: (names) => plainText(listed(names.length > 8 ? [...names.slice(0, 7), `+${names.length - 7}`] : names, lang)),
    label: (purpose) => purposeNames[purpose][lang],
  };
  return say(refusal.code, refusal, words)[lang];
}
