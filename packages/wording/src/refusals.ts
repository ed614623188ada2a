import type { Lang, Refusal, RefusalCode, RefusalOf } from "@sumula/domain";
import { listed, plainText } from "./line.ts";
import { adventureRefusals } from "./refusals/adventure.ts";
import { encounterRefusals } from "./refusals/encounters.ts";
import type { Explanations, RefusalContext } from "./refusals/explanation.ts";
import { packRefusals } from "./refusals/packs.ts";
import { rollRefusals } from "./refusals/rolls.ts";
import { traitRefusals } from "./refusals/traits.ts";
import { nameOfSource, purposeNames } from "./terms.ts";

const explanations: Explanations = {
  ...adventureRefusals,
  ...encounterRefusals,
  ...traitRefusals,
  ...rollRefusals,
  ...packRefusals,
};

const offers = {
  extra: { pt: 'Para agir fora da vez, acrescente "; extra".', en: 'To act out of turn, add "; extra".' },
  free: { pt: 'Para não cobrar, acrescente "; sem custo".', en: 'To charge nothing, add "; free".' },
};

const explainByCode = <C extends RefusalCode>(code: C, refusal: RefusalOf<C>, context: RefusalContext) =>
  explanations[code](refusal, context);

/** States the cause of a refusal, with the likely fix where there is one. */
export function explainRefusal(refusal: Refusal, lang: Lang): string {
  const context: RefusalContext = {
    entryName: (what) => nameOfSource(what, lang),
    listOf: (names) =>
      plainText(listed(names.length > 8 ? [...names.slice(0, 7), `+${names.length - 7}`] : names, lang)),
    purposeName: (purpose) => purposeNames[purpose][lang],
  };
  const offer = "override" in refusal && refusal.override ? ` ${offers[refusal.override][lang]}` : "";
  return explainByCode(refusal.code, refusal, context)[lang] + offer;
}
