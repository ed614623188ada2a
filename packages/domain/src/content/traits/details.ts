import { damageTypesIn } from "../../characters/damage-types.ts";
import { normaliseName } from "../../model/names.ts";

const firepower = /\b(pdf|poder de fogo|firepower)\b/g;

/** Which of F and PdF the details of a trait name. */
export function statsIn(details: readonly string[]): ("F" | "PdF")[] {
  const text = normaliseName(details.join(", "));
  const named = { F: /\b(f|forca|strength)\b/.test(text), PdF: text.search(firepower) >= 0 };
  return (["F", "PdF"] as const).filter((stat) => named[stat]);
}

const exception = /\b(?:exceto|excecao|menos|salvo|nao|sem|except|but|not|non)\b/;

/** What a protection is against. One that names nothing we know, or makes an exception, is left to the table. */
export function readProtection(details: string[]): { options: string[] } | undefined {
  const text = normaliseName(details.join(", "));
  const options = [...statsIn(details), ...damageTypesIn(text.replace(firepower, ""))];
  return options.length > 0 && !exception.test(text) ? { options } : undefined;
}

const senses = {
  "audicao-agucada": /\b(?:audicao|hearing)\b(?! ruim)/,
  radar: /\bradar/,
  "ver-o-invisivel": /\binvisi(?:vel|veis|ble)\b/,
};

/** Splits details at a word such as "exceto". With `all`, they name everything but what is excepted. */
export function namedAndExcepted(details: readonly string[]): { all: boolean; named: string; excepted: string } {
  const [named = "", ...excepted] = normaliseName(details.join(", ")).split(exception);
  const all = /(?:^|, )(?:tod[oa]s(?: os(?: sete)?)?(?: sentidos)?|all(?: senses)?) ?(?:,|$)/.test(named);
  return { all, named, excepted: excepted.join() };
}

/** Which automated senses are named, as in "audição e faro aguçados" or "todos, exceto radar". */
export function readSenses(details: string[]): { options: string[] } | undefined {
  const { all, named, excepted } = namedAndExcepted(details);
  const options = Object.entries(senses).flatMap(([id, name]) =>
    (all ? !name.test(excepted) : name.test(named)) ? [id] : [],
  );
  return options.length > 0 ? { options } : undefined;
}
