import * as z from "zod";
import { limits } from "./limits.ts";
import { Name, Sheet } from "./sheet.ts";
import { Amount } from "./value-schemas.ts";
import { endingMoments } from "./vocabulary.ts";

// A pack is stored in the log as it is written here: these names and fields are the storage format.

const Words = z.string().min(1).max(500);
const Names = z.array(Name).max(limits.terms);
const InBothLanguages = z.union([Words, z.strictObject({ pt: Words, en: Words })]);
const flag = z.boolean().optional();
const Expression = z
  .union([z.int().min(-limits.pool).max(limits.pool), Words])
  .describe("A formula, such as H+2d+PM/2.");
const Comparison = Words.describe("Two formulas with <, <=, =, >= or > between them.");
const Filter = Words.describe("Names and tags. ` + ` needs both, ` | ` needs either, and `not` turns one round.");

const PackModifier = z.strictObject({
  change: Words.describe(
    "What it does: FA+1, all-1, A=PM, A x2, damage x0, cost x0.5, healing<=5, critical=5, type magia or pass.",
  ),
  roll: Filter.optional().describe("It applies only to such a roll."),
  self: Filter.optional().describe("It applies only while its holder is so."),
  foe: Filter.optional().describe("It applies only against such a foe."),
});
export type PackModifier = z.infer<typeof PackModifier>;

const Modifiers = z.array(PackModifier).max(20);

/** One thing that is done to each target. An attack lets the later steps through if it hits, and a test if it is failed. */
const Step = z.strictObject({
  only: Filter.optional().describe("Any other target is immune."),
  immuneIf: Comparison.optional(),
  attack: Expression.optional().describe("The FA. It must be the first step."),
  test: Words.optional().describe("The target's test, such as R-1."),
  lose: Words.optional().describe("An amount, such as 1d PV."),
  gain: Words.optional(),
  heal: Words.optional().describe("As `gain`, but changed by the target's `healing` modifiers."),
  condition: Name.optional(),
  effect: z.literal(true).optional().describe("Puts the entry's own `effect` on the target."),
  ends: Filter.optional().describe("Ends the target's effects that are so."),
  summon: Name.optional().describe("One of the `sheets`, which joins its summoner."),

  if: Comparison.optional().describe("Otherwise the step is passed over."),
  target: Filter.optional().describe("The step is passed over for any other target."),
  roll: Filter.optional().describe("In a trigger: the step is passed over for any other blow."),
  on: z.literal("user").optional().describe("It is done to the user, in place of the target."),
  stop: flag.describe("If this step is done, the later ones are not."),
  rounds: Expression.optional().describe("How long a `condition` or an `effect` lasts."),
  plain: flag.describe("The `test` is no resistance to a spell or a trait."),
  ifPassed: flag.describe("The later steps are done to whoever passes the `test`."),
  count: Expression.optional().describe("How many attacks are made, or how many are summoned."),
  points: Expression.optional().describe("Points that are shared among a summoned sheet's H, F and R."),
  types: Names.optional().describe("The attack's damage types. A spell's are magia too."),
  melee: flag,
  harmless: flag.describe("The attack deals no damage."),
  critical: flag.describe("A 6 on the attack's one die is a critical."),
  helpless: z
    .union([z.literal(true), Filter])
    .optional()
    .describe("The target, or such a target, counts as helpless."),
  defence: Modifiers.optional().describe("They apply to the target's FD and dodge."),
  dodgeGives: Amount.optional().describe("A dodge gives this much FD, in place of avoiding the attack."),
});
export type PackStep = z.infer<typeof Step>;

const Steps = z.array(Step).min(1).max(20);

/** What holds for whoever has a trait, or is under an effect. */
const standing = {
  grants: z
    .array(Words)
    .max(limits.terms)
    .optional()
    .describe("Traits that come with it, as a sheet would write them."),
  modifiers: Modifiers.optional(),
  foeModifiers: Modifiers.optional().describe("They apply to a foe's rolls against its holder."),
  immune: Filter.optional().describe("The spells, traits and conditions that do nothing to its holder."),
  cannotCast: flag,
  cannotSpend: flag.describe("Its holder can use nothing that costs PM."),
  triggers: z
    .strictObject({
      turnStarts: Steps.optional(),
      hurts: Steps.optional().describe("After its holder's blow deals damage. The target is whoever took it."),
      hurt: Steps.optional().describe("After its holder takes damage."),
      entersFight: Steps.optional(),
      encounterEnds: Steps.optional(),
    })
    .optional(),
};

const lasting = {
  ...standing,
  helpless: flag,
  losesTurn: flag,
  cannotDodge: flag,
  visible: flag.describe("Players see it on a GM's character too."),
  endsOn: z.array(z.enum(endingMoments)).max(endingMoments.length).optional(),
};
const Lasting = z.strictObject({ ...lasting, tags: Names.optional() });
export type PackEffect = z.infer<typeof Lasting>;

const described = {
  en: Name.optional().describe("Its name in English."),
  aliases: Names.optional(),
  about: InBothLanguages.optional().describe("A line of mechanics. Of an assisted entry, also what the GM settles."),
  support: z.enum(["automated", "assisted", "story"]).optional(),
  example: z.string().optional().describe("Any text, such as a worked example. It is not installed."),
  doubtful: flag.describe("Its figures come from one source, or from sources that disagree."),
  tags: Names.optional(),
  duration: z
    .enum(["sustained", "encounter", "lasting"])
    .optional()
    .describe("An effect ends with the encounter unless it is lasting, and a sustained one also when its user falls."),
};

const usable = {
  pm: z
    .union([z.int().min(0).max(limits.pool), Words])
    .optional()
    .describe("3, or 1-10, or 2+, or 4-40 by 4."),
  perTarget: flag,
  perRound: flag,
  targets: z.enum(["foes", "foe", "allies", "ally", "self"]).optional(),
  do: Steps.optional(),
  afterwards: Steps.optional().describe("They are done once, to its user, whatever came of `do`."),
  effect: Lasting.optional(),
};

const TraitData = z.strictObject({
  ...described,
  ...standing,
  ...usable,
  points: z.int().min(-100).max(100).optional().describe("What it costs on a sheet, for each level."),
  printed: Words.optional().describe(
    "What it adds to a sheet's printed characteristics, such as F+2, R+1. It is never added again.",
  ),
  apt: Names.optional().describe("The traits that its holder may buy for 1 point."),
  choices: z
    .record(Name, z.array(Words).max(limits.terms))
    .optional()
    .describe("Words that a sheet may add to its name, each with the traits that it grants."),
  cancels: Names.optional().describe("Traits that do nothing on a sheet that has this one."),
  opens: Names.optional().describe("The schools, and the single spells, that its holder may cast."),
  covers: z.record(Name, Name).optional().describe("Of a skill: its specialties, each with its name in English."),
  everybody: flag.describe("Everybody has it, whatever their sheet says."),
  pe: z.int().min(0).max(limits.pool).optional().describe("The PE that using it costs. Of an item, its price."),
  takesNoAction: flag,
  attack: z
    .strictObject({
      fa: Expression.optional(),
      blows: z.int().min(2).max(limits.terms).optional(),
      modifiers: Modifiers.optional(),
    })
    .optional()
    .describe("It is named in an attack, which it changes, for `pm`."),
});

const SpellData = z.strictObject({
  ...described,
  ...usable,
  schools: Filter.optional().describe("With none, any caster knows it."),
  needs: Filter.optional().describe("What else its caster must have."),
});

const section = <T extends z.ZodType>(entry: T) => z.record(Name, entry).optional();

/** Traits, spells and the rest, as data. Each entry is under its name in Portuguese. */
export const Pack = z.strictObject({
  name: Name,
  about: InBothLanguages.optional(),
  public: flag.describe("Players may look up and use all of it. Otherwise only what their sheets name."),
  races: section(TraitData),
  traits: section(TraitData),
  skills: section(TraitData),
  items: section(TraitData),
  spells: section(SpellData),
  conditions: section(z.strictObject({ ...described, ...lasting })),
  sheets: section(Sheet.omit({ name: true })),
});
export type Pack = z.infer<typeof Pack>;

/** The fields that an entry of any section may have. */
export type PackEntry = z.infer<typeof TraitData> & z.infer<typeof SpellData> & PackEffect;
