import {
  currentRules,
  type DamageType,
  type Declaration,
  damageTypeNamed,
  entriesNamed,
  type Reaction,
  type TraitUse,
} from "@sumula/domain";
import { type Cast, type Deed, listOf } from "./cast.ts";
import type { Phrase } from "./phrase.ts";
import { signed, statOf, withPm, wordOf } from "./pieces.ts";
import { clauses, links, reactionWords } from "./words.ts";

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

/** "esquiva", "Urso esquiva", or "Deflexão 2" for the second blow alone. */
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

export const attack =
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

/** "Explosão 6 PM em Urso, Sapo com Energia Vital", in its parts. */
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

export function use(deed: Deed): Declaration {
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

export function castSpell(deed: Deed): Declaration {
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
