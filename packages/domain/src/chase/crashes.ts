import type { Act } from "../action/act.ts";
import { foeTerm, statOf } from "../action/arithmetic.ts";
import { happen } from "../action/effects.ts";
import { dodgeTerms, rollPlain, test, testSkill } from "../action/rolls.ts";
import { effectThat } from "../action/rulebook.ts";
import { travelSkills } from "../adventure/skills.ts";
import type { CommandOf } from "../commands.ts";
import { bareAttack } from "../fight/attack.ts";
import { harm } from "../fight/damage.ts";
import { rollDefence } from "../fight/defence.ts";
import type { Character } from "../table.ts";
import type { Difficulty, Term } from "../vocabulary.ts";
import { gain, isOut, otherSide, requireChase, type Side, sideRunBy, standingOn } from "./runners.ts";

export const steers = (act: Act, { chase, runner }: Side, step: string, difficulty: Difficulty, more?: Term[]) =>
  testSkill(act, { step, by: runner, skill: travelSkills[chase.travel] }, difficulty, more);

/** A jolt costs everybody on that side their charged attacks. */
function jolt(act: Act, side: Side): void {
  for (const person of standingOn(act, side)) happen(act, person, "crashes");
}

export function placeObstacle(act: Act, { character, difficulty = "normal" }: CommandOf<"PlaceObstacle">): void {
  act.allow("ObstacleMet");
  const side = sideRunBy(act, requireChase(act), act.character(character));
  const { runner } = side;
  act.emit({ type: "ObstacleMet", character, difficulty });
  jolt(act, side);
  if (!steers(act, side, "obstacle/test", difficulty)) return crashCheck(act, side, { provoked: false });
  const ability = [{ source: "H", value: 0 - statOf(act, runner, "H") }];
  const lost = rollPlain(act, { step: "obstacle/gap", by: runner, purpose: "gap", count: 1 }, ability);
  if (lost > 0) gain(act, side, -lost, "obstacle");
}

interface Crash {
  /** Whether an opponent brought it about, by a manoeuvre or an attack. */
  provoked: boolean;
  terms?: Term[];
  step?: string;
}

/** A hard skill test; a runner who fails it loses 2d of gap and is hit. */
export function crashCheck(act: Act, side: Side, { provoked, terms, step = `crash:${side.role}` }: Crash): void {
  const { chase, runner, body } = side;
  if (isOut(act, chase.runners[side.number]) || steers(act, side, `${step}/test`, "hard", terms)) return;
  act.emit({ type: "RunnerCollided", character: runner.id });
  jolt(act, side);
  if (chase.won === null) {
    gain(act, side, -rollPlain(act, { step: `${step}/gap`, by: runner, purpose: "gap", count: 2 }), "collision");
  }
  harm(act, { target: body, margin: hit(act, side, step, provoked), step });
}

/** 2d, plus the other runner's H if that side caused it, against a normal FD. Returns the margin. */
export function hit(act: Act, side: Side, step: string, provoked: boolean): number {
  const push = provoked ? [foeTerm(act, otherSide(act, side).runner, 1)] : [];
  const fa = rollPlain(act, { step: `${step}/damage`, by: side.runner, purpose: "damage", count: 2 }, push);
  return fa - rollDefence(act, side.body, bareAttack, `${step}/fd`);
}

/** Ruling: when there is damage to halve, the dodge is always tried, and needs no optional rule. */
export function dodgesForHalf(act: Act, side: Side, by: Character, damage: number, step: string): boolean {
  if (damage <= 0 || effectThat(act, by, "cannotDodge") || effectThat(act, by, "helpless")) return false;
  return test(act, { step: `${step}/dodge`, by, purpose: "dodge" }, dodgeTerms(act, by, otherSide(act, side).runner));
}
