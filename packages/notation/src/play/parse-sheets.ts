import { type Declaration, limits, type Sheet } from "@sumula/domain";
import { parseSheetLine, parseSheets, type ReadSheet, type SheetsRead, type SheetWarning } from "../sheets/index.ts";
import type { Cast } from "./cast.ts";
import { fail } from "./mistakes.ts";
import { Phrase, tokenise } from "./phrase.ts";
import { links } from "./words.ts";

export interface Sheets {
  commands: Declaration[];
  warnings: SheetWarning[];
}

const named = ({ name, ...sheet }: ReadSheet): Sheet =>
  name ? { name, ...sheet } : fail({ code: "line-nameless-sheet" });

function sheetsIn(read: SheetsRead): { sheets: Sheet[]; warnings: SheetWarning[] } {
  if (!read.ok) fail(read.problem);
  return {
    sheets: read.sheets.map(({ sheet }) => named(sheet)),
    warnings: read.sheets.flatMap(({ warnings }) => warnings),
  };
}

/** The path in `ficha de heróis.csv`, or in `ficha heróis.csv`. */
function pathIn(text: string): string | undefined {
  if (!/\.(txt|csv|tsv|json|jsonl|md)["']?$/i.test(text) || /pdf ?\d/i.test(text)) return undefined;
  const start = new Phrase(tokenise(text)).opening({ from: links.from })?.rest.tokens[0]?.start;
  return text.slice(start).replace(/^(["'])(.*)\1$/, "$2");
}

function load({ context }: Cast, path: string): SheetsRead {
  if (!context.load) fail({ code: "line-no-files" });
  let text: string;
  try {
    text = context.load(path);
  } catch (error) {
    fail({ code: "line-unreadable-file", path, cause: error instanceof Error ? error.message : String(error) });
  }
  return parseSheets(text);
}

export function additionsOf(cast: Cast, owner: "player" | "gm", text: string): Sheets {
  const [prefix = "", digits] = /^(\d{1,15}) ?[x×] +/i.exec(text) ?? [];
  const copies = Number(digits ?? 1);
  if (copies > limits.participants) fail({ code: "over-limit", limit: "participants" });
  if (copies < 1) fail({ code: "line-expected", expected: "number", found: prefix.trim() });
  const body = text.slice(prefix.length);
  const path = pathIn(body);
  const { sheets, warnings } = sheetsIn(path ? load(cast, path) : parseSheetLine(body));
  const commands = sheets.map((sheet): Declaration => {
    const ids = Array.from({ length: copies }, () => cast.context.newId());
    return { type: "AddCharacters", owner, sheet, ids, ...(digits && { numbered: true }) };
  });
  return { commands, warnings };
}

export function changesOf(cast: Cast, text: string): Sheets {
  const path = pathIn(text);
  const { sheets, warnings } = sheetsIn(path ? load(cast, path) : parseSheetLine(text));
  return {
    commands: sheets.map((sheet) => ({ type: "ChangeSheet", character: cast.named(sheet.name), sheet })),
    warnings,
  };
}

const sheetLabels =
  /\b(vantage(m|ns)|desvantage(m|ns)|per[ií]cias?|kits?|especializa[cç](ão|ões|ao|oes)|magias|advantages|disadvantages|skills|traits|escala|scale|dano|nome|name|for[cç]a|habilidade|resist[eê]ncia|armadura( extra)?|(in)?vulnerabilidade|fogo|pdf|pvs?|pms?|[fhra]) ?$/i;

/** Where the reason starts on a ruling that retypes a sheet: the last colon that is no part of the sheet. */
export function reasonColonIn(text: string): number {
  const colons = tokenise(text).filter(({ kind, text: mark }) => kind === "mark" && mark === ":");
  const isOpen = (before: string) => before.lastIndexOf("(") > before.lastIndexOf(")");
  const isReason = ({ start }: { start: number }) => {
    const before = text.slice(0, start);
    return /(pdf|poder de fogo):? ?\d/i.test(before) && !isOpen(before) && !sheetLabels.test(before.slice(-24));
  };
  return colons.slice(0, 50).find(isReason)?.start ?? -1;
}
