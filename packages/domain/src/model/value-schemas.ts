import * as z from "zod";
import { limits } from "./limits.ts";
import { Name } from "./sheet.ts";
import { damageTypes, inflictable, purposes, stats } from "./vocabulary.ts";

export const Id = z.uuid();
/** "Rato*" stands for everybody whose name starts so. The rules find who they are each time that they decide the action. */
export const Group = z
  .string()
  .max(limits.name + 1)
  .regex(/\*$/);
export const Amount = z.int().min(-limits.characteristic).max(limits.characteristic);
export const Rounds = z.int().min(1).max(limits.characteristic);
export const Faces = z.array(z.int().min(1).max(6)).min(1).max(limits.dice);

export const Modifier = z.strictObject({ on: z.enum([...stats, "FA", "FD"]), amount: Amount });
export type Modifier = z.infer<typeof Modifier>;

/** A sum of dice, characteristics and numbers, in the order written. */
export const Formula = z
  .array(
    z.union([
      z.strictObject({ dice: z.int().min(1).max(limits.dice), minus: z.literal(true).optional() }),
      z.strictObject({ stat: z.enum(stats), minus: z.literal(true).optional() }),
      z.strictObject({ number: z.int().min(0).max(limits.pool), minus: z.literal(true).optional() }),
    ]),
  )
  .min(1)
  .max(limits.terms);
export type Formula = z.infer<typeof Formula>;

export const AttackFormula = z.strictObject({
  stats: z.array(z.enum(stats)).max(5),
  dice: z.int().min(0).max(limits.dice),
  bonus: Amount,
});
export type AttackFormula = z.infer<typeof AttackFormula>;

/** What the GM decides for one action. */
export const Overrides = z.strictObject({
  /** Those on F, PdF, H and FA are the actor's, and those on A, R and FD the defender's. */
  modifiers: z.array(Modifier).min(1).max(limits.terms).optional(),
  fa: AttackFormula.refine(
    ({ stats }) => new Set(stats).size === stats.length,
    "a characteristic is repeated",
  ).optional(),
  /** Each target loses exactly this, whatever is rolled. */
  damage: z.int().min(0).max(limits.pool).optional(),
  /** It may be made out of turn, and uses up no turn. */
  extra: z.literal(true).optional(),
  /** Nothing is paid for it. */
  free: z.literal(true).optional(),
});
export type Overrides = z.infer<typeof Overrides>;

/** A condition of the table's own making. */
export const Condition = z.strictObject({
  name: Name,
  modifiers: z.array(Modifier).min(1).max(limits.terms).optional(),
  /** These happen as each of its holder's turns starts. */
  eachRound: z
    .array(z.strictObject({ change: z.enum(["lose", "gain"]), pool: z.enum(["pv", "pm"]), formula: Formula }))
    .min(1)
    .max(4)
    .optional(),
  helpless: z.literal(true).optional(),
  losesTurn: z.literal(true).optional(),
});
export type Condition = z.infer<typeof Condition>;

/** When a modifier or an effect ends, if that is before its encounter does. */
export const Ending = z.strictObject({
  lastRound: z.int().optional(),
  /** It ends as this character's next turn starts. */
  untilTurnOf: Id.optional(),
});
export type Ending = z.infer<typeof Ending>;

/** A spell or an attack of the table's own making. */
export const Power = z.strictObject({
  name: Name,
  kind: z.enum(["spell", "attack"]),
  pm: z.int().min(0).max(limits.pool),
  fa: AttackFormula.optional(),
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
  /** Set when the term takes away the face with this index. Its value is twice that face, which was also added. */
  face: z.int().optional(),
  /** Set when the term makes a test succeed with no die. */
  passes: z.literal(true).optional(),
});
export type Term = z.infer<typeof Term>;

/** Something that holds on a character for a while: a condition, a running spell, a trait switched on. */
export const Effect = z.strictObject({
  id: z.string(),
  level: z.int().optional(),
  options: z.array(z.string()).optional(),
  /** The PM that its caster cannot regain while it is sustained, if they are not its level. */
  held: z.int().optional(),
  /** Who inflicted it, or the other half of a pair. */
  by: Id.optional(),
  /** The runner of the only team against which it helps. */
  against: Id.optional(),
  ...Ending.shape,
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
