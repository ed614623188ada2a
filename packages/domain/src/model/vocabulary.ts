// These lists lie apart from the schemas, so that a program that only reads a log never loads zod.

export const stats = ["F", "H", "R", "A", "PdF"] as const;
export const scales = ["ningen", "sugoi", "kiodai", "kami"] as const;
export const damageTypes = [
  "corte",
  "perfuracao",
  "esmagamento",
  "fogo",
  "frio",
  "eletrico",
  "quimico",
  "sonico",
  "magia",
] as const;

export type Stat = (typeof stats)[number];
export type Scale = (typeof scales)[number];
export type DamageType = (typeof damageTypes)[number];

export const optionalRules = ["dodge", "death", "scales", "focus", "alpha-initiative", "errata", "basic"] as const;
export const purposes = ["initiative", "fa", "fd", "dodge", "test", "gap", "damage", "death"] as const;
export const terrains = ["open", "closed", "tight"] as const;
export const travels = ["foot", "driving", "piloting"] as const;
export const roles = ["pursuer", "target", "racer"] as const;
/** How a team came to be out of a chase or a race. */
export const fates = ["caught", "escaped", "holding", "down", "left"] as const;
export const difficulties = ["easy", "normal", "hard"] as const;
/** What a character has an amount of. PV and PM are pools, with a maximum; the others are counters. */
export const points = ["pv", "pm", "pe", "temporaryPv"] as const;
/** The moments at which a pack's effect may end. */
export const endingMoments = [
  "turnStarts",
  "turnEnds",
  "attacks",
  "attacked",
  "hurt",
  "casts",
  "tests",
  "falls",
  "rests",
] as const;
export const packSections = ["races", "traits", "skills", "items", "spells", "conditions"] as const;
export const streams = ["open", "secret"] as const;
/** The conditions that a table's own spell or attack may inflict. */
export const inflictable = ["indefeso", "paralisado", "dormindo", "cegado"] as const;

export type OptionalRule = (typeof optionalRules)[number];
export type Purpose = (typeof purposes)[number];
export type Points = (typeof points)[number];
export type PackSection = (typeof packSections)[number];
export type Terrain = (typeof terrains)[number];
export type Travel = (typeof travels)[number];
export type Role = (typeof roles)[number];
export type Fate = (typeof fates)[number];
export type Difficulty = (typeof difficulties)[number];
/** Open and secret rolls come from separate seeds. */
export type Stream = (typeof streams)[number];
export type Id = string;
export type Viewer = "gm" | "players";
