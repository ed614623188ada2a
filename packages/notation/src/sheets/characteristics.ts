import { type Stat, stats } from "@sumula/domain";
import type { Draft } from "./draft.ts";
import { applyFigure, onlyFigures, pointsWord, poolWord, wholeNumber } from "./figures.ts";
import { bracketGap, labelGap, statLabels } from "./labels.ts";
import { oneLine, Passage, quotedAt } from "./passage.ts";

/** A characteristic with its number: `F2 (corte)`, `Habilidade: 3`, `R1+1`. */
export type Mention = {
  stat: Stat;
  start: number;
  end: number;
  text: string;
  sign: string;
  /** Undefined where the text gives no single whole number. */
  value: number | undefined;
  notes: string[];
};

const anyStat = stats.map((stat) => statLabels[stat]).join("|");
const labelled = new RegExp(
  `(?<![a-z])(?:${stats.map((stat) => `(${statLabels[stat]})`).join("|")})(?![a-z])` +
    `(?:(?<=[a-z]{3})\\.|(?<=\\.f)\\.)?(?: ?\\(([a-z/ ]{1,40})\\))?(${bracketGap}|${labelGap})([+-]?)(?=[\\d?])`,
  "g",
);
const digits = /\d+|\?+/y;
/** A number that starts a figure of its own, as in `PdF0 - 10 PVs`, and not as in `PdF1-2 PV 10`. */
const ownFigure = `\\d[\\d.,/]{0,12}\\s{0,4}(?:(?:de )?${poolWord}(?! ?[:=]? ?\\d{1,9}(?![\\d.,]{0,9} ?${poolWord}(?! ?[:=]? ?\\d)))|${pointsWord}|(?:n|s|ki|ka)(?![a-z]))`;
const doubt = new RegExp(
  [
    `(?:[.,]| ?[-/] ?)(?!${ownFigure})\\d+`,
    "\\.\\d{3}(?!\\d)",
    "(?: ?[+~x×*^>] ?| ?-> ?|\\.{2,3}| (?:ou|or|to|ate) )\\d+",
    ` (?:ou|or) (?:${anyStat}) ?\\d+`,
    " ?[([] ?[+-]?\\d{1,9} ?[)\\]]",
    ` ?[ ;|] ?(?!${ownFigure})\\d+(?! a \\d{1,9} ?${poolWord})(?= ?(?:[,;|\\n]|$|(?:${anyStat}) ?\\d))`,
    "d(?![a-z])\\d*",
    "[+?%½]",
  ].join("|"),
  "y",
);
const range = / a \d+/y;
const glued = new RegExp(`(?!(?:${anyStat}|${poolWord}) ?\\d)[a-z]+`, "y");
const damageWord =
  / ?(?:[-:] ?)?(?:corte|perfuracao|esmagamento|contusao|fogo|frio|eletrico|quimico|sonico|energia)(?= ?(?:[,;.|\n]|$|[a-z]{1,3} ?\d))/y;
const cost = new RegExp(`^[+-]?\\d+ ?${pointsWord}\\.?$`, "i");
const nextLabel = new RegExp(` (?:e|and|${anyStat})(?![a-z])`, "y");

/** Reads the number at `index` with all that qualifies it. `rangeWord` is off where "a" is the label of Armadura. */
export function valueAt(passage: Passage, index: number, rangeWord = true) {
  let end = passage.after(digits, index);
  for (let turn = 0, from = -1; from !== end && turn < 8; turn++) {
    from = end;
    end = passage.after(doubt, end);
    if (rangeWord && passage.text.startsWith(" a ", end)) end = passage.after(range, end);
  }
  end = passage.after(glued, end);
  const written = passage.text.slice(index, end);
  const value = written.includes(" ") ? undefined : wholeNumber(written);
  if (/[([]/.test(passage.text[index - 1] ?? "")) end = passage.after(/[)\]]/y, end);
  const numberEnd = end;
  const notes: string[] = [];
  for (let turn = 0; turn < 3; turn++) {
    const open = passage.after(/\*{0,2}\s?/y, end);
    const quoted = passage.text[open] === "(" ? quotedAt(passage.text, open + 1) : undefined;
    const literal = quoted && passage.text[quoted.end] === ")" ? quoted : undefined;
    const close = literal ? literal.end + 1 : passage.groupEnd(open);
    if (!close) break;
    notes.push(oneLine(passage.text.slice(open + 1, close - 1)));
    end = close;
  }
  const wordEnd = notes.length === 0 ? passage.after(damageWord, end) : end;
  if (wordEnd > end) notes.push(passage.text.slice(end, wordEnd).replace(/^[ :-]+/, ""));
  return { value, notes, numberEnd, end: wordEnd };
}

export function findMentions(passage: Passage): Mention[] {
  const mentions: Mention[] = [];
  let lowerCaseR = false;
  for (let found = passage.match(labelled, 0); found; ) {
    const { index: start, 0: head, 6: aside, 7: gap, 8: sign = "" } = found;
    const groups = found;
    const stat = stats.find((_, i) => groups[i + 1]) ?? "F";
    const label = passage.text.slice(start, start + (found[stats.indexOf(stat) + 1]?.length ?? 0));
    const { value, notes, numberEnd, end } = valueAt(passage, start + head.length, label !== "r");
    // "a 3 metros" and "A 3 km" are Portuguese, not armour.
    const wordFollows = /^ \p{Ll}/u.test(passage.text.slice(end, end + 2)) && !passage.match(nextLabel, end);
    const preposition: boolean = gap === " " && (label === "a" ? !lowerCaseR : label === "A" && wordFollows);
    if (!preposition) {
      const asideAt = passage.plain.indexOf("(", aside ? start : passage.plain.length) + 1;
      if (aside && !new RegExp(`^(?:${statLabels[stat]})$`).test(aside))
        notes.unshift(passage.text.slice(asideAt, asideAt + aside.length));
      mentions.push({ stat, start, end, text: oneLine(passage.text.slice(start, numberEnd)), sign, value, notes });
    }
    lowerCaseR = stat === "R" && label === label.toLowerCase();
    found = passage.match(labelled, preposition ? numberEnd : end);
  }
  return mentions;
}

/** What stands in brackets beside a characteristic: a damage type, a cost, or the pools that R gives. */
export function applyNotes(draft: Draft, stat: Stat, notes: string[]): void {
  for (const note of notes) {
    if (!note || cost.test(note)) continue;
    const quoted = quotedAt(note, 0);
    const figures = onlyFigures(new Passage(note));
    if (figures) for (const figure of figures) applyFigure(draft, figure);
    else if ((stat === "F" || stat === "PdF") && !draft.damage[stat] && !/^[+-]?\d/.test(note))
      draft.damage[stat] = quoted?.end === note.length ? quoted.text : note;
    else draft.skip(`${stat} (${note})`);
  }
}

export function applyMentions(draft: Draft, mentions: Mention[]): void {
  // In "F-2 H-3 R-2 A-1 PdF-0" the hyphen only separates.
  const hyphenated = mentions.length === stats.length && mentions.every(({ sign }) => sign === "-");
  for (const { stat, sign, value, text, notes } of mentions) {
    const negative = sign === "-" && !hyphenated;
    draft.set(stat, value === undefined || sign === "+" ? undefined : negative ? 0 - value : value, text);
    applyNotes(draft, stat, notes);
  }
}
