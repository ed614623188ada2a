import { type Figure, figureAt, onlyFigures } from "./figures.ts";
import { type Field, fieldOf, isStat } from "./labels.ts";
import { isTraitName } from "./lexicon.ts";
import { countLines, oneLine, Passage, quotedAt, trimOf } from "./passage.ts";

/** A stretch of the text around the characteristics, with the punctuation that came before it. */
export type Piece = { gap: string; line: number; start: number; end: number; text: string } & (
  | { kind: "figure"; figures: Figure[] }
  | { kind: "label"; field: Field }
  | { kind: "phrase" }
  | { kind: "literal" }
);

const gapPattern = /(?:[\s,;.:|•·#/!)\]]|-(?!\d))*/y;
const stop =
  /[;\n|•·!]|,(?!(?<=\d,)\d)|(?<!\b(?:dr|sr|sra|vs|[b-z]))\.(?=\s|$)|\.$| [-/] (?!\d{1,2}(?: ?p|[,;.\n]|$))/y;

function phraseEnd(passage: Passage, start: number): number {
  let at = start;
  while (at < passage.text.length && !(at > start && passage.match(stop, at))) {
    const close = passage.groupEnd(at);
    at = close ?? at + 1;
    // "Voo (2) Mecha (0)" is two traits; "Ataque Especial (F) II" is one.
    if (close && /^ (?![IVX]+\b)\p{Lu}\p{Ll}/u.test(passage.text.slice(at, at + 6))) {
      const next = /^[^,;.([\n]*/.exec(passage.text.slice(at, at + 60))?.[0] ?? "";
      if (isTraitName(next)) break;
    }
    if (passage.text[at] === " " && passage.match(/ (?:e|and) \d| (?:des)?vantagens:| pericias:/y, at)) break;
  }
  return at;
}

function pieceAt(passage: Passage, start: number, place: { gap: string; line: number }): Piece {
  const { text } = passage;
  const upTo = (end: number) => ({ ...place, start, end, text: oneLine(text.slice(start, end)) });
  const quoted = quotedAt(text, start);
  if (quoted && passage.match(/ ?(?:[,;]|$)/y, quoted.end))
    return { ...upTo(quoted.end), kind: "literal", text: quoted.text };
  const figure = figureAt(passage, start);
  if (figure) return { ...upTo(figure.end), kind: "figure", figures: [figure] };
  const close = passage.groupEnd(start);
  const figures = close && onlyFigures(new Passage(text.slice(start, close)));
  if (close && figures) return { ...upTo(close), kind: "figure", figures };
  const head = passage.match(/[^:=\n|;]{1,60}[:=]/y, start)?.[0];
  const labelled = head && fieldOf(head.slice(0, -1));
  if (head && labelled) return { ...upTo(start + head.length), kind: "label", field: labelled };
  const bare = passage.match(
    /(?:(?:des)?vantagens|pericias|kits|(?:dis)?advantages) (?!e |and |unica|region|racia|de )(?=[a-z])/y,
    start,
  );
  if (bare) return { ...upTo(start + bare[0].length), kind: "label", field: "traits" };
  const phrase = upTo(phraseEnd(passage, start));
  const field = fieldOf(trimOf(phrase.text, "", " -"));
  const isPriced = field === "pm" && /\d[)\]]$/.test(phrase.text);
  const heading = field && !isStat(field) && field !== "name" && !isPriced && !isTraitName(phrase.text);
  return heading ? { ...phrase, kind: "label", field } : { ...phrase, kind: "phrase" };
}

const wraps = (gap: string) => /^\s+$/.test(gap) && gap.includes("\n");

/** A wrap can leave part of a name looking like a heading: the "Magia" of "Magia Branca" or "Resistência à Magia". */
const isWords = ({ kind, text }: Piece) => kind === "phrase" || (kind === "label" && !/[:=]$/.test(text));

/** Whether a line break falls inside a name, as in text copied from a narrow column. */
function continues(first: Piece, second: Piece, inList: boolean): boolean {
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

export function* piecesOf(passage: Passage): Generator<Piece> {
  let held: Piece | undefined;
  let [at, line] = [0, 0];
  for (;;) {
    const start = passage.after(gapPattern, at);
    if (start >= passage.text.length) break;
    const gap = passage.text.slice(at, start);
    line += countLines(gap);
    const piece = pieceAt(passage, start, { gap, line });
    line += countLines(passage.text, start, piece.end);
    at = piece.end;
    const inList = held && (/[,;]/.test(held.gap) || (!held.gap.includes("\n") && passage.text[at] === ","));
    if (held && wraps(gap) && /\p{L}-$/u.test(held.text) && held.text.length < 200) {
      const unbroken = trimOf(held.text, "", "-") + piece.text;
      held = { ...held, end: piece.end, text: isTraitName(unbroken) ? unbroken : held.text + piece.text };
    } else if (held && continues(held, piece, inList === true)) {
      held = { ...held, kind: "phrase", end: piece.end, text: `${held.text} ${piece.text}` };
    } else {
      if (held) yield held;
      held = piece;
    }
  }
  if (held) yield held;
}
