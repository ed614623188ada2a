import type { Sheet } from "@sumula/domain";
import { parseSheets, type SheetRange, type SheetRefusal, type SheetWarning } from "@sumula/notation";
import { explainNotation } from "@sumula/wording";
import { lang } from "../ui/words.tsx";

/** What the GM chose for a block or a range is kept under its `key`, which stays when another block is edited. */
export interface Block {
  key: string;
  sheet: Omit<Sheet, "name"> & { name: string | null };
  warnings: string[];
}

export type AskedRange = SheetRange & { key: string; value: number | undefined };

export interface PastedSheets {
  /** Their figures mean nothing while `isSettled` is false. */
  blocks: Block[];
  /** Says why each of the other blocks could not be read. */
  faults: string[];
  ranges: AskedRange[];
  /** Every range has a value. */
  isSettled: boolean;
}

function withKeys<T>(items: T[], nameOf: (item: T) => string): (T & { key: string })[] {
  const seen = new Map<string, number>();
  return items.map((item) => {
    const name = nameOf(item);
    seen.set(name, (seen.get(name) ?? 0) + 1);
    return { ...item, key: `${seen.get(name)} ${name}` };
  });
}

/** Each fault is worded alone, since the advice for several is about the command line. */
const faultsOf = ({ others = [], ...first }: SheetRefusal) =>
  [first, ...others].map((one) => explainNotation(one, lang));

export function readPasted(
  text: string,
  values: Record<string, number | undefined>,
  isFalse = (_: SheetWarning) => false,
): PastedSheets {
  if (!text.trim()) return { blocks: [], faults: [], ranges: [], isSettled: true };
  const options = { range: "max", skip: true } as const;
  const first = parseSheets(text, options);
  const names = new Set(first.ok ? first.sheets.map(({ sheet }) => sheet.name) : []);
  const ranges = withKeys(first.ranges, ({ name, figure, min, max }) => `${name} ${figure} ${min} ${max}`)
    .filter(({ name }) => names.has(name))
    .map((range) => ({ ...range, value: values[range.key] }));
  const chosen = ranges.flatMap(({ id, value = Number.NaN, min, max }) =>
    Number.isInteger(value) && value >= min && value <= max ? [[id, value] as const] : [],
  );
  const read = chosen.length > 0 ? parseSheets(text, { ...options, choices: Object.fromEntries(chosen) }) : first;
  const isSettled = chosen.length === ranges.length;
  if (!read.ok) return { blocks: [], faults: faultsOf(read.problem), ranges, isSettled };
  const blocks = withKeys(read.sheets, ({ sheet }) => sheet.name ?? "").map(({ warnings, ...block }) => ({
    ...block,
    warnings: warnings.filter((warning) => !isFalse(warning)).map((warning) => explainNotation(warning, lang)),
  }));
  const faults = read.skipped.flatMap((one) => (one.code === "sheet-left-out" ? faultsOf(one.fault) : []));
  return { blocks, faults, ranges, isSettled };
}
