import { readTrait, withGranted } from "../characters/read-traits.ts";
import { entriesOf, findEntry, spellingsOf } from "../engine/lookup.ts";
import type { Entry, Rulebook } from "../engine/types.ts";
import { nearest, normaliseName } from "../model/names.ts";
import type { Sheet, Trait } from "../model/sheet.ts";
import { rollWords, wordsOf } from "./filters.ts";
import { mistake, type Place } from "./mistakes.ts";

/** Checks what an entry refers to against everything that the rules and the table's packs define. */
export class PackNames {
  readonly #rulebook: Rulebook;
  readonly #words: Set<string>;

  /** The rulebook's entries need no hooks yet. */
  constructor(rulebook: Rulebook) {
    this.#rulebook = rulebook;
    const words = [...rulebook.entries.values()].flatMap((entry) => {
      const { tags = [], opens = [], effect, do: steps = [] } = entry.fromPack?.data ?? {};
      return [
        ...spellingsOf(entry),
        ...tags,
        ...opens,
        ...(effect?.tags ?? []),
        ...steps.flatMap(({ types = [] }) => types),
      ];
    });
    this.#words = new Set([...rollWords, ...words.map(normaliseName)]);
  }

  requireWords(filter: string | undefined, place: Place): void {
    for (const word of filter ? wordsOf(filter) : []) {
      const isDetailed = () =>
        [...word.matchAll(/ /g)].some(({ index }) => findEntry(this.#rulebook, "trait", word.slice(0, index)));
      if (!this.#words.has(word) && !isDetailed()) mistake(place, "unknown-name", word, nearest(word, this.#words));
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

  #unknown(name: string, kind: Entry["kind"], place: Place): never {
    return mistake(place, "unknown-name", name, nearest(name, entriesOf(this.#rulebook, kind).flatMap(spellingsOf)));
  }
}
