import type { Lang, Purpose } from "@sumula/domain";
import { purposeNames } from "@sumula/wording";
import { sayIn } from "../ui/translate.ts";

/** The name is worded to follow the verb "to roll". */
export const nameOfRoll = (purpose: Purpose, lang: Lang): string =>
  purpose === "death" ? sayIn(lang)("teste de morte", "a death test") : purposeNames[purpose][lang];

export const nameOfOwnedRoll = (what: string, owner: string | null | undefined, lang: Lang): string =>
  owner ? sayIn(lang)(`${what} de ${owner}`, `${owner}'s ${what}`) : what;
