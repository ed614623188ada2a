import { declareAction, extraIn, passOver } from "../encounter/turn.ts";
import { trigger } from "../engine/effects.ts";
import { requireEntry } from "../engine/lookup.ts";
import { changesFor, flatTerms, statTerms } from "../engine/modifiers.ts";
import { extra, roll } from "../engine/rolls.ts";
import { isTrained, travelSkills } from "../engine/skills.ts";
import type { ActionRun, GapRange, Manoeuvre, Side } from "../engine/types.ts";
import type { CommandOf } from "../model/commands.ts";
import { type Refusal, refuse } from "../model/refusals.ts";
import type { Chase, GameState } from "../model/state.ts";
import type { AttackFormula } from "../model/value-schemas.ts";
import { openRound } from "./chase.ts";
import { isOut, otherSide, requireChase, sideRunBy } from "./runners.ts";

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
  const decided = purpose === "fa" ? run.overrides?.fa : undefined;
  const { stats, dice, bonus }: AttackFormula = decided ?? { stats: ["H"], dice: 1, bonus: 0 };
  const terms = [
    ...stats.flatMap((stat) => statTerms(runner, stat, changes)),
    ...(decided ? [{ source: "decision", value: bonus }] : []),
    ...flatTerms(purpose === "fa" ? "FA" : "FD", changes),
    ...extra("training", isTrained(run, runner, travelSkills[chase.travel]) ? 1 : 0),
  ];
  const call = { step: `contest/${purpose}`, by: runner, purpose, count: dice };
  return roll(run, call, () => terms, purpose === "fa" ? 6 : undefined);
}

export function declareManoeuvre(run: ActionRun, command: CommandOf<"DeclareManoeuvre">): void {
  const chase = requireChase(run);
  const { id, manoeuvre } = requireEntry(run.rulebook, "manoeuvre", command.manoeuvre ?? "correr");
  const own = sideRunBy(run, chase, run.character(command.character));
  if (run.game.phase === "attacks" && !run.overrides?.extra) {
    passOver(run, chase);
    // A condition can fell a runner whose turn is passed over, and that ends the chase.
    if (chase.runners.some((runner) => isOut(run, runner))) return;
    openRound(run, chase);
  }
  const declared = { type: "ManoeuvreDeclared", character: own.runner.id, manoeuvre: id } as const;
  run.require({ ...declared, ...extraIn(run) });
  if (!isFor(own.role, manoeuvre)) refuse({ code: "wrong-side", name: own.runner.name, what: id });
  const unmet = hindranceOfGap(run.game, chase, id, manoeuvre);
  if (unmet) refuse(unmet);

  declareAction(run, declared);
  const other = otherSide(run, own);
  run.overrides?.unhurt.add(other.body.id);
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
