import type { Entry } from "../engine/types.ts";
import type { Bilingual } from "../model/lang.ts";
import type { PackEntry } from "../model/pack.ts";

export const inBothLanguages = (text: PackEntry["about"]) => (typeof text === "string" ? { pt: text, en: text } : text);

/** What a pack says that an entry does. */
export const aboutEntry = ({ fromPack }: Entry): Bilingual | undefined => inBothLanguages(fromPack?.data.about);
