import { type CommandOf, type Condition, type Declaration, scales } from "@sumula/domain";
import type { NameResolver } from "./name-resolver.ts";
import { pointsIn } from "./parse-formulas.ts";
import { isModifiers, modifiersOf, statOf } from "./parse-values.ts";
import { listOf, type Phrase, phraseOf } from "./phrase.ts";
import {
  clauses,
  conditionWords,
  connectives,
  durationWords,
  linkWords,
  ownerWords,
  poolWords,
  verbs,
} from "./words.ts";

/** Parses "Rato 1 para Ratão". */
export function renamingOf(resolver: NameResolver, phrase: Phrase): Declaration {
  const [who, name] = phrase.cut(connectives.to);
  if (!name || name.isEmpty) return phrase.expected("newName");
  return { type: "RenameCharacter", character: resolver.one(who), name: name.text };
}

/** Parses "Lia aos jogadores". */
export function handingOf(resolver: NameResolver, phrase: Phrase): Declaration {
  const { head, word: owner } = phrase.closing(ownerWords);
  return owner ? { type: "SetOwner", character: resolver.one(head), owner } : phrase.expected("owner");
}

/** Parses "Veneno: F-1, H-1; perde 1 PV por rodada". A name alone is a condition with no effect. */
export function conditionOf(phrase: Phrase, more: Phrase[]): Declaration {
  const [name, first] = phrase.cut(":");
  if (name.isEmpty || (!first && more.length > 0)) phrase.expected("condition");
  const condition: Condition = { name: name.text };
  for (const item of (first ? [first, ...more] : []).flatMap(listOf)) {
    const flag = item.is(conditionWords);
    const { loses, regains, gains } = verbs;
    const changing = item.opening({ loses, regains, gains });
    if (flag) condition[flag] = true;
    else if (changing) condition.eachRound = [...(condition.eachRound ?? []), eachRoundOf(item, changing)];
    else if (isModifiers(item)) condition.modifiers = [...(condition.modifiers ?? []), ...modifiersOf(item)];
    else item.expected("condition");
  }
  return { type: "DefineCondition", condition };
}

function eachRoundOf(
  item: Phrase,
  { word, rest }: { word: string; rest: Phrase },
): NonNullable<Condition["eachRound"]>[number] {
  const { head, word: each } = rest.closing({ each: durationWords.eachRound });
  const { points: pool, formula } = each ? pointsIn(head) : item.expected("condition");
  if (pool !== "pv" && pool !== "pm") return item.expected("condition");
  return { change: word === "loses" ? "lose" : "gain", pool, formula };
}

type Adjustment = Omit<CommandOf<"AdjustSheet">, "type" | "character">;

/** An item ends at a comma or a semicolon that is outside brackets and quotes, or where the next trait's sign begins. */
const items = /(?:"(?:[^"]|"")*"|\([^()]*\)|\[[^[\]]*\]|(?! [+-]["\p{L}])[^,;])+/gu;
const figures = / ?(?:(\d{1,15}) ?(\p{L}+)(?![\p{L}\d+-])|([\p{L} ]+?) ?([+-]?) ?(\d{1,15})(?: ?\(([^()]*)\))?)/uy;

/** Adds what "F3 (corte) H+1 20 PV" says to an adjustment. */
function addFigures(adjustment: Adjustment, text: string): void {
  for (figures.lastIndex = 0; figures.lastIndex < text.length; ) {
    const [, before, after, word = after ?? "", sign, digits = before, types] = figures.exec(text) ?? [];
    const name = phraseOf(word);
    const [stat, pool, amount] = [statOf(name), name.is(poolWords), Number(`${sign ?? ""}${digits}`)];
    const figure = (types === undefined || stat === "F" || stat === "PdF") && (stat ?? (!sign && pool));
    if (!figure || adjustment.set?.[figure] !== undefined) return phraseOf(text).expected("adjustment");
    if (sign && stat) adjustment.raise = [...(adjustment.raise ?? []), { stat, amount }];
    else adjustment.set = { ...adjustment.set, [figure]: amount };
    if (types !== undefined)
      adjustment.set = { ...adjustment.set, damage: { ...adjustment.set?.damage, [figure]: types } };
  }
}

/** Parses "Lia: F3; +Aceleração, -Fúria". */
export function adjustmentOf(resolver: NameResolver, text: string): Declaration {
  const [who, rest] = resolver.tokenise(text).cut(":");
  const start = rest?.tokens[0]?.start ?? phraseOf(text).expected("adjustment");
  const adjustment: Adjustment = {};
  for (const [whole] of text.slice(start).matchAll(items)) {
    const item = whole.trim();
    const [, sign, trait = ""] = /^([+-]) ?(\D.*)$/.exec(item) ?? [];
    const unquoted = /^"(.*)"$/.exec(trait)?.[1]?.replaceAll('""', '"') ?? trait;
    const named = phraseOf(item).opening({ scale: clauses.scale })?.rest.key;
    const scale = scales.find((one) => one === named);
    if (sign === "+") adjustment.add = [...(adjustment.add ?? []), unquoted];
    else if (sign) adjustment.drop = [...(adjustment.drop ?? []), unquoted];
    else if (scale) adjustment.set = { ...adjustment.set, scale };
    else addFigures(adjustment, item);
  }
  if (Object.keys(adjustment).length === 0) phraseOf(text).expected("adjustment");
  return { type: "AdjustSheet", character: resolver.one(who), ...adjustment };
}

/** Parses "Lobo a Lia" or "Loba a Lia como forma". A name may hold the word "a", so the first cut that fits is taken. */
export function linkOf(resolver: NameResolver, phrase: Phrase): Declaration {
  const { head, word: asForm } = phrase.closing({ asForm: linkWords.asForm });
  const cuts = head.tokens.flatMap((_, index) => (index > 0 && head.opening({ to: linkWords.to }, index) ? index : []));
  const at = cuts.find((index) => resolver.fits(head.slice(index + 1).text)) ?? cuts[0] ?? phrase.expected("link");
  const [character, master] = [resolver.one(head.slice(0, at)), resolver.one(head.slice(at + 1))];
  return { type: "LinkCharacter", character, master, ...(asForm && { asForm: true }) };
}
