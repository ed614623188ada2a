import type { Overrides } from "@sumula/domain";
import { attackFormulaOf } from "./parse-formulas.ts";
import { isModifiers, modifiersOf } from "./parse-values.ts";
import { listOf, type Phrase, phraseOf } from "./phrase.ts";
import { clauses } from "./words.ts";

function overrideIn(item: Phrase): Overrides | undefined {
  const flag = item.is({ extra: clauses.extra, free: clauses.free });
  if (flag) return { [flag]: true };
  const damage = item.opening({ damage: clauses.damage })?.rest;
  if (damage && /^[\d+-]/.test(damage.key)) return { damage: damage.integer() };
  const [, formula] = /^fa ?=(.*)$/.exec(item.key) ?? [];
  if (formula !== undefined) return { fa: attackFormulaOf(phraseOf(formula), "attackFormula") };
  return isModifiers(item) ? { modifiers: modifiersOf(item) } : undefined;
}

/** Takes what the GM decides for one action, such as "FA+2" or "extra", out of its clauses. */
export function withoutOverrides(more: Phrase[]): { left: Phrase[]; decided: { overrides?: Overrides } } {
  let overrides: Overrides | undefined;
  const left = more.flatMap((clause) => {
    const items = listOf(clause);
    const others = items.filter((item) => {
      const found = overrideIn(item);
      if (!found) return true;
      if ((found.fa && overrides?.fa) || (found.damage !== undefined && overrides?.damage !== undefined))
        item.expected("end");
      const modifiers = found.modifiers && { modifiers: [...(overrides?.modifiers ?? []), ...found.modifiers] };
      overrides = { ...overrides, ...found, ...modifiers };
      return false;
    });
    return others.length === items.length ? [clause] : others;
  });
  return { left, decided: overrides ? { overrides } : {} };
}
