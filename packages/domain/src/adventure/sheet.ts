// The schemas lie apart, so that a program that only reads a log never loads them.
export type { Profile, Sheet, Trait } from "./sheet-schemas.ts";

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
