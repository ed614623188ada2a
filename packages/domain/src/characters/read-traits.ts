import { entriesOf, entryOf, findEntry, spellingsOf } from "../engine/lookup.ts";
import type { Rulebook } from "../engine/types.ts";
import { limits } from "../model/limits.ts";
import { nearestAmong, normaliseName, stem } from "../model/names.ts";
import { remembered } from "../model/remembered.ts";
import type { Profile, Sheet, Trait } from "../model/sheet.ts";
import { chosenFor } from "../packs/choices.ts";
import { damageTypesIn } from "./damage-types.ts";

const numerals = ["i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix", "x"];

/** "II", "2", "x2" or "2x". */
function levelIn(word: string): number | undefined {
  const digits = /^(?:[x×] ?(\d{1,3})|(\d{1,3})[x×]?)$/.exec(word);
  return (digits ? Number(digits[1] ?? digits[2]) : numerals.indexOf(word) + 1) || undefined;
}

const isMarkedLevel = (word: string) => !/^(?:\d+|x)$/.test(word) && levelIn(word) !== undefined;

const points = "(?:[+-] ?)?\\d{1,3} ?(?:pontos?|points?|pts?)\\b(?! de (?:vida|magia))";
/** Its groups hold the character before the cost. */
const cost = new RegExp(`(^|[^\\w+-])(?:${points}\\.)*${points}\\.?|( )[+-] ?\\d{1,3}(?= |$)`, "g");

/** Drops a trait's cost, and writes "nivel 2" or "2 vezes" as "x2". */
function withPlainLevel(name: string): string {
  if (!/\d|nivel|level|nv/.test(name)) return name;
  return name
    .replace(cost, "$1$2")
    .replace(/\b(?:nivel|level|nv\.?) ?(\d{1,3}|[ivx]{1,4})\b/g, (_, level: string) => `x${levelIn(level) ?? 1}`)
    .replace(/\b(\d{1,3}) (?:vezes|times)\b/g, "x$1")
    .replace(/([a-z]{3})([x×]\d)/g, "$1 $2");
}

/** What a sheet writes for one trait, without its cost, cut into the words before any bracket and the details. */
function partsOf(text: string): { words: string[]; details: string[] } {
  const [head = "", ...details] = withPlainLevel(normaliseName(text))
    .split(/[()[\]{},;:/]/)
    .map((part) => part.trim());
  const words = head.split(" ").filter((word) => /[\p{L}\d×]/u.test(word));
  // "2x Pontos de Vida Extras" puts its level first.
  if (/^x?\d/.test(words[0] ?? "")) words.push(...words.splice(0, 1));
  // Cego is one of the forms of Deficiência Física.
  const form = head === "deficiencia fisica" ? details[0] : undefined;
  return form ? { words: form.split(" "), details: [] } : { words, details: details.filter(Boolean) };
}

/** A cost of a few points, in brackets. With a sign, or more digits, the number could be the bonus instead. */
const pointsIn = (text: string): number =>
  Number(/[([] ?([2-9]) ?(?:pontos|points|pts\.?)? ?[)\]]/i.exec(text)?.[1] ?? 0);

const bonusIn = (text: string) =>
  /\+(?:[3-9]|[1-9]\d)(?!\d|(?:pontos|points|pts))/i.exec(text.replaceAll(" ", ""))?.[0];

const longestName = 6;

interface TraitNames {
  nearest: (text: string) => string | undefined;
  nearestOfSeveralWords: (text: string) => string | undefined;
  /** The stem of each name's first word, by which most other texts are passed over without a search. */
  openings: Set<string | undefined>;
  read: (text: string) => Trait;
}

const namesByRulebook = new WeakMap<Rulebook, TraitNames>();
const openingOf = (words: readonly string[]) => stem(words.find((word) => stem(word)) ?? "").split(" ")[0];

function namesIn(rulebook: Rulebook): TraitNames {
  const known = namesByRulebook.get(rulebook);
  if (known) return known;
  const entries = entriesOf(rulebook, "trait");
  const spellings = entries.flatMap(spellingsOf);
  const openings = new Set([...spellings, ...entries.map(({ id }) => id)].map((name) => openingOf([name])));
  const nearestOfSeveralWords = nearestAmong(spellings.filter((it) => it.includes(" ")));
  const read = remembered((text) => withSupport(recognised(text, rulebook, false), rulebook));
  const names = { nearest: nearestAmong(spellings), nearestOfSeveralWords, openings, read };
  namesByRulebook.set(rulebook, names);
  return names;
}

/**
 * Recognises a trait as a sheet writes it. A bare number in brackets is its cost in points. The result may be shared
 * with other callers, so it must not be changed.
 */
export function readTrait(text: string, rulebook: Rulebook, basic = false): Trait {
  return basic ? withSupport(recognised(text, rulebook, true), rulebook) : namesIn(rulebook).read(text);
}

function withSupport(trait: Trait, rulebook: Rulebook): Trait {
  const { data } = (trait.id && rulebook.entries.get(trait.id)?.fromPack) || {};
  // What is used up is carried by number, so a sheet's mention of it is only a note.
  const isNote = data?.do && rulebook.entries.get(trait.id ?? "")?.fromPack?.section === "items";
  const isUnchosen = data?.choices && !trait.options?.length;
  const support = isNote ? "story" : (data?.support ?? (isUnchosen && "assisted"));
  return support && support !== "automated" ? { ...trait, support } : trait;
}

/** A pack's entry whose name ends as a cost or a level does. "Arma +1" is also found in "Arma Afiada +1". */
function withNumberInName(text: string, rulebook: Rulebook): Trait | undefined {
  const bonus = /\+ ?\d+/.exec(text)?.[0] ?? "";
  const words = text.replace(bonus, " ").trim().split(/\s+/);
  const lengths = bonus ? words.slice(0, longestName).map((_, index) => index + 1) : [];
  for (const length of [words.length, ...lengths.reverse()]) {
    const entry = findEntry(rulebook, "trait", [...words.slice(0, length), bonus].join(" "));
    const rest = words.slice(length).join(" ");
    if (entry?.fromPack && /\d/.test(entry.name.pt) && (!rest || entry.read))
      return { text, id: entry.id, ...entry.read?.([rest]) };
  }
}

function recognised(text: string, rulebook: Rulebook, basic: boolean): Trait {
  const numbered = rulebook.sheets && !basic && /\d/.test(text) && withNumberInName(text, rulebook);
  if (numbered) return numbered;
  const { words, details } = partsOf(text);
  if (!namesIn(rulebook).openings.has(openingOf(words))) return { text };
  for (let length = Math.min(words.length, longestName); length > 0; length--) {
    const entry = findEntry(rulebook, "trait", words.slice(0, length).join(" "));
    if (!entry || (basic && !entry.basic)) continue;
    const rest = words.slice(length);
    const marked = details.map((detail) => [detail, ...detail.split(" ")].find(isMarkedLevel) ?? "");
    // The x of "x 2" is not the numeral ten.
    const levels = rest.filter((word, i) => word !== "x" || !/^\d/.test(rest[i + 1] ?? ""));
    const level = [...levels, ...marked].map(levelIn).find(Boolean) ?? (entry.pointALevel && pointsIn(text));
    const others = rest.filter((word) => !levelIn(word) && !/^[x×]$/.test(word));
    if (others.length > 0 && !entry.read) break;
    const read = entry.read ? entry.read([others.join(" "), ...details].filter(Boolean)) : {};
    const bonus = entry.printedBonus && bonusIn(text);
    if (read) return { text, id: entry.id, ...(level && { level }), ...(bonus && { options: [bonus] }), ...read };
  }
  return { text };
}

/** The automated trait that an unrecognised text is a near miss for. */
export function likelyTrait(text: string, rulebook: Rulebook): string | undefined {
  if (readTrait(text, rulebook).id) return undefined;
  const name = partsOf(text).words.filter((word) => !levelIn(word));
  const { nearest, nearestOfSeveralWords } = namesIn(rulebook);
  const [whole, opening] = [name.join(" "), name.slice(0, 2).join(" ")];
  if (findEntry(rulebook, "trait", whole)) return undefined;
  // Options may follow the name with no brackets, so its first two words are tried too.
  const triesOpening = name.length > 2 && !findEntry(rulebook, "trait", opening);
  return nearest(whole) ?? (triesOpening ? nearestOfSeveralWords(opening) : undefined);
}

/** The texts of the traits that come with one, by its entry and by what the sheet chose. */
function grantedBy(trait: Trait, rulebook: Rulebook): string[] {
  const data = rulebook.entries.get(trait.id ?? "")?.fromPack?.data ?? {};
  // A chosen trait may have choices of its own: "Arma +1 (Flagelo: mortos-vivos)".
  const details = partsOf(trait.text).details.join(", ");
  const withDetails = (text: string) =>
    findEntry(rulebook, "trait", text)?.fromPack?.data.choices ? `${text} (${details})` : text;
  return [...(data.grants ?? []), ...chosenFor(trait, data).flat().map(withDetails)];
}

/** Leaves out the granted traits that another one cancels, and keeps the written ones as text. */
function withoutCancelled(traits: Trait[], rulebook: Rulebook): Trait[] {
  const names = traits.flatMap(({ id = "" }) => rulebook.entries.get(id)?.fromPack?.data.cancels ?? []);
  const cancelled = names.map((name) => readTrait(name, rulebook).id);
  return traits.flatMap((trait) =>
    !cancelled.includes(trait.id) ? trait : trait.grantedBy ? [] : { text: trait.text, support: "story" },
  );
}

/** Some traits, and then those that they grant, each of which is added once. */
export function withGranted(written: readonly Trait[], rulebook: Rulebook): Trait[] {
  const traits = [...written];
  const keyOf = ({ id, text, options = [] }: Trait) => `${id ?? text} ${options.join()}`;
  const had = new Set(traits.map(keyOf));
  for (const trait of traits) {
    for (const granted of grantedBy(trait, rulebook).map((text) => readTrait(text, rulebook))) {
      if (!had.has(keyOf(granted))) traits.push({ ...granted, grantedBy: trait.id });
      had.add(keyOf(granted));
    }
  }
  return traits;
}

export const supportOf = ({ id, support }: Trait) => support ?? (id ? ("automated" as const) : ("unknown" as const));

export const writtenTraits = ({ traits }: Profile): Trait[] => traits.filter((trait) => !trait.grantedBy);

/** A pool that the sheet does not state is 5×R, and at least 1. */
export function profileOf(sheet: Sheet, rulebook: Rulebook, basic = false): Profile {
  const written = (sheet.traits ?? []).map((text) => readTrait(text, rulebook, basic));
  const traits = rulebook.sheets ? withoutCancelled(withGranted(written, rulebook), rulebook) : written;
  const pool = (which: "pv" | "pm") => {
    let resistance = sheet.R;
    for (const { id, level = 1 } of traits)
      if (id && entryOf(rulebook, "trait", id)?.raises === which) resistance += 2 * level;
    return sheet[which] ?? Math.min(limits.pool, Math.max(1, 5 * resistance));
  };
  const damage = { F: damageTypesIn(sheet.damage?.F ?? ""), PdF: damageTypesIn(sheet.damage?.PdF ?? "") };
  return { sheet, maxPv: pool("pv"), maxPm: pool("pm"), traits, damage };
}
