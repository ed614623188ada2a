export type { ReadSheet, SheetsRead } from "./draft.ts";
export { explainSheet, type SheetProblem, type SheetWarning } from "./problems.ts";
export { parseSheetLine, parseSheets } from "./read.ts";
export { describeSheet, makeSheet } from "./write.ts";
