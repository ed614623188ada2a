import {
  currentRules,
  type DamageType,
  type Declaration,
  damageTypeNamed,
  entriesNamed,
  type Id,
  type Reaction,
  type TraitUse,
} from "@sumula/domain";
import { type Cast, listOf } from "./cast.ts";
import type { Phrase } from "./phrase.ts";
import { amountOf, formulaOf, hoursOf, lasting, modifiersOf, signed, statOf, withPm } from "./pieces.ts";
import { clauses, difficultyWords, links, reactionWords, type verbs } from "./words.ts";

/** What follows a character's name and verb: the rest of the first clause, and the clauses after each ";". */
export interface Deed {
  cast: Cast;
  character: Id;
  rest: Phrase;
  more: Phrase[];
}

const wordOf = (phrase: Phrase) => (phrase.isEmpty ? phrase.expected("what") : phrase.text);

const numerals = ["i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix", "x"];

function traitUseOf(item: Phrase): TraitUse {
  const { head, pm } = withPm(item);
  const last = head.tokens.at(-1)?.key ?? "";
  const level = /^\d{1,3}$/.test(last) ? Number(last) : numerals.indexOf(last) + 1;
  const name = head.slice(0, -1).text;
  const hasLevel = level > 0 && entriesNamed(currentRules, name).length > 0;
  return { trait: hasLevel ? name : wordOf(head), ...(hasLevel && { level }), ...(pm !== undefined && { pm }) };
}

function reactionNamed(phrase: Phrase): string | undefined {
  return phrase.is(reactionWords) ?? entriesNamed(currentRules, phrase.text).find(({ reaction }) => reaction)?.id;
}

/** "esquiva", "Lobo esquiva", or "Deflexão 2" for the second blow alone. */
export function reactionOf(cast: Cast, clause: Phrase): Reaction {
  const isNumbered = /^\d{1,4}$/.test(clause.tokens.at(-1)?.key ?? "");
  const phrase = isNumbered ? clause.slice(0, -1) : clause;
  const blow = isNumbered && { blow: clause.slice(-1).integer() };
  for (let from = Math.max(0, phrase.tokens.length - 3); from < phrase.tokens.length; from++) {
    const reaction = reactionNamed(phrase.slice(from));
    if (reaction) return { reaction, ...(from > 0 && { by: cast.one(phrase.slice(0, from)) }), ...blow };
  }
  return clause.expected("reaction");
}

/** The traits, damage type, characteristic and reactions that go with an attack, a trait or a spell. */
function trimmingsOf({ cast, more }: Deed, list: Phrase | undefined) {
  const using: TraitUse[] = [];
  const reactions: Reaction[] = [];
  let damageType: DamageType | undefined;
  let stat: ReturnType<typeof statOf>;
  for (const item of list ? listOf(list) : []) {
    const [type, named] = [damageTypeNamed(item.text), statOf(item)];
    if (type) damageType = type;
    else if (named) stat = named;
    else using.push(traitUseOf(item));
  }
  for (const clause of more) {
    const typed = clause.opening({ type: clauses.type })?.rest;
    if (typed) damageType = damageTypeNamed(typed.text) ?? typed.expected("damageType");
    else if (statOf(clause)) stat = statOf(clause);
    else reactions.push(...listOf(clause).map((item) => reactionOf(cast, item)));
  }
  return {
    damageType,
    stat,
    rolling: { ...(using.length > 0 && { using }), ...(reactions.length > 0 && { reactions }) },
  };
}

const attack =
  (stat: "F" | "PdF") =>
  (deed: Deed): Declaration => {
    const [targets, list] = deed.rest.cut(links.with);
    const { damageType, stat: named, rolling } = trimmingsOf(deed, list);
    if (named && named !== stat) (list ?? deed.rest).expected("what");
    const { character, cast } = deed;
    return {
      type: "Attack",
      character,
      stat,
      targets: cast.list(targets),
      ...(damageType && { damageType }),
      ...rolling,
    };
  };

/** "Bola de Fogo 4 PM em Lobo 1, Lobo 2 com Energia Vital", in its parts. */
function aimedOf(deed: Deed) {
  const [main, list] = deed.rest.cut(links.with);
  const [what, aimed] = main.cut(links.at);
  const { head, pm } = withPm(what);
  const modified = signed(head);
  const size = [1, 3].find((length) => modified.head.tokens.length > length && statOf(modified.head.slice(-length)));
  const isEntry = size && entriesNamed(currentRules, modified.head.slice(0, -size).text).length > 0;
  const stat = isEntry ? statOf(modified.head.slice(-size)) : undefined;
  if (stat && (modified.amount ?? 1) !== 1) head.expected("hiddenPower");
  const name = wordOf(stat && size ? modified.head.slice(0, -size) : head);
  return {
    name,
    list,
    targets: aimed ? listOf(aimed).map(withPm) : [],
    chosen: { ...(pm !== undefined && { pm }), ...(stat && { stat }) },
  };
}

function use(deed: Deed): Declaration {
  const { cast, character } = deed;
  const { name: trait, list, targets, chosen } = aimedOf(deed);
  if (list && entriesNamed(currentRules, trait)[0]?.switched?.pairs)
    return { type: "SwitchOn", character, trait, partner: cast.one(list) };
  const { stat, rolling } = trimmingsOf(deed, list);
  const pm = targets.at(-1)?.pm;
  const aimed = targets.length > 0 && { targets: targets.map(({ head }) => cast.one(head)) };
  return {
    type: "UseTrait",
    character,
    trait,
    ...aimed,
    ...(pm !== undefined && { pm }),
    ...chosen,
    ...(stat && { stat }),
    ...rolling,
  };
}

function castSpell(deed: Deed): Declaration {
  const { cast, character } = deed;
  const { name: spell, list, targets, chosen } = aimedOf(deed);
  const { stat, rolling } = trimmingsOf(deed, list);
  const shares = targets.flatMap(({ pm }) => pm ?? []);
  const [first] = shares;
  const isTotal = shares.length === 1 && chosen.pm === undefined;
  const paid = isTotal ? { pm: first } : shares.length > 0 && { shares };
  const aimed = targets.length > 0 && { targets: targets.map(({ head }) => cast.one(head)) };
  return { type: "CastSpell", character, spell, ...aimed, ...paid, ...chosen, ...(stat && { stat }), ...rolling };
}

const adjust =
  (sign: 1 | -1) =>
  ({ character, rest }: Deed): Declaration => {
    const { head, amount, pool } = amountOf(rest);
    return pool && amount !== undefined && head.isEmpty
      ? { type: "Adjust", character, pool, amount: sign * amount + 0 }
      : rest.expected("pool");
  };

function test({ character, rest }: Deed): Declaration {
  const last = signed(rest);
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
