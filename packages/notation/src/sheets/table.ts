import Papa from "papaparse";
import { normaliseTypography } from "../typography.ts";
import { wholeNumber } from "./amounts.ts";
import { readBody, readDamage } from "./body.ts";
import { applyNotes, valueAt } from "./characteristics.ts";
import { type Drafts, SheetDraft } from "./draft.ts";
import { applyFigure, onlyFigures } from "./figures.ts";
import { titleOf } from "./heading.ts";
import { type Field, fieldOf, isStat, labelsSpells, meansEmpty, scaleOf } from "./labels.ts";
import { lineWithoutMarkup } from "./markup.ts";
import { countLines, oneLine, Scanner, trimOf } from "./scanner.ts";
import { unwrap } from "./unwrap.ts";

const delimiters = [";", "\t", ",", "|"];
const mostTitleRows = 30;

/** Spreadsheets protect text with a leading apostrophe or `="…"`, which is not part of the cell. */
const cellText = (cell: string) =>
  normaliseTypography(cell)
    .trim()
    .replace(/^="(.*)"$|^'(?=[\d=+@-])(.*)$/, "$1$2");

/** A spreadsheet may also save a number as `1,2E+03`. */
function numberIn(cell: string): number | undefined {
  const scientific = /^\d(?:[.,]\d{1,15})?E\+\d\d$/i.test(cell);
  return wholeNumber(scientific ? String(Number(cell.replace(",", "."))).replace(".", "?") : cell);
}

function isHeader(fields: (Field | undefined)[]): boolean {
  return new Set(fields.filter(isStat)).size >= (fields.includes("name") ? 2 : 3);
}

type Table = { text: string; delimiter: string; line: number };

/** Returns the text from its header row on, if it is a table with one character in each row. */
export function findTable(text: string): Table | undefined {
  const lines = text.split("\n", mostTitleRows);
  let offset = 0;
  for (const [i, line] of lines.entries()) {
    for (const delimiter of line.length < 5000 ? delimiters : []) {
      const fields = line.split(delimiter).map((cell) => fieldOf(trimOf(cellText(cell), '" ')));
      if (!isHeader(fields)) continue;
      // A lone row of numbers under somebody's name is that character's stat block.
      const titled = !fields.includes("name") && fields[delimiter === "|" ? 1 : 0] && text.slice(0, offset).trim();
      return titled && (delimiter === "|" || delimiter === "\t")
        ? undefined
        : { text: text.slice(offset), delimiter, line: i + 1 };
    }
    offset += line.length + 1;
  }
  return undefined;
}

/** Each line of a cell is an item of a list, unless it was wrapped inside a name. */
function itemsOf(draft: SheetDraft, cell: string): string {
  const source = cell.split("\n");
  const { lines, pageNumbers } = unwrap(source.map(lineWithoutMarkup), source);
  for (const { text } of pageNumbers) draft.skip(text);
  return lines
    .map(({ text }) => text)
    .join("; ")
    .replace(/; (?=\()/g, " ");
}

function readCell(draft: SheetDraft, field: Exclude<Field, "stats" | "notes">, heading: string, cell: string): void {
  const text = oneLine(cell);
  const quoted = `${heading} ${text}`;
  if (isStat(field)) {
    const bare = text.replace(/^(?:pdf|[fhra]) ?(?=\d)/i, (label) => (fieldOf(label) === field ? "" : label));
    const { value, notes, end } = valueAt(new Scanner(bare), 0);
    draft.set(field, numberIn(bare) ?? (end === bare.length ? value : undefined), quoted);
    applyNotes(draft, field, notes);
  } else if (field === "name") {
    const title = titleOf(text, true);
    draft.name ??= title.name || text;
    for (const figure of title.figures) applyFigure(draft, figure);
  } else if (field === "pv" || field === "pm") {
    const figures = onlyFigures(new Scanner(`${field} ${text}`));
    draft.set(field, numberIn(text) ?? (figures?.length === 1 ? figures[0]?.pools[0]?.value : undefined), quoted);
  } else if (field === "scale" || field === "points") {
    const scale = scaleOf(text) ?? onlyFigures(new Scanner(text))?.find((figure) => figure.scale)?.scale;
    if (scale) draft.setScale(scale, text);
    else if (field === "scale") draft.refuse({ code: "sheet-scale", text });
  } else if (field === "traits") readBody(draft, itemsOf(draft, cell), "typed");
  else readDamage(draft, field, text);
}

function* rowsOf({ text, delimiter, line }: Table): Generator<{ cells: string[]; line: number; broken: boolean }> {
  if (delimiter === "|") {
    for (const [i, row] of text.split("\n").entries()) {
      const cells = row.trim().replace(/^\|/, "").split("|");
      yield { cells: cells.map(cellText).map(lineWithoutMarkup), line: line + i, broken: false };
    }
    return;
  }
  // A space between the separator and a quote would hide the quote from the parser.
  const tight = text.replaceAll(`${delimiter} "`, `${delimiter}"`);
  const { data, errors } = Papa.parse<string[]>(tight, { delimiter, newline: "\n" });
  const broken = new Set(errors.map(({ row }) => row));
  let at = line;
  for (const [i, cells] of data.entries()) {
    yield { cells: cells.map(cellText), line: at, broken: broken.has(i) };
    at += 1 + countLines(cells.join(""));
  }
}

export function* readTable(table: Table): Drafts {
  const total = countLines(table.text);
  let headings: string[] = [];
  let fields: (Field | undefined)[] = [];
  let previous: SheetDraft | undefined;
  let draft = new SheetDraft();
  const unread = new Set<string>();
  for (const { cells, line, broken } of rowsOf(table)) {
    draft.line = line;
    if (broken) {
      draft.refuse({ code: "sheet-csv-quote" });
      if (previous) yield { draft: previous, total };
      yield { draft, total };
      return;
    }
    const width = cells.findLastIndex(Boolean) + 1;
    if (width === 0) continue;
    const numbered = cells.some((cell, i) => isStat(fields[i]) && /\d/.test(cell));
    const asFields = numbered ? [] : cells.map(fieldOf);
    if (isHeader(asFields)) {
      [headings, fields] = [cells, asFields];
      if (!fields.includes("name") && !fields[0] && !/^(?:id|#|n[ºo°]\.?)$/i.test(cells[0] ?? "")) fields[0] = "name";
      continue;
    }
    const filled = cells.some((cell, i) => isStat(fields[i]) && cell);
    const isTotal = /^(?:total|totais|soma|m[eé]dia|average|sum):?$/i.test(cells.find(Boolean) ?? "");
    if (!filled || isTotal || (!numbered && width === 1)) {
      (previous ?? draft).skip(cells.filter(Boolean).join(" "), line);
      continue;
    }
    const last = fields.at(-1);
    if (width > fields.length && last !== "traits")
      draft.refuse({ code: "sheet-csv-cells", cells: width, columns: fields.length });
    // An unquoted list of traits in the last column is split into extra cells, which are joined again here.
    const lastCell = cells.slice(fields.length - 1, width).join(", ");
    for (const [i, field] of fields.entries()) {
      const cell = i === fields.length - 1 ? lastCell : (cells[i] ?? "");
      const heading = headings[i] ?? "";
      if (field === "name" ? !cell : meansEmpty(cell) && !cell.includes("?")) continue;
      if (field && field !== "notes" && field !== "stats") readCell(draft, field, heading, cell);
      else if (labelsSpells(heading)) readBody(draft, cell, "spells");
      else if (!unread.has(heading)) {
        unread.add(heading);
        draft.warnings.push({ code: "sheet-column", text: heading || String(i + 1) });
      }
    }
    const isVictory = !fields.includes("F") && headings.some((heading) => /^(?:p|poder|power)$/i.test(heading));
    if (isVictory) draft.refuse({ code: "sheet-victory" });
    if (previous) yield { draft: previous, total };
    [previous, draft] = [draft, new SheetDraft()];
  }
  if (previous) yield { draft: previous, total };
}
