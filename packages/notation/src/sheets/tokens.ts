import { type Figure, figureAt, onlyFigures, tallyEnd } from "./figures.ts";
import { type Field, fieldOf, isStat } from "./labels.ts";
import type { SheetWarning } from "./refusals.ts";
import { countLines, oneLine, quotedAt, Scanner, trimOf } from "./scanner.ts";
import { isAdjective, isAutomated, isTraitName, traitOf } from "./trait-names.ts";
import { isProse } from "./traits.ts";

/** A token of the text around the characteristics. `gap` is the punctuation before it. */
export type SheetToken = { gap: string; line: number; start: number; end: number; text: string } & (
  | { kind: "figure"; figures: Figure[] }
  | { kind: "label"; field: Field }
  | { kind: "phrase" }
  | { kind: "tally" }
  | { kind: "literal" }
);

const gapPattern = /(?:[\s,;.:|•·#/!)\]]|-(?!\d))*/y;
const stop = /[;\n|•·!,]|\.(?=\s|$)| [-/] (?!\d{1,2}(?: ?p|[,;.\n]|$))/y;

/** A comma between digits ends no phrase, and nor does the full stop of an abbreviation. */
function isStop(scanner: Scanner, at: number): boolean {
  if (!scanner.match(stop, at) || scanner.match(/\d,\d/y, at - 1)) return false;
  return !scanner.match(/\.\s/y, at) || !/\b(?:dr|sr|sra|vs|[b-z])$/.test(scanner.plain.slice(Math.max(0, at - 4), at));
}

const letters = /[a-z]*/y;

function phraseEnd(scanner: Scanner, start: number): number {
  let at = start;
  while (at < scanner.text.length && !(at > start && isStop(scanner, at))) {
    const close = scanner.groupEnd(at);
    at = close ?? scanner.after(letters, at + 1);
    // "Voo (2) Mecha (0)" is two traits; "Ataque Especial (F) II" is one.
    if (close && /^ (?![IVX]+\b)\p{Lu}\p{Ll}/u.test(scanner.text.slice(at, at + 6))) {
      const next = /^[^,;.([\n]*/.exec(scanner.text.slice(at, at + 60))?.[0] ?? "";
      if (isTraitName(next)) break;
    }
    if (scanner.text[at] === " " && scanner.match(/ (?:e|and) \d| (?:des)?vantagens:| pericias:/y, at)) break;
  }
  return at;
}

function tokenAt(scanner: Scanner, start: number, gap: string, line: number, typed: boolean): SheetToken {
  const { text } = scanner;
  // Spreading the common fields into each token would make a long file a tenth slower to read.
  const upTo = <Kind extends SheetToken["kind"]>(end: number, kind: Kind) => ({
    kind,
    gap,
    line,
    start,
    end,
    text: oneLine(text.slice(start, end)),
  });
  const quoted = quotedAt(text, start);
  if (quoted && scanner.match(/ ?(?:[,;]|$)/y, quoted.end))
    return Object.assign(upTo(quoted.end, "literal"), { text: quoted.text });
  const counted = typed ? start : tallyEnd(scanner, start);
  if (counted > start) return upTo(counted, "tally");
  const figure = figureAt(scanner, start);
  if (figure) return Object.assign(upTo(figure.end, "figure"), { figures: [figure] });
  const close = scanner.groupEnd(start);
  const figures = close && onlyFigures(new Scanner(text.slice(start, close)));
  if (close && figures) return Object.assign(upTo(close, "figure"), { figures });
  const head = scanner.match(/[^:=\n|;]{1,60}[:=]/y, start)?.[0];
  const labelled = head && fieldOf(head.slice(0, -1));
  if (head && labelled) return Object.assign(upTo(start + head.length, "label"), { field: labelled });
  const bare = scanner.match(
    /(?:(?:des)?vantagens|pericias|kits|(?:dis)?advantages) (?!e |and |unica|region|racia|de )(?=[a-z])/y,
    start,
  );
  if (bare) return Object.assign(upTo(start + bare[0].length, "label"), { field: "traits" as const });
  const phrase = upTo(phraseEnd(scanner, start), "phrase");
  const field = fieldOf(trimOf(phrase.text, "", " -"));
  const isPriced = field === "pm" && /\d[)\]]$/.test(phrase.text);
  // "Especializações (Canto, Doma)" is a trait, where "Vantagens (3 pontos)" only heads a list.
  const namesTraits = field === "traits" && /[([](?!pontos|pts|points|custo|cost)\D+[)\]]$/i.test(phrase.text);
  // A typed line has no headings without a colon, and "História" is a specialty.
  const isTrait = namesTraits || (typed && field === "notes") || isTraitName(phrase.text);
  const heading = field && !isStat(field) && field !== "name" && !isPriced && !isTrait;
  return heading ? { ...phrase, kind: "label", field } : phrase;
}

const wraps = (gap: string) => /^\s+$/.test(gap) && gap.includes("\n");

/** A wrap can leave part of a name looking like a heading, as with the "Magia" of "Absorver Magia". */
const isWords = ({ kind, text }: SheetToken) => kind === "phrase" || (kind === "label" && !/[:=]$/.test(text));

const lastName = ({ text }: SheetToken) => text.split(/ (?:e|and) /).at(-1) ?? "";
const firstName = ({ text }: SheetToken) => text.split(/ (?:e|and) /)[0] ?? "";

/**
 * Judges whether a line break that `unwrap` left falls inside a name. It is `unsure` where the other reading is likely
 * too, and would change what the rules do.
 */
function judgeBreak(scanner: Scanner, first: SheetToken, second: SheetToken): { joined: boolean; unsure?: boolean } {
  if (!wraps(second.gap) || !isWords(first) || first.text.length > 200) return { joined: false };
  const [left, right] = [lastName(first), firstName(second)];
  const opensLine = first.gap.includes("\n");
  const inList = /[,;]/.test(first.gap) || (!opensLine && scanner.text[second.end] === ",");
  // The list goes on after the second name, or ends there with a full stop.
  const runsOn = right !== second.text || scanner.match(/[,;]|\.(?! )/y, second.end) !== null;
  if (first.kind === "label") return { joined: isWords(second) && isTraitName(`${left} ${right}`) };
  if (/^(?:vida|magia|mana)(?: \(?[1-5]\)?)?$/i.test(second.text)) {
    const poolFollows = figureAt(scanner, scanner.after(gapPattern, second.end)) !== undefined;
    const joined = inList && !isTraitName(left) && !poolFollows;
    return { joined, unsure: joined && second.kind === "figure" };
  }
  if (second.kind !== "phrase") return { joined: false };
  if (/ (?:e|and|d[aeo]s?|à|a|ao|of|com|contra|em|n[ao]s?)$/.test(first.text)) return { joined: true };
  if (/^(?:[([]|e |and |[x×] ?\d)/.test(second.text) || /^(?:[IVX]+\b(?! \p{L})|\d+ ?[x×]$)/u.test(right))
    return { joined: true };
  if (/^\d(?: [([].*)?$/.test(right)) {
    const joined = isTraitName(left) || (inList && runsOn) || / [x×]$/.test(left);
    return { joined, unsure: joined && !runsOn && isAutomated(left) };
  }
  if (right.includes(":") || /[)\]]$/.test(left)) return { joined: false };
  const whole = `${left} ${right}`;
  if (!isAutomated(left) && isTraitName(whole) && !(isTraitName(left) && isTraitName(right))) return { joined: true };
  if (countLines(second.gap) > 1 && !((inList || isAdjective(right)) && runsOn && !isProse(right)))
    return { joined: false };
  if (isTraitName(right)) {
    const qualifies = isAdjective(right) && !/\d$/.test(left) && (inList || !opensLine || /a$/i.test(right));
    const joined = qualifies && !isTraitName(left);
    return { joined, unsure: joined || (inList && isAutomated(right) && (qualifies || !isTraitName(left))) };
  }
  const lowerCase = /^\p{Ll}/u.test(right) && (/^\p{Lu}/u.test(left) || inList);
  if (!isTraitName(left)) return { joined: lowerCase || inList };
  // "Ataque Especial" and "Perigoso" are one trait, but "Pontos de Vida Extras" and "Casco" cannot be.
  if (traitOf(whole).options?.length !== traitOf(left).options?.length) return { joined: true };
  if (/ (?:extras?|[x×]?\d+|[IVX]+)$/i.test(left) && !lowerCase) return { joined: false };
  const joined = lowerCase || (inList && runsOn && !right.includes(" ") && !left.includes(" "));
  return { joined, unsure: (joined || inList) && isAutomated(left) && !isAutomated(whole) };
}

/** A `typed` line has no tallies, since all that it holds is meant for the sheet. */
export function* tokensOf(
  scanner: Scanner,
  typed: boolean,
  warn: (warning: SheetWarning) => void,
): Generator<SheetToken> {
  let previous: SheetToken | undefined;
  let [at, line] = [0, 0];
  for (;;) {
    const start = scanner.after(gapPattern, at);
    if (start >= scanner.text.length) break;
    const gap = scanner.text.slice(at, start);
    line += countLines(gap);
    const token = tokenAt(scanner, start, gap, line, typed);
    line += countLines(scanner.text, start, token.end);
    at = token.end;
    if (!previous) previous = token;
    else {
      const { joined, unsure } = judgeBreak(scanner, previous, token);
      if (unsure) warn({ code: "sheet-wrapped", first: lastName(previous), second: firstName(token), joined });
      if (!joined) yield previous;
      previous = joined
        ? { ...previous, kind: "phrase", end: token.end, text: `${previous.text} ${token.text}` }
        : token;
    }
  }
  if (previous) yield previous;
}
