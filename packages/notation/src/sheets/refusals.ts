import { type Rulebook, readTrait, type Stat } from "@sumula/domain";
import type { Range } from "./amounts.ts";

type Place = { line?: number; name?: string };
export type SheetLimit = "characteristic" | "pool" | "name" | "line" | "participants" | "fileBytes";

/** `others` holds the refusals of a file's later faulty sheets. */
export type SheetRefusal = SheetFault & { others?: SheetFault[] };

export type SheetFault = Place &
  (
    | { code: "sheet-none" }
    | { code: "sheet-several"; count: number }
    | { code: "sheet-victory" }
    | { code: "sheet-missing"; stats: Stat[] }
    | { code: "sheet-ambiguous"; text: string; range?: Range; likely?: string }
    | { code: "sheet-twice"; first: string; second: string }
    | { code: "sheet-too-low"; text: string; least: number }
    | { code: "sheet-limit"; limit: SheetLimit; text: string }
    | { code: "sheet-scale"; text: string; either?: true }
    | { code: "sheet-file-option"; text: string }
    | { code: "sheet-csv-quote" }
    | { code: "sheet-csv-cells"; cells: number; columns: number }
    | { code: "sheet-json"; detail: string }
    | { code: "sheet-not-actor"; field: string }
  );

export type SheetWarning = Place &
  (
    | { code: "sheet-skipped"; text: string }
    | { code: "sheet-skipped-more"; count: number }
    | { code: "sheet-left-out"; fault: SheetFault }
    | { code: "sheet-wrapped"; first: string; second: string; joined: boolean }
    | { code: "sheet-pool-doubt"; text: string; pool: "pv" | "pm" }
    | { code: "sheet-column"; text: string }
    | { code: "sheet-near-miss"; text: string; likely: string }
  );

/** Leaves out the warnings that take a pack's trait for a slip. The reader knows only the program's own. */
export const warningsUnder = (rulebook: Rulebook, warnings: readonly SheetWarning[]): SheetWarning[] =>
  warnings.filter((warning) => warning.code !== "sheet-near-miss" || !readTrait(warning.text, rulebook).id);
