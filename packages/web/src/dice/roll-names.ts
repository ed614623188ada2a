import type { Purpose } from "@sumula/domain";
import { nameOfPurpose } from "@sumula/wording";
import { lang, say } from "../ui/words.tsx";

/** The name is worded to follow the verb "to roll". */
export const nameOfRoll = (purpose: Purpose, spell?: string): string =>
  purpose === "death" ? say("teste de morte", "a death test") : nameOfPurpose(purpose, spell, lang);

export const nameOfOwnedRoll = (what: string, owner: string | null | undefined): string =>
  owner ? say(`${what} de ${owner}`, `${owner}'s ${what}`) : what;
