import { limits } from "@sumula/domain";
import { normaliseTypography } from "../typography.ts";
import { readBlocks, readLine } from "./blocks.ts";
import { collect, type SheetOptions, type SheetsRead } from "./collect.ts";
import { isJson, readActors } from "./foundry.ts";
import { withoutMarkup } from "./markup.ts";
import { oneLine, printable } from "./scanner.ts";
import { findTable, readTable } from "./table.ts";

function tooLong(limit: "line" | "fileBytes", text: string, line?: number): SheetsRead {
  return {
    ok: false,
    ranges: [],
    problem: { code: "sheet-limit", limit, text: text.slice(0, 100), ...(line && { line }) },
  };
}

/** Reads stat blocks, a CSV or Foundry actors, whichever the text holds. */
export function parseSheets(input: string, options: SheetOptions = {}): SheetsRead {
  if (input.length > limits.fileBytes) return tooLong("fileBytes", input);
  const text = input.replace(/^\ufeff/, "").normalize("NFC");
  const json = text.replace(/^(?:```\w*|\/\/.*)$/gm, "");
  if (isJson(json)) return collect(readActors(json), options);
  const lines = text.split(/\r\n|[\n\r\v\f\u0085\u2028\u2029]/);
  const long = lines.findIndex((line) => line.length > limits.line);
  if (long >= 0) return tooLong("line", lines[long] ?? "", long + 1);
  const joined = printable(lines.join("\n"));
  const table = findTable(joined);
  return collect(table ? readTable(table) : readBlocks(withoutMarkup(normaliseTypography(joined))), options);
}

/** Reads the single stat block that follows `ficha` on a line of play. */
export function parseSheetLine(text: string): SheetsRead {
  if (text.length > limits.line) return tooLong("line", text);
  return collect(readLine(oneLine(normaliseTypography(printable(text.normalize("NFC"))))), {});
}
