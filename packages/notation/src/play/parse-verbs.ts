import { currentRules, type Declaration, entriesNamed } from "@sumula/domain";
import type { VerbLine } from "./name-resolver.ts";
import { attackOf, spellCommandOf, traitCommandOf } from "./parse-attacks.ts";
import * as values from "./parse-values.ts";
import { type Phrase, phraseOf } from "./phrase.ts";
import { clauses, connectives, difficultyWords, type verbs } from "./words.ts";

const adjust =
  (sign: 1 | -1) =>
  ({ character, rest }: VerbLine): Declaration => {
    const { head, amount, pool } = values.amountOf(rest);
    return pool && amount !== undefined && head.isEmpty
      ? { type: "Adjust", character, pool, amount: sign * amount + 0 }
      : rest.expected("pool");
  };

/** "Acrobacia (difícil)" or "Acrobacia, difícil" would otherwise be taken for a skill that nobody has. */
function unbracketed(phrase: Phrase): Phrase {
  const isDifficulty = (text: string) => phraseOf(text).is(difficultyWords);
  const bare = (whole: string, word: string) => (isDifficulty(word) ? ` ${word}` : whole);
  const text = phrase.text.replace(/\((\p{L}+)\)/u, bare).replace(/[,:] ?(\p{L}+)/u, bare);
  return text === phrase.text ? phrase : phraseOf(text);
}

function test({ character, rest }: VerbLine): Declaration {
  const last = values.signed(unbracketed(rest));
  const { head: named, word: difficulty } = last.head.closing(difficultyWords);
  const { head, amount = last.amount } = values.signed(named);
  const modifier = amount ? { modifier: amount } : {};
  const stat = values.statOf(head);
  if (head.isEmpty || (stat && difficulty)) rest.expected("test");
  if (stat) return { type: "TestCharacteristic", character, stat, ...modifier };
  return { type: "TestSkill", character, skill: head.text, ...(difficulty && { difficulty }), ...modifier };
}

function manoeuvre({ character, rest, more }: VerbLine, runs = false): Declaration {
  if (runs) rest.requireEmpty();
  for (const clause of more) if (!clause.is({ keep: clauses.keepTerrain })) clause.expected("end");
  return {
    type: "DeclareManoeuvre",
    character,
    ...(!runs && { manoeuvre: values.entryNameOf(rest) }),
    ...(more.length > 0 && { keepTerrain: true }),
  };
}

type VerbParser = (verbLine: VerbLine) => Declaration;

const withoutClauses =
  (read: VerbParser): VerbParser =>
  (verbLine) => {
    verbLine.more[0]?.expected("end");
    return read(verbLine);
  };

const verbAlone = (type: "Pass" | "LeaveFight") =>
  withoutClauses(({ character, rest }) => {
    rest.requireEmpty();
    return { type, character };
  });

export const verbParsers: Record<keyof typeof verbs, VerbParser> = {
  attacks: (verbLine) => attackOf("F", verbLine),
  shoots: (verbLine) => attackOf("PdF", verbLine),
  passes: verbAlone("Pass"),
  leaves: verbAlone("LeaveFight"),
  joins: withoutClauses(({ resolver, character, rest }) => ({
    type: "JoinFight",
    character,
    ally: resolver.one(rest),
  })),
  gets: withoutClauses(({ character, rest }) => {
    const { head, rounds } = values.withDuration(rest);
    return {
      type: "AddModifiers",
      character,
      modifiers: values.modifiersOf(head),
      ...(rounds !== undefined && { rounds }),
    };
  }),
  removes: withoutClauses(({ character, rest }) =>
    entriesNamed(currentRules, rest.text).length > 0
      ? { type: "SwitchOff", character, effect: rest.text }
      : { type: "RemoveModifiers", character, modifiers: values.modifiersOf(rest) },
  ),
  loses: withoutClauses(adjust(-1)),
  regains: withoutClauses(adjust(1)),
  tests: withoutClauses(test),
  rolls: withoutClauses(({ character, rest }) => ({ type: "RollDice", character, ...values.formulaOf(rest) })),
  runs: (verbLine) => manoeuvre(verbLine, true),
  tries: manoeuvre,
  uses: traitCommandOf,
  casts: spellCommandOf,
  focuses: withoutClauses(({ character, rest }) => {
    const stat = values.statOf(rest);
    return stat === "F" || stat === "PdF" ? { type: "Focus", character, stat } : rest.expected("attackStat");
  }),
  becomes: withoutClauses(({ character, rest }) => {
    const { head, rounds } = values.withDuration(rest);
    return {
      type: "SetCondition",
      character,
      condition: values.entryNameOf(head),
      ...(rounds !== undefined && { rounds }),
    };
  }),
  enables: withoutClauses(({ resolver, character, rest }) => {
    const [trait, partner] = rest.cut(connectives.with);
    return {
      type: "SwitchOn",
      character,
      trait: values.entryNameOf(trait),
      ...(partner && { partner: resolver.one(partner) }),
    };
  }),
  disables: withoutClauses(({ character, rest }) => ({
    type: "SwitchOff",
    character,
    effect: values.entryNameOf(rest),
  })),
  rests: withoutClauses(({ character, rest }) => ({
    type: "Rest",
    hours: values.hoursOf(rest),
    characters: [character],
  })),
};
