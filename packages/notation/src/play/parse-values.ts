import type { Modifier, Stat, TableDie } from "@sumula/domain";
import type { NameResolver } from "./name-resolver.ts";
import { listOf, Phrase, phraseOf, type Token } from "./phrase.ts";
import { refuseLine } from "./refusals.ts";
import { connectives, diceLabels, durationWords, poolWords, statWords, totalWords } from "./words.ts";

export function facesOf({ text }: Token): number[] {
  const faces = text.trim().split(/[\s,]+/);
  return faces.every((face) => /^[1-6]$/.test(face)) ? faces.map(Number) : refuseLine({ code: "bad-face" });
}

/** Takes every `label[faces]` out of a phrase. If `unlabelled` is set, a die with no label counts as a `teste`. */
export function withoutDice(phrase: Phrase, unlabelled = false): { rest: Phrase; dice: TableDie[] } {
  const rest: Token[] = [];
  const dice: TableDie[] = [];
  for (const token of phrase.tokens) {
    if (token.text === "[" && token.kind === "word") new Phrase([]).expected("bracket");
    if (token.text.startsWith('"') && token.kind === "word") new Phrase([]).expected("quote");
    if (token.kind !== "dice") {
      rest.push(token);
      continue;
    }
    const label = new Phrase(rest.slice(-1));
    const purpose = label.is(diceLabels);
    if (purpose) rest.pop();
    else if (!unlabelled) new Phrase([...label.tokens, token]).expected("label");
    dice.push({ purpose: purpose ?? "test", faces: facesOf(token) });
  }
  while (dice.length > 0 && rest.at(-1)?.kind === "mark") rest.pop();
  return { rest: new Phrase(rest), dice };
}

/** Splits "H-1" or "Acrobacia + 2" into what is modified and the amount. */
export function signed(phrase: Phrase): { head: Phrase; amount?: number } {
  const { text } = phrase;
  const match = /([+-]) ?(\d{1,15})$/.exec(text.slice(-20));
  if (!match) return { head: phrase };
  return { head: phraseOf(text.slice(0, -match[0].length)), amount: Number(`${match[1]}${match[2]}`) + 0 };
}

export const statOf = (phrase: Phrase): Stat | undefined => phrase.is(statWords);

const modifierItems = (phrase: Phrase) =>
  listOf(phrase).flatMap(({ text }) =>
    text
      .replace(/(\d) (?=\p{L})/gu, "$1\n")
      .split("\n")
      .map(phraseOf),
  );

function modifierIn(item: Phrase): Modifier | undefined {
  const { head, amount } = signed(item);
  const on = statOf(head) ?? head.is(totalWords);
  return on && amount !== undefined ? { on, amount } : undefined;
}

export const isModifiers = (phrase: Phrase): boolean => modifierItems(phrase).every(modifierIn);

export const modifiersOf = (phrase: Phrase): Modifier[] =>
  modifierItems(phrase).map((item) => modifierIn(item) ?? item.expected("modifier"));

/** Takes "por 2 rodadas" off the end. */
export function withRounds(phrase: Phrase): { head: Phrase; rounds?: number } {
  const [head, duration] = phrase.cut(connectives.for);
  if (!duration) return { head };
  const { head: count, word } = duration.closing({ rounds: connectives.rounds });
  return word ? { head, rounds: count.integer() } : duration.expected("rounds");
}

/** Takes "por 2 rodadas" or "até o próximo turno de Lia" off the end. */
export function withDuration(
  resolver: NameResolver,
  phrase: Phrase,
): { head: Phrase; rounds?: number; untilTurnOf?: string } {
  const [head, until] = phrase.cut(durationWords.nextTurn);
  if (!until) return withRounds(phrase);
  if (until.isEmpty) return { head, untilTurnOf: "holder" };
  return { head, untilTurnOf: resolver.one(until.opening({ of: durationWords.of })?.rest ?? until.expected("end")) };
}

/** Takes "3 PM" or "3PM" off the end. */
export function amountOf(phrase: Phrase): { head: Phrase; amount?: number; pool?: "pv" | "pm" } {
  const isJoined = /^\d+\p{L}+$/u.test(phrase.tokens.at(-1)?.key ?? "");
  const size = isJoined ? 1 : 2;
  const [, digits, unit = ""] = /^(\d{1,15}) ?(\p{L}+)$/u.exec(phrase.slice(-size).text) ?? [];
  const pool = phraseOf(unit).is(poolWords);
  return pool ? { head: phrase.slice(0, -size), amount: Number(digits), pool } : { head: phrase };
}

export function withPm(phrase: Phrase): { head: Phrase; pm?: number } {
  const { head, amount, pool } = amountOf(phrase);
  return pool === "pm" ? { head, pm: amount } : { head: phrase };
}

export function hoursOf(phrase: Phrase): number {
  const [, digits, unit = ""] = /^(?:de |por |for )?(\d{1,15}) ?(\p{L}+)$/u.exec(phrase.key) ?? [];
  return phraseOf(unit).is({ hours: connectives.hours }) ? Number(digits) : phrase.expected("hours");
}

/** Returns the name of a trait, spell, manoeuvre or condition as it was typed. */
export const entryNameOf = (phrase: Phrase) => (phrase.isEmpty ? phrase.expected("what") : phrase.text);
