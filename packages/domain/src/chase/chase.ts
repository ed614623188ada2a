import { setOrder } from "../encounter/initiative.ts";
import { startRound } from "../encounter/lifecycle.ts";
import { effectThatStops } from "../engine/owned-entries.ts";
import type { ActionRun } from "../engine/types.ts";
import { type Chase, participantOf } from "../model/state.ts";
import { isRace, stillIn } from "../model/track.ts";
import { yetToAttack, yetToRun } from "../model/turn-order.ts";
import type { Role } from "../model/vocabulary.ts";
import { judge } from "./fates.ts";
import { setGap } from "./start.ts";

export function openRound(run: ActionRun, chase: Chase): void {
  startRound(run, chase);
  if (chase.terrain !== chase.usualTerrain) run.emit({ type: "TerrainChanged", terrain: chase.usualTerrain });
  giveTurn(run, chase);
}

function giveTurn(run: ActionRun, chase: Chase): void {
  const id = yetToRun(chase)[0]?.id;
  const hasTurn = run.game.phase === "manoeuvres" && chase.toAct[0] === id;
  if (id && !hasTurn) run.emit({ type: "TurnGiven", toAct: [id], step: id });
}

/** After any action, once all its rolls are made: ends the chase, waits for a latecomer's initiative, or finds who acts next. */
export function advanceChase(run: ActionRun, chase: Chase): void {
  judge(run, chase);
  if (chase.over) return;
  if (run.allows({ type: "InitiativeAwaited" })) return run.emit({ type: "InitiativeAwaited" });
  const { phase } = run.game;
  if (phase === "initiative") {
    if (!run.allows({ type: "OrderSet" })) return;
    if (chase.round === 0) return begin(run, chase);
    setOrder(run, chase);
  }
  if (!run.allows({ type: "AttacksOpened" })) return giveTurn(run, chase);
  const toAct = yetToAttack(run.game, chase).flatMap(({ id }) =>
    effectThatStops(run, run.character(id), [id]) ? [] : id,
  );
  if (phase !== "attacks" || toAct.join() !== chase.toAct.join()) run.emit({ type: "AttacksOpened", toAct });
}

/** Ruling: with no gap given, it is 10 plus the lead in initiative of the best target over the best pursuer, and at least 1. */
function begin(run: ActionRun, chase: Chase): void {
  const best = (side: Role) =>
    Math.max(
      ...stillIn(chase).flatMap(({ id, role }) =>
        role === side ? (participantOf(chase, id)?.initiative?.total ?? 0) : [],
      ),
    );
  if (!isRace(chase) && chase.escapeAt === null) setGap(run, Math.max(1, 10 + best("target") - best("pursuer")));
  setOrder(run, chase);
  openRound(run, chase);
}
