import { limits } from "@sumula/domain";
import { type Figure, onlyFigures, pointsOrScale, scaleIn, tallyEnd } from "./figures.ts";
import { fieldOf } from "./labels.ts";
import { matchesAfter, plainOf, quotedAt, Scanner, trimOf, withoutBrackets } from "./scanner.ts";
import { isAdjective, isTraitName } from "./trait-names.ts";
import { isSentence } from "./traits.ts";

/** A title is a name with the points total, scale or pools written beside it. */
export type Title = { name: string; figures: Figure[] };

const endsInPoints = new RegExp(`${pointsOrScale}$`, "g");
const pointsOrScaleAtEnd = (text: string) => matchesAfter(/(?:^|[ ,:;|-])$/, endsInPoints, text).next().value;
const trimPunctuation = (text: string) => trimOf(text, " •#|,;:./-", " |,;:=-([");

/** Takes "(8S)", ", 15 pontos" and the like off the end. With `strict`, a bare " 2S" may be part of the name. */
export function titleOf(line: string, strict = false): Title {
  const figures: Figure[] = [];
  let name = strict ? line.trim() : trimPunctuation(line);
  for (let turn = 0; turn < 4; turn++) {
    const from = Math.max(0, name.length - 80);
    const ending = trimOf(name.slice(from), "", ".");
    const group = /[([][^()[\]]*[)\]]$/.exec(ending);
    const inside = group && onlyFigures(new Scanner(group[0]));
    const mixed = group && !inside && pointsOrScaleAtEnd(plainOf(group[0].slice(0, -1)));
    const points = inside ? undefined : pointsOrScaleAtEnd(plainOf(ending));
    const punctuated = points && /(?:^|[,:;|-]) ?$/.test(ending.slice(0, points.index));
    // "Kami" alone is a name; a scale needs a total, a label or punctuation before it.
    const isPoints = points && (/^[a-z]+$/.test(points[0]) ? punctuated && points.index > 0 : punctuated || !strict);
    if (group && inside) {
      figures.push(...inside);
      name = trimPunctuation(name.slice(0, from + group.index));
    } else if (group && mixed) {
      figures.push({ text: group[0].slice(mixed.index, -1), end: 0, pools: [], scale: scaleIn(mixed) });
      name = `${trimPunctuation(name.slice(0, from + group.index + mixed.index))}${group[0].slice(-1)}`;
    } else if (points && isPoints) {
      figures.push({ text: ending.slice(points.index), end: 0, pools: [], scale: scaleIn(points) });
      name = trimPunctuation(name.slice(0, from + points.index));
    } else break;
  }
  if (strict) return { name, figures };
  // A trailing N is a Ningen points total whose number was left blank.
  name = trimPunctuation(name.replace(/(\S{3}) N$/, "$1"));
  const quoted = quotedAt(name, 0);
  return { name: quoted?.end === name.length ? quoted.text : name.replace(/^ficha d[aeo] /i, ""), figures };
}

function labelOf(line: string) {
  const [, label = "", value = ""] = /^[•#| ]*([^:=|;]{1,60})[:=|;](.*)$/.exec(line) ?? [];
  return { field: fieldOf(label) ?? fieldOf(trimPunctuation(line)), label, value };
}

const pointsOrScaleWithin = new RegExp(`(?=\\d)${pointsOrScale}\\)?(?=[,;.] | - )`, "g");

/**
 * Finds where a title ends on a line that has other fields too, as in "Zefa, 9N, humana" or "Nome: Zefa Raça: Anão".
 */
function titleLength(line: string): number {
  const outside = withoutBrackets(line.slice(0, 200));
  const [points] = matchesAfter(/[a-z](?:, |: | - | \()$/, pointsOrScaleWithin, plainOf(line.slice(0, 200)));
  if (points && (line[points.index - 1] === "(" ? points[0].endsWith(")") : outside[points.index] !== " "))
    return points.index + points[0].length;
  if (labelOf(line).field !== "name") return line.length;
  const labels = [...matchesAfter(/\S $/u, /\p{L}+(?=:)/gu, outside)];
  const second = labels.find((it) => it.index > line.indexOf(":") && fieldOf(it[0]));
  return second?.index ?? line.length;
}

const isPossibleName = (name: string) => /[\p{L}\p{N}]/u.test(name) && name.length <= limits.name;

/** Finds the name in a sentence that leads to the characteristics, as in "Na ponte espera um ogro velho (F3, …". */
function subjectOf(sentence: string): string {
  const words = sentence
    .replace(/ (?:tem|têm|possui|possuem|has|have|com|with|é|is)$/i, "")
    .split(" ")
    .slice(-6);
  const article = words.findLastIndex((word) =>
    /^(?:um|uma|uns|umas|[oa]s?|the|an|dois|duas|três|\d[\dd+]*)$/i.test(word),
  );
  const subject = words.slice(article + 1).join(" ");
  return (article >= 0 || words.length < 4) && !isSentence(subject) ? subject : "";
}

/** `start` is where the stat block begins in the text before its characteristics. */
export type Heading = Title & { start: number; titleStart: number; titleEnd: number };

function headingOnLine(
  before: string,
  lineStart: number,
  sharesLine: boolean,
): (Heading & { sure: boolean }) | undefined {
  const whole = before.slice(lineStart);
  if (!whole) return undefined;
  const line = sharesLine ? whole : whole.slice(0, titleLength(whole));
  const { field, value } = labelOf(line);
  if (field && field !== "name" && !(field === "stats" && trimPunctuation(value))) return undefined;
  const text = field ? value : line;
  const title = titleOf(text.replace(/[,;:. -]{1,3}(?:caracter[ií]sticas|atributos|stats) ?: ?$/i, ""));
  const outside = withoutBrackets(title.name);
  const breaks = [
    ...(sharesLine ? outside.matchAll(/[.!?;,] /g) : matchesAfter(/(?:\p{L}{4}|[\d)])$/u, /[.!?] /g, outside)),
  ];
  const cut = field ? 0 : (breaks.at(-1)?.index ?? -2) + 2;
  const last = trimOf(title.name.slice(cut), " ", " .");
  if (!last) return undefined;
  const sentence = !field && (isSentence(last) || / (?:has|com|with)$|^(?:e|and) /.test(last));
  const name = sentence && title.figures.length === 0 ? subjectOf(last) : last;
  const titleStart = cut > 0 ? lineStart + Math.max(0, line.indexOf(last)) : lineStart;
  return { ...title, name, start: titleStart, titleStart, titleEnd: lineStart + line.length, sure: !sentence };
}

const mostLinesUp = 40;

const onOneLine = (title: string) => title.replace(/\n+/, " ");

/** Finds the start of the line that ends at `end`, or of the line above if a name wraps as "Arqueira / Arcana" does. */
function titleStartAt(before: string, end: number, afterAnother: boolean): number {
  const start = before.lastIndexOf("\n", end - 1) + 1;
  if (start < 2 || start === end || end - start > limits.name) return start;
  const upper = before.lastIndexOf("\n", start - (before[start - 2] === "\n" ? 3 : 2)) + 1;
  const both = before.slice(upper, end);
  const [above = "", below = ""] = both.split("\n").filter(Boolean);
  const qualified = /^(?:# )?\p{L}+$/u.test(above) && isAdjective(below.split(/[,(]| -| \d/)[0]?.trim() ?? "");
  const wrapped = qualified && both.length <= limits.name && !both.includes(":");
  return wrapped && !(afterAnother && upper === 0) ? upper : start;
}

/** Looks up from the characteristics for a "Nome:" or a line with a points total, or else the nearest short line. */
function headingAbove(before: string, lineStart: number, afterAnother: boolean): Heading | undefined {
  let nearest: Heading | undefined;
  for (let end = lineStart - 1, seen = 0; end > 0 && seen < mostLinesUp; seen++) {
    const start = titleStartAt(before, end, afterAnother);
    const whole = onOneLine(before.slice(start, end));
    const line = whole.slice(0, titleLength(whole));
    const titleEnd = end - (whole.length - line.length);
    const placed = ({ name, figures }: Title) => ({ name, figures, start, titleStart: start, titleEnd });
    end = start - 1;
    if (afterAnother && start === 0) break;
    const { field, label, value } = labelOf(line);
    const isNamed = field === "name" || /^(?:ficha|sheet) ?$/i.test(label);
    if (isNamed && trimPunctuation(value)) return placed(titleOf(value));
    if (field === "traits" && nearest) break;
    if (field || (/[\d:]|escala/i.test(line) && onlyFigures(new Scanner(line.replace(/^[•#]/, ""))))) continue;
    if (/\d/.test(line) && tallyEnd(new Scanner(line), 0) > 0) continue;
    const title = titleOf(line);
    const marked = line.startsWith("#");
    if (!isPossibleName(title.name) || (trimPunctuation(value) && !marked && title.figures.length === 0 && label))
      continue;
    if (afterAnother && !marked && title.figures.length === 0 && isListEnd(before, start, title.name)) break;
    const prose =
      isSentence(title.name) ||
      (/[.!?]$/.test(title.name) && title.name.includes(" ")) ||
      /^\p{Ll}.*\.$/u.test(title.name);
    if (title.figures.length > 0 && (!prose || /(?:,|[(-]) ?\d[^,]{0,20}$/.test(line))) return placed(title);
    if (marked) return nearest ?? placed(title);
    if (!prose) nearest ??= placed({ ...title, name: trimOf(title.name, "", ".") });
  }
  return nearest;
}

/** Tests whether a line ends the previous block's traits. A lone "Goblin" is more likely the next name. */
function isListEnd(before: string, start: number, line: string): boolean {
  const items = line.split(/[,;] ?| e /, 10).map((item) => trimOf(item, " ", " ."));
  const runsOn = before.slice(Math.max(0, start - 2), start) === ",\n";
  return runsOn || ((items.length > 1 || line.endsWith(".")) && items.slice(-2).every(isTraitName));
}

/** `before` runs from the end of the previous block's characteristics, if `afterAnother`, to the start of this one's. */
export function findHeading(before: string, afterAnother: boolean): Heading {
  const lineStart = before.lastIndexOf("\n") + 1;
  const own = headingOnLine(before, lineStart, afterAnother && lineStart === 0);
  if (own?.sure) {
    const start = own.start === lineStart ? titleStartAt(before, own.start + own.name.length, afterAnother) : own.start;
    return { ...own, name: onOneLine(before.slice(start, own.start)) + own.name, start, titleStart: start };
  }
  const title = headingAbove(before, lineStart, afterAnother);
  const start = afterAnother && lineStart === 0 ? before.length : lineStart;
  const none = { name: "", figures: [], start, titleStart: start, titleEnd: start };
  return (own?.name && !title?.figures.length ? own : title) ?? none;
}
