import type { Manoeuvre } from "../chase/contest.ts";
import type { Attack } from "../fight/attack.ts";
import type { CommandOf, TraitUse } from "../model/commands.ts";
import type { Bilingual } from "../model/lang.ts";
import type { Refusal } from "../model/refusals.ts";
import type { Trait } from "../model/sheet.ts";
import type { Character, GameState } from "../model/state.ts";
import type { Effect } from "../model/value-schemas.ts";
import type { Id, Stat } from "../model/vocabulary.ts";
import type { Spell } from "../powers/cast-spell.ts";
import type { ActionRun } from "./action-run.ts";

/** A change to a roll: to a characteristic, to a total, or (`test`) to a target number. */
export interface Change {
  on: Stat | "FA" | "FD" | "initiative" | "test";
  add?: number;
  /** Whose sheet the figure comes from, when it is not the holder's. */
  of?: Id;
  /** Multipliers add up; 0 makes the characteristic count for nothing. */
  times?: number;
}

export type SourcedChange = Change & { source: string };

/** What a roll is for. "still" is no roll at all: a characteristic read for a limit or a comparison. */
export interface Situation {
  kind: "still" | "initiative" | "attack" | "defence" | "dodge" | "test" | "skill" | "resist" | "contest";
  foe?: Character;
  attack?: Attack;
  skill?: string;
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

/** `step` names the rolls that a hook makes, so that they keep their dice through a ruling. */
export interface MomentDetails {
  step: string;
  other?: Character;
  attack?: Attack;
  /** How many FA an action will make. */
  shots?: number;
}

/** Every way in which a trait or an effect reaches the rules. */
export interface Hooks {
  /** To its holder's rolls. */
  changes?(owned: OwnedEntry, situation: Situation, context: GameContext): Change[];
  /** To a roll that a foe makes against its holder. Here `situation.foe` is the one who rolls. */
  imposes?(owned: OwnedEntry, situation: Situation, context: GameContext): Change[];
  /** What is left of damage that got through the FD. */
  absorbs?(owned: OwnedEntry, damage: number, attack: Attack): number;
  /** How its holder pays for a spell or a trait. */
  price?(owned: OwnedEntry, spell: boolean): { times?: number; pvEach?: number; pvPerPm?: number; forbidden?: true };
  on?: Partial<Record<Moment, (run: ActionRun, owned: OwnedEntry, details: MomentDetails) => void>>;
  /** When the effect ends; by default, with the encounter. */
  endsOn?: Moment[];
  helpless?: true;
  losesTurn?: true;
  cannotDodge?: true;
  dead?: true;
  /** A charged attack. */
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

/** A trait, a spell, a manoeuvre or a condition. */
export interface Entry {
  kind: "trait" | "spell" | "manoeuvre" | "condition";
  name: Bilingual;
  aliases?: string[];
  /** The version of the rules that brought it, if not the first. Older actions are decided without it. */
  since?: number;
  /** Its figures come from one source, or from sources that disagree. */
  uncertain?: true;
  /** A condition that the GM may put on a character. */
  settable?: true;
  /** Automated under the basic rules too. */
  basic?: true;
  /** Reads what a sheet adds to the name. With no result, the trait is left to the table. */
  read?(details: string[]): Pick<Trait, "options"> | undefined;
  /** While it is on the sheet. */
  always?: Hooks;
  /** While its effect is in force. */
  active?: Hooks;
  /** Each level costs one point, so a sheet that gives only the cost gives the level. */
  pointALevel?: true;
  /** The pool for which each level adds 2 to R. */
  raises?: "pv" | "pm";
  /** Lets its holder cast spells. */
  magic?: true;
  /** Named in an attack: returns the attack that it makes of it. */
  attack?(context: GameContext, owned: OwnedEntry, attack: Attack, use: TraitUse, targets: number): Attack;
  /** Its attack is a shot; is applied before any other trait's; or takes no other trait. */
  ranged?: true;
  first?: true;
  alone?: true;
  /** Lets its holder choose a damage type at no penalty. */
  adapts?: true;
  /** Used as its holder's action. */
  use?(run: ActionRun, owned: OwnedEntry, command: CommandOf<"UseTrait">): void;
  /** What its preparation brings, at its holder's next turn. */
  ready?(run: ActionRun, self: Character, options: readonly string[]): void;
  /** Switched on at no cost in actions, by the GM alone or by its holder. */
  switched?: { by: "gm" | "holder"; pairs?: true; on(run: ActionRun, owned: OwnedEntry, partner?: Character): void };
  reaction?: ReactionRule;
  spell?: Spell;
  manoeuvre?: Manoeuvre;
}

/** One version of the rules. An action is always decided again under the version that first decided it. */
export interface Rulebook {
  version: number;
  entries: ReadonlyMap<string, Entry>;
}

export interface GameContext {
  game: GameState;
  rulebook: Rulebook;
}

const noHooks: Hooks = {};

const hold = (self: Character, id: string, from: Trait | Effect, hooks: Hooks): OwnedEntry => ({
  id,
  self,
  level: from.level ?? 1,
  options: from.options ?? [],
  by: "by" in from ? from.by : undefined,
  hooks,
});

/** The automated traits on a sheet. One written twice with the same options counts once, at its higher level. */
export function traitsOf({ rulebook }: GameContext, self: Character): OwnedEntry[] {
  if (self.profile.traits.length === 0) return [];
  const distinct = new Map<string, OwnedEntry>();
  for (const trait of self.profile.traits) {
    if (!trait.id) continue;
    const owned = hold(self, trait.id, trait, rulebook.entries.get(trait.id)?.always ?? noHooks);
    const key = `${owned.id} ${owned.options.join()}`;
    if (owned.level > (distinct.get(key)?.level ?? 0)) distinct.set(key, owned);
  }
  return [...distinct.values()];
}

export const effectsOf = ({ rulebook }: GameContext, self: Character): OwnedEntry[] =>
  self.effects.map((effect) => hold(self, effect.id, effect, rulebook.entries.get(effect.id)?.active ?? noHooks));

export const entriesOwnedBy = (context: GameContext, self: Character): OwnedEntry[] => [
  ...traitsOf(context, self),
  ...effectsOf(context, self),
];

type Flag = "helpless" | "losesTurn" | "cannotDodge" | "dead" | "charge" | "shares";

export const effectThat = (context: GameContext, self: Character, flag: Flag): OwnedEntry | undefined =>
  effectsOf(context, self).find(({ hooks }) => hooks[flag]);

export const hasTrait = (self: Character, id: string): boolean => self.profile.traits.some((trait) => trait.id === id);

export const effectOn = (self: Character, id: string): Effect | undefined =>
  self.effects.find((effect) => effect.id === id);
