import { type Declaration, limits, normaliseName, type Sheet } from "@sumula/domain";
import { rangeEndNamed } from "../sheets/amounts.ts";
import type { SheetOptions } from "../sheets/collect.ts";
import type { ReadSheet } from "../sheets/draft.ts";
import { parseSheetLine, parseSheets } from "../sheets/read.ts";
import { type SheetWarning, warningsUnder } from "../sheets/refusals.ts";
import type { NameResolver } from "./name-resolver.ts";
import { colonsIn, phraseOf } from "./phrase.ts";
import { refuseLine } from "./refusals.ts";
import { connectives } from "./words.ts";

interface SheetCommands {
  commands: Declaration[];
  warnings: SheetWarning[];
}

const named = ({ name, ...sheet }: ReadSheet): Sheet =>
  name ? { name, ...sheet } : refuseLine({ code: "line-nameless-sheet" });

function sheetsIn(resolver: NameResolver, text: string): { sheets: Sheet[]; warnings: SheetWarning[] } {
  const file = fileIn(text);
  const read = file ? parseSheets(load(resolver, file.path), file.options) : parseSheetLine(text);
  if (!read.ok) refuseLine(read.problem);
  return {
    sheets: read.sheets.map(({ sheet }) => named(sheet)),
    warnings: warningsUnder(resolver.rulebook, [...read.sheets.flatMap(({ warnings }) => warnings), ...read.skipped]),
  };
}

/** Finds the path and the options in `ficha heróis.csv` or `pdm de bestiário.txt; mínimo; pular`. */
function fileIn(text: string): { path: string; options: SheetOptions } | undefined {
  const [, file, clauses = ""] = /^(.*\.(?:txt|csv|tsv|json|jsonl|md)["']?) ?((?:;[^;]*){0,3})$/i.exec(text) ?? [];
  if (!file || /pdf ?\d/i.test(text)) return undefined;
  const options: SheetOptions = {};
  for (const clause of clauses
    .split(";")
    .map((it) => it.trim())
    .filter(Boolean)) {
    const range = rangeEndNamed(clause);
    if (range && options.range && range !== options.range)
      refuseLine({ code: "sheet-twice", first: options.range, second: clause });
    if (range) options.range = range;
    else if (/^(?:pular?|skip)$/i.test(clause)) options.skip = true;
    else refuseLine({ code: "sheet-file-option", text: clause });
  }
  const start = phraseOf(file).opening({ from: connectives.from })?.rest.tokens[0]?.start;
  return { path: file.slice(start).replace(/^(["'])(.*)\1$/, "$2"), options };
}

export function load({ context }: NameResolver, path: string): string {
  if (!context.load) refuseLine({ code: "line-no-files" });
  try {
    return context.load(path);
  } catch (error) {
    refuseLine({ code: "line-unreadable-file", path, cause: error instanceof Error ? error.message : String(error) });
  }
}

export function additionsOf(resolver: NameResolver, owner: "player" | "gm", text: string): SheetCommands {
  const [prefix = "", digits] = /^(\d{1,15}) ?[x×] +/i.exec(text) ?? [];
  const copies = Number(digits ?? 1);
  if (copies > limits.participants) refuseLine({ code: "over-limit", limit: "participants" });
  if (copies < 1) refuseLine({ code: "line-expected", expected: "number", found: prefix.trim() });
  const written = text.slice(prefix.length);
  const fromPack = resolver.rulebook.sheets?.get(normaliseName(written));
  // A script may install the pack that has the sheet, so a name alone is left for when its line is played.
  if (!fromPack && resolver.context.anyName && /^[\p{L}' -]+$/u.test(written)) return { commands: [], warnings: [] };
  const { sheets, warnings } = fromPack ? { sheets: [fromPack], warnings: [] } : sheetsIn(resolver, written);
  const commands = sheets.map((sheet): Declaration => {
    const ids = Array.from({ length: copies }, () => resolver.context.newId());
    return { type: "AddCharacters", owner, sheet, ids, ...(digits && { numbered: true }) };
  });
  return { commands, warnings };
}

export function changesOf(resolver: NameResolver, text: string): SheetCommands {
  const { sheets, warnings } = sheetsIn(resolver, text);
  return {
    commands: sheets.map((sheet) => ({ type: "ChangeSheet", character: resolver.named(sheet.name), sheet })),
    warnings,
  };
}

const sheetLabels =
  /\b(vantage(m|ns)|desvantage(m|ns)|per[ií]cias?|kits?|especializa[cç](ão|ões|ao|oes)|magias|advantages|disadvantages|skills|traits|escala|scale|dano|nome|name|for[cç]a|habilidade|resist[eê]ncia|armadura( extra)?|(in)?vulnerabilidade|fogo|pdf|pvs?|pms?|[fhra]) ?$/i;

/** Finds where the reason starts in a ruling that retypes a sheet: at the first colon that is no part of the sheet. */
export function reasonColonIn(text: string): number {
  const isOpen = (before: string) => before.lastIndexOf("(") > before.lastIndexOf(")");
  const isReason = ({ start }: { start: number }) => {
    const before = text.slice(0, start);
    return /(pdf|poder de fogo):? ?\d/i.test(before) && !isOpen(before) && !sheetLabels.test(before.slice(-24));
  };
  return colonsIn(text).slice(0, 50).find(isReason)?.start ?? -1;
}
