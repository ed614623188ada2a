import type { Bilingual, EntryId, Lang, OptionalRule } from "@sumula/domain";
import { conditionTexts } from "./entries/conditions.ts";
import { manoeuvreTexts } from "./entries/manoeuvres.ts";
import { ruleTexts } from "./entries/optional-rules.ts";
import { spellTexts } from "./entries/spells.ts";
import { traitTexts } from "./entries/traits.ts";
import { ruleNames } from "./terms.ts";

const texts: Record<EntryId, Bilingual> = { ...manoeuvreTexts, ...traitTexts, ...spellTexts, ...conditionTexts };
const byId = new Map(Object.entries(texts));

/** Says what a trait, spell or condition does, or what a manoeuvre does on success. */
export const describeEntry = (id: string, lang: Lang): string | undefined => byId.get(id)?.[lang];

/** `name` is the word that `regras` takes for the rule, and `text` says what it changes. */
export const describeRule = (rule: OptionalRule, lang: Lang): { name: string; text: string } => ({
  name: ruleNames[rule][lang],
  text: ruleTexts[rule][lang],
});
