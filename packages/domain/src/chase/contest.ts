import type { ActionRun } from "../engine/action-run.ts";
import { trigger } from "../engine/effects.ts";
import { requireEntry } from "../engine/lookup.ts";
import { changesFor, flatTerms, statTerms } from "../engine/modifiers.ts";
import { extra, roll } from "../engine/rolls.ts";
import { isTrained, travelSkills } from "../engine/skills.ts";
import type { CommandOf } from "../model/commands.ts";
import { type Refusal, refuse } from "../model/refusals.ts";
import { type Chase, type GameState, namesOf } from "../model/state.ts";
import { passOver } from "./attacks.ts";
import { openRound } from "./chase.ts";
import { otherSide, requireChase, type Side, sideRunBy } from "./runners.ts";

export interface GapRange {
  min?: number;
  max?: number;
}

/** A contest that the runner won. */
export interface Success {
  id: string;
  own: Side;
  other: Side;
  margin: number;
  critical: boolean;
  keepTerrain: boolean;
}

export interface Manoeuvre {
  side: Side["role"] | "either";
  gap?: GapRange;
  /** The requirement under the optional rule `errata`, where that differs. */
  errata?: GapRange;
  /** It wins the chase at once; any rolls that follow decide damage only. */
  wins?: true;
  effect?(run: ActionRun, success: Success): void;
}

export const requirementOf = ({ rules }: Pick<GameState, "rules">, { gap, errata }: Manoeuvre): GapRange =>
  (rules.includes("errata") ? errata : undefined) ?? gap ?? {};

export const isFor = (role: Side["role"], { side }: Manoeuvre): boolean => side === role || side === "either";

export function hindranceOfGap(game: GameState, chase: Chase, what: string, manoeuvre: Manoeuvre): Refusal | undefined {
  const gap = chase.gap ?? 0;
  const range = requirementOf(game, manoeuvre);
  const fits = gap >= (range.min ?? gap) && gap <= (range.max ?? gap);
  return fits ? undefined : { code: "gap-requirement", what, gap, ...range };
}

/** H + 1d, with training and the modifiers to that total. Neither F nor A is added, so a 6 has nothing to double. */
function contend(run: ActionRun, side: Side, purpose: "fa" | "fd") {
  const { chase, runner } = side;
  const changes = changesFor(run, runner, { kind: "contest", foe: otherSide(run, side).runner });
  const terms = [
    ...statTerms(runner, "H", changes),
    ...flatTerms(purpose === "fa" ? "FA" : "FD", changes),
    ...extra("training", isTrained(runner, travelSkills[chase.travel]) ? 1 : 0),
  ];
  const call = { step: `contest/${purpose}`, by: runner, purpose, count: 1 };
  return roll(run, call, () => terms, purpose === "fa" ? 6 : undefined);
}

export function declareManoeuvre(run: ActionRun, command: CommandOf<"DeclareManoeuvre">): void {
  const chase = requireChase(run);
  const { id, manoeuvre } = requireEntry(run.rulebook, "manoeuvre", command.manoeuvre ?? "correr");
  const own = sideRunBy(run, chase, run.character(command.character));
  const { name } = own.runner;
  if (run.game.phase === "attacks") {
    passOver(run, chase);
    openRound(run, chase);
  }
  run.allow("ManoeuvreDeclared");
  if (!chase.toAct.includes(own.runner.id)) refuse({ code: "not-your-turn", name, toAct: namesOf(chase, chase.toAct) });
  if (!manoeuvre || !isFor(own.role, manoeuvre)) refuse({ code: "wrong-side", name, what: id });
  const unmet = hindranceOfGap(run.game, chase, id, manoeuvre);
  if (unmet) refuse(unmet);

  run.emit({ type: "ManoeuvreDeclared", character: own.runner.id, manoeuvre: id });
  const other = otherSide(run, own);
  const { total, critical } = contend(run, own, "fa");
  trigger(run, own.runner, "contests");
  const margin = total - contend(run, other, "fd").total;
  run.emit({
    type: "ContestDecided",
    character: own.runner.id,
    success: margin > 0,
    margin,
    ...(run.secret && { secret: true }),
  });
  if (margin <= 0) return;
  if (manoeuvre.wins) run.emit({ type: "ChaseWon", side: own.number });
  manoeuvre.effect?.(run, { id, own, other, margin, critical, keepTerrain: command.keepTerrain === true });
}
