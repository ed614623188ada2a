import { fieldOf, isStat } from "./labels.ts";
import { oneLine, trimOf } from "./scanner.ts";

const entities = new Map(Object.entries({ nbsp: " ", amp: "&", quot: '"', lt: "<", gt: ">", ndash: "-", mdash: "-" }));
const accents = new Map(
  Object.entries({ acute: "\u0301", grave: "\u0300", circ: "\u0302", tilde: "\u0303", cedil: "\u0327" }),
);

function entity(whole: string, name: string): string {
  const accent = accents.get(name.slice(1));
  if (accent) return `${name.charAt(0)}${accent}`.normalize("NFC");
  const code = name.startsWith("#") ? Number(name.slice(1)) : 0;
  if (code === 160) return " ";
  if (code === 8211 || code === 8212) return "-";
  return code >= 32 ? String.fromCodePoint(code) : (entities.get(name) ?? whole);
}

/** A scan or a decorated heading may use 一, ー or a box's line for a dash. In Chinese or Japanese they are letters. */
export const withPlainDashes = (text: string) =>
  text.replace(/[⁃⎯─━➖⸺⸻﹘]+|[\u3040-\u30ff\u3164\u3161\u4e00-\u9fff\uff70]+/g, (run) =>
    /^[⁃⎯─━➖⸺⸻﹘一ーｰㅡ]+$/.test(run) ? " - " : run,
  );

/** Most lines open with a letter and hold no character that markup is written with. */
const plainLine = /^[A-Za-zÀ-ÿ][A-Za-zÀ-ÿ\d ,;:.!?()/+%'"-]*$/;

/** Removes Markdown, HTML and BBCode from a line. A heading keeps one `#`, and a list item one `•`. */
export function lineWithoutMarkup(line: string): string {
  if (plainLine.test(line)) return oneLine(line);
  const bare = oneLine(
    withPlainDashes(line)
      .replace(/<\/?(?:p|b|i|u|em|strong|span|div|font|a|h\d|ul|ol|li|blockquote)(?: [^<>]{0,300})?>/gi, "")
      .replace(/\[\/?(?:b|i|u|center|quote|spoiler|code|size|color)(?:=[^[\]]{0,40})?\]/gi, "")
      .replace(/&(#\d{1,5}|[a-z]{2,7});/gi, entity)
      .replace(/!?\[([^[\]]{0,200})\]\((?:https?:|\/|#)[^()\s]{0,500}\)/g, "$1")
      .replace(/\\([*_[\]()#.+-])/g, "$1")
      .replace(/^[\s>]+/, "")
      .replace(/^(?:[-*+]\s|-(?=\p{L})|[•◦▪■●○►▶➤→·]|\d{1,3}[.)]\s(?=\D))\s*/u, "• ")
      .replace(/(\d\*(?=\d)|[\p{L}\d]_(?=[\p{L}\d]))|[*`_]|~~/gu, "$1")
      .replace(/\p{Extended_Pictographic}\p{Emoji_Modifier}?\ufe0f?\u200d?/gu, "")
      .replace(/\t+/g, " | "),
  );
  if (/^[-=_~|:#• ]*$/.test(bare)) return "";
  return trimOf(bare, " |", " |\\#").replace(/^[#=]+ ?/, "# ");
}

/** The last alternative passes over the rest of a number, so that no match starts inside one. */
const numberFirst =
  /([+-]?\d{1,9}(?:(?:[.,]| ?[-+/~] ?| ou | a )\d{1,9}){0,3}) (?:de|em) (força|habilidade|resistência|armadura|poder de fogo)|[\d+/~-]+/gi;

/** Rewrites "2 de Força, 3 de Habilidade…" with each label before its number. */
function labelsFirst(line: string): string {
  if (!/\d (?:de|em) /i.test(line) || [...line.matchAll(numberFirst)].filter(([, number]) => number).length < 3)
    return line;
  return line.replace(numberFirst, (whole, number?: string, label?: string) => (number ? `${label} ${number}` : whole));
}

const cellsOf = (line: string) => (/[|;]/.test(line) ? line.split(/[|;]/).map(oneLine) : line.split(" "));

/** Splits a text at its line ends, and at the HTML tags that stand for them. */
export const linesOf = (text: string) => text.replace(/<br ?\/?>\n?|<\/(?:p|div|li|h\d)>\n?/gi, "\n").split("\n");

/** Removes markup, and turns a row of labels over a row of numbers into one line of labelled numbers. */
export function withoutMarkup(source: string[]): string[] {
  const lines = source.map((line) => line && labelsFirst(lineWithoutMarkup(line)));
  for (const [i, line] of lines.entries()) {
    if (line.length < 9 || line.length > 200 || /\d/.test(line) || !/pdf|fogo|power/i.test(line)) continue;
    const labels = cellsOf(line);
    const row = lines[i + 1] ? i + 1 : i + 2;
    const values = cellsOf(lines[row] ?? "");
    if (labels.map(fieldOf).filter(isStat).length < 3 || values.length !== labels.length) continue;
    lines[i] = "";
    lines[row] = labels.map((label, column) => `${label}: ${values[column]}`).join("; ");
  }
  return lines;
}
