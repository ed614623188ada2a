import type { Purpose } from "@sumula/domain";
import { purposeNames } from "@sumula/wording";
import { lang, say } from "../ui/words.tsx";

/** The name is worded to follow the verb "to roll". */
export const nameOfRoll = (purpose: Purpose): string =>
  purpose === "death" ? say("teste de morte", "a death test") : purposeNames[purpose][lang];

export const nameOfOwnedRoll = (what: string, owner: string | null | undefined): string =>
  owner ? say(`${what} de ${owner}`, `${owner}'s ${what}`) : what;
