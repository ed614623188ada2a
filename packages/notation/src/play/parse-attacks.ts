import {
  currentRules,
  type DamageType,
  type Declaration,
  damageTypeNamed,
  entriesNamed,
  findEntry,
  type Reaction,
  type Stat,
  type TraitUse,
} from "@sumula/domain";
import type { NameResolver, VerbLine } from "./name-resolver.ts";
import { withoutOverrides } from "./parse-overrides.ts";
import { entryNameOf, signed, statOf, withPm } from "./parse-values.ts";
import { listOf, type Phrase } from "./phrase.ts";
import { clauses, connectives, reactionWords } from "./words.ts";

const numerals = ["i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix", "x"];

function traitUseOf(item: Phrase): TraitUse {
  const { head, pm } = withPm(item);
  const last = head.tokens.at(-1)?.key ?? "";
  const level = /^\d{1,3}$/.test(last) ? Number(last) : numerals.indexOf(last) + 1;
  const name = head.slice(0, -1).text;
  const copy = /^"?([^"]+\(\d+º\))"?$/.exec(name)?.[1];
  const hasLevel = level > 0 && (copy !== undefined || entriesNamed(currentRules, name).length > 0);
  return {
    trait: hasLevel ? (copy ?? name) : entryNameOf(head),
    ...(hasLevel && { level }),
    ...(pm !== undefined && { pm }),
  };
}

function reactionNamed(phrase: Phrase): string | undefined {
  return (
    phrase.is(reactionWords) ??
    entriesNamed(currentRules, phrase.text).find((entry) => entry.kind === "trait" && entry.reaction)?.id
  );
}

/** Parses "esquiva", "Urso esquiva", or "Deflexão 2", which reacts to the second blow alone. */
export function reactionOf(resolver: NameResolver, clause: Phrase): Reaction {
  const isNumbered = /^\d{1,4}$/.test(clause.tokens.at(-1)?.key ?? "");
  const phrase = isNumbered ? clause.slice(0, -1) : clause;
  const blow = isNumbered && { blow: clause.slice(-1).integer() };
  for (let from = Math.max(0, phrase.tokens.length - 3); from < phrase.tokens.length; from++) {
    const reaction = reactionNamed(phrase.slice(from));
    if (reaction) return { reaction, ...(from > 0 && { by: resolver.one(phrase.slice(0, from)) }), ...blow };
  }
  return clause.expected("reaction");
}

/** Parses the traits, damage type, characteristic and reactions that go with an attack, a trait or a spell. */
function attackOptionsOf({ resolver, more }: VerbLine, list: Phrase | undefined) {
  const using: TraitUse[] = [];
  const reactions: Reaction[] = [];
  let damageType: DamageType | undefined;
  let stat: Stat | undefined;
  for (const item of list ? listOf(list) : []) {
    const [type, named] = [damageTypeNamed(item.text), statOf(item)];
    if (type) damageType = type;
    else if (named) stat = named;
    else using.push(traitUseOf(item));
  }
  const { left, decided } = withoutOverrides(more);
  for (const clause of left) {
    const typed = clause.opening({ type: clauses.type })?.rest;
    if (typed) damageType = damageTypeNamed(typed.text) ?? typed.expected("damageType");
    else if (statOf(clause)) stat = statOf(clause);
    else reactions.push(...listOf(clause).map((item) => reactionOf(resolver, item)));
  }
  const rolling = { ...decided, ...(using.length > 0 && { using }), ...(reactions.length > 0 && { reactions }) };
  return { damageType, stat, rolling };
}

export function attackOf(stat: "F" | "PdF", verbLine: VerbLine): Declaration {
  const [aimed, list] = verbLine.rest.cut(connectives.with);
  const { damageType, stat: named, rolling } = attackOptionsOf(verbLine, list);
  if (named && named !== stat) (list ?? verbLine.rest).expected("what");
  const { actors, resolver } = verbLine;
  const targets = resolver.list(aimed);
  return { type: "Attack", ...actors, stat, targets, ...(damageType && { damageType }), ...rolling };
}

/** Splits "Explosão 6 PM em Urso, Sapo com Energia Vital" into its parts. */
function targetedUseOf(verbLine: VerbLine) {
  const [main, list] = verbLine.rest.cut(connectives.with);
  const [what, aimed] = main.cut(connectives.at);
  const { head, pm } = withPm(what);
  const modified = signed(head);
  const size = [1, 3].find((length) => modified.head.tokens.length > length && statOf(modified.head.slice(-length)));
  const isEntry = size && entriesNamed(currentRules, modified.head.slice(0, -size).text).length > 0;
  const stat = isEntry ? statOf(modified.head.slice(-size)) : undefined;
  if (stat && (modified.amount ?? 1) !== 1) head.expected("hiddenPower");
  const name = entryNameOf(stat && size ? modified.head.slice(0, -size) : head);
  const targets = aimed ? listOf(aimed).map(withPm) : [];
  return { name, list, targets, chosen: { ...(pm !== undefined && { pm }), ...(stat && { stat }) } };
}

export function traitCommandOf(verbLine: VerbLine): Declaration {
  const { resolver, actors } = verbLine;
  const { name: trait, list, targets, chosen } = targetedUseOf(verbLine);
  if (list && findEntry(currentRules, "trait", trait)?.switched?.pairs)
    return { type: "SwitchOn", character: verbLine.alone(), trait, partner: resolver.one(list) };
  const { stat, rolling } = attackOptionsOf(verbLine, list);
  const pm = targets.at(-1)?.pm;
  const aimed = targets.length > 0 && { targets: targets.map(({ head }) => resolver.oneOrGroup(head)) };
  return {
    type: "UseTrait",
    ...actors,
    trait,
    ...aimed,
    ...(pm !== undefined && { pm }),
    ...chosen,
    ...(stat && { stat }),
    ...rolling,
  };
}

export function spellCommandOf(verbLine: VerbLine): Declaration {
  const { resolver, actors } = verbLine;
  const { name: spell, list, targets, chosen } = targetedUseOf(verbLine);
  const { stat, rolling } = attackOptionsOf(verbLine, list);
  const shares = targets.flatMap(({ pm }) => pm ?? []);
  const [first] = shares;
  const isTotal = shares.length === 1 && chosen.pm === undefined;
  const paid = isTotal ? { pm: first } : shares.length > 0 && { shares };
  const aimed = targets.length > 0 && { targets: targets.map(({ head }) => resolver.oneOrGroup(head)) };
  return { type: "CastSpell", ...actors, spell, ...aimed, ...paid, ...chosen, ...(stat && { stat }), ...rolling };
}
