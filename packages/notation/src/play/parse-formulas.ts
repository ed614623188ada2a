import {
  type AttackFormula,
  type Declaration,
  type Formula,
  hasDice,
  isGroup,
  limits,
  type Points,
} from "@sumula/domain";
import type { Actors } from "./name-resolver.ts";
import { signed, statOf } from "./parse-values.ts";
import { type Phrase, phraseOf } from "./phrase.ts";
import { type Expectation, refuseLine } from "./refusals.ts";
import { pointWords } from "./words.ts";

function partOf(text: string, whole: Phrase, expected: Expectation): Formula[number] {
  const [, count, sides] = /^(\d{0,15}) ?d(\d*|%|f)$/.exec(text) ?? [];
  if (sides && sides !== "6") refuseLine({ code: "line-other-die", die: `d${sides}` });
  const [dice, stat] = [Number(count || 1), statOf(phraseOf(text))];
  if (count !== undefined && dice > limits.dice) refuseLine({ code: "over-limit", limit: "dice" });
  if (count !== undefined && dice > 0) return { dice };
  if (stat) return { stat };
  if (!/^\d{1,15}$/.test(text)) whole.expected(expected);
  return Number(text) > limits.pool ? refuseLine({ code: "over-limit", limit: "pool" }) : { number: Number(text) };
}

/** Parses a sum such as "1d6+2", "5+1d", "2d-1d" or "1d+H". */
export function formulaOf(phrase: Phrase, expected: Expectation = "formula"): Formula {
  const parts = phrase.key.split(/(?=[+-])/);
  if (parts.length > limits.terms) refuseLine({ code: "over-limit", limit: "terms" });
  return parts.map((part) => ({
    ...partOf(part.replace(/^[+-]/, "").trim(), phrase, expected),
    ...(part.startsWith("-") && { minus: true }),
  }));
}

/** Parses "H+2d+1", in which only numbers may be subtracted. */
export function attackFormulaOf(phrase: Phrase, expected: Expectation): AttackFormula {
  const fa: AttackFormula = { stats: [], dice: 0, bonus: 0 };
  for (const part of formulaOf(phraseOf(phrase.text.replace(/^= ?/, "")), expected)) {
    if ("number" in part) fa.bonus += part.minus ? -part.number : part.number;
    else if (part.minus) phrase.expected(expected);
    else if ("dice" in part) fa.dice += part.dice;
    else fa.stats.push(part.stat);
  }
  return fa;
}

/** Parses "3 PV", "1d+2PM" or "5 PV temporários". */
export function pointsIn(phrase: Phrase): { points: Points; formula: Formula } {
  const { head, word: points } = phraseOf(phrase.text.replace(/([\dd])(?=(?:p[vme]s?|[hmx]p)\b)/i, "$1 ")).closing(
    pointWords,
  );
  // The verb gives the sign, so an amount that starts with a minus is a slip.
  return points && !head.key.startsWith("-") ? { points, formula: formulaOf(head, "pool") } : phrase.expected("pool");
}

/** Parses what follows `rola`: how many times, the sum, and a label in quotes. One kind of dice and a number is a RollDice. */
export function freeRollOf(phrase: Phrase, actors?: Actors, label?: string): Declaration {
  const last = phrase.tokens.at(-1);
  if (!label && last?.kind === "quoted") return freeRollOf(phrase.slice(0, -1), actors, last.text);
  const { head, amount } = signed(phrase);
  const [, count] = /^(\d{0,15}) ?d6?$/.exec(head.key) ?? [];
  if (count !== undefined && !label && !actors?.others && !isGroup(actors?.character ?? "")) {
    return { type: "RollDice", ...actors, count: Number(count || 1), ...(amount && { modifier: amount }) };
  }
  const [prefix = "", times] = /^(\d{1,15}) ?[x×#] ?/i.exec(phrase.text) ?? [];
  const formula = formulaOf(phraseOf(phrase.text.slice(prefix.length)));
  if (!hasDice(formula)) phrase.expected("formula");
  return { type: "RollFormula", ...actors, formula, ...(times && { times: Number(times) }), ...(label && { label }) };
}
