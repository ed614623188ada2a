import * as z from "zod";
import { limits } from "./limits.ts";
import { Pack } from "./pack.ts";
import { EntryName, Name, Sheet, Text } from "./sheet.ts";
import { Amount, Condition, Faces, Formula, Group, Id, Modifier, Overrides, Power, Rounds } from "./value-schemas.ts";
import {
  damageTypes,
  difficulties,
  optionalRules,
  points,
  purposes,
  stats,
  streams,
  terrains,
  travels,
} from "./vocabulary.ts";

// Commands are stored in the log: their names and fields are the storage format.

const Ids = z.array(Id).max(limits.participants);
const Who = z.union([Id, Group]);
const Several = z.array(Who).max(limits.participants);
const Count = z.int().min(1);
const Pm = z.int().min(0).max(limits.pool);
const Gap = z.int().min(1).max(limits.pool);

/** A die thrown at the table. `by` is for initiative, where each die belongs to a name. */
export const TableDie = z.strictObject({ purpose: z.enum(purposes), faces: Faces, by: Who.optional() });
export type TableDie = z.infer<typeof TableDie>;

/** "dodge", "none" or the name of a trait; for every defender and blow that allows it, or only those named. */
export const Reaction = z.strictObject({ reaction: Name, by: Id.optional(), blow: Count.optional() });
export type Reaction = z.infer<typeof Reaction>;

/** A trait named in an attack, with the level or the PM that the player chose. */
export const TraitUse = z.strictObject({ trait: EntryName, level: Count.optional(), pm: Pm.optional() });
export type TraitUse = z.infer<typeof TraitUse>;

const dice = {
  dice: z.array(TableDie).max(limits.dice).optional(),
  /** Mixed into the program's dice, so that whoever holds the seed cannot foresee them. */
  nonce: z
    .string()
    .regex(/^[\w-]{1,64}$/)
    .optional(),
};

const rolling = {
  ...dice,
  reactions: z.array(Reaction).max(limits.participants).optional(),
  /**
   * How far the action goes. "step" (the default) makes one roll, if it is the actor's own, and leaves the next due.
   * "whole" makes them all. "ask" makes them all, but stops where a defender could react and has not said.
   * "given" uses the table dice that came with it, and leaves the next roll due.
   */
  pace: z.enum(["step", "whole", "ask", "given"]).optional(),
};

const command = <T extends string, S extends z.ZodRawShape>(type: T, shape: S) =>
  z.strictObject({ type: z.literal(type), ...shape });
const action = <T extends string, S extends z.ZodRawShape>(type: T, shape: S) =>
  command(type, { ...shape, ...rolling });

const character = Id;
/** `others` do the same after `character`, all in the one action. */
const actors = { character: Who, others: Several.optional() };
const using = z.array(TraitUse).max(20).optional();
const overrides = Overrides.optional();
const label = Name.optional();
const duration = {
  rounds: Rounds.optional(),
  /** It ends as the next turn of this character starts, or of its holder. */
  untilTurnOf: z.union([Id, z.literal("holder")]).optional(),
};
const Modifiers = z.array(Modifier).min(1).max(limits.terms);
const Rules = z.array(z.enum(optionalRules)).min(1).max(50);
const Party = z.strictObject({ people: Several.min(1), vehicle: Id.optional() });
/** A party that is a group alone, with no vehicle, stands for one team for each of its members. */
const Parties = z.array(Party).max(limits.participants);
const ground = {
  travel: z.enum(travels).optional(),
  terrain: z.enum(terrains).optional(),
  attackModifier: Amount.optional(),
};

const declarations = [
  action("ChooseRules", { rules: Rules }),
  action("DropRules", { rules: Rules }),
  /** A sender gives the name of a `bundled` pack or the `source` of one in YAML. What is stored has the `pack` itself. */
  action("InstallPack", {
    bundled: z.literal("alpha").optional(),
    source: z.string().optional(),
    pack: Pack.optional(),
  }),
  action("AddCharacters", {
    owner: z.enum(["player", "gm"]),
    sheet: Sheet,
    ids: Ids.min(1),
    /** Copies are numbered on from the last batch of the same name. Several ids always are. */
    numbered: z.boolean().optional(),
  }),
  action("ChangeSheet", { character, sheet: Sheet }),
  /** Changes what it names, and keeps the rest of the sheet. */
  action("AdjustSheet", {
    character,
    set: Sheet.omit({ name: true, traits: true, spells: true }).partial().optional(),
    raise: z
      .array(z.strictObject({ stat: z.enum(stats), amount: Amount }))
      .max(limits.terms)
      .optional(),
    add: z.array(Text.min(1)).max(limits.terms).optional(),
    drop: z.array(Text.min(1)).max(limits.terms).optional(),
  }),
  action("RenameCharacter", { character, name: Name }),
  action("SetOwner", { character, owner: z.enum(["player", "gm"]) }),
  /** Makes a character another's ally or, with `asForm`, one of their forms. With no `master`, it is nobody's again. */
  action("LinkCharacter", { character, master: Id.optional(), asForm: z.literal(true).optional() }),
  /** A character returns to its own form by naming itself. */
  action("TakeForm", { character, form: Id }),
  action("RetireCharacter", actors),
  /** With `asNew`, a name that a trait, a spell or another power has is refused. Without it, the power takes their place. */
  action("DefinePower", { power: Power, asNew: z.literal(true).optional() }),
  action("DefineCondition", { condition: Condition }),
  action("Narrate", { text: Text.min(1) }),
  action("AddModifiers", { ...actors, modifiers: Modifiers, ...duration }),
  action("RemoveModifiers", { ...actors, modifiers: Modifiers }),
  action("Adjust", { ...actors, pool: z.enum(["pv", "pm"]), amount: z.int().min(-limits.pool).max(limits.pool) }),
  /** To "spend" is to lose a fixed amount, and is refused to one who has less. */
  action("ChangePoints", {
    ...actors,
    change: z.enum(["lose", "gain", "spend"]),
    points: z.enum(points),
    formula: Formula,
  }),
  action("ChangeItems", { ...actors, item: EntryName, amount: z.int().min(-limits.pool).max(limits.pool) }),
  /** With `orLabel`, a name that nothing defines is put on the character as a label. */
  action("SetCondition", { ...actors, condition: EntryName, orLabel: z.literal(true).optional(), ...duration }),
  action("SwitchOn", { character, trait: EntryName, partner: Id.optional() }),
  action("SwitchOff", { ...actors, effect: EntryName }),
  action("Rest", { hours: Count.max(limits.characteristic), characters: Several.optional() }),
  action("TestCharacteristic", { ...actors, stat: z.enum(stats), modifier: Amount.optional(), against: label }),
  action("TestSkill", {
    ...actors,
    skill: Name,
    difficulty: z.enum(difficulties).optional(),
    modifier: Amount.optional(),
  }),
  action("RollDice", { character: Id.optional(), count: Count.max(limits.dice), modifier: Amount.optional() }),
  action("RollFormula", {
    ...actors,
    character: Who.optional(),
    formula: Formula,
    times: Count.max(limits.dice).optional(),
    label,
  }),
  action("StartFight", { sides: z.array(Several.min(1)).max(limits.participants), surprised: Several.optional() }),
  /** A group makes one roll, whose die counts for each of its members. */
  action("RollInitiative", { characters: Several.optional() }),
  action("Attack", {
    ...actors,
    overrides,
    stat: z.enum(["F", "PdF"]),
    targets: z.array(Who).min(1).max(limits.dice),
    using,
    damageType: z.enum(damageTypes).optional(),
  }),
  action("Pass", actors),
  action("Wait", actors),
  action("Flee", actors),
  action("Focus", { character, stat: z.enum(["F", "PdF"]) }),
  action("UseTrait", {
    ...actors,
    overrides,
    trait: EntryName,
    targets: Several.optional(),
    pm: Pm.optional(),
    stat: z.enum(stats).optional(),
    using,
  }),
  action("CastSpell", {
    ...actors,
    overrides,
    spell: EntryName,
    targets: Several.optional(),
    pm: Pm.optional(),
    /** The PM for each target, where the spell can be split. Even shares by default. */
    shares: z.array(Count).max(limits.participants).optional(),
    stat: z.enum(stats).optional(),
    using,
  }),
  action("JoinFight", { ...actors, ally: Id }),
  action("LeaveFight", actors),
  /** `pursuers` and `targets` are the first team of each side. */
  action("StartChase", {
    pursuers: Party,
    targets: Party,
    morePursuers: Parties.optional(),
    moreTargets: Parties.optional(),
    gap: Gap.optional(),
    escapeAt: Gap.optional(),
    ...ground,
  }),
  action("StartRace", { teams: Parties.min(1), finish: Gap.optional(), ...ground }),
  /** With no manoeuvre, the runner just runs. With no rival, the contest is against the nearest. */
  action("DeclareManoeuvre", {
    ...actors,
    manoeuvre: Name.optional(),
    rival: Id.optional(),
    keepTerrain: z.boolean().optional(),
    overrides,
  }),
  action("PlaceObstacle", { character, difficulty: z.enum(["normal", "hard"]).optional() }),
  action("EndEncounter", {}),
] as const;

/** A command that opens an action. */
export const Declaration = z.discriminatedUnion("type", declarations);
export type Declaration = z.infer<typeof Declaration>;

const reason = Text.optional();
const ruling = <T extends string, S extends z.ZodRawShape>(type: T, shape: S) =>
  command(type, {
    ...shape,
    ...dice,
    reason,
    /** Needed to reach into a past game session: "replay" does so, "record" changes nothing. */
    scope: z.enum(["replay", "record"]).optional(),
  });

const rulings = [
  ruling("CorrectRoll", { roll: Count, faces: Faces }),
  ruling("Reroll", { roll: Count }),
  ruling("VoidRoll", { roll: Count }),
  ruling("VoidAction", { action: Count }),
  ruling("RewriteAction", { action: Count, declaration: Declaration }),
  /** With `all`, the actions that were dropped together with it come back too. */
  ruling("RestoreAction", { action: Count, all: z.literal(true).optional() }),
  ruling("Undo", {}),
  command("Resume", { ...dice, reason }),
  command("Drop", { count: z.union([Count, z.literal("all")]).optional(), ...dice, reason }),
] as const;

export const Command = z.discriminatedUnion("type", [
  ...declarations,
  /** Makes the roll that is due. `character` says whose it is, so that a late tap cannot make the next person's. */
  action("Answer", { character: Id.optional() }),
  ...rulings,
  command("Dispute", { roll: Count, reason }),
  command("Uphold", { roll: Count, reason }),
  command("SetDice", { physical: z.boolean() }),
  command("SetScreen", { screen: z.boolean() }),
  command("StartSession", { title: Text.optional() }),
  command("RevealSeed", { stream: z.enum(streams), reason }),
]);
export type Command = z.infer<typeof Command>;
export type CommandOf<T extends Command["type"]> = Extract<Command, { type: T }>;
export type Ruling = z.infer<(typeof rulings)[number]>;

const declarationTypes = new Set<string>(declarations.map((schema) => schema.shape.type.value));
export const isDeclaration = (sent: { type: string }): sent is Declaration => declarationTypes.has(sent.type);

const rulingTypes = new Set<string>(rulings.map((schema) => schema.shape.type.value));
export const isRuling = (sent: { type: string }): sent is Ruling => rulingTypes.has(sent.type);
