import { pmOf, spread } from "../content/traits/attack-changes.ts";
import { statOf } from "../engine/modifiers.ts";
import type { ActionRun, Attack, TraitEntry } from "../engine/types.ts";
import { bareAttack, strike } from "../fight/attack.ts";
import { limits } from "../model/limits.ts";
import type { PackEntry, PackStep } from "../model/pack.ts";
import { refuse } from "../model/refusals.ts";
import type { Character } from "../model/state.ts";
import { attackFormulaFrom, parseExpression, valuesFor } from "./expressions.ts";
import { isSo } from "./filters.ts";
import { mistake, type Place } from "./mistakes.ts";
import { compileModifiers } from "./modifiers.ts";
import type { PackNames } from "./pack-names.ts";
import { compileCount, compileGuard, compileSteps, type Doing, valuesIn, verbOf } from "./steps.ts";

/** One use of an entry, on all its targets. */
export type Use = (
  run: ActionRun,
  doing: Omit<Doing, "target" | "landed"> & Partial<Pick<Doing, "landed">>,
  targets: Character[],
) => void;

/** Steps that open with an attack make one FA for all the targets or, with a `count`, share that many FA among them. */
function attacking(steps: PackStep[], data: PackStep, place: Place, names: PackNames): Use {
  const at = [...place, 0] as const;
  const { melee, harmless, critical, helpless, defence = [], dodgeGives } = data;
  const fa = parseExpression(data.attack ?? 0, [...at, "attack"]);
  const types = (data.types ?? []).map((type, index) => names.damageType(type, [...at, "types", index]));
  const count = data.count === undefined ? undefined : compileCount(data.count, [...at, "count"]);
  const onDefence = compileModifiers(defence, [...at, "defence"], names);
  const [applies, rest] = [compileGuard(data, at, names), compileSteps(steps, 1, place, names)];
  if (helpless !== true) names.requireWords("character", helpless, [...at, "helpless"]);
  return (run, use, aimed) => {
    const { id, user, level } = use;
    const doingTo = (target: Character) => ({ ...use, target, landed: { damage: 0, critical: false } });
    const targets = aimed.filter((target) => applies(run, doingTo(target)));
    const [first] = targets;
    if (!first) return;
    const { stats, dice, bonus } = attackFormulaFrom(fa, valuesIn(run, doingTo(first)));
    const attack: Attack = {
      ...bareAttack,
      stats,
      dice,
      reach: melee ? "melee" : "ranged",
      types: [...(run.rulebook.entries.get(id)?.kind === "spell" ? ["magia"] : []), ...types],
      ...(bonus ? { changes: [{ source: id, on: "FA", add: bonus }] } : { names: [id] }),
      ...(harmless && { harmless }),
      ...(use.triggered && { triggered: true }),
      criticalFrom: critical ? 6 : undefined,
      dodgeGives,
      lands: (_, target, step, __, landed) => rest(run, { ...use, target, step, attack, landed: { ...landed } }),
      against(context, target, made) {
        const changesTo = (kind: "defence" | "dodge") =>
          onDefence({ self: target, level }, { kind, attack: made, foe: user }, context).map((change) => ({
            ...change,
            source: id,
          }));
        const isHelpless = helpless === true || (helpless && isSo(context, target, helpless));
        return {
          ...made,
          onDefence: changesTo("defence"),
          onDodge: changesTo("dodge"),
          ...(isHelpless && { unerring: true }),
        };
      },
    };
    if (!count) return strike(run, user, [{ attack, targets: targets.map((target) => target.id) }]);
    const shots = Array.from(
      { length: Math.min(limits.dice, count(run, doingTo(first))) },
      (_, index) => targets[index % targets.length] ?? first,
    );
    strike(
      run,
      user,
      shots.map((target) => ({ attack, targets: [target.id], sparesFallen: true })),
    );
  };
}

export function compileUse(steps: PackStep[], place: Place, names: PackNames): Use {
  const [first] = steps;
  if (first && verbOf(first, [...place, 0]) === "attack") return attacking(steps, first, place, names);
  const each = compileSteps(steps, 0, place, names);
  return (run, use, targets) => {
    for (const target of targets) {
      each(run, {
        ...use,
        target,
        step: `${use.step}:${target.id}`,
        landed: { damage: 0, critical: false, ...use.landed },
      });
    }
  };
}

/** A trait that is named in an attack, and changes it. */
export function compileAttackTrait(
  { attack: data = {}, pm = 0 }: PackEntry,
  place: Place,
  names: PackNames,
): TraitEntry["attack"] {
  const at = [...place, "attack"] as const;
  const fa = data.fa === undefined ? undefined : parseExpression(data.fa, [...at, "fa"]);
  // These changes are made before the attack is shared among its targets.
  const aimed = data.modifiers?.findIndex(({ foe }) => foe) ?? -1;
  if (aimed >= 0) mistake([...at, "modifiers", aimed, "foe"], "unknown-field", "foe");
  const changesOf = compileModifiers(data.modifiers ?? [], [...at, "modifiers"], names);
  const { min, max } = parseCost(pm, [...place, "pm"]);
  return (context, owned, plain, use, targets) => {
    const { id, self } = owned;
    const level = pmOf(owned, use, min, max);
    const values = valuesFor({ user: self, target: self, level, statOf: (who, stat) => statOf(context, who, stat) });
    const { stats = plain.stats, dice = plain.dice, bonus = 0 } = fa ? attackFormulaFrom(fa, values) : {};
    if (plain.stat && !stats.includes(plain.stat)) refuse({ code: "wrong-stat", what: id, stats });
    if (data.blows && targets > data.blows) refuse({ code: "too-many", what: id, max: data.blows });
    const changes = [
      ...changesOf({ self, level }, { kind: "attack", attack: plain }, context),
      { on: "FA", add: bonus } as const,
    ];
    const attack: Attack = {
      ...plain,
      stats,
      dice,
      changes: [...plain.changes, ...changes.map((change) => ({ ...change, source: id }))],
      costs: [...plain.costs, { source: id, pm: level }],
      names: fa ? [...plain.names, id] : plain.names,
    };
    return data.blows ? spread(attack, "each", id) : attack;
  };
}

/** Parses 3, "1-10", "2+" or "4-40 by 4". */
export function parseCost(written: string | number, place: Place): { min: number; max?: number; step: number } {
  const [whole, least, most, open, by = 1] =
    /^(\d{1,6})(?: ?- ?(\d{1,6})|(\+))?(?: by ([1-9]\d{0,3}))?$/.exec(String(written)) ?? [];
  const [min, max] = [Number(least), open ? undefined : Number(most ?? least)];
  return whole && (max ?? min) >= min ? { min, max, step: Number(by) } : mistake(place, "cost", written);
}
