import { remembered } from "@sumula/domain";

const bracket = /[()[\]{}]/g;

/** Matches patterns on `plain`, a copy of the text with the same indexes, in lower case and without accents. */
export class Scanner {
  readonly text: string;
  #plain: string | undefined;
  /** It maps the index of each opening bracket to the index just past the one that closes it. */
  readonly #ends = new Map<number, number>();

  constructor(text: string) {
    this.text = text;
    const open: number[] = [];
    for (bracket.lastIndex = 0; bracket.test(text); ) {
      const index = bracket.lastIndex - 1;
      const opener = "([{".includes(text.charAt(index)) ? void open.push(index) : open.pop();
      if (opener !== undefined) this.#ends.set(opener, index + 1);
    }
  }

  get plain(): string {
    this.#plain ??= plainOf(this.text);
    return this.#plain;
  }

  /** Returns the index just past the bracket that closes the one at `index`, if one opens there. */
  groupEnd(index: number): number | undefined {
    const code = this.text.charCodeAt(index);
    return code === 40 || code === 91 || code === 123 ? this.#ends.get(index) : undefined;
  }

  /** Matches a sticky pattern at `index`. */
  match(pattern: RegExp, index: number): RegExpExecArray | null {
    pattern.lastIndex = index;
    return pattern.exec(this.plain);
  }

  /** Returns the index after a sticky pattern, or `index` itself if it does not match. */
  after(pattern: RegExp, index: number): number {
    pattern.lastIndex = index;
    return pattern.test(this.plain) ? pattern.lastIndex : index;
  }

  withoutBrackets(): string {
    if (this.#ends.size === 0) return this.text;
    let out = "";
    for (let i = 0; i < this.text.length; ) {
      const end = this.groupEnd(i);
      out += end ? " ".repeat(end - i) : this.text.charAt(i);
      i = end ?? i + 1;
    }
    return out;
  }
}

const withoutAccent = remembered((letter) => letter.normalize("NFD").charAt(0));

export function plainOf(text: string): string {
  return text.replace(/[\u00c0-\u024f]/g, withoutAccent).toLowerCase();
}

/** Drops terminal colour codes, and turns other control characters but tabs and line ends into spaces. */
export const printable = (text: string) =>
  text.replace(/[^\P{Cc}\n\t\r]\[[\d;]{0,20}m/gu, "").replace(/[^\P{Cc}\n\t]/gu, " ");

export const oneLine = (text: string) => text.replace(/\s{2,}|[^\S ]/g, " ").trim();

/** Trims any set of characters. A pattern anchored at the end would take quadratic time. */
export function trimOf(text: string, leading: string, trailing = leading): string {
  let [start, end] = [0, text.length];
  while (start < end && leading.includes(text.charAt(start))) start++;
  while (start < end && trailing.includes(text.charAt(end - 1))) end--;
  return text.slice(start, end);
}

export function countLines(text: string, from = 0, to = text.length): number {
  let count = 0;
  for (let i = from; i < to; i++) if (text.charCodeAt(i) === 10) count++;
  return count;
}

/** Reads the quoted text that starts at `index`. A doubled quote stands for one quote. */
export function quotedAt(text: string, index: number): { text: string; end: number } | undefined {
  if (text[index] !== '"') return undefined;
  for (let i = index + 1; i < text.length && text[i] !== "\n"; i++) {
    if (text[i] !== '"') continue;
    if (text[++i] !== '"') return { text: text.slice(index + 1, i - 1).replaceAll('""', '"'), end: i };
  }
  return undefined;
}

/** How many code units before a match are tested by `matchesAfter`. */
const lookBack = 12;

/**
 * The matches of a global pattern whose preceding text matches `before`, which must end in `$`. It stands in for a
 * lookbehind, which Safari lacks before 16.4.
 */
export function* matchesAfter(before: RegExp, pattern: RegExp, text: string): Generator<RegExpExecArray, undefined> {
  for (let from = 0; from <= text.length; ) {
    pattern.lastIndex = from;
    const found = pattern.exec(text);
    if (!found) return;
    const holds = before.test(text.slice(Math.max(0, found.index - lookBack), found.index));
    if (holds) yield found;
    const [first = " "] = found[0];
    from = found.index + Math.max(first.length, holds ? found[0].length : 0);
  }
}
