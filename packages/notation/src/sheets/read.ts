import { atOnce, limits, type Steps } from "@sumula/domain";
import { normaliseTypography } from "../typography.ts";
import { readBlocks, readLine } from "./blocks.ts";
import { collect, type SheetOptions, type SheetsRead } from "./collect.ts";
import { isJson, readActors } from "./foundry.ts";
import { oneLine, printable } from "./scanner.ts";
import { findTable, readTable } from "./table.ts";

function tooLong(limit: "line" | "fileBytes", text: string, line?: number): SheetsRead {
  return {
    ok: false,
    ranges: [],
    problem: { code: "sheet-limit", limit, text: text.slice(0, 100), ...(line && { line }) },
  };
}

/** Reads stat blocks, a CSV or Foundry actors, whichever the text holds, with a step for each sheet. */
export function* parseSheetsInSteps(input: string, options: SheetOptions = {}): Steps<SheetsRead> {
  if (input.length > limits.fileBytes) return tooLong("fileBytes", input);
  const text = input.replace(/^\ufeff/, "").normalize("NFC");
  const json = text.replace(/^(?:```\w*|\/\/.*)$/gm, "");
  if (isJson(json)) return yield* collect(readActors(json), options);
  const lines = text.split(/\r\n|[\n\r\v\f\u0085\u2028\u2029]/);
  const long = lines.findIndex((line) => line.length > limits.line);
  if (long >= 0) return tooLong("line", lines[long] ?? "", long + 1);
  // A soft hyphen is visible at the end of a line.
  const joined = printable(lines.join("\n")).replaceAll("\u00ad\n", "-\n");
  const table = findTable(joined);
  return yield* collect(table ? readTable(table) : readBlocks(normaliseTypography(joined)), options);
}

export const parseSheets = atOnce(parseSheetsInSteps);

/** Reads the single stat block that follows `ficha` on a line of play. */
export function parseSheetLine(text: string): SheetsRead {
  if (text.length > limits.line) return tooLong("line", text);
  return atOnce(collect)(readLine(oneLine(normaliseTypography(printable(text.normalize("NFC"))))), {});
}
