import { currentRules, type Declaration, entriesNamed } from "@sumula/domain";
import type { Deed } from "./cast.ts";
import { attack, castSpell, use } from "./parse-attacks.ts";
import type { Phrase } from "./phrase.ts";
import { amountOf, formulaOf, hoursOf, lasting, modifiersOf, phraseOf, signed, statOf, wordOf } from "./pieces.ts";
import { clauses, difficultyWords, links, type verbs } from "./words.ts";

const adjust =
  (sign: 1 | -1) =>
  ({ character, rest }: Deed): Declaration => {
    const { head, amount, pool } = amountOf(rest);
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

function test({ character, rest }: Deed): Declaration {
  const last = signed(unbracketed(rest));
  const { head: named, word: difficulty } = last.head.closing(difficultyWords);
  const { head, amount = last.amount } = signed(named);
  const modifier = amount ? { modifier: amount } : {};
  const stat = statOf(head);
  if (head.isEmpty || (stat && difficulty)) rest.expected("test");
  if (stat) return { type: "TestCharacteristic", character, stat, ...modifier };
  return { type: "TestSkill", character, skill: head.text, ...(difficulty && { difficulty }), ...modifier };
}

function manoeuvre({ character, rest, more }: Deed, runs = false): Declaration {
  if (runs) rest.requireEmpty();
  for (const clause of more) if (!clause.is({ keep: clauses.keepTerrain })) clause.expected("end");
  return {
    type: "DeclareManoeuvre",
    character,
    ...(!runs && { manoeuvre: wordOf(rest) }),
    ...(more.length > 0 && { keepTerrain: true }),
  };
}

type Reader = (deed: Deed) => Declaration;

/** A deed that takes no clause. */
const plain =
  (read: Reader): Reader =>
  (deed) => {
    deed.more[0]?.expected("end");
    return read(deed);
  };

const bare = (type: "Pass" | "LeaveFight") =>
  plain(({ character, rest }) => {
    rest.requireEmpty();
    return { type, character };
  });

export const deeds: Record<keyof typeof verbs, Reader> = {
  attacks: attack("F"),
  shoots: attack("PdF"),
  passes: bare("Pass"),
  leaves: bare("LeaveFight"),
  joins: plain(({ cast, character, rest }) => ({ type: "JoinFight", character, ally: cast.one(rest) })),
  gets: plain(({ character, rest }) => {
    const { head, rounds } = lasting(rest);
    return { type: "AddModifiers", character, modifiers: modifiersOf(head), ...(rounds !== undefined && { rounds }) };
  }),
  removes: plain(({ character, rest }) =>
    entriesNamed(currentRules, rest.text).length > 0
      ? { type: "SwitchOff", character, effect: rest.text }
      : { type: "RemoveModifiers", character, modifiers: modifiersOf(rest) },
  ),
  loses: plain(adjust(-1)),
  regains: plain(adjust(1)),
  tests: plain(test),
  rolls: plain(({ character, rest }) => ({ type: "RollDice", character, ...formulaOf(rest) })),
  runs: (deed) => manoeuvre(deed, true),
  tries: manoeuvre,
  uses: use,
  casts: castSpell,
  focuses: plain(({ character, rest }) => {
    const stat = statOf(rest);
    return stat === "F" || stat === "PdF" ? { type: "Focus", character, stat } : rest.expected("attackStat");
  }),
  becomes: plain(({ character, rest }) => {
    const { head, rounds } = lasting(rest);
    return { type: "SetCondition", character, condition: wordOf(head), ...(rounds !== undefined && { rounds }) };
  }),
  enables: plain(({ cast, character, rest }) => {
    const [trait, partner] = rest.cut(links.with);
    return { type: "SwitchOn", character, trait: wordOf(trait), ...(partner && { partner: cast.one(partner) }) };
  }),
  disables: plain(({ character, rest }) => ({ type: "SwitchOff", character, effect: wordOf(rest) })),
  rests: plain(({ character, rest }) => ({ type: "Rest", hours: hoursOf(rest), characters: [character] })),
};
