import {
  currentRules,
  entriesNamed,
  type Id,
  type Lang,
  type Reaction,
  type TableDie,
  type TraitUse,
} from "@sumula/domain";
import { quoteName } from "./quote.ts";
import { labels, links, reactionWords, type Spellings } from "./words.ts";

type Part = string | false | undefined | 0;

/** "+2" or "-1", and nothing for zero. */
export const sign = (amount = 0) => (amount === 0 ? "" : `${amount > 0 ? "+" : ""}${amount}`);
export const words = (...parts: Part[]) => parts.filter(Boolean).join(" ");
export const clause = (...parts: Part[]) => parts.filter(Boolean).join("; ");

/** Writes the pieces of a line in one language. */
export class Pen {
  readonly #lang: Lang;
  readonly nameOf: (id: Id) => string;
  constructor(lang: Lang, nameOf: (id: Id) => string) {
    this.#lang = lang;
    this.nameOf = nameOf;
  }

  say = (spellings: Spellings, form = 0) => spellings[this.#lang][form] ?? "";
  name = (id: Id) => quoteName(this.nameOf(id));
  names = (ids: readonly Id[] = []) => ids.map(this.name).join(", ");
  entry = (text: string) => entriesNamed(currentRules, text)[0]?.name[this.#lang] ?? quoteName(text);
  lasting = (rounds?: number) =>
    rounds && `${this.say(links.for)} ${rounds} ${this.say(links.rounds, rounds === 1 ? 1 : 0)}`;
  dice = (dice: TableDie[] = []) =>
    dice.map(({ purpose, faces }) => `${this.say(labels[purpose])}[${faces.join(" ")}]`).join(" ");
  pm = (pm?: number) => pm !== undefined && `${pm} PM`;

  using(using: TraitUse[] = []): string {
    const each = using.map(({ trait, level, pm }) => words(this.entry(trait), level && String(level), this.pm(pm)));
    return each.length > 0 ? `${this.say(links.with)} ${each.join(", ")}` : "";
  }

  reaction = ({ reaction, by, blow }: Reaction) =>
    words(
      by && this.name(by),
      reaction === "dodge" || reaction === "none" ? this.say(reactionWords[reaction]) : this.entry(reaction),
      blow && String(blow),
    );
}
