import type { Refusal } from "@sumula/domain";
import type { SheetRefusal } from "../sheets/refusals.ts";

/** What the parser needed at the point where it refused a line. */
export type Expectation =
  | "name"
  | "number"
  | "end"
  | "sides"
  | "parties"
  | "vehicle"
  | "modifier"
  | "rounds"
  | "pool"
  | "hours"
  | "formula"
  | "test"
  | "attackStat"
  | "hiddenPower"
  | "what"
  | "roll"
  | "action"
  | "rollOrAction"
  | "faces"
  | "actionLine"
  | "text"
  | "rule"
  | "terrain"
  | "chaseClause"
  | "raceClause"
  | "reaction"
  | "scope"
  | "damageType"
  | "power"
  | "label"
  | "noDice"
  | "quote"
  | "bracket"
  | "pack"
  | "link"
  | "oneName"
  | "newName"
  | "owner"
  | "adjustment"
  | "condition"
  | "attackFormula"
  | "fightClause"
  | "diceFirst";

/** A line or a sheet is refused for the way it is written, before any rule is applied. */
export type NotationRefusal =
  | { code: "line-unknown"; word: string; likely?: string }
  | { code: "line-expected"; expected: Expectation; found: string }
  | { code: "line-unknown-name"; name: string; likely?: string }
  | { code: "line-ambiguous-name"; name: string; choices: string[] }
  | { code: "line-other-die"; die: string }
  | { code: "line-nameless-sheet" }
  | { code: "line-no-files" }
  | { code: "line-unreadable-file"; path: string; cause: string }
  | SheetRefusal;

/** `parseLine` catches this and returns the refusal in it. */
export class LineRefused {
  readonly refusal: NotationRefusal | Refusal;
  constructor(refusal: NotationRefusal | Refusal) {
    this.refusal = refusal;
  }
}

export function refuseLine(refusal: NotationRefusal | Refusal): never {
  throw new LineRefused(refusal);
}

export const isNotationRefusal = (refusal: { code: string }): refusal is NotationRefusal =>
  /^(line|sheet)-/.test(refusal.code);
