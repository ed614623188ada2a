import * as z from "zod";
import { limits } from "./limits.ts";
import { Name } from "./sheet.ts";
import { damageTypes, inflictable, purposes, stats } from "./vocabulary.ts";

export const Id = z.uuid();
export const Amount = z.int().min(-limits.characteristic).max(limits.characteristic);
export const Rounds = z.int().min(1).max(limits.characteristic);
export const Faces = z.array(z.int().min(1).max(6)).min(1).max(limits.dice);

export const Modifier = z.strictObject({ on: z.enum([...stats, "FA", "FD"]), amount: Amount });
export type Modifier = z.infer<typeof Modifier>;

/** A spell or an attack of the table's own making. */
export const Power = z.strictObject({
  name: Name,
  kind: z.enum(["spell", "attack"]),
  pm: z.int().min(0).max(limits.pool),
  fa: z
    .strictObject({ stats: z.array(z.enum(stats)).max(5), dice: z.int().min(0).max(limits.dice), bonus: Amount })
    .optional(),
  damageType: z.enum(damageTypes).optional(),
  /** An R test, made when the FA gets through or there is none. */
  resist: z
    .strictObject({
      modifier: Amount,
      condition: z.enum(inflictable),
      rounds: Rounds.optional(),
    })
    .optional(),
});
export type Power = z.infer<typeof Power>;

/** One part of a roll's arithmetic. The values of the terms and the faces add up to the total. */
export const Term = z.strictObject({
  /** A characteristic, the id of a trait, spell or manoeuvre, or a word such as "modifier" or "critical". */
  source: z.string(),
  value: z.int(),
  /** The characteristic that this term changes. */
  on: z.enum(stats).optional(),
  /** Set when the term stands for a multiplier of that characteristic. */
  times: z.int().optional(),
  /** Set when the term comes from another character's sheet. */
  of: Id.optional(),
});
export type Term = z.infer<typeof Term>;

/** Something that holds on a character for a while: a condition, a running spell, a trait switched on. */
export const Effect = z.strictObject({
  id: z.string(),
  level: z.int().optional(),
  options: z.array(z.string()).optional(),
  /** Who inflicted it, or the other half of a pair. */
  by: Id.optional(),
  lastRound: z.int().optional(),
});
export type Effect = z.infer<typeof Effect>;

/** The roll that the table is waiting for. `by` is null for a roll of the GM's that belongs to nobody. */
export const Due = z.strictObject({
  by: Id.nullable(),
  purpose: z.enum(purposes),
  count: z.int().optional(),
  /** What the defender may do in place of a plain FD, and at which blow of the action. */
  reactions: z.array(z.string()).optional(),
  blow: z.int().optional(),
});
export type Due = z.infer<typeof Due>;
