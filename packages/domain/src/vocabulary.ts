// The schemas lie apart, so that a program that only reads a log never loads them.
export type { Due, Effect, Modifier, Power, Term } from "./vocabulary-schemas.ts";

export const optionalRules = ["dodge", "death", "scales", "focus", "alpha-initiative", "errata", "basic"] as const;
export const purposes = ["initiative", "fa", "fd", "dodge", "test", "gap", "damage", "death"] as const;
export const terrains = ["open", "closed", "tight"] as const;
export const travels = ["foot", "driving", "piloting"] as const;
export const difficulties = ["easy", "normal", "hard"] as const;
export const streams = ["open", "secret"] as const;
/** The conditions that a table's own spell or attack may inflict. */
export const inflictable = ["indefeso", "paralisado", "dormindo", "cegado"] as const;

export type OptionalRule = (typeof optionalRules)[number];
export type Purpose = (typeof purposes)[number];
export type Terrain = (typeof terrains)[number];
export type Travel = (typeof travels)[number];
export type Difficulty = (typeof difficulties)[number];
/** Open and secret rolls come from separate seeds. */
export type Stream = (typeof streams)[number];
export type Id = string;
export type Viewer = "gm" | "players";
