import { type Stat, stats } from "@sumula/domain";
import { type Amount, amountIn, likelySlip, rangeIn } from "./amounts.ts";
import type { SheetDraft } from "./draft.ts";
import { applyFigure, onlyFigures, pointsWord, poolWord } from "./figures.ts";
import { bracketGap, labelGap, statLabels } from "./labels.ts";
import { oneLine, quotedAt, Scanner } from "./scanner.ts";

/** One characteristic written with its number, such as `F2 (corte)`, `Habilidade: 3` or `R1+1`. */
export type Mention = {
  stat: Stat;
  start: number;
  end: number;
  text: string;
  sign: string;
  value: Amount;
  notes: string[];
  slip?: true;
};

const anyStat = stats.map((stat) => statLabels[stat]).join("|");
const statLabel = `(?:${stats.map((stat) => `(${statLabels[stat]})`).join("|")})(?![a-z])`;
const upToNumber = `(?: ?\\(([a-z/ ]{1,40})\\))?(${bracketGap}|${labelGap})([+-]?)(?=[\\d?])`;
const labelled = new RegExp(`${statLabel}\\.?${upToNumber}`, "g");
const labelledWithoutDot = new RegExp(`${statLabel}${upToNumber}`, "y");

/** Finds the next label that starts a word and leads to a number. Only "For.", "P.d.F." and the like take a dot. */
function nextLabelled(scanner: Scanner, from: number): RegExpExecArray | null {
  for (let found = scanner.match(labelled, from); found; found = scanner.match(labelled, found.index + 1)) {
    if (/[a-z]/.test(scanner.plain[found.index - 1] ?? "")) continue;
    const end = found.index + (found.find((group, i) => i > 0 && group)?.length ?? 0);
    const takesDot = /(?:[a-z]{3}|\.f)$/.test(scanner.plain.slice(Math.max(0, end - 3), end));
    const allowed = takesDot ? found : scanner.match(labelledWithoutDot, found.index);
    if (allowed) return allowed;
  }
  return null;
}

const digits = /\d+|\?+/y;
/** Matches a number that starts a separate figure, as in `PdF0 - 10 PVs` but not in `PdF1-2 PV 10`. */
const ownFigure = `\\d[\\d.,/]{0,12}(?:[-~]\\d{1,9})?\\s{0,4}(?:(?:de )?${poolWord}(?! ?[:=]? ?\\d{1,9}(?![\\d.,]{0,9} ?${poolWord}(?! ?[:=]? ?\\d)))|${pointsWord}|(?:n|s|k[ia]?)(?![a-z]))`;
const ambiguousSuffix = new RegExp(
  [
    `(?:[.,]|\\s?-\\n|\\n-| ?[-/] ?)(?!${ownFigure})\\d+`,
    "\\.\\d{3}(?!\\d)",
    "(?: ?[+~x×*^>] ?| ?-> ?|\\.{2,3}| (?:ou|or|to|ate) )\\d+",
    ` (?:ou|or) (?:${anyStat}) ?\\d+`,
    " ?[([] ?[+-]?\\d{1,9} ?[)\\]]",
    // The number before "(+1 VU)" may or may not include what the race adds.
    ` ?[([] ?(?:[+-]\\d{1,9} ?(?!${pointsWord}|${poolWord}|f[ad]\\b)(?:d[aeo] )?(?:vantagem unica|[a-z.-]{1,20})|vu ?[+-]\\d{1,9}) ?[)\\]]`,
    ` ?[ ;|] ?(?!${ownFigure})\\d+(?! a \\d{1,9} ?${poolWord})(?= ?(?:[,;|\\n]|$|(?:${anyStat}) ?\\d))`,
    "d(?![a-z])\\d*",
    "[+?%½]",
  ].join("|"),
  "y",
);
const range = /\sa\s\d+/y;
const attachedLetters = new RegExp(`(?!(?:${anyStat}|${poolWord}) ?\\d)[a-z]+`, "y");
const damageWord =
  / ?(?:[-:] ?)?(?:corte|perfuracao|esmagamento|contusao|fogo|frio|eletrico|quimico|sonico|energia)(?= ?(?:[,;.|\n]|$|[a-z]{1,3} ?\d))/y;
const cost = new RegExp(`^[+-]?\\d+ ?${pointsWord}\\.?$`, "i");
const nextLabel = new RegExp(` (?:e|and|${anyStat})(?![a-z])`, "y");

/** Reads the number at `index` with its suffixes and notes. `rangeWord` is false where "a" is the label of Armadura. */
export function valueAt(scanner: Scanner, index: number, rangeWord = true) {
  let end = scanner.after(digits, index);
  for (let turn = 0, from = -1; from !== end && turn < 8; turn++) {
    from = end;
    end = scanner.after(ambiguousSuffix, end);
    if (rangeWord && scanner.text[end + 1] === "a") end = scanner.after(range, end);
  }
  end = scanner.after(attachedLetters, end);
  const written = scanner.text.slice(index, end);
  const value = written.includes(" ") ? rangeIn(written) : amountIn(written);
  if (/[([]/.test(scanner.text[index - 1] ?? "")) end = scanner.after(/[)\]]/y, end);
  const numberEnd = end;
  const notes: string[] = [];
  for (let turn = 0; turn < 3; turn++) {
    const open = scanner.after(/\*{0,2}(?:\n\n(?=\([^()]{1,30}\)[,;])|\s?)/y, end);
    const quoted = scanner.text[open] === "(" ? quotedAt(scanner.text, open + 1) : undefined;
    const literal = quoted && scanner.text[quoted.end] === ")" ? quoted : undefined;
    const close = literal ? literal.end + 1 : scanner.groupEnd(open);
    if (!close) break;
    notes.push(oneLine(scanner.text.slice(open + 1, close - 1)));
    end = close;
  }
  const wordEnd = notes.length === 0 ? scanner.after(damageWord, end) : end;
  if (wordEnd > end) notes.push(scanner.text.slice(end, wordEnd).replace(/^[ :-]+/, ""));
  return { value, notes, numberEnd, end: wordEnd };
}

export function findMentions(scanner: Scanner): Mention[] {
  const mentions: Mention[] = [];
  let lowerCaseR = false;
  for (let found = nextLabelled(scanner, 0); found; ) {
    const { index: start, 0: head, 6: bracketed, 7: gap, 8: sign = "" } = found;
    const groups = found;
    const stat = stats.find((_, i) => groups[i + 1]) ?? "F";
    const label = scanner.text.slice(start, start + (found[stats.indexOf(stat) + 1]?.length ?? 0));
    const { value, notes, numberEnd, end } = valueAt(scanner, start + head.length, label !== "r");
    // "a 3 metros" and "A 3 km" are Portuguese, not armour.
    const wordFollows = /^ \p{Ll}/u.test(scanner.text.slice(end, end + 2)) && !scanner.match(nextLabel, end);
    const preposition: boolean = gap === " " && (label === "a" ? !lowerCaseR : label === "A" && wordFollows);
    if (!preposition) {
      const bracketedAt = scanner.plain.indexOf("(", bracketed ? start : scanner.plain.length) + 1;
      if (bracketed && !new RegExp(`^(?:${statLabels[stat]})$`).test(bracketed))
        notes.unshift(scanner.text.slice(bracketedAt, bracketedAt + bracketed.length));
      mentions.push({ stat, start, end, text: oneLine(scanner.text.slice(start, numberEnd)), sign, value, notes });
    }
    lowerCaseR = stat === "R" && label === label.toLowerCase();
    found = nextLabelled(scanner, preposition ? numberEnd : end);
  }
  return mentions;
}

/** Finds what may be characteristics in which a scan took a digit for a letter, as in `Fl` or `HO`. */
export function findSlips({ text }: Scanner): Mention[] {
  const slip = /\b(PdF|PDF|[FHRA])(?:[lIOo]|:? [lIO])[\dlIO]?(?![\p{L}\d])(?: ?\([^()]{0,60}\))?/gu;
  return [...text.matchAll(slip)].map(({ 0: whole, 1: label, index: start }) => ({
    stat: stats.find((stat) => stat === label) ?? "PdF",
    start,
    end: start + whole.length,
    text: whole.replace(/ ?\(.*/s, ""),
    sign: "",
    value: undefined,
    notes: [],
    slip: true,
  }));
}

/** Applies the brackets beside a characteristic, which hold a damage type, a cost, or PV and PM. */
export function applyNotes(draft: SheetDraft, stat: Stat, notes: string[]): void {
  for (const note of notes) {
    if (!note || cost.test(note)) continue;
    const quoted = quotedAt(note, 0);
    const figures = onlyFigures(new Scanner(note));
    if (figures) for (const figure of figures) applyFigure(draft, figure);
    else if ((stat === "F" || stat === "PdF") && !draft.damage[stat] && !/^[+-]?\d/.test(note))
      draft.damage[stat] = quoted?.end === note.length ? quoted.text : note;
    else draft.skip(`${stat} (${note})`);
  }
}

export function applyMentions(draft: SheetDraft, mentions: Mention[]): void {
  // In "F-2 H-3 R-2 A-1 PdF-0" the hyphen only separates.
  const hyphenated = mentions.length === stats.length && mentions.every(({ sign }) => sign === "-");
  const slips = mentions
    .filter(({ slip }) => slip)
    .map(({ text }) => text)
    .join(", ");
  if (slips) draft.refuse({ code: "sheet-ambiguous", text: slips, ...likelySlip(slips) });
  for (const { stat, sign, value, text, notes } of mentions) {
    const negative = sign === "-" && !hyphenated;
    const signed = negative ? (typeof value === "number" ? 0 - value : undefined) : value;
    draft.set(stat, sign === "+" ? undefined : signed, text);
    applyNotes(draft, stat, notes);
  }
}
