import type { Steps } from "@sumula/domain";
import type { RangeEnd } from "./amounts.ts";
import type { Drafts, ReadSheet, WrittenRange } from "./draft.ts";
import type { SheetFault, SheetRefusal, SheetWarning } from "./refusals.ts";

export interface SheetOptions {
  /** The end to take of every range that neither `choices` nor the sheet itself settles. */
  range?: RangeEnd | undefined;
  /** A value within each range, by the range's `id`. */
  choices?: Readonly<Record<string, number>> | undefined;
  /** Leaves faulty sheets out, instead of refusing the whole text. */
  skip?: boolean | undefined;
  progress?: (done: number, total: number) => void;
}

/** `id` stays the same for as long as the text does. `name` is that of the sheet. */
export type SheetRange = WrittenRange & { id: string; name: string | null };

/** `ranges` lists every range in the text, settled or not, so that a page can ask for each. */
export type SheetsRead = { ranges: SheetRange[] } & (
  | { ok: true; sheets: { sheet: ReadSheet; warnings: SheetWarning[] }[]; skipped: SheetWarning[] }
  | { ok: false; problem: SheetRefusal }
);

/** Returns all the sheets or all the refusals, so that a file is half read only when `skip` asks for it. */
export function* collect(drafts: Drafts, options: SheetOptions): Steps<SheetsRead> {
  const sheets = [];
  const faults: SheetFault[] = [];
  const ranges: SheetRange[] = [];
  for (const { draft, total } of drafts) {
    const count = sheets.length + faults.length + 1;
    const sheet = draft.finish((range, asked) => {
      const id = `${count}.${range.figure}`;
      const end = asked ?? options.range;
      ranges.push({ ...range, id, name: draft.name });
      return options.choices?.[id] ?? (end && range[end]);
    });
    if ("code" in sheet) faults.push(sheet);
    else sheets.push({ sheet, warnings: draft.warnings });
    options.progress?.(count, total);
    yield;
  }
  // After an unclosed quote the rows cannot be told apart, so there is no saying what would be left out.
  const skips = options.skip && !faults.some(({ code }) => code === "sheet-csv-quote");
  if (sheets.length > 0 && (skips || faults.length === 0))
    return { ok: true, sheets, ranges, skipped: faults.map((fault) => ({ code: "sheet-left-out", fault })) };
  const [first = { code: "sheet-none" }, ...others] = faults;
  return { ok: false, ranges, problem: { ...first, ...(others.length > 0 && { others }) } };
}
