export { decodeText } from "./decode.ts";
export { completeLine } from "./play/complete.ts";
export { attackFormulaText, formulaText } from "./play/line-writer.ts";
export { makeLine } from "./play/make.ts";
export { conditionText, overridesText } from "./play/make-definitions.ts";
export type { Context } from "./play/name-resolver.ts";
export { parseAttackFormula, parseFormula, parseLine, retypedIn } from "./play/parse.ts";
export { type Expectation, isNotationRefusal, type NotationRefusal } from "./play/refusals.ts";
export {
  damageWords,
  diceLabels,
  difficultyWords,
  pointWords,
  ruleWords,
  type Spellings,
  terrainWords,
  travelWords,
} from "./play/words.ts";
export type { SheetOptions, SheetRange } from "./sheets/collect.ts";
export { parseSheetLine, parseSheets, parseSheetsInSteps } from "./sheets/read.ts";
export { type SheetLimit, type SheetRefusal, type SheetWarning, warningsUnder } from "./sheets/refusals.ts";
export { describeSheet } from "./sheets/write.ts";
