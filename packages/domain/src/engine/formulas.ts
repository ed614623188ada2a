import { refuse } from "../model/refusals.ts";
import type { Character } from "../model/state.ts";
import type { Formula, Term } from "../model/value-schemas.ts";
import type { RollRequest } from "./action-input.ts";
import { changesFor, statTerms, sum, totalOf } from "./modifiers.ts";
import { extra } from "./rolls.ts";
import type { ActionRun, GameContext } from "./types.ts";

const signed = ({ minus }: Formula[number], value: number) => (minus ? 0 - value : value);

/** A characteristic that is added once is shown with what changes it. Any other is shown as it stands. */
function termsOf(context: GameContext, who: Character | null, formula: Formula): Term[] {
  return formula.flatMap((part): Term[] => {
    if ("dice" in part) return [];
    if ("number" in part) return extra("modifier", signed(part, part.number));
    if (!who) refuse({ code: "needs-character" });
    const terms = statTerms(who, part.stat, changesFor(context, who, { kind: "still" }));
    const isAlone = formula.filter((other) => "stat" in other && other.stat === part.stat).length === 1;
    return isAlone && !part.minus ? terms : [{ source: part.stat, value: signed(part, totalOf(terms)) }];
  });
}

export const hasDice = (formula: Formula): boolean => formula.some((part) => "dice" in part);

export const diceIn = (formula: Formula): number => sum(formula.map((part) => ("dice" in part ? part.dice : 0)));

export interface FormulaRoll extends Omit<RollRequest, "count"> {
  label?: string;
  /** The entries or causes that the roll is shown under. */
  names?: string[];
}

/** What a formula comes to. All its dice are one roll, with the faces in the order written. With no dice, none is made. */
export function rollFormula(run: ActionRun, { label, names = [], ...request }: FormulaRoll, formula: Formula): number {
  const terms: Term[] = [...termsOf(run, request.by, formula), ...names.map((source) => ({ source, value: 0 }))];
  if (!hasDice(formula)) return totalOf(terms);
  const groups = formula.filter((part) => "dice" in part);
  const count = diceIn(formula);
  const { roll, faces, secret } = run.die({ ...request, count, ...(names.includes("healing") && { healing: true }) });
  const isSubtracted = groups.flatMap(({ dice, minus }) => Array.from({ length: dice }, () => minus));
  for (const [face, value] of faces.entries()) {
    if (isSubtracted[face]) terms.push({ source: "subtracted", face, value: -2 * value });
  }
  const total = sum(faces) + totalOf(terms);
  const { by, purpose } = request;
  run.emit({
    type: "RollMade",
    roll,
    by: by?.id ?? null,
    purpose,
    ...(label && { label }),
    faces,
    terms,
    total,
    ...(secret && { secret }),
  });
  return total;
}
