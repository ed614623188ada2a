import { setOrder } from "../encounter/initiative.ts";
import { admit, endEncounter, named, startRound } from "../encounter/lifecycle.ts";
import { effectThat } from "../engine/owned-entries.ts";
import type { ActionRun } from "../engine/types.ts";
import type { CommandOf } from "../model/commands.ts";
import { refuse } from "../model/refusals.ts";
import { type Chase, participantOf, type Runner } from "../model/state.ts";
import { nextRunner, runningOrder, yetToAttack } from "../model/turn-order.ts";
import { isOut } from "./runners.ts";

export function startChase(run: ActionRun, command: CommandOf<"StartChase">): void {
  const { pursuers, targets, gap, escapeAt, terrain = "open", attackModifier = 0 } = command;
  run.require({ type: "ChaseStarted" });
  if (escapeAt !== undefined && (gap === undefined || escapeAt <= gap)) refuse({ code: "escape-needs-gap" });
  admit(
    run,
    [pursuers, targets].flatMap(({ people, vehicle }) => (vehicle ? [...people, vehicle] : people)),
  );
  const party = ({ people, vehicle }: typeof pursuers) => ({
    people: people.map((id) => named(run, id)),
    ...(vehicle && { vehicle: named(run, vehicle) }),
  });
  const travel = command.travel ?? (pursuers.vehicle || targets.vehicle ? "driving" : "foot");
  run.emit({
    type: "ChaseStarted",
    pursuers: party(pursuers),
    targets: party(targets),
    travel,
    terrain,
    attackModifier,
  });
  const [pursuer = "", target = ""] = [pursuers.people[0], targets.people[0]];
  if (gap) run.emit({ type: "GapSet", pursuer, target, gap, escapeAt: escapeAt ?? 3 * gap });
}

export function openRound(run: ActionRun, chase: Chase): void {
  startRound(run, chase);
  if (chase.terrain !== chase.usualTerrain) run.emit({ type: "TerrainChanged", terrain: chase.usualTerrain });
  giveTurn(run, runningOrder(chase)[0]);
}

const giveTurn = (run: ActionRun, { id }: Runner) => run.emit({ type: "TurnGiven", toAct: [id], step: id });

/** After any action, once all its rolls are made: ends the chase, or finds who acts next. */
export function advanceChase(run: ActionRun, chase: Chase): void {
  const [pursuer, target] = chase.runners;
  const [pursuerOut, targetOut] = [isOut(run, pursuer), isOut(run, target)];
  if (chase.won !== null) return endEncounter(run, chase, chase.won);
  if (pursuerOut || targetOut)
    return endEncounter(run, chase, pursuerOut && targetOut ? undefined : pursuerOut ? 1 : 0);
  if (chase.gap === 0) return endEncounter(run, chase, 0);
  if (chase.gap !== null && chase.escapeAt !== null && chase.gap >= chase.escapeAt) return endEncounter(run, chase, 1);

  const { phase } = run.game;
  if (run.allows({ type: "OrderSet" })) return begin(run, chase);
  if (run.allows({ type: "AttacksOpened" })) {
    const toAct = yetToAttack(run.game, chase).flatMap(({ id }) =>
      effectThat(run, run.character(id), "losesTurn") ? [] : id,
    );
    if (phase !== "attacks" || toAct.join() !== chase.toAct.join()) run.emit({ type: "AttacksOpened", toAct });
  }
  const next = nextRunner(chase);
  if (next && phase === "contest") giveTurn(run, next);
}

/** Ruling: with no gap given, it is 10 plus the target's lead in initiative, and at least 1. */
function begin(run: ActionRun, chase: Chase): void {
  const [{ id: pursuer }, { id: target }] = chase.runners;
  const total = (id: string) => participantOf(chase, id)?.initiative?.total ?? 0;
  const gap = Math.max(1, 10 + total(target) - total(pursuer));
  if (chase.gap === null) run.emit({ type: "GapSet", pursuer, target, gap, escapeAt: 3 * gap });
  setOrder(run, chase);
  openRound(run, chase);
}
