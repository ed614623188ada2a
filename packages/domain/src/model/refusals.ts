import type { Limit } from "./limits.ts";
import type { Modifier } from "./value-schemas.ts";
import type { Id, OptionalRule, Purpose, Stat } from "./vocabulary.ts";

type Bare = Record<never, never>;
type About = { name: string };
type Thing = { what: string };

/** The facts of each refusal. `name` is a character's; `what` is the id of a trait, spell or manoeuvre, or a word typed. */
interface Facts {
  "invalid-command": { path: string; detail: string };
  "over-limit": { limit: Limit };
  "out-of-range": { path: string; min?: number; max?: number };
  "bad-face": Bare;
  "not-allowed": Bare;
  "not-your-character": Bare;
  "one-line": Bare;
  "table-dice-not-allowed": Bare;
  "unknown-rules-version": { version: number };

  "rules-fixed": Bare;
  "rule-off": { rule: OptionalRule };
  "unknown-character": Bare;
  "name-taken": About;
  "id-taken": Bare;
  "still-in-encounter": About;
  "no-such-modifier": About & { modifier: Modifier };
  "rest-too-short": Bare;
  dead: About;

  "roll-due": { name: string | null; purpose: Purpose };
  "nothing-due": Bare;
  "no-encounter": Bare;
  "encounter-running": Bare;
  "only-in-fight": Bare;
  "only-in-chase": Bare;
  "initiative-pending": { names: string[] };
  "initiative-done": { name?: string };
  "runners-first": { names: string[] };
  "too-few-sides": Bare;
  "named-twice": About;
  "not-in-encounter": About;
  "already-in-encounter": About;
  down: About;
  "not-your-turn": About & { toAct: string[] };
  "cannot-act": About & Thing;
  "self-target": About;
  "one-target": Bare;
  "needs-target": Thing;

  "escape-needs-gap": Bare;
  "not-a-runner": About;
  "wrong-side": About & Thing;
  "gap-requirement": Thing & { gap: number; min?: number; max?: number };
  "out-of-reach": { reach: "melee" | "ranged"; gap: number };
  "same-side": About;
  "charge-needs-pdf": Bare;

  "unknown-word": Thing & { kind: "trait" | "spell" | "manoeuvre" | "condition"; likely?: string };
  "trait-missing": About & Thing;
  "trait-not-automated": Thing;
  "trait-misused": Thing;
  "wrong-stat": Thing & { stats: Stat[] };
  "traits-clash": Thing & { other: string };
  "too-many": Thing & { max: number };
  "pm-range": Thing & { min: number; max: number; step: number };
  "over-magic-limit": Thing & { pm: number; max: number };
  "cannot-pay": About & { pool: "pv" | "pm"; cost: number; has: number };
  "not-near-death": About & Thing;
  "no-magic": About;
  "already-on": About & Thing;
  "not-on": About & Thing;
  "empty-power": Bare;
  "bad-shares": Bare;
  "dodge-hopeless": About;
  "no-dodges-left": About;
  "reaction-unused": Thing;

  "die-missing": { name: string | null; by: Id | null; purpose: Purpose; count: number };
  "die-unused": { purpose: Purpose; faces: number[] };
  "wrong-dice-count": { purpose: Purpose; wanted: number; given: number };

  "no-such-roll": { roll: number; last: number };
  "wrong-correction": { roll: number; wanted: number; given: number };
  "no-such-action": { action: number; last: number };
  "no-dispute": { roll: number };
  "struck-out": { action: number };
  "not-struck-out": { action: number };
  "nothing-to-undo": Bare;
  "nothing-held": Bare;
  "too-few-held": { held: number };
  "still-held": { action: number; behind: number };
  "reroll-physical": Bare;
  "crosses-session": { actions: number };
}

export type RefusalCode = keyof Facts;
export type RefusalOf<C extends RefusalCode> = { [K in C]: { code: K } & Facts[K] }[C];
/** Why a command was not accepted, as data. The projections put it into words. */
export type Refusal = RefusalOf<RefusalCode>;

/** Unwinds the rules to the edge of the domain, where it becomes a returned value. No caller ever sees it. */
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
