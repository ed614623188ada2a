export { decodeText } from "./decode.ts";
export type { Context } from "./play/cast.ts";
export { completeLine } from "./play/complete.ts";
export { makeLine } from "./play/make.ts";
export { explainMistake, isMistake, type Mistake } from "./play/mistakes.ts";
export { type LineRead, parseLine, retypedIn } from "./play/parse.ts";
export { describeSheet, parseSheets, type SheetWarning } from "./sheets/index.ts";
