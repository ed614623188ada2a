import type { Limit } from "./limits.ts";
import type { Modifier } from "./value-schemas.ts";
import type { Fate, Id, OptionalRule, Points, Purpose, Stat } from "./vocabulary.ts";

type NoFacts = Record<never, never>;
type AboutCharacter = { name: string };
type AboutEntry = { what: string };
/** The GM is told which of an action's `overrides` would let it through. */
type Overridable = { override?: "extra" | "free" };

/** What is wrong with a pack. `path` leads to the place, and `text` is what stands there. */
export interface PackMistake {
  cause:
    | "syntax"
    | "aliases"
    | "unknown-field"
    | "wrong-value"
    | "missing"
    | "formula"
    | "change"
    | "cost"
    | "step"
    | "unknown-name"
    | "cycle"
    | "too-deep"
    | "named-twice";
  pack?: string;
  path: (string | number)[];
  text?: string;
  likely?: string;
  line?: number;
}

/** The facts of each refusal. `name` is a character's; `what` is the id of a trait, spell or manoeuvre, or a word typed. */
interface Facts {
  "invalid-command": { path: string; detail: string };
  "over-limit": { limit: Limit };
  "out-of-range": { path: string; min?: number; max?: number };
  "bad-face": NoFacts;
  "not-allowed": NoFacts;
  "not-your-character": NoFacts;
  "one-line": NoFacts;
  "table-dice-not-allowed": NoFacts;
  "unknown-rules-version": { version: number };

  "rules-fixed": NoFacts;
  "rule-off": { rule: OptionalRule };
  "rule-not-chosen": { rule: OptionalRule };
  "bad-pack": PackMistake;
  "not-a-form": AboutCharacter & { form: string };
  "linked-already": AboutCharacter;
  "unknown-character": NoFacts;
  "name-taken": AboutCharacter;
  "name-in-rules": AboutEntry;
  "nobody-in-group": { group: string };
  "same-owner": AboutCharacter;
  "ambiguous-trait": AboutEntry & { choices: string[] };
  "needs-character": NoFacts;
  "no-dice": NoFacts;
  "fixed-amount": NoFacts;
  "too-few-points": AboutCharacter & { points: Points; amount: number; has: number };
  "id-taken": NoFacts;
  "still-in-encounter": AboutCharacter;
  "no-such-modifier": AboutCharacter & { modifier: Modifier };
  "rest-too-short": NoFacts;
  dead: AboutCharacter;

  "roll-due": { name: string | null; purpose: Purpose };
  "nothing-due": NoFacts;
  "no-encounter": NoFacts;
  "encounter-running": NoFacts;
  "only-in-fight": NoFacts;
  "only-in-chase": NoFacts;
  "initiative-pending": { names: string[] };
  "initiative-done": { name?: string };
  "runners-first": { names: string[] } & Overridable;
  "too-few-sides": NoFacts;
  "named-twice": AboutCharacter;
  "not-in-encounter": AboutCharacter;
  "already-in-encounter": AboutCharacter;
  down: AboutCharacter;
  "not-your-turn": AboutCharacter & { toAct: string[] } & Overridable;
  "already-waiting": AboutCharacter;
  "cannot-act": AboutCharacter & AboutEntry;
  "self-target": AboutCharacter;
  "one-target": NoFacts;
  "needs-target": AboutEntry;

  "escape-needs-gap": NoFacts;
  "not-a-runner": AboutCharacter;
  "wrong-side": AboutCharacter & AboutEntry;
  "gap-requirement": AboutEntry & { gap: number; min?: number; max?: number };
  "out-of-reach": { reach: "melee" | "ranged"; gap: number };
  "same-side": AboutCharacter;
  "charge-needs-pdf": NoFacts;
  "too-few-racers": NoFacts;
  "out-of-chase": AboutCharacter & { fate: Fate };
  "rival-is-nearest": { rival: string };
  "wins-at-once": AboutEntry;
  "wrong-way": AboutEntry & { rival: string; ahead: boolean };

  "unknown-word": AboutEntry & { kind: "trait" | "spell" | "manoeuvre" | "condition" | "item"; likely?: string };
  "trait-missing": AboutCharacter & AboutEntry;
  "trait-not-automated": AboutEntry;
  "trait-misused": AboutEntry;
  "wrong-stat": AboutEntry & { stats: Stat[] };
  "traits-clash": AboutEntry & { other: string };
  "too-many": AboutEntry & { max: number };
  "pm-range": AboutEntry & { min: number; max: number; step: number };
  "over-magic-limit": AboutEntry & { pm: number; max: number };
  "cannot-pay": AboutCharacter & { pool: "pv" | "pm"; cost: number; has: number } & Overridable;
  "not-near-death": AboutCharacter & AboutEntry;
  "no-magic": AboutCharacter;
  "spell-unknown-to": AboutCharacter & AboutEntry & { needs: string };
  "only-on-self": AboutEntry;
  "already-on": AboutCharacter & AboutEntry;
  "not-on": AboutCharacter & AboutEntry;
  "damage-needs-foe": NoFacts;
  "empty-power": NoFacts;
  "bad-shares": NoFacts;
  "dodge-hopeless": AboutCharacter;
  "no-dodges-left": AboutCharacter;
  "reaction-unused": AboutEntry;

  "die-missing": { name: string | null; by: Id | null; purpose: Purpose; count: number; healing?: true };
  "die-unused": { purpose: Purpose; faces: number[] };
  "wrong-dice-count": { purpose: Purpose; wanted: number; given: number };

  "no-such-roll": { roll: number; last: number };
  "wrong-correction": { roll: number; wanted: number; given: number };
  "no-such-action": { action: number; last: number };
  "no-dispute": { roll: number };
  "struck-out": { action: number };
  "not-struck-out": { action: number };
  "nothing-to-undo": NoFacts;
  "nothing-held": NoFacts;
  "too-few-held": { held: number };
  "still-held": { action: number; behind: number };
  "reroll-physical": NoFacts;
  "crosses-session": { actions: number };
}

export type RefusalCode = keyof Facts;
export type RefusalOf<C extends RefusalCode> = { [K in C]: { code: K } & Facts[K] }[C];
/** Why a command was not accepted, as data. The wording package puts it into words. */
export type Refusal = RefusalOf<RefusalCode>;

/** It is thrown to stop the rules, and `decide` turns it into a returned value. No user of the library sees it. */
class Refused {
  readonly refusal: Refusal;
  constructor(refusal: Refusal) {
    this.refusal = refusal;
  }
}

export function refuse(refusal: Refusal): never {
  throw new Refused(refusal);
}

export function refusalIn(thrown: unknown): Refusal {
  if (thrown instanceof Refused) return thrown.refusal;
  throw thrown;
}
