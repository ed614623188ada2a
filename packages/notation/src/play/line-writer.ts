import {
  entriesNamed,
  type Id,
  type Lang,
  type Reaction,
  type Rulebook,
  type TableDie,
  type TraitUse,
} from "@sumula/domain";
import { quoteName } from "./quote.ts";
import { connectives, diceLabels, reactionWords, type Spellings } from "./words.ts";

export type Part = string | false | undefined | 0;

/** Writes "+2" or "-1", and nothing for zero. */
export const sign = (amount = 0) => (amount === 0 ? "" : `${amount > 0 ? "+" : ""}${amount}`);
export const withSpaces = (...parts: Part[]) => parts.filter(Boolean).join(" ");
export const withSemicolons = (...parts: Part[]) => parts.filter(Boolean).join("; ");

/** Writes the keywords, names and dice of a line in one language. */
export class LineWriter {
  readonly #lang: Lang;
  readonly nameOf: (id: Id) => string;
  readonly #rulebook: Rulebook;

  constructor(lang: Lang, nameOf: (id: Id) => string, rulebook: Rulebook) {
    this.#rulebook = rulebook;
    this.#lang = lang;
    this.nameOf = nameOf;
  }

  keyword = (spellings: Spellings, form = 0) => spellings[this.#lang][form] ?? "";
  name = (id: Id) => quoteName(this.nameOf(id));
  names = (ids: readonly Id[] = []) => ids.map(this.name).join(", ");
  entry = (text: string) => entriesNamed(this.#rulebook, text)[0]?.name[this.#lang] ?? quoteName(text);
  duration = (rounds?: number) =>
    rounds && `${this.keyword(connectives.for)} ${rounds} ${this.keyword(connectives.rounds, rounds === 1 ? 1 : 0)}`;
  dice = (dice: TableDie[] = []) =>
    dice.map(({ purpose, faces }) => `${this.keyword(diceLabels[purpose])}[${faces.join(" ")}]`).join(" ");
  pm = (pm?: number) => pm !== undefined && `${pm} PM`;

  using(using: TraitUse[] = []): string {
    const each = using.map(({ trait, level, pm }) =>
      withSpaces(this.entry(trait), level && String(level), this.pm(pm)),
    );
    return each.length > 0 ? `${this.keyword(connectives.with)} ${each.join(", ")}` : "";
  }

  reaction = ({ reaction, by, blow }: Reaction) =>
    withSpaces(
      by && this.name(by),
      reaction === "dodge" || reaction === "none" ? this.keyword(reactionWords[reaction]) : this.entry(reaction),
      blow && String(blow),
    );
}
