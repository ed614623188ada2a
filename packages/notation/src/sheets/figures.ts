import type { Scale } from "@sumula/domain";
import { type Amount, amountIn, type Pool } from "./amounts.ts";
import type { SheetDraft } from "./draft.ts";
import { bracketGap, labelGap, poolLabels, scaleOf, tallyLabel } from "./labels.ts";
import { oneLine, type Scanner } from "./scanner.ts";

const anyPool = `${poolLabels.pv}|${poolLabels.pm}`;
export const poolWord = `(?:${anyPool})(?![a-z])(?!(?:(?: e (?:de )?| ?/ ?)(?:${anyPool}))?\\s{1,4}(?:extra|adiciona)|\\s{1,4}(?:branca|negra|elemental|irresist))`;
export const pointsWord = "(?:pontos?|points?|pts?|pp?s?)(?![a-z])";
const number = "\\d{1,30}(?:[.,]\\d{1,9}){0,5}";
/** Matches a number together with any range, sum, alternative or roll after it, so that a refusal can quote it all. */
const amount = (digits: string) =>
  `-?${digits}(?:d\\d{0,3}|(?: ?[+/~x×] ?|-\\n?|\\.{2,3}|\\s(?:ou|or|a|to|ate)\\s)${number}| ?\\([+-]?\\d{1,9}\\)){0,5}(?!\\d)[+?]?`;
const spaced = `(?:\\d{1,3}(?: \\d{3}){1,2}(?!\\d)|${number})`;
const poolPair = `(${poolWord})(?:(?: ?/ ?| e | and )(${poolWord}))?`;
const leadIn = /(?:(?:e|and|com|with|el[ea]s?|he|she|it|tem|possui|has|alem de|plus|de(?= \d{1,9} a)) ){0,3}/y;
/** Matches a range that is written only before its label: `5 - 15 PV`, `entre 5 e 15 PV`. */
const wordyRange = `${number} - ${number}|(?:entre|between) ${number} (?:e|and) ${number}`;
const numberFirst = new RegExp(`(${wordyRange}|${amount(spaced)})(?: |\\n{1,4})?(?:de )?${poolPair}`, "y");
const labelFirst = new RegExp(
  `${poolPair}(?: ?\\([a-z' ]{1,20}\\))?(?:${bracketGap}|${labelGap})(${amount(number)}|\\?{1,3}|∞)`,
  "y",
);
/** "Magia (2)" is a trait with its cost, and no pool. */
const isPricedMagic = (text: string) => /magia:? ?[([]\d+$/.test(text) && !/de magia:? ?[([]\d+$/.test(text);
/** Matches a second number that makes a pool ambiguous, as in `PV 10 - 15`, `PV 10 (20)` or `PV 1 200`. */
const secondNumber = / ?\([+-]?\d{1,9}\)| (?:- )?\d{1,9}(?![\d.,]{0,9} ?[a-z])/y;
const isPv = new RegExp(`^(?:${poolLabels.pv})$`);

const scaleName = "ningen|sugoi|k[iy]odai|kami";
const total = "(?:\\d{1,9}(?:\\.\\d{3})?(?:n?(?:[-~]| a )\\d{1,9})?|\\?{1,3})\\+?";
/** Matches a points total or a scale. The scale, if any, is in the one group that matches. */
export const pointsOrScale =
  `(?:(?:total(?: de pontos)?|pontuacao|pontos(?: de personagem)?|points|custo|cost) ?[:=|] ?${total}(?: ?(n|s|k[ia]?)| ${pointsWord})?` +
  `|${total} ?(?:(n|s|k[ia]?|${scaleName})|${pointsWord}(?! de (?!personagem))(?: de personagem)?(?: \\(?(n|s|k[ia]?)(?![a-z])\\)?)?)` +
  `|(?:escala|scale)(?: de poder)? ?[:=|]? ?(${scaleName}|n|s|k[ia]?)|(${scaleName})(?: scale)?)(?![a-z\\d])`;
const pointsOrScaleHere = new RegExp(pointsOrScale, "y");
export function scaleIn(match: RegExpMatchArray): Figure["scale"] {
  const word = match.slice(1).find(Boolean) ?? "";
  return word === "k" ? word : scaleOf(word);
}

/** Matches a pool in which a scan took digits for letters: `1O PVs`, `PM l5`. */
const scanned = "(?=[\\dlio]{0,3}[lio])(?:[\\dlio]{0,3}\\d[\\dlio]{0,3}|[li]o{1,2})";
const scannedPool = new RegExp(`${scanned} ?(${poolWord})|(${poolWord}):? ${scanned}(?![a-z\\d])`, "y");

/** FA and FD follow from the characteristics, so the ones that a sheet prints are not read. */
const derived = /(?:fa|fd) ?[:=]? ?(?:\d{1,4}d?6?|d6?)(?: ?\+ ?(?:\d{1,4}d?6?|d6?)){0,4}(?![a-z\d])/y;

/** A figure is a number of a sheet that is not a characteristic: PV, PM, a points total, a scale, FA or FD. */
export type Figure = {
  text: string;
  end: number;
  pools: { pool: Pool; value: Amount }[];
  /** "k" is short for either Kiodai or Kami. */
  scale?: Scale | "k" | undefined;
};

function poolsOf(written: string, labels: (string | undefined)[]): Figure["pools"] {
  const pools = labels.filter((label) => label !== undefined).map((label): Pool => (isPv.test(label) ? "pv" : "pm"));
  const values = written.split("/").map((part) => amountIn(part.trim()));
  // "10/10" is a full pool, current and maximum; "10/15" could be either of two.
  const shared = values.every((value, i) => i === 0 || (typeof value === "number" && value === values[0]))
    ? values[0]
    : undefined;
  return pools.map((pool, i) => ({ pool, value: values.length === pools.length ? values[i] : shared }));
}

function bareFigureAt(scanner: Scanner, start: number): Omit<Figure, "text"> | undefined {
  const slip = scanner.match(scannedPool, start);
  if (slip) return { end: start + slip[0].length, pools: poolsOf("?", slip.slice(1)) };
  const before = scanner.match(numberFirst, start);
  if (before) {
    const end = start + before[0].length;
    const longer = scanner.after(/ ?\([+-]?\d{1,9}\)/y, end);
    return { end: longer, pools: poolsOf((before[1] ?? "") + scanner.plain.slice(end, longer), before.slice(2)) };
  }
  const after = scanner.match(labelFirst, start);
  if (after && !isPricedMagic(scanner.plain.slice(Math.max(0, start - 3), start + after[0].length))) {
    const isBracketed = /[([]\d[^)\]]*$/.test(after[0]);
    const end = start + after[0].length + (isBracketed ? 1 : 0);
    const longer = scanner.after(secondNumber, end);
    const written = (after[3] ?? "") + scanner.plain.slice(end, longer);
    const pools = poolsOf(written, after.slice(1, 3));
    const [unit = "", named] = scanner.match(/ (pv|pm)s?(?![a-z])(?! ?[:=]? ?\d)/y, longer) ?? [];
    return { end: pools.some(({ pool }) => pool === named) ? longer + unit.length : longer, pools };
  }
  const points = scanner.match(pointsOrScaleHere, start);
  if (points) return { end: start + points[0].length, pools: [], scale: scaleIn(points) };
  const end = scanner.after(derived, start);
  return end > start ? { end, pools: [] } : undefined;
}

/** Reads the figure at `index`, unless it only opens a sentence, as in "2 PM por turno". */
export function figureAt(scanner: Scanner, index: number): Figure | undefined {
  const start = scanner.after(leadIn, index);
  const figure = bareFigureAt(scanner, start);
  if (!figure) return undefined;
  const { end, pools, scale } = figure;
  const goesOn = /^ \p{Ll}/u.test(scanner.text.slice(end, end + 2));
  if (goesOn && !scanner.match(/ (?:e|and|cada|each)\b/y, end) && !bareFigureAt(scanner, end + 1)) return undefined;
  return {
    pools,
    scale,
    end: scanner.after(/ (?:cada(?: um)?|each)\b/y, end),
    text: oneLine(scanner.text.slice(start, end)),
  };
}

/** Returns the figures of a text, or undefined if it holds anything else. */
export function onlyFigures(scanner: Scanner): Figure[] | undefined {
  const figures: Figure[] = [];
  const gap = /[\s,;./|()[\]-]*/y;
  for (let at = scanner.after(gap, 0); at < scanner.text.length; ) {
    const figure = figureAt(scanner, at);
    if (!figure) return undefined;
    figures.push(figure);
    at = scanner.after(gap, figure.end);
  }
  return figures.length > 0 ? figures : undefined;
}

export function applyFigure(draft: SheetDraft, figure: Figure): void {
  for (const { pool, value } of figure.pools) draft.set(pool, value, figure.text);
  if (figure.scale) draft.setScale(figure.scale, figure.text);
}

const count = "(?:[a-z]{0,2}\\$ ?)?[+-]?\\d{1,9}(?:[.,/]\\d{1,9}){0,3}";
const tally = new RegExp(
  `(?:(?:${tallyLabel})(?: ?[:=|-] ?|\\.{2,60} ?|\\s| ?\\()${count}\\)?(?: ?(?:${tallyLabel}|[a-z]{1,2}\\$?))?|${count} ?(?:de )?(?:${tallyLabel})|[a-z]{0,2}\\$ ?${count})(?= ?(?:[,;.|\\n(]|$|(?:${tallyLabel}|${poolWord})[: ]))`,
  "y",
);

/** Returns the end of a count such as `Pontos de Herói 20` or `30 moedas`, or `index` if none starts there. */
export const tallyEnd = (scanner: Scanner, index: number) => scanner.after(tally, index);
