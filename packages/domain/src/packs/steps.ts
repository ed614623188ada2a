import { endDying } from "../engine/death-test.ts";
import { dismiss, inflict, startEffect } from "../engine/effects.ts";
import { type FormulaRoll, rollFormula } from "../engine/formulas.ts";
import { changedAmount, evenly, packChanges, statOf } from "../engine/modifiers.ts";
import { effectOn, effectsOf, effectThat, isImmune } from "../engine/owned-entries.ts";
import { changePool, pointsOf } from "../engine/pools.ts";
import { showImmune, testStat } from "../engine/rolls.ts";
import type { ActionRun, Attack, GameContext, Landed } from "../engine/types.ts";
import { isDamageDecided } from "../fight/damage.ts";
import type { PackStep } from "../model/pack.ts";
import type { Sheet } from "../model/sheet.ts";
import type { Character } from "../model/state.ts";
import { stats } from "../model/vocabulary.ts";
import { evaluate, formulaFrom, parseComparison, parseExpression, type Values, valuesFor } from "./expressions.ts";
import { answersTo, isSo, isSuchRoll, matches } from "./filters.ts";
import { mistake, type Place } from "./mistakes.ts";
import type { PackNames } from "./pack-names.ts";
import { summon } from "./summons.ts";

/** One use of an entry, as it concerns one target. */
export interface Doing {
  /** The entry's id. */
  id: string;
  user: Character;
  target: Character;
  level: number;
  /** The PM that the user lost for it, where a discount or a surcharge may have changed them. */
  paid?: number;
  /** It is done by a trigger, and not by an action of its user's. */
  triggered?: true;
  /** Names the rolls that it makes. */
  step: string;
  /** The blow that led to it, if one did. A step that takes PV or PM sets `landed.damage` for the next. */
  attack?: Attack;
  landed: Landed;
}

/** Says whether the later steps are done too. */
type Act = (run: ActionRun, doing: Doing) => boolean;

export const valuesIn = (context: GameContext, doing: Omit<Doing, "id" | "step">): Values =>
  valuesFor({ ...doing, statOf: (who, stat) => statOf(context, who, stat) });

/** A count, such as of rounds or shots, which the user rolls if it has dice. */
export function compileCount(written: string | number, place: Place): (run: ActionRun, doing: Doing) => number {
  const expression = parseExpression(written, place);
  return (run, doing) => {
    const request = {
      step: `${doing.step}/count`,
      by: doing.user,
      purpose: "test",
      names: [doing.id],
    } satisfies FormulaRoll;
    return Math.max(0, rollFormula(run, request, formulaFrom(expression, valuesIn(run, doing))));
  };
}

function changing(verb: "lose" | "gain" | "heal", written: string, place: Place): Act {
  const [, sum = "", unit] = /^(.+) (PV|PM)$/.exec(written) ?? mistake(place, "formula", written);
  const [expression, pool] = [parseExpression(sum, place), unit === "PV" ? ("pv" as const) : ("pm" as const)];
  return (run, doing) => {
    const { id, target, step } = doing;
    const request = {
      step,
      by: target,
      purpose: "damage",
      names: verb === "lose" ? [id] : [id, "healing"],
    } satisfies FormulaRoll;
    const rolled = Math.max(0, rollFormula(run, request, formulaFrom(expression, valuesIn(run, doing))));
    const changes = verb === "heal" ? packChanges(run, target, "healing", { kind: "healing" }) : [];
    const isReversed = changes.some(({ times = 1 }) => times < 0);
    const amount = changes.reduce(
      (left, change) => changedAmount(left, { ...change, times: Math.abs(change.times ?? 1) }),
      rolled,
    );
    if (amount === 0 && rolled > 0) return showImmune(run, target);
    if (effectThat(run, target, "dead")) return true;
    const isLoss = verb === "lose" || isReversed;
    // The damage that the GM has set for the action takes the place of a loss.
    if (isLoss && pool === "pv" && isDamageDecided(run, target)) return true;
    const before = pointsOf(target, pool);
    changePool(run, target, pool, isLoss ? -amount : amount, id, step);
    if (verb === "lose") doing.landed.damage = before - pointsOf(target, pool);
    return true;
  };
}

function testing({ test = "", plain, ifPassed = false }: PackStep, place: Place, inflicted?: string): Act {
  const [, name, rest] = /^(\w+) ?([+-].+)?$/.exec(test) ?? [];
  const stat = stats.find((one) => one === name) ?? mistake(place, "formula", test);
  const modifier = parseExpression(rest ?? 0, place, { dice: false });
  return (run, doing) => {
    const { id: source, user, target, step } = doing;
    // The fallen are out of the fight already. Only under the death rule can worse happen to them.
    const kills = run.game.rules.includes("death") && run.rulebook.entries.get(inflicted ?? "")?.active?.dead;
    if (target.fallen && !ifPassed && !(kills && !effectThat(run, target, "dead"))) return false;
    if (inflicted && isImmune(run, target, inflicted)) return !showImmune(run, target);
    const isOwnTrait = run.rulebook.entries.get(source)?.kind === "trait" && user !== target;
    const term = { source, value: evaluate(modifier, valuesIn(run, doing)), ...(isOwnTrait && { of: user.id }) };
    const resisting = !plain && stat === "R" && user !== target;
    const situation = resisting ? ({ kind: "resist", foe: user } as const) : undefined;
    return testStat(run, step, target, stat, [term], situation) === ifPassed;
  };
}

/** What the entry's own effect records. Casting a sustained one again frees none of the PM that it holds. */
function ownEffect(run: ActionRun, { id, user, level, paid = level }: Doing, holder: Character) {
  const earlier = effectOn(holder, id);
  const held = Math.max(paid, (earlier?.by === user.id && (earlier.held ?? earlier.level)) || 0);
  return { level, ...(held !== level && run.rulebook.entries.get(id)?.active?.sustained?.holds && { held }) };
}

/** Puts a condition on the target or, with none, the entry's own effect. */
function inflicting(condition: string | undefined, { rounds }: PackStep, place: Place): Act {
  const count = rounds === undefined ? undefined : compileCount(rounds, [...place, "rounds"]);
  return (run, doing) => {
    const { id, user, target, step } = doing;
    if (condition && isImmune(run, target, condition)) return showImmune(run, target);
    const lasts = count?.(run, doing);
    if (lasts === 0) return true;
    inflict(run, target, condition ?? id, user, lasts, condition ? {} : ownEffect(run, doing, target));
    if (!effectThat(run, target, "dead")) return true;
    endDying(run, target);
    changePool(run, target, "pv", -pointsOf(target, "pv"), id, step);
    return true;
  };
}

function ending(filter: string): Act {
  return (run, { target }) => {
    for (const owned of effectsOf(run, target)) {
      if (matches(filter, (word) => answersTo(run.rulebook.entries.get(owned.id), word))) dismiss(run, owned);
    }
    return true;
  };
}

function summoning(data: PackStep, sheet: Sheet, place: Place): Act {
  const count = compileCount(data.count ?? 1, [...place, "count"]);
  const points = parseExpression(data.points ?? 0, [...place, "points"], { dice: false });
  return (run, doing) => {
    const { id, user } = doing;
    const creatures = summon(run, user, sheet, count(run, doing), evaluate(points, valuesIn(run, doing)));
    const shares = evenly(doing.paid ?? doing.level, creatures.length);
    for (const [index, creature] of creatures.entries())
      startEffect(run, creature, { id, ...ownEffect(run, { ...doing, paid: shares[index] }, creature), by: user.id });
    return true;
  };
}

const verbs = [
  "only",
  "immuneIf",
  "attack",
  "test",
  "lose",
  "gain",
  "heal",
  "condition",
  "effect",
  "ends",
  "summon",
] as const;

/** The fields that only some kinds of step take. */
const takenBy: Partial<Record<keyof PackStep, (typeof verbs)[number][]>> = {
  rounds: ["condition", "effect"],
  plain: ["test"],
  ifPassed: ["test"],
  count: ["attack", "summon"],
  points: ["summon"],
  ...Object.fromEntries(
    ["types", "melee", "harmless", "critical", "helpless", "defence", "dodgeGives"].map((key) => [key, ["attack"]]),
  ),
};

export function verbOf(data: PackStep, place: Place): (typeof verbs)[number] {
  const [verb, other] = verbs.filter((one) => data[one] !== undefined);
  if (!verb || other) mistake(place, "step", other);
  for (const [key, fitting] of Object.entries(takenBy))
    if (key in data && !fitting.includes(verb)) mistake([...place, key], "step", key);
  return verb;
}

function actOf(data: PackStep, next: PackStep | undefined, place: Place, names: PackNames): Act {
  const verb = verbOf(data, place);
  const [at, text] = [[...place, verb] as const, String(data[verb])];
  switch (verb) {
    case "only":
      names.requireWords("character", text, at);
      return (run, { target }) => isSo(run, target, text) || !showImmune(run, target);
    case "immuneIf": {
      const holds = parseComparison(text, at);
      return (run, doing) => !(holds(valuesIn(run, doing)) && showImmune(run, doing.target));
    }
    case "test":
      return testing(data, at, next?.condition && !next.on ? names.condition(next.condition, place) : undefined);
    case "lose":
    case "gain":
    case "heal":
      return changing(verb, text, at);
    case "condition":
      return inflicting(names.condition(text, at), data, place);
    case "effect":
      return inflicting(undefined, data, place);
    case "ends":
      names.requireWords("entry", text, at);
      return ending(text);
    case "summon":
      return summoning(data, names.sheet(text, at), place);
    case "attack":
      return mistake(at, "step", verb);
  }
}

/** Says whether a step's `if`, `target` and `roll` let it be done. */
export function compileGuard(
  data: PackStep,
  place: Place,
  names: PackNames,
): (run: ActionRun, doing: Doing) => boolean {
  const { target, roll } = data;
  const holds = data.if ? parseComparison(data.if, [...place, "if"]) : undefined;
  names.requireWords("character", target, [...place, "target"]);
  names.requireWords("roll", roll, [...place, "roll"]);
  return (run, doing) =>
    (!target || isSo(run, doing.target, target)) &&
    (!roll || isSuchRoll(run, { kind: "attack", attack: doing.attack }, roll)) &&
    (!holds || holds(valuesIn(run, doing)));
}

/** Does the steps from `first` on to one target, in order. One who is immune to the entry in use is left alone. */
export function compileSteps(
  steps: PackStep[],
  first: number,
  place: Place,
  names: PackNames,
): (run: ActionRun, doing: Doing) => void {
  const compiled = [...steps.entries()].slice(first).map(([index, data]) => {
    const at = [...place, index] as const;
    return { index, data, applies: compileGuard(data, at, names), act: actOf(data, steps[index + 1], at, names) };
  });
  return (run, doing) => {
    // An effect that is already on its target got there by the GM's hand, which no immunity stops.
    const isAimed = compiled.length > 0 && !(doing.user === doing.target && effectOn(doing.target, doing.id));
    if (isAimed && isImmune(run, doing.target)) return void showImmune(run, doing.target);
    for (const { index, data, applies, act } of compiled) {
      if (!run.game.characters[doing.target.id] || !applies(run, doing)) continue;
      const goesOn = act(run, { ...doing, step: `${doing.step}/${index}`, ...(data.on && { target: doing.user }) });
      if (!goesOn || data.stop) return;
    }
  };
}
