import * as z from "zod";
import { Profile, Sheet } from "./sheet.ts";
import { Condition, Due, Effect, Ending, Faces, Id, Modifier, Overrides, Power, Term } from "./value-schemas.ts";
import {
  damageTypes,
  difficulties,
  fates,
  optionalRules,
  purposes,
  roles,
  stats,
  streams,
  terrains,
  travels,
} from "./vocabulary.ts";

// Events are stored in the log: their names and fields are the storage format.
// A field that can be kept from the players is optional here, so that their copy has the same type.

const event = <T extends string, S extends z.ZodRawShape>(type: T, shape: S) =>
  z.strictObject({ type: z.literal(type), ...shape });

const character = Id;
const Ids = z.array(Id);
const flag = z.literal(true).optional();
/** An action that uses up no turn. */
const extra = flag;
const int = z.int();
const Named = z.strictObject({ id: Id, name: z.string() });
const Party = z.strictObject({ people: z.array(Named), vehicle: Named.optional() });
const ground = { travel: z.enum(travels), terrain: z.enum(terrains), attackModifier: int };
/** `heldWith` is the runner whom a team holds, or who holds it. */
const teamFate = { character, fate: z.enum(fates), heldWith: Id.optional() };

const owner = z.enum(["player", "gm"]);
const Counts = z.record(z.string(), int);

const rollFields = {
  by: Id.nullable(),
  purpose: z.enum(purposes),
  /** What is tested, when it is a skill. */
  skill: z.string().optional(),
  /** What the roll is for, or what a test is against, in the table's words. */
  label: z.string().optional(),
  /** The terms of the total or, in a test, of the target number. */
  terms: z.array(Term).optional(),
  total: int.optional(),
  target: int.optional(),
  success: z.boolean().optional(),
};

/** What happens in the game. These lie on the timeline, and a ruling can rewind them. */
export const GameEvent = z.discriminatedUnion("type", [
  event("RulesChosen", { rules: z.array(z.enum(optionalRules)) }),
  event("RulesDropped", { rules: z.array(z.enum(optionalRules)) }),
  /** `content` is the pack in JSON, and `hash` its SHA-256. */
  event("PackInstalled", { name: z.string(), hash: z.string(), content: z.string().optional() }),
  event("CharacterAdded", {
    character,
    name: z.string(),
    owner,
    profile: Profile,
    copy: z.strictObject({ of: z.string(), number: int }).optional(),
  }),
  event("CharacterRevealed", { character, name: z.string() }),
  event("SheetChanged", { character, profile: Profile, dropped: z.array(z.string()).optional() }),
  event("CharacterRenamed", { character, from: z.string(), name: z.string() }),
  /** It holds all of the character, since the players' copy of the game has only a part of one that was the GM's. */
  event("OwnerChanged", {
    character,
    name: z.string(),
    owner,
    fallen: z.boolean(),
    effects: z.array(Effect),
    sheet: z
      .strictObject({
        profile: Profile,
        pv: int,
        pm: int,
        modifiers: z.array(Modifier.extend(Ending.shape)),
        used: Counts,
        counters: Counts,
        form: z.strictObject({ id: Id, own: Sheet }).optional(),
      })
      .optional(),
  }),
  event("CharacterLinked", { character, master: Id.optional(), asForm: flag }),
  /** `own` is the sheet that it will return to, and is absent when it does so. */
  event("FormTaken", { character, form: Id, own: Sheet.optional() }),
  event("CharacterRetired", { character }),
  event("PowerDefined", { power: Power }),
  event("ConditionDefined", { condition: Condition }),
  event("Narrated", { text: z.string() }),
  event("ModifierAdded", { character, modifier: Modifier, ...Ending.shape }),
  event("ModifierEnded", { character, index: int, modifier: Modifier }),
  event("EffectStarted", { character, effect: Effect }),
  event("EffectEnded", { character, effect: Effect }),
  event("UseCounted", { character, counter: z.string(), amount: int }),
  /** `cause` is "damage", "adjustment", "rest", "sheet" or the id of a trait or spell. */
  event("PoolChanged", { character, pool: z.enum(["pv", "pm"]), from: int, to: int, cause: z.string() }),
  event("CounterChanged", { character, counter: z.string(), from: int, to: int, cause: z.string() }),
  /** One who is `reeling` counts as standing until the step closes. */
  event("CharacterFell", { character, reeling: flag }),
  event("CharacterRose", { character }),
  event("Rested", { hours: int }),
  event("RollCalled", { due: Due }),
  event("RollAnswered", {}),
  event("RollMade", { roll: int, ...rollFields, faces: Faces.optional(), critical: flag, secret: flag }),
  /** A total or a test that the rules settle with no die. */
  event("RollWaived", rollFields),
  event("FightStarted", { sides: z.array(z.array(Named)) }),
  event("FighterJoined", { character, name: z.string(), side: int }),
  event("FighterLeft", { character }),
  event("InitiativeAwaited", {}),
  event("InitiativeRolled", { character, total: int.optional(), tiebreak: int.optional() }),
  event("OrderSet", { order: z.array(Ids) }),
  event("RoundStarted", { round: int }),
  /** `step` is somebody whose initiative is the step in progress. */
  event("TurnGiven", { toAct: Ids, step: Id }),
  event("TurnLost", { character }),
  event("TurnPassed", { character }),
  event("TurnDelayed", { character }),
  event("FlightTried", { character }),
  event("StepClosed", {}),
  event("OverridesApplied", { character, overrides: Overrides }),
  event("AttackDeclared", {
    character,
    extra,
    stat: z.enum(["F", "PdF"]),
    targets: Ids,
    using: z.array(z.string()).optional(),
    damageType: z.enum(damageTypes).optional(),
  }),
  event("TraitUsed", { character, extra, trait: z.string().optional(), targets: Ids, stat: z.enum(stats).optional() }),
  event("SpellCast", { character, extra, spell: z.string(), targets: Ids }),
  /** An assisted entry was used, and the GM settles the rest. */
  event("LeftToTheGm", {
    character,
    entry: z.string(),
    note: z.strictObject({ pt: z.string(), en: z.string() }).optional(),
  }),
  event("ReactionChosen", { character, reaction: z.string() }),
  event("BlowResolved", {
    target: Id,
    attacker: Id.optional(),
    outcome: z.enum(["hurt", "unhurt", "dodged", "touched"]),
    /** FA − FD, or the dice of a blow that has no FD. */
    margin: int.optional(),
    /** The margin after `changes`, and before it is held to the PV that are left. */
    damage: int.optional(),
    changes: z.array(Term).optional(),
    /** The GM set the damage. */
    decided: flag,
    secret: flag,
  }),
  event("ChaseStarted", {
    pursuers: Party,
    targets: Party,
    morePursuers: z.array(Party).optional(),
    moreTargets: z.array(Party).optional(),
    ...ground,
  }),
  event("RaceStarted", { teams: z.array(Party), finish: int, ...ground }),
  /** Every target starts at this gap. It names the first runner of each side. */
  event("GapSet", { pursuer: Id, target: Id, gap: int, escapeAt: int }),
  /** With one runner a side. `runner` is the one who moved, which the first rules did not record. */
  event("GapChanged", { pursuer: Id, target: Id, from: int, to: int, cause: z.string(), runner: Id.optional() }),
  /** In a race, or in a chase of more than two teams. So are the next three. */
  event("RunnerMoved", { character, from: int, to: int, cause: z.string() }),
  /** One who is `late` comes after the round's last manoeuvre. */
  event("RunnerJoined", { character, name: z.string(), side: int, role: z.enum(roles), position: int, late: flag }),
  event("RunnerLeft", { character }),
  event("TeamOut", teamFate),
  event("ManoeuvreDeclared", { character, extra, manoeuvre: z.string(), rival: Id.optional() }),
  event("ContestDecided", { character, success: z.boolean(), margin: int.optional(), secret: flag }),
  /** With one runner a side: a manoeuvre has won it, and that action's last rolls are still to come. */
  event("ChaseWon", { side: int }),
  event("TerrainChanged", { terrain: z.enum(terrains) }),
  event("ObstacleMet", { character, difficulty: z.enum(difficulties) }),
  event("RunnerCollided", { character }),
  event("AttacksOpened", { toAct: Ids }),
  /** A chase with one runner a side has its `fates` here, in place of TeamOut. */
  event("EncounterEnded", { winners: Ids, fates: z.array(z.strictObject(teamFate)).optional() }),
]);
export type GameEvent = z.infer<typeof GameEvent>;

const stream = z.enum(streams);
const reason = z.string().optional();

/** What happens to the record itself. These lie outside the timeline and are never rewound. */
export const LedgerEvent = z.discriminatedUnion("type", [
  event("AdventureOpened", { adventure: Id }),
  event("SeedCommitted", { stream, hash: z.string() }),
  event("SeedRevealed", { stream, seed: z.string(), reason }),
  event("SeedAbandoned", { stream }),
  event("DiceSpent", {}),
  event("DiceSet", { physical: z.boolean() }),
  event("ScreenSet", { screen: z.boolean() }),
  event("SessionStarted", { number: int, title: z.string(), firstAction: int }),
  event("RollDisputed", { roll: int, action: int, reason, secret: flag }),
  event("RulingMade", {
    ruling: z.enum(["uphold", "correct", "reroll", "rewrite", "void", "undo", "restore", "resume", "drop"]),
    actions: z.array(int),
    roll: int.optional(),
    from: Faces.optional(),
    faces: Faces.optional(),
    reason,
    recordOnly: flag,
    /** It takes back the same drop as the restoration before it, and is audited as part of that one. */
    continues: flag,
    /** It concerns something that the players were not shown, so its faces and reason are the GM's. */
    secret: flag,
  }),
  /** The game goes back to how it stood just after commit `to`. */
  event("Rewound", { to: int }),
  event("QueueChanged", { held: z.array(int) }),
]);
export type LedgerEvent = z.infer<typeof LedgerEvent>;

export const Event = z.union([GameEvent, LedgerEvent]);
export type Event = GameEvent | LedgerEvent;
export type EventOf<T extends Event["type"]> = Extract<Event, { type: T }>;
