import { damageTypeNamed } from "../characters/damage-types.ts";
import { likelyTrait, readTrait, withGranted } from "../characters/read-traits.ts";
import { entriesOf, findEntry, spellingsOf } from "../engine/lookup.ts";
import type { Entry, Rulebook } from "../engine/types.ts";
import { nearest, normaliseName } from "../model/names.ts";
import type { Sheet, Trait } from "../model/sheet.ts";
import { damageTypes } from "../model/vocabulary.ts";
import { rollWords, wordsOf } from "./filters.ts";
import { mistake, type Place } from "./mistakes.ts";

/** What a filter chooses among. Each answers to its own words. */
type Subject = "roll" | "character" | "entry" | "school";

/** Checks what an entry refers to against everything that the rules and the table's packs define. */
export class PackNames {
  readonly #rulebook: Rulebook;
  readonly #words: Record<Subject | "tag" | "opening", Set<string>>;

  /** The rulebook's entries need no hooks yet. */
  constructor(rulebook: Rulebook) {
    this.#rulebook = rulebook;
    const entries = [...rulebook.entries.values()];
    const all = (wordsIn: (entry: Entry) => readonly string[] | undefined) =>
      entries.flatMap((entry) => wordsIn(entry) ?? []).map(normaliseName);
    const [names, tags] = [all(spellingsOf), all(({ fromPack }) => fromPack?.tags)];
    const schools = all(({ fromPack }) => fromPack?.schools);
    this.#words = {
      roll: new Set([...rollWords, ...names, ...tags, ...schools]),
      character: new Set([...names, ...tags, ...all(({ fromPack }) => fromPack?.data.effect?.tags)]),
      entry: new Set([...names, ...tags]),
      school: new Set(all(({ fromPack }) => fromPack?.data.opens)),
      tag: new Set(tags),
      opening: new Set([...schools, ...all((entry) => (entry.kind === "spell" ? spellingsOf(entry) : []))]),
    };
  }

  requireWords(subject: Subject, filter: string | undefined, place: Place): void {
    const known = this.#words[subject];
    for (const word of filter ? wordsOf(filter) : []) {
      if (!known.has(word) && !(subject === "character" && this.#isTraitWithDetail(word)))
        mistake(place, "unknown-name", word, nearest(word, known));
    }
  }

  /** A trait opens a spell, or a school that some spell has. */
  requireOpening(name: string, place: Place): void {
    const known = this.#words.opening;
    if (!known.has(normaliseName(name))) mistake(place, "unknown-name", name, nearest(name, known));
  }

  /** F, PdF, one of the program's types in any of its spellings, or a pack's own, which is a tag of some entry. */
  damageType(name: string, place: Place): string {
    if (name === "F" || name === "PdF") return name;
    const [word, tags] = [normaliseName(name), this.#words.tag];
    const type = damageTypeNamed(name) ?? (tags.has(word) ? word : undefined);
    return type ?? mistake(place, "unknown-name", name, nearest(name, [...damageTypes, ...tags]));
  }

  /** A sheet may have any text among its traits, spells and damage, so only a near miss is taken for a mistake. */
  checkSheet({ traits = [], spells = [], damage = {} }: Omit<Sheet, "name">, place: Place): void {
    const refuseIfNear = (text: string, likely: string | undefined, ...path: (string | number)[]) =>
      likely && mistake([...place, ...path], "unknown-name", text, likely);
    for (const [index, text] of traits.entries())
      refuseIfNear(text, likelyTrait(text, this.#rulebook), "traits", index);
    for (const [index, text] of spells.entries()) {
      if (!findEntry(this.#rulebook, "spell", text)) refuseIfNear(text, this.#nearest(text, "spell"), "spells", index);
    }
    for (const [stat, text = ""] of Object.entries(damage)) {
      for (const word of normaliseName(text).split(/\W+/)) {
        if (!damageTypeNamed(word) && !this.#words.tag.has(word))
          refuseIfNear(word, nearest(word, damageTypes), "damage", stat);
      }
    }
  }

  condition(name: string, place: Place): string {
    return findEntry(this.#rulebook, "condition", name)?.id ?? this.#unknown(name, "condition", place);
  }

  trait(text: string, place: Place): Trait & { id: string } {
    const trait = readTrait(text, this.#rulebook);
    return { ...trait, id: trait.id ?? this.#unknown(text, "trait", place) };
  }

  /** The traits that an effect lends, with those that they grant. */
  lent(texts: string[], place: Place): Trait[] {
    return withGranted(
      texts.map((text, index) => this.trait(text, [...place, index])),
      this.#rulebook,
    );
  }

  sheet(name: string, place: Place): Sheet {
    const { sheets } = this.#rulebook;
    return (
      sheets?.get(normaliseName(name)) ?? mistake(place, "unknown-name", name, nearest(name, sheets?.keys() ?? []))
    );
  }

  /** Whether a word is such as "armadura extra magia": a trait, and a detail that a sheet can give it. */
  #isTraitWithDetail(word: string): boolean {
    return [...word.matchAll(/ /g)].some(({ index }) => {
      const detail = word.slice(index + 1);
      const { options = [] } = readTrait(`${word.slice(0, index)} (${detail})`, this.#rulebook);
      return options.map(normaliseName).includes(detail);
    });
  }

  #nearest(name: string, kind: Entry["kind"]): string | undefined {
    return nearest(name, entriesOf(this.#rulebook, kind).flatMap(spellingsOf));
  }

  #unknown(name: string, kind: Entry["kind"], place: Place): never {
    return mistake(place, "unknown-name", name, this.#nearest(name, kind));
  }
}
