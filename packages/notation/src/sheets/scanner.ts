import { remembered } from "@sumula/domain";

const bracket = /[()[\]{}]/g;

/** Maps the index of each opening bracket to the index just past the one that closes it. */
function groupsIn(text: string): Map<number, number> {
  const ends = new Map<number, number>();
  const open: number[] = [];
  for (bracket.lastIndex = 0; bracket.test(text); ) {
    const index = bracket.lastIndex - 1;
    const opener = "([{".includes(text.charAt(index)) ? void open.push(index) : open.pop();
    if (opener !== undefined) ends.set(opener, index + 1);
  }
  return ends;
}

/** Replaces each pair of brackets and what it holds with spaces, so that indexes stay the same. */
export function withoutBrackets(text: string): string {
  if (!/[([{]/.test(text)) return text;
  let [out, from] = ["", 0];
  for (const [start, end] of [...groupsIn(text)].sort((a, b) => a[0] - b[0])) {
    if (start < from) continue;
    out += text.slice(from, start) + " ".repeat(end - start);
    from = end;
  }
  return out + text.slice(from);
}

/** Matches patterns on `plain`, a copy of the text with the same indexes, in lower case and without accents. */
export class Scanner {
  readonly text: string;
  readonly plain: string;
  #ends: Map<number, number> | undefined;

  constructor(text: string) {
    this.text = text;
    this.plain = plainOf(text);
  }

  /** Returns the index just past the bracket that closes the one at `index`, if one opens there. */
  groupEnd(index: number): number | undefined {
    const code = this.text.charCodeAt(index);
    if (code !== 40 && code !== 91 && code !== 123) return undefined;
    this.#ends ??= groupsIn(this.text);
    return this.#ends.get(index);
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
}

const accented = /[\u00c0-\u024f]/g;
const withoutAccent = remembered((letter) => letter.normalize("NFD").charAt(0));

export function plainOf(text: string): string {
  let [plain, from] = ["", 0];
  for (accented.lastIndex = 0; accented.test(text); from = accented.lastIndex)
    plain += text.slice(from, accented.lastIndex - 1) + withoutAccent(text.charAt(accented.lastIndex - 1));
  return (plain + text.slice(from)).toLowerCase();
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
