import type { Lang, Purpose } from "@sumula/domain";
import { purposeNames } from "@sumula/wording";

/** What follows the verb "to roll". */
export const nameOfRoll = (purpose: Purpose, lang: Lang): string =>
  purpose === "death" ? { pt: "teste de morte", en: "a death test" }[lang] : purposeNames[purpose][lang];
