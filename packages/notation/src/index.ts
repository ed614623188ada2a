export { decodeText } from "./decode.ts";
export type { Context } from "./play/cast.ts";
export { completeLine } from "./play/complete.ts";
export { makeLine } from "./play/make.ts";
export { explainMistake, isMistake, type Mistake } from "./play/mistakes.ts";
export { type LineRead, parseLine, retypedIn } from "./play/parse.ts";
export type { SheetWarning } from "./sheets/problems.ts";
export { parseSheets } from "./sheets/read.ts";
export { describeSheet } from "./sheets/write.ts";
