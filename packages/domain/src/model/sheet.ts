import * as z from "zod";
import { limits } from "./limits.ts";
import { damageTypes, scales } from "./vocabulary.ts";

export const Name = z.string().min(1).max(limits.name).regex(/\S/);
/** A name, or the id of an entry, which may hold two. */
export const EntryName = z
  .string()
  .min(1)
  .max(2 * limits.name + 7)
  .regex(/\S/);
export const Text = z.string().max(limits.line);
const Characteristic = z.int().min(0).max(limits.characteristic);

/** A character as the table writes it. PV and PM are given only where the sheet prints them. */
export const Sheet = z.strictObject({
  name: Name,
  F: Characteristic,
  H: Characteristic,
  R: Characteristic,
  A: Characteristic,
  PdF: Characteristic,
  pv: z.int().min(1).max(limits.pool).optional(),
  pm: z.int().min(0).max(limits.pool).optional(),
  scale: z.enum(scales).optional(),
  /** The damage types beside F and PdF, as written: "corte", "fogo ou frio". */
  damage: z.strictObject({ F: Text.optional(), PdF: Text.optional() }).optional(),
  /** Every vantagem, desvantagem, perícia and kit, as written. */
  traits: z.array(Text).max(limits.participants).optional(),
  /** The spells that it lists, as written. A caster knows the others of its schools too. */
  spells: z.array(Text).max(limits.participants).optional(),
});
export type Sheet = z.infer<typeof Sheet>;

/** One trait of a sheet. It has an `id` only if the rules automated it when the sheet was entered. */
export const Trait = z.strictObject({
  text: z.string(),
  id: z.string().optional(),
  level: z.int().optional(),
  options: z.array(z.string()).optional(),
  /** Set when a pack knows it, and does not automate it. */
  support: z.enum(["assisted", "story"]).optional(),
  /** Set when it is not written on the sheet, and comes with the trait that has this id. */
  grantedBy: z.string().optional(),
});
export type Trait = z.infer<typeof Trait>;

/** A sheet with what the rules made of it. */
export const Profile = z.strictObject({
  sheet: Sheet,
  maxPv: z.int(),
  maxPm: z.int(),
  traits: z.array(Trait),
  damage: z.strictObject({ F: z.array(z.enum(damageTypes)), PdF: z.array(z.enum(damageTypes)) }),
});
export type Profile = z.infer<typeof Profile>;
