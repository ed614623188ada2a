import { normaliseName } from "@sumula/domain";
import { type Expectation, refuseLine } from "./refusals.ts";
import { allOf, connectives, type Spellings } from "./words.ts";

export interface Token {
  kind: "word" | "mark" | "quoted" | "dice";
  text: string;
  /** The text is compared in this form, which ignores case and accents. */
  key: string;
  start: number;
  end: number;
}

const tokens = /"((?:[^"]|"")*)"(?!")|\[([^[\]]*)\]|([,;:|])|([^\s,;:|[\]]+|[[\]])/g;

export function tokenise(line: string): Token[] {
  return Array.from(line.matchAll(tokens), ({ 0: whole, 1: quoted, 2: dice, 3: mark, index: start }): Token => {
    const kind = quoted !== undefined ? "quoted" : dice !== undefined ? "dice" : mark ? "mark" : "word";
    const text = quoted?.replaceAll('""', '"') ?? dice ?? whole;
    return { kind, text, key: normaliseName(text), start, end: start + whole.length };
  });
}

const keysCache = new WeakMap<Spellings, string[][]>();

/** The longest spelling comes first, so that "atira em" wins over "atira". */
function keysOf(spellings: Spellings): string[][] {
  const keys =
    keysCache.get(spellings) ??
    allOf(spellings)
      .map((text) => normaliseName(text).split(" "))
      .sort((a, b) => b.length - a.length);
  keysCache.set(spellings, keys);
  return keys;
}

type Table<K extends string> = Record<K, Spellings>;

/** An immutable sequence of tokens. */
export class Phrase {
  readonly tokens: readonly Token[];
  constructor(tokens: readonly Token[]) {
    this.tokens = tokens;
  }

  get isEmpty(): boolean {
    return this.tokens.length === 0;
  }

  /** Returns the text as it was typed, with single spaces and no quotes. */
  get text(): string {
    const spaced = (token: Token, index: number) =>
      index > 0 && token.start > (this.tokens[index - 1]?.end ?? 0) ? " " : "";
    return this.tokens
      .map((token, index) => spaced(token, index) + (token.kind === "dice" ? `[${token.text}]` : token.text))
      .join("");
  }

  get key(): string {
    return normaliseName(this.text);
  }

  slice(from: number, to?: number): Phrase {
    return new Phrase(this.tokens.slice(from, to));
  }

  /** Returns how many tokens a keyword takes up at an index, or 0 if it is not there. */
  #lengthAt(index: number, spellings: Spellings): number {
    const isAt = (key: string, offset: number) => {
      const token = this.tokens[index + offset];
      return token?.key === key && token.kind === "word";
    };
    return keysOf(spellings).find((keys) => keys.every(isAt))?.length ?? 0;
  }

  /** Finds the longest of the table's keywords that starts at `index`, and returns the tokens after it. */
  opening<K extends string>(table: Table<K>, index = 0): { word: K; rest: Phrase } | undefined {
    let best: { word: K; length: number } | undefined;
    for (const word in table) {
      const length = this.#lengthAt(index, table[word]);
      if (length > (best?.length ?? 0)) best = { word, length };
    }
    return best && { word: best.word, rest: this.slice(index + best.length) };
  }

  /** Returns the table's keyword that the whole phrase spells, if there is one. */
  is<K extends string>(table: Table<K>): K | undefined {
    const found = this.opening(table);
    return found?.rest.isEmpty ? found.word : undefined;
  }

  /** Splits off the longest of the table's keywords that the phrase ends with, unless that is all of it. */
  closing<K extends string>(table: Table<K>): { head: Phrase; word?: K } {
    for (let size = Math.min(4, this.tokens.length - 1); size > 0; size--) {
      const word = this.slice(-size).is(table);
      if (word) return { head: this.slice(0, -size), word };
    }
    return { head: this };
  }

  /** Splits at every one of the given punctuation marks and keywords. */
  split(...at: (string | Spellings)[]): Phrase[] {
    const parts: Phrase[] = [];
    let from = 0;
    for (let index = 0; index < this.tokens.length; index++) {
      const length = Math.max(...at.map((cut) => this.#cutAt(index, cut)));
      if (length === 0) continue;
      parts.push(this.slice(from, index));
      from = index + length;
      index = from - 1;
    }
    return [...parts, this.slice(from)];
  }

  /** Splits in two at the first such punctuation mark or keyword. */
  cut(at: string | Spellings): [Phrase, Phrase | undefined] {
    const index = this.tokens.findIndex((_, i) => this.#cutAt(i, at) > 0);
    return index < 0 ? [this, undefined] : [this.slice(0, index), this.slice(index + this.#cutAt(index, at))];
  }

  #cutAt(index: number, cut: string | Spellings): number {
    const token = this.tokens[index];
    return typeof cut === "string" ? Number(token?.kind === "mark" && token.text === cut) : this.#lengthAt(index, cut);
  }

  expected(expected: Expectation): never {
    return refuseLine({ code: "line-expected", expected, found: this.text });
  }

  requireEmpty(): void {
    if (!this.isEmpty) this.expected("end");
  }

  integer(): number {
    return /^\d{1,15}$/.test(this.key) ? Number(this.key) : this.expected("number");
  }
}

export const phraseOf = (text: string) => new Phrase(tokenise(text));

/** Finds the colons that are outside quotes and dice. */
export const colonsIn = (text: string) => tokenise(text).filter((token) => token.kind === "mark" && token.text === ":");

/** Splits "A, B e C" or "A, B, and C" into its items. */
export const listOf = (phrase: Phrase): Phrase[] =>
  phrase
    .split(",")
    .flatMap((part, index) =>
      part.split(connectives.and).filter((item, i) => !(index > 0 && i === 0 && item.isEmpty && !part.isEmpty)),
    );
