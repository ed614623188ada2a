import { type Figure, figureAt, onlyFigures } from "./figures.ts";
import { type Field, fieldOf, isStat } from "./labels.ts";
import { countLines, oneLine, quotedAt, Scanner, trimOf } from "./scanner.ts";
import { isTraitName } from "./trait-names.ts";

/** A token of the text around the characteristics. `gap` is the punctuation before it. */
export type SheetToken = { gap: string; line: number; start: number; end: number; text: string } & (
  | { kind: "figure"; figures: Figure[] }
  | { kind: "label"; field: Field }
  | { kind: "phrase" }
  | { kind: "literal" }
);

const gapPattern = /(?:[\s,;.:|•·#/!)\]]|-(?!\d))*/y;
const stop = /[;\n|•·!,]|\.(?=\s|$)| [-/] (?!\d{1,2}(?: ?p|[,;.\n]|$))/y;

/** A comma between digits ends no phrase, and nor does the full stop of an abbreviation. */
function isStop(scanner: Scanner, at: number): boolean {
  if (!scanner.match(stop, at) || scanner.match(/\d,\d/y, at - 1)) return false;
  return !scanner.match(/\.\s/y, at) || !/\b(?:dr|sr|sra|vs|[b-z])$/.test(scanner.plain.slice(Math.max(0, at - 4), at));
}

function phraseEnd(scanner: Scanner, start: number): number {
  let at = start;
  while (at < scanner.text.length && !(at > start && isStop(scanner, at))) {
    const close = scanner.groupEnd(at);
    at = close ?? at + 1;
    // "Voo (2) Mecha (0)" is two traits; "Ataque Especial (F) II" is one.
    if (close && /^ (?![IVX]+\b)\p{Lu}\p{Ll}/u.test(scanner.text.slice(at, at + 6))) {
      const next = /^[^,;.([\n]*/.exec(scanner.text.slice(at, at + 60))?.[0] ?? "";
      if (isTraitName(next)) break;
    }
    if (scanner.text[at] === " " && scanner.match(/ (?:e|and) \d| (?:des)?vantagens:| pericias:/y, at)) break;
  }
  return at;
}

function tokenAt(scanner: Scanner, start: number, place: { gap: string; line: number }): SheetToken {
  const { text } = scanner;
  const upTo = (end: number) => ({ ...place, start, end, text: oneLine(text.slice(start, end)) });
  const quoted = quotedAt(text, start);
  if (quoted && scanner.match(/ ?(?:[,;]|$)/y, quoted.end))
    return { ...upTo(quoted.end), kind: "literal", text: quoted.text };
  const figure = figureAt(scanner, start);
  if (figure) return { ...upTo(figure.end), kind: "figure", figures: [figure] };
  const close = scanner.groupEnd(start);
  const figures = close && onlyFigures(new Scanner(text.slice(start, close)));
  if (close && figures) return { ...upTo(close), kind: "figure", figures };
  const head = scanner.match(/[^:=\n|;]{1,60}[:=]/y, start)?.[0];
  const labelled = head && fieldOf(head.slice(0, -1));
  if (head && labelled) return { ...upTo(start + head.length), kind: "label", field: labelled };
  const bare = scanner.match(
    /(?:(?:des)?vantagens|pericias|kits|(?:dis)?advantages) (?!e |and |unica|region|racia|de )(?=[a-z])/y,
    start,
  );
  if (bare) return { ...upTo(start + bare[0].length), kind: "label", field: "traits" };
  const phrase = upTo(phraseEnd(scanner, start));
  const field = fieldOf(trimOf(phrase.text, "", " -"));
  const isPriced = field === "pm" && /\d[)\]]$/.test(phrase.text);
  const heading = field && !isStat(field) && field !== "name" && !isPriced && !isTraitName(phrase.text);
  return heading ? { ...phrase, kind: "label", field } : { ...phrase, kind: "phrase" };
}

const wraps = (gap: string) => /^\s+$/.test(gap) && gap.includes("\n");

/** A wrap can leave part of a name looking like a heading: the "Magia" of "Magia Branca" or "Resistência à Magia". */
const isWords = ({ kind, text }: SheetToken) => kind === "phrase" || (kind === "label" && !/[:=]$/.test(text));

/** Tests whether a line break falls inside a name, as in text copied from a narrow column. */
function continues(first: SheetToken, second: SheetToken, inList: boolean): boolean {
  if (!wraps(second.gap) || !isWords(first) || !isWords(second) || first.text.length > 200) return false;
  const left = first.text.split(/ (?:e|and) /).at(-1) ?? "";
  const right = second.text.split(/ (?:e|and) /)[0] ?? "";
  if (first.kind === "label") return /^de (?:vida|magia)/i.test(right) || isTraitName(`${left} ${right}`);
  if (second.kind === "label") return / (?:de|à|a)$/.test(left) && isTraitName(`${left} ${right}`);
  if (
    / (?:e|and|d[aeo]s?|à|a|ao|of)$/.test(first.text) ||
    /^(?:[([]|e |and |[x×] ?\d|[IVX]+\b(?! \p{L}))/u.test(second.text)
  )
    return true;
  if (/^\d$/.test(right) && countLines(second.gap) === 1) return isTraitName(left);
  if (right.includes(":") || /[)\]]$/.test(left)) return false;
  if (isTraitName(`${left} ${right}`) && !isTraitName(left)) return true;
  if (isTraitName(right) || countLines(second.gap) > 1) return false;
  return /^\p{Ll}/u.test(right) ? /^\p{Lu}/u.test(left) || inList : inList && !isTraitName(left);
}

export function* tokensOf(scanner: Scanner): Generator<SheetToken> {
  let previous: SheetToken | undefined;
  let [at, line] = [0, 0];
  for (;;) {
    const start = scanner.after(gapPattern, at);
    if (start >= scanner.text.length) break;
    const gap = scanner.text.slice(at, start);
    line += countLines(gap);
    const token = tokenAt(scanner, start, { gap, line });
    line += countLines(scanner.text, start, token.end);
    at = token.end;
    const inList =
      previous && (/[,;]/.test(previous.gap) || (!previous.gap.includes("\n") && scanner.text[at] === ","));
    if (previous && wraps(gap) && /\p{L}-$/u.test(previous.text) && previous.text.length < 200) {
      const unbroken = trimOf(previous.text, "", "-") + token.text;
      previous = { ...previous, end: token.end, text: isTraitName(unbroken) ? unbroken : previous.text + token.text };
    } else if (previous && continues(previous, token, inList === true)) {
      previous = { ...previous, kind: "phrase", end: token.end, text: `${previous.text} ${token.text}` };
    } else {
      if (previous) yield previous;
      previous = token;
    }
  }
  if (previous) yield previous;
}
