import type { CommandOf, Declaration, TraitUse } from "../model/commands.ts";
import type { GameEvent } from "../model/events.ts";
import type { Bilingual } from "../model/lang.ts";
import type { PackEntry } from "../model/pack.ts";
import type { Refusal } from "../model/refusals.ts";
import type { Sheet, Trait } from "../model/sheet.ts";
import type { Character, Chase, GameState, Team } from "../model/state.ts";
import type { Overrides } from "../model/value-schemas.ts";
import type { Id, PackSection, Stat } from "../model/vocabulary.ts";
import type { ReactionOffer, RolledDice, RollRequest } from "./action-input.ts";

// The types that a rule is written against. They lie in one file because each refers to the others: an entry's hooks
// take an ActionRun, whose rulebook holds the entries.

export interface GameContext {
  game: GameState;
  rulebook: Rulebook;
  /** The id of the spell, trait or item whose use is in progress. */
  source?: string;
  /** What the GM has decided for the action in progress. */
  overrides?: Overrides & {
    actor: Id;
    /** The targets that have yet to lose the damage that was set. */
    unhurt: Set<Id>;
  };
}

/** What a turn machine is asked about: a game event, or the declaration that starts an action. */
export type TurnEvent =
  | { type: GameEvent["type"]; character?: Id; extra?: true }
  | { type: "ActionDeclared"; command: Declaration["type"]; character?: undefined; extra?: undefined };

/** One action while it is being decided. `game` is a working copy, which each emitted event changes at once. */
export interface ActionRun extends GameContext {
  /** The traits that the declaration names, each with whose it is. */
  invoked: Map<string, Id>;
  /** Set once a total that the players cannot see has come into the action. Its margins are then secret too. */
  secret: boolean;
  /** Set when the action is made outside its actor's step. Whoever it fells is down at once. */
  outOfTurn: boolean;
  /** Keeps the rolls and blows of one part of the action, such as one member of a group, apart from the others'. */
  part?: { id: string; blowsBefore: number };
  /** The number of the latest blow that has been met. */
  blows: number;
  /** The whole game as it was before the action. `game` lacks the characters that have no bearing on it. */
  before: GameState;
  /** The contest that was just made, until it is judged. `wins` is set once a manoeuvre that wins at once has succeeded. */
  contest?: { own: Team; other: Team; wins: boolean };
  /** Whether the turn machine would take this event now. */
  allows(event: TurnEvent): boolean;
  /** Refuses the action unless the turn machine would take this event now. */
  require(event: TurnEvent): void;
  emit(event: GameEvent): void;
  character(id: Id): Character;
  /** These two stop the action, with a roll due, when its input has no answer. */
  die(request: RollRequest): RolledDice;
  reaction(offer: ReactionOffer): string;
}

/** One version of the rules. An action is always decided again under the version that first decided it. */
export interface Rulebook {
  version: number;
  entries: ReadonlyMap<string, IdentifiedEntry>;
  /** These come from a table's packs: the traits that everybody has, and sheets by their normalised names. */
  common?: readonly Trait[];
  sheets?: ReadonlyMap<string, Sheet>;
  /** Set when it has a table's own entries: the rules without them. */
  base?: Rulebook;
}

export type Entry = TraitEntry | SpellEntry | ManoeuvreEntry | ConditionEntry;
export type IdentifiedEntry<K extends Entry["kind"] = Entry["kind"]> = Extract<Entry, { kind: K }> & { id: string };

interface AnyEntry {
  name: Bilingual;
  aliases?: string[];
  /** The version of the rules that added it, if not the first. Older actions are decided without it. */
  since?: number;
  /** Its figures come from one source, or from sources that disagree. */
  uncertain?: true;
  /** These hooks apply while an effect with its id is on a character. */
  active?: Hooks;
  /** Set when a pack defines it, or adds to it. */
  fromPack?: FromPack;
}

export interface FromPack {
  pack: string;
  section: PackSection;
  /** Players know of it only if their sheets name it. */
  private: boolean;
  data: PackEntry;
  /** Its tags, and the words of its schools, normalised. */
  tags: readonly string[];
  schools: readonly string[];
}

export interface TraitEntry extends AnyEntry {
  kind: "trait";
  /** It is automated under the basic rules too. */
  basic?: true;
  /** Reads what a sheet adds to the name. With no result, the trait is left to the table. */
  read?(details: string[]): Pick<Trait, "options"> | undefined;
  /** These hooks apply while it is on the sheet. */
  always?: Hooks;
  /** Each level costs one point, so a sheet that gives only the cost gives the level. */
  pointALevel?: true;
  /** A sheet may print a larger bonus, as in "(+3)", which becomes its option. "+1" or "+2" could be its cost. */
  printedBonus?: true;
  /** The pool for which each level adds 2 to R. */
  raises?: "pv" | "pm";
  /** Its owner has this other trait too, where the rules have it. */
  grants?: string;
  /** It lets its owner cast spells. */
  magic?: true;
  /** Changes an attack that names it. */
  attack?(context: GameContext, owned: OwnedEntry, attack: Attack, use: TraitUse, targets: number): Attack;
  /** Its attack may be made at a lower level than the sheet's. */
  anyLevel?: true;
  /** Its attack is a shot. */
  ranged?: true;
  /** It changes an attack before any other trait does. */
  first?: true;
  /** Its attack takes no other trait. */
  alone?: true;
  /** It lets its owner choose a damage type at no penalty. */
  adapts?: true;
  /** It is used on targets, as a spell is. */
  power?: Spell & { pe?: number; takesNoAction?: boolean; usedUp?: boolean };
  /** Plays it as its owner's action. */
  use?(run: ActionRun, owned: OwnedEntry, command: CommandOf<"UseTrait">): void;
  /** Gives what was being prepared, at its owner's next turn. */
  ready?(run: ActionRun, self: Character, options: readonly string[]): void;
  /** It is switched on at no cost in actions, by the GM alone or by its owner. */
  switched?: { by: "gm" | "holder"; pairs?: true; on(run: ActionRun, owned: OwnedEntry, partner?: Character): void };
  reaction?: ReactionRule;
}

interface SpellEntry extends AnyEntry {
  kind: "spell";
  spell: Spell;
}

interface ManoeuvreEntry extends AnyEntry {
  kind: "manoeuvre";
  manoeuvre: Manoeuvre;
}

interface ConditionEntry extends AnyEntry {
  kind: "condition";
  /** The GM may put it on a character. */
  settable?: true;
}

/** A change to a roll: to a characteristic, to a total, to a target number (`test`), to an attack, or to an amount. */
export interface Change {
  on:
    | Stat
    | "FA"
    | "FD"
    | "initiative"
    | "test"
    | "pass"
    | "critical"
    | "type"
    | "damage"
    | "cost"
    | "healing"
    | "rest";
  add?: number;
  /** Whose sheet the figure comes from, when it is not the owner's. */
  of?: Id;
  /** Multipliers add up; 0 makes the characteristic count for nothing. */
  times?: number;
  /** The highest that an amount may be or, for "critical", the lowest face that is one. */
  most?: number;
  /** A damage type that an attack gains. */
  type?: string;
}

export type SourcedChange = Change & { source: string };

/** What a roll is for. "still" is no roll at all: a characteristic read for a limit or a comparison. */
export interface Situation {
  kind:
    | "still"
    | "initiative"
    | "attack"
    | "defence"
    | "dodge"
    | "test"
    | "skill"
    | "resist"
    | "contest"
    | "flight"
    | "damage"
    | "cost"
    | "healing"
    | "rest";
  /** The characteristic that is tested. */
  stat?: Stat;
  /** The id of what is paid for. */
  source?: string;
  foe?: Character;
  attack?: Attack;
  skill?: string;
  /** What a test is against, in the table's words. */
  against?: string;
}

/** An entry as one character has it: a trait on the sheet, or an effect in force. */
export interface OwnedEntry {
  id: string;
  self: Character;
  level: number;
  options: readonly string[];
  by?: Id;
  hooks: Hooks;
}

export type Moment =
  | "entersFight"
  | "roundStarts"
  | "turnStarts"
  | "turnEnds"
  | "declares"
  | "strikes"
  | "attacks"
  | "contests"
  | "casts"
  | "tests"
  | "attacked"
  | "hurt"
  | "hurts"
  | "falls"
  | "rises"
  | "leaves"
  | "crashes"
  | "switchedOff"
  | "encounterEnds"
  | "rests";

/** What a hook is told of a moment. `step` names the rolls that it makes, so that they keep their dice through a ruling. */
export interface MomentDetails {
  step: string;
  other?: Character;
  attack?: Attack;
  /** How many FA an action will make. */
  shots?: number;
  landed?: Landed;
}

/** What a blow came to. */
export interface Landed {
  damage: number;
  critical: boolean;
}

/** Every way in which a trait or an effect reaches the rules. */
export interface Hooks {
  /** Its changes to its owner's rolls. */
  changes?(owned: OwnedEntry, situation: Situation, context: GameContext): Change[];
  /** Its changes to a roll that a foe makes against its owner. Here `situation.foe` is the one who rolls. */
  imposes?(owned: OwnedEntry, situation: Situation, context: GameContext): Change[];
  /** What is left of damage that got through the FD. */
  absorbs?(owned: OwnedEntry, damage: number, attack: Attack): number;
  /** How its owner pays for a spell or a trait. */
  price?(owned: OwnedEntry, spell: boolean): { times?: number; pvEach?: number; pvPerPm?: number; forbidden?: true };
  on?: Partial<Record<Moment, (run: ActionRun, owned: OwnedEntry, details: MomentDetails) => void>>;
  /** When the effect ends; by default, with the encounter. */
  endsOn?: Moment[];
  /** Whether an entry does nothing to its owner. */
  immuneTo?(entry: IdentifiedEntry): boolean;
  /** The traits that its owner has while the effect lasts. */
  lends?: readonly Trait[];
  /**
   * The effect ends when its `by` falls or is retired. With `holds`, the PM that it cost cannot be regained until then.
   * One that is `shared` was paid once for all its holders.
   */
  sustained?: { holds: boolean; shared: boolean };
  helpless?: true;
  losesTurn?: true;
  cannotDodge?: true;
  dead?: true;
  /** The effect is an attack that is being charged. */
  charge?: true;
  /** Damage is shared with the effect's `by`. */
  shares?: true;
  /** The whole table sees it, even on a GM's character. */
  visible?: true;
}

/** What a defender may do between the FA and the FD. */
export interface ReactionRule {
  pm?: number;
  hindrance(context: GameContext, owned: OwnedEntry, attack: Attack): Refusal | undefined;
  take(run: ActionRun, owned: OwnedEntry): { changes?: Change[]; returns?: true };
}

/** How a blow is made. Traits and spells describe theirs by changing a plain one. */
export interface Attack {
  /** The characteristic that a critical multiplies, if the attack is made with F or PdF. */
  stat: "F" | "PdF" | null;
  /** The characteristics in the FA. */
  stats: Stat[];
  dice: number;
  reach: "melee" | "ranged";
  /** Its damage types, and F or PdF: what a protection may name. */
  types: string[];
  criticalFrom?: number;
  criticalTimes: number;
  changes: SourcedChange[];
  onDefence: SourcedChange[];
  onDodge: SourcedChange[];
  /** Paid for each FA. */
  costs: Cost[];
  /** With several targets: a blow at "each", or one FA for "all". */
  spread?: { how: "each" | "all"; source: string };
  /** How many of the last blows are made by extra limbs: plain, and with no H. */
  limbs?: { count: number; source: string };
  byLimb?: true;
  /** The traits or spell that the FA is shown under, where they add no term of their own. */
  names: string[];
  /** Those who defend against it, once its FA is rolled. */
  targets?: Id[];
  /** It deals no damage. */
  harmless?: true;
  /** An effect makes it, so it ends nothing that lasts until its maker attacks. */
  triggered?: true;
  /** Its target counts as helpless. */
  unerring?: true;
  /** A dodge gives this much FD, in place of avoiding it. */
  dodgeGives?: number;
  /** What else it does when the FA beats the FD. */
  lands?(run: ActionRun, target: Character, step: string, hurt: boolean, landed: Landed): void;
  /** How it is met by one target, where that depends on who the target is. */
  against?(context: GameContext, target: Character, attack: Attack): Attack;
}

export interface Casting {
  id: string;
  caster: Character;
  targets: Character[];
  pm: number;
  /** The PM that the caster lost for it. */
  paid: number;
  /** The PM for each target, of a spell that is split. */
  shares: number[];
  stat?: Stat;
}

export interface Spell {
  /** What it may cost; with no `max`, up to the caster's limit. With `each`, the range is for each target. */
  pm: { min: number; max?: number; step?: number; each?: boolean } | { perTarget: number };
  /** A friendly spell has one target, the caster by default, and also works between encounters. */
  friendly?: true;
  /** It is friendly, and may have several targets. */
  several?: true;
  /** It is friendly, and for its caster alone. */
  personal?: true;
  /** Its attack is made in melee. */
  melee?: true;
  /** It makes no attack, so it also works between encounters. */
  anywhere?: true;
  /** It is the GM who says what it does, so its target may be dead. */
  assisted?: true;
  /** It has one target, a foe. */
  single?: true;
  /** Its PM are shared among its targets. */
  split?: true;
  cast(run: ActionRun, casting: Casting): void;
}

/** One of the two teams of a contest, as the rules see it. */
export interface Side {
  chase: Chase;
  team: Team;
  /** Whose manoeuvres it uses, which in a race depends on who is ahead. It also names this side's rolls. */
  role: "pursuer" | "target";
  runner: Character;
  /** What a crash hits: the vehicle, or the runner if there is none. */
  body: Character;
  /** The other team's runner. */
  foe: Character;
}

export interface GapRange {
  min?: number;
  max?: number;
}

/** A contest that the runner won. */
export interface Success {
  id: string;
  own: Side;
  other: Side;
  margin: number;
  critical: boolean;
  keepTerrain: boolean;
}

export interface Manoeuvre {
  side: Side["role"] | "either";
  gap?: GapRange;
  /** The requirement under the optional rule `errata`, where that differs. */
  errata?: GapRange;
  /** It catches the rival or escapes at once; any rolls that follow decide damage only. */
  wins?: true;
  effect?(run: ActionRun, success: Success): void;
}

export interface Cost {
  source: string;
  pm: number;
  spell?: true;
  /** A further blow or round of something already paid for once. */
  again?: boolean;
}
