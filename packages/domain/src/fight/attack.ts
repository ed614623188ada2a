import { damageTypeNamed } from "../characters/damage-types.ts";
import { checkChaseTarget, inChase } from "../chase/attacks.ts";
import { requireEncounter } from "../encounter/lifecycle.ts";
import { trigger } from "../engine/effects.ts";
import { changesFor, flatTerms, fromVehicle, statTerms } from "../engine/modifiers.ts";
import { hindranceToPay, pay, requireAlive } from "../engine/pools.ts";
import { roll } from "../engine/rolls.ts";
import type { ActionRun, Attack, Cost } from "../engine/types.ts";
import { limits } from "../model/limits.ts";
import { normaliseName } from "../model/names.ts";
import { refuse } from "../model/refusals.ts";
import { type Character, isStanding, participantOf, running } from "../model/state.ts";
import type { Term } from "../model/value-schemas.ts";
import type { Id, Stat } from "../model/vocabulary.ts";
import { defend } from "./defence.ts";

/** One FA and those who defend against it. */
export interface Volley {
  attack: Attack;
  targets: Id[];
  /** Not made, nor paid, at a target who is at 0 PV by then. */
  sparesFallen?: true;
}

export const bareAttack: Attack = {
  stat: null,
  stats: [],
  dice: 1,
  reach: "ranged",
  types: [],
  criticalFrom: undefined,
  criticalTimes: 2,
  changes: [],
  onDefence: [],
  onDodge: [],
  costs: [],
  names: [],
};

export const plainAttack = (body: Character, stat: "F" | "PdF"): Attack => ({
  ...bareAttack,
  criticalFrom: 6,
  stat,
  stats: ["H", stat],
  reach: stat === "F" ? "melee" : "ranged",
  types: [stat, ...body.profile.damage[stat]],
});

/** The attack with the GM's formula in place of its own. With a single die, a 6 still doubles F or PdF. */
function withDecidedFormula({ overrides }: ActionRun, attack: Attack): Attack {
  if (!overrides?.fa) return attack;
  const { stats, dice, bonus } = overrides.fa;
  const stat = [attack.stat, "F" as const, "PdF" as const].find((one) => one && stats.includes(one)) ?? attack.stat;
  const changes = attack.changes.filter(({ on }) => on !== "FA");
  return {
    ...attack,
    stat,
    stats: [...stats],
    dice,
    criticalFrom: stat && stats.includes(stat) ? (attack.criticalFrom ?? 6) : undefined,
    changes: [...changes, { source: "decision", on: "FA", add: bonus }],
    names: bonus ? attack.names : [...attack.names, "decision"],
  };
}

/**
 * The attack with the damage types and the wider critical that its maker's items and effects give it.
 * A word that the sheet has for its damage and the program does not know, as in "F2 (prata)", is a type too.
 */
function withPackChanges(run: ActionRun, attacker: Character, attack: Attack): Attack {
  if (run.game.packs.length === 0) return attack;
  const changes = changesFor(run, attacker, { kind: "attack", attack });
  const from = changes.flatMap(({ on, most }) => (on === "critical" && most) || []);
  const written = (attack.stat && attacker.profile.sheet.damage?.[attack.stat]) || "";
  const materials = normaliseName(written)
    .split(/\W+/)
    .filter((word) => word.length > 1 && !damageTypeNamed(word));
  return {
    ...attack,
    types: [...attack.types, ...materials, ...changes.flatMap(({ type }) => type ?? [])],
    criticalFrom: attack.criticalFrom && Math.min(attack.criticalFrom, ...from),
  };
}

export interface Striker {
  person: Character;
  /** Whose F or PdF is used: the person's own, or a vehicle's. */
  body: Character;
}

export function rollAttack(run: ActionRun, { person, body }: Striker, attack: Attack, step: string, foe?: Character) {
  const situation = { kind: "attack", attack, foe } as const;
  const changes = [...changesFor(run, person, situation), ...attack.changes];
  const lent = body.id === person.id ? changes : [...changesFor(run, body, situation), ...attack.changes];
  const termsOf = (on: Stat, critical: boolean) => {
    if (on !== attack.stat) return statTerms(person, on, changes);
    const multiplied = critical ? [...lent, { source: "critical", on, times: attack.criticalTimes }] : lent;
    return fromVehicle(body, person, statTerms(body, on, multiplied));
  };
  const terms = (critical: boolean) => {
    const all: Term[] = [];
    for (const on of attack.stats) all.push(...termsOf(on, critical));
    return [...all, ...flatTerms("FA", changes), ...attack.names.map((source) => ({ source, value: 0 }))];
  };
  return roll(run, { step, by: person, purpose: "fa", count: attack.dice }, terms, attack.criticalFrom);
}

/** Refuses a target that cannot be attacked, or reached by a harmful spell. */
export function checkTarget(run: ActionRun, attacker: Character, target: Character, reach: Attack["reach"]): void {
  const encounter = requireEncounter(run);
  const { name } = target;
  if (target.id === attacker.id) refuse({ code: "self-target", name });
  if (encounter.kind === "chase") return checkChaseTarget(run, encounter, attacker, target, reach);
  const participant = participantOf(encounter, target.id);
  if (!participant?.present) refuse({ code: "not-in-encounter", name });
  if (isStanding(run.game, participant)) return;
  if (!run.game.rules.includes("death")) refuse({ code: "down", name });
  requireAlive(run, target);
}

export function distinctTargets(run: ActionRun, targets: Id[]): Character[] {
  const twice = targets.find((id, index) => targets.indexOf(id) !== index);
  if (twice) refuse({ code: "named-twice", name: run.character(twice).name });
  return targets.map((id) => run.character(id));
}

/** Makes every blow of an action, in order. All is checked first, so that no refusal depends on a die. */
export function strike(run: ActionRun, attacker: Character, declared: Volley[]): void {
  const volleys = declared.map((volley) => ({
    ...volley,
    attack: withPackChanges(run, attacker, withDecidedFormula(run, volley.attack)),
  }));
  let dice = 0;
  const costs: Cost[] = [];
  for (const [index, { attack, targets }] of volleys.entries()) {
    costs.push(...costsOf(attack, index > 0));
    for (const target of distinctTargets(run, targets)) checkTarget(run, attacker, target, attack.reach);
    dice += attack.dice + targets.length;
  }
  if (dice > limits.dice) refuse({ code: "over-limit", limit: "dice" });
  const unpaid = hindranceToPay(run, attacker, costs);
  if (unpaid) refuse(unpaid);
  trigger(run, attacker, "declares", { step: "declares", attack: volleys[0]?.attack, shots: volleys.length });

  let blow = 0;
  let hasStruck = false;
  for (const { attack: planned, targets: ids, sparesFallen } of volleys) {
    const first = blow + 1;
    blow += ids.length;
    const targets = ids.map((id) => run.character(id)).filter(({ fallen }) => !(sparesFallen && fallen));
    const due = costsOf(planned, hasStruck);
    if (targets.length === 0 || !canGoOn(run, attacker, due)) continue;
    hasStruck = true;
    const attack = inChase(run, attacker, { ...planned, targets: targets.map(({ id }) => id) });
    pay(run, attacker, ...due);
    trigger(run, attacker, "strikes", { step: `strikes:${first}`, attack });
    const foe = targets.length === 1 ? targets[0] : undefined;
    const { total: fa, critical } = rollAttack(run, { person: attacker, body: attacker }, attack, `fa:${first}`, foe);
    for (const [index, target] of targets.entries())
      defend(run, { attacker, target, attack, fa, critical, blow: first + index });
  }
  if (!volleys[0]?.attack.triggered) trigger(run, attacker, "attacks");
}

const costsOf = ({ costs }: Attack, again: boolean): Cost[] => costs.map((cost) => ({ ...cost, again }));

/** A reflected blow can fell the attacker, or leave the next one unpayable. */
function canGoOn(run: ActionRun, attacker: Character, costs: Cost[]): boolean {
  const participant = participantOf(running(run.game), attacker.id);
  return participant !== undefined && isStanding(run.game, participant) && !hindranceToPay(run, attacker, costs);
}
