import { sum } from "../engine/modifiers.ts";
import type { Landed } from "../engine/types.ts";
import { limits } from "../model/limits.ts";
import { nearest } from "../model/names.ts";
import type { Character } from "../model/state.ts";
import type { AttackFormula, Formula } from "../model/value-schemas.ts";
import { type Stat, stats } from "../model/vocabulary.ts";
import { mistake, type Place } from "./mistakes.ts";

// A pack's formula is a sum. Each of its terms is a number or a variable, perhaps multiplied and divided by numbers,
// and perhaps followed by "d" to mean so many dice: "H + (PM/2)d - 1". Division rounds down.

const ofCharacter = [...stats, "PV", "maxPV", "maxPM"];
const variables = [...ofCharacter, ...ofCharacter.map((name) => `target.${name}`), "PM", "level", "damage", "critical"];

interface ExpressionTerm {
  minus: boolean;
  base: string | number;
  factors: { divides: boolean; by: number }[];
  dice: boolean;
}

export type Expression = readonly ExpressionTerm[];

/** Gives the value of a variable. */
export type Values = (variable: string) => number;

const mostTerms = 20;
const termPattern = /^([+-]?)(?:(\d{0,4})d|(\()?([a-z.]+|\d{1,7})((?:[*/][1-9]\d{0,3}){0,3})(\)d?)?)$/i;

export function parseExpression(written: string | number, place: Place, { dice = true } = {}): Expression {
  const parts = String(written)
    .replaceAll(" ", "")
    .split(/(?=[+-])/);
  if (parts.length > mostTerms) mistake(place, "formula", written);
  return parts.map((part) => {
    const [whole, sign, count, opening, name = "", factors = "", closing] = termPattern.exec(part) ?? [];
    const variable = variables.find((known) => known.toLowerCase() === name.toLowerCase());
    const isDice = count !== undefined || closing === ")d";
    const base = variable ?? Number(count === undefined ? name : count || 1);
    if (!whole || Number.isNaN(base) || !opening !== !closing || (isDice && !dice)) {
      mistake(place, "formula", written, nearest(name, variables));
    }
    const steps = [...factors.matchAll(/([*/])(\d+)/g)].map(([, operator, by]) => ({
      divides: operator === "/",
      by: Number(by),
    }));
    return { minus: sign === "-", base, factors: steps, dice: isDice };
  });
}

function sizeOf({ base, factors }: ExpressionTerm, values: Values): number {
  const start = typeof base === "number" ? base : values(base);
  const size = factors.reduce((value, { divides, by }) => (divides ? Math.floor(value / by) : value * by), start);
  return Math.min(limits.pool, size);
}

/** The value of a formula that has no dice. */
export const evaluate = (expression: Expression, values: Values): number =>
  sum(expression.map((term) => (term.minus ? -1 : 1) * sizeOf(term, values))) + 0;

/** A formula with its variables filled in, as a sum that can be rolled. */
export const formulaFrom = (expression: Expression, values: Values): Formula =>
  expression.flatMap((term): Formula => {
    const [size, minus] = [sizeOf(term, values), term.minus && ({ minus: true } as const)];
    return term.dice && size === 0 ? [] : [{ ...(term.dice ? { dice: size } : { number: size }), ...minus }];
  });

/** The user's characteristics that are added whole stay terms of their own, so that modifiers reach them. */
export function attackFormulaFrom(expression: Expression, values: Values): AttackFormula {
  const fa: AttackFormula = { stats: [], dice: 0, bonus: 0 };
  for (const term of expression) {
    const stat = stats.find((one) => one === term.base && !fa.stats.includes(one));
    if (term.dice) fa.dice = Math.max(0, fa.dice + evaluate([term], values));
    else if (stat && !term.minus && term.factors.length === 0) fa.stats.push(stat);
    else fa.bonus += evaluate([term], values);
  }
  return fa;
}

export function parseComparison(written: string, place: Place): (values: Values) => boolean {
  const [left = "", operator = "", right, more] = written.split(/(<=|>=|[<>=])/);
  if (right === undefined || more) mistake(place, "formula", written);
  const [a, b] = [parseExpression(left, place, { dice: false }), parseExpression(right, place, { dice: false })];
  return (values) => {
    const difference = evaluate(a, values) - evaluate(b, values);
    return operator.includes(difference < 0 ? "<" : difference > 0 ? ">" : "=");
  };
}

interface Figures {
  user: Character;
  target: Character;
  /** The PM that were paid, or the level of the trait. */
  level: number;
  landed?: Landed;
  statOf(who: Character, stat: Stat): number;
}

export const valuesFor =
  ({ user, target, level, landed, statOf }: Figures): Values =>
  (variable) => {
    if (variable === "PM" || variable === "level") return level;
    if (variable === "damage" || variable === "critical") return Number(landed?.[variable] ?? 0);
    const [who, name] = variable.startsWith("target.") ? [target, variable.slice("target.".length)] : [user, variable];
    const stat = stats.find((one) => one === name);
    return stat ? statOf(who, stat) : name === "PV" ? who.pv : name === "maxPV" ? who.profile.maxPv : who.profile.maxPm;
  };
