import type { CommandOf, Declaration } from "@sumula/domain";
import type { VerbLine } from "./name-resolver.ts";
import { attackOf, spellCommandOf, traitCommandOf } from "./parse-attacks.ts";
import { freeRollOf, pointsIn } from "./parse-formulas.ts";
import { withoutOverrides } from "./parse-overrides.ts";
import * as values from "./parse-values.ts";
import { type Phrase, phraseOf } from "./phrase.ts";
import { clauses, connectives, difficultyWords, pointWords, type verbs } from "./words.ts";

/** A plain number of PV or PM that is lost or regained is an Adjust. */
const changing =
  (change: CommandOf<"ChangePoints">["change"]) =>
  ({ actors, rest }: VerbLine): Declaration => {
    const [, count = 1, item] = /^(?:(\d{1,15}) ?[x×]? )?(\p{L}{3}.*)$/iu.exec(rest.text) ?? [];
    if (item && !rest.closing(pointWords).word && !phraseOf(item).is(pointWords)) {
      if (Number(count) === 0) rest.expected("number");
      return { type: "ChangeItems", ...actors, item, amount: change === "gain" ? Number(count) : 0 - Number(count) };
    }
    const { head, amount, pool } = values.amountOf(rest);
    if (change === "spend" || !pool || amount === undefined || !head.isEmpty) {
      return { type: "ChangePoints", ...actors, change, ...pointsIn(rest) };
    }
    return { type: "Adjust", ...actors, pool, amount: change === "gain" ? amount : 0 - amount };
  };

/** "Acrobacia (difícil)" or "Acrobacia, difícil" would otherwise be taken for a skill that nobody has. */
function unbracketed(phrase: Phrase): Phrase {
  const isDifficulty = (text: string) => phraseOf(text).is(difficultyWords);
  const bare = (whole: string, word: string) => (isDifficulty(word) ? ` ${word}` : whole);
  const text = phrase.text.replace(/\((\p{L}+)\)/u, bare).replace(/[,:] ?(\p{L}+)/u, bare);
  return text === phrase.text ? phrase : phraseOf(text);
}

/** Parses "R-1 contra veneno" or "R contra veneno -1". A skill's own name may hold the word "contra". */
function labelledTest({ actors, rest }: VerbLine): Declaration | undefined {
  const [tested, label] = rest.cut(connectives.versus);
  const { head, amount: before } = values.signed(tested);
  const stat = values.statOf(head);
  if (!label || !stat) return undefined;
  const { head: against, amount = before } =
    before === undefined && label.tokens.at(-1)?.kind !== "quoted" ? values.signed(label) : { head: label };
  if (against.isEmpty) against.expected("text");
  return { type: "TestCharacteristic", ...actors, stat, ...(amount && { modifier: amount }), against: against.text };
}

function test({ actors, rest }: VerbLine): Declaration {
  const last = values.signed(unbracketed(rest));
  const { head: named, word: difficulty } = last.head.closing(difficultyWords);
  const { head, amount = last.amount } = values.signed(named);
  const modifier = amount ? { modifier: amount } : {};
  const stat = values.statOf(head);
  if (head.isEmpty || (stat && difficulty)) rest.expected("test");
  if (stat) return { type: "TestCharacteristic", ...actors, stat, ...modifier };
  return { type: "TestSkill", ...actors, skill: head.text, ...(difficulty && { difficulty }), ...modifier };
}

function manoeuvre({ resolver, actors, rest: whole, more }: VerbLine, runs = false): Declaration {
  const [rest, rival] = whole.cut(connectives.versus);
  if (runs) rest.requireEmpty();
  const { left, decided } = withoutOverrides(more);
  for (const clause of left) if (!clause.is({ keep: clauses.keepTerrain })) clause.expected("end");
  return {
    type: "DeclareManoeuvre",
    ...actors,
    ...decided,
    ...(rival && { rival: resolver.one(rival) }),
    ...(!runs && { manoeuvre: values.entryNameOf(rest) }),
    ...(left.length > 0 && { keepTerrain: true }),
  };
}

type VerbParser = (verbLine: VerbLine) => Declaration;

const withoutClauses =
  (read: VerbParser): VerbParser =>
  (verbLine) => {
    verbLine.more[0]?.expected("end");
    return read(verbLine);
  };

const verbAlone = (type: "Pass" | "Wait" | "Flee" | "LeaveFight") =>
  withoutClauses(({ actors, rest }) => {
    rest.requireEmpty();
    return { type, ...actors };
  });

export const verbParsers: Record<keyof typeof verbs, VerbParser> = {
  attacks: (verbLine) => attackOf("F", verbLine),
  shoots: (verbLine) => attackOf("PdF", verbLine),
  passes: verbAlone("Pass"),
  waits: verbAlone("Wait"),
  flees: verbAlone("Flee"),
  leaves: verbAlone("LeaveFight"),
  joins: withoutClauses(({ resolver, actors, rest }) => ({ type: "JoinFight", ...actors, ally: resolver.one(rest) })),
  gets: withoutClauses(({ resolver, actors, rest }) => {
    const { head, ...duration } = values.withDuration(resolver, rest);
    return { type: "AddModifiers", ...actors, modifiers: values.modifiersOf(head), ...duration };
  }),
  removes: withoutClauses(({ actors, rest }) =>
    rest.isEmpty || (rest.tokens[0]?.kind !== "quoted" && /[+-] ?\d/.test(rest.text))
      ? { type: "RemoveModifiers", ...actors, modifiers: values.modifiersOf(rest) }
      : { type: "SwitchOff", ...actors, effect: rest.text },
  ),
  loses: withoutClauses(changing("lose")),
  regains: withoutClauses(changing("gain")),
  gains: withoutClauses(changing("gain")),
  spends: withoutClauses(changing("spend")),
  tests: withoutClauses((verbLine) => labelledTest(verbLine) ?? test(verbLine)),
  rolls: withoutClauses(({ actors, rest, label }) => freeRollOf(rest, actors, label)),
  runs: (verbLine) => manoeuvre(verbLine, true),
  tries: manoeuvre,
  uses: traitCommandOf,
  casts: spellCommandOf,
  focuses: withoutClauses(({ alone, rest }) => {
    const stat = values.statOf(rest);
    return stat === "F" || stat === "PdF" ? { type: "Focus", character: alone(), stat } : rest.expected("attackStat");
  }),
  becomes: withoutClauses(({ resolver, actors, rest }) => {
    const { head, ...duration } = values.withDuration(resolver, rest);
    const isQuoted = head.tokens.length === 1 && head.tokens[0]?.kind === "quoted";
    return {
      type: "SetCondition",
      ...actors,
      condition: values.entryNameOf(head),
      ...(isQuoted && { orLabel: true }),
      ...duration,
    };
  }),
  enables: withoutClauses(({ resolver, alone, rest }) => {
    const [trait, partner] = rest.cut(connectives.with);
    return {
      type: "SwitchOn",
      character: alone(),
      trait: values.entryNameOf(trait),
      ...(partner && { partner: resolver.one(partner) }),
    };
  }),
  disables: withoutClauses(({ actors, rest }) => ({ type: "SwitchOff", ...actors, effect: values.entryNameOf(rest) })),
  turns: withoutClauses(({ resolver, alone, rest }) => ({
    type: "TakeForm",
    character: alone(),
    form: resolver.one(rest),
  })),
  rests: withoutClauses(({ actors: { character, others = [] }, rest }) => ({
    type: "Rest",
    hours: values.hoursOf(rest),
    characters: [character, ...others],
  })),
};
