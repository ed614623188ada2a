import { passOver } from "../encounter/turn.ts";
import { trigger } from "../engine/effects.ts";
import { requireEntry } from "../engine/lookup.ts";
import { changesFor, flatTerms, statTerms } from "../engine/modifiers.ts";
import { extra, roll } from "../engine/rolls.ts";
import { isTrained, travelSkills } from "../engine/skills.ts";
import type { ActionRun, GapRange, Manoeuvre, Side } from "../engine/types.ts";
import type { CommandOf } from "../model/commands.ts";
import { type Refusal, refuse } from "../model/refusals.ts";
import type { Chase, GameState } from "../model/state.ts";
import { openRound } from "./chase.ts";
import { otherSide, requireChase, sideRunBy } from "./runners.ts";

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
  if (run.game.phase === "attacks") {
    passOver(run, chase);
    openRound(run, chase);
  }
  run.require({ type: "ManoeuvreDeclared", character: own.runner.id });
  if (!isFor(own.role, manoeuvre)) refuse({ code: "wrong-side", name: own.runner.name, what: id });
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
