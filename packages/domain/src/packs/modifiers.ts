import type { Change, GameContext, OwnedEntry, Situation } from "../engine/types.ts";
import type { PackModifier } from "../model/pack.ts";
import type { Character } from "../model/state.ts";
import { stats } from "../model/vocabulary.ts";
import { evaluate, parseExpression, type Values, valuesFor } from "./expressions.ts";
import { isSo, isSuchRoll } from "./filters.ts";
import { mistake, type Place } from "./mistakes.ts";
import type { PackNames } from "./pack-names.ts";

const amounts = ["damage", "cost", "healing", "rest"] as const;
const changeable = [...stats, "FA", "FD", "initiative", "test", "critical", ...amounts] as const;

type Changes = (values: Values, holder: Character) => Change[];

/** Parses "FA+1", "all-1", "A=PM", "A x2", "cost x0.5", "healing<=5", "critical=5", "type magia" or "pass". */
function parseChange(written: string, place: Place, names: PackNames): Changes {
  if (written === "pass") return () => [{ on: "pass" }];
  const named = /^type (.+)$/.exec(written)?.[1];
  const type = named && names.damageType(named, place);
  if (type) return () => [{ on: "type", type }];
  const [, name = "", operator, rest = ""] = /^(\w+?) ?([+=-]|<=|x(?= ?-?\d))(.+)$/.exec(written) ?? [];
  const subjects = name === "all" ? stats : changeable.filter((one) => one.toLowerCase() === name.toLowerCase());
  const [first] = subjects;
  const [isStat, isAmount] = [stats.some((stat) => stat === first), amounts.some((amount) => amount === first)];
  if (!first) mistake(place, "change", written);
  if (operator === "x") {
    const times = Number(rest);
    const fits = isStat ? Number.isInteger(times) && times >= 0 : isAmount && (times >= 0 || first === "healing");
    if (!fits || Math.abs(times) > 100) mistake(place, "change", written);
    return () => subjects.map((on) => ({ on, times }));
  }
  const isLimit = operator === "<=" ? isAmount : operator === "=" && first === "critical";
  if (!isLimit && (operator === "<=" || first === "critical" || (operator === "=" && !isStat)))
    mistake(place, "change", written);
  const expression = parseExpression(operator === "-" ? `-${rest}` : rest, place, { dice: false });
  return (values, { profile }) =>
    subjects.map((on) => {
      const value = evaluate(expression, values);
      const stat = stats.find((one) => one === on);
      return isLimit
        ? { on, most: Math.max(0, value) }
        : { on, add: operator === "=" && stat ? value - profile.sheet[stat] : value };
    });
}

export type PackChanges = (
  holder: Pick<OwnedEntry, "self" | "level">,
  situation: Situation,
  context: GameContext,
) => Change[];

/** In a modifier's formula a characteristic is the sheet's, since one as it stands would depend on the modifier. */
export function compileModifiers(modifiers: PackModifier[], place: Place, names: PackNames): PackChanges {
  const compiled = modifiers.map(({ change, ...filters }, index) => {
    for (const [key, filter] of Object.entries(filters))
      names.requireWords(key === "roll" ? "roll" : "character", filter, [...place, index, key]);
    return { changes: parseChange(change, [...place, index, "change"], names), ...filters };
  });
  return ({ self: user, level }, situation, context) => {
    const values = valuesFor({
      user,
      target: situation.foe ?? user,
      level,
      statOf: ({ profile }, stat) => profile.sheet[stat],
    });
    return compiled.flatMap(({ changes, roll, self, foe }) => {
      if (roll && !isSuchRoll(context, situation, roll)) return [];
      if (self && !isSo(context, user, self)) return [];
      // Damage that nobody deals, as in a crash, counts as coming from a foe with no traits.
      const hasFoe = situation.foe !== undefined || situation.kind === "damage";
      if (foe && !(hasFoe && isSo(context, situation.foe, foe))) return [];
      return changes(values, user);
    });
  };
}
