import { trigger } from "../engine/effects.ts";
import { foeTerm, statOf } from "../engine/modifiers.ts";
import { effectThat } from "../engine/owned-entries.ts";
import { dodgeTerms, rollPlain, test, testSkill } from "../engine/rolls.ts";
import { travelSkills } from "../engine/skills.ts";
import type { ActionRun, Side } from "../engine/types.ts";
import { bareAttack } from "../fight/attack.ts";
import { harm } from "../fight/damage.ts";
import { rollDefence } from "../fight/defence.ts";
import type { CommandOf } from "../model/commands.ts";
import type { Character } from "../model/state.ts";
import type { Term } from "../model/value-schemas.ts";
import type { Difficulty } from "../model/vocabulary.ts";
import { gain, isDown, nearestTo, requireChase, requireRunner, sideOf, standingIn } from "./teams.ts";

export const steers = (run: ActionRun, { chase, runner }: Side, step: string, difficulty: Difficulty, more?: Term[]) =>
  testSkill(run, { step, by: runner, skill: travelSkills[chase.travel] }, difficulty, more);

/** An obstacle or a collision costs everybody in that team their charged attacks. */
function loseCharges(run: ActionRun, side: Side): void {
  for (const person of standingIn(run, side.team)) trigger(run, person, "crashes");
}

export function placeObstacle(run: ActionRun, { character, difficulty = "normal" }: CommandOf<"PlaceObstacle">): void {
  run.require({ type: "ObstacleMet" });
  const chase = requireChase(run);
  const team = requireRunner(chase, run.character(character));
  const side = sideOf(run, chase, team, team.role === "target" ? "target" : "pursuer", nearestTo(chase, team));
  const { runner } = side;
  run.emit({ type: "ObstacleMet", character, difficulty });
  loseCharges(run, side);
  if (!steers(run, side, "obstacle/test", difficulty)) return crashCheck(run, side, { provoked: false });
  const ability = [{ source: "H", value: 0 - statOf(run, runner, "H") }];
  const lost = rollPlain(run, { step: "obstacle/gap", by: runner, purpose: "gap", count: 1 }, ability);
  if (lost > 0) gain(run, side, -lost, "obstacle");
}

interface Crash {
  /** Whether an opponent brought it about, by a manoeuvre or an attack. */
  provoked: boolean;
  terms?: Term[];
  step?: string;
}

/** A hard skill test; a runner who fails it loses 2d of ground and is hit. */
export function crashCheck(run: ActionRun, side: Side, { provoked, terms, step = `crash:${side.role}` }: Crash): void {
  const { team, runner, body } = side;
  if (isDown(run, team) || steers(run, side, `${step}/test`, "hard", terms)) return;
  run.emit({ type: "RunnerCollided", character: runner.id });
  loseCharges(run, side);
  if (!run.contest?.wins) {
    gain(run, side, -rollPlain(run, { step: `${step}/gap`, by: runner, purpose: "gap", count: 2 }), "collision");
  }
  harm(run, { target: body, margin: hit(run, side, step, provoked), step });
}

/** 2d, plus the other runner's H if that side caused it, against a normal FD. Returns the margin. */
export function hit(run: ActionRun, side: Side, step: string, provoked: boolean): number {
  const push = provoked ? [foeTerm(run, side.foe, 1)] : [];
  const fa = rollPlain(run, { step: `${step}/damage`, by: side.runner, purpose: "damage", count: 2 }, push);
  return fa - rollDefence(run, side.body, bareAttack, `${step}/fd`);
}

/** Ruling: when there is damage to halve, the dodge is always tried, and needs no optional rule. */
export function dodgesForHalf(run: ActionRun, side: Side, by: Character, damage: number, step: string): boolean {
  if (damage <= 0 || effectThat(run, by, "cannotDodge") || effectThat(run, by, "helpless")) return false;
  return test(run, { step: `${step}/dodge`, by, purpose: "dodge" }, dodgeTerms(run, by, side.foe));
}
