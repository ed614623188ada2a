import { setOrder } from "../encounter/initiative.ts";
import { endEncounter, startRound } from "../encounter/lifecycle.ts";
import { loseTurn } from "../encounter/turn.ts";
import { trigger } from "../engine/effects.ts";
import { effectThat } from "../engine/owned-entries.ts";
import type { ActionRun } from "../engine/types.ts";
import { type Fight, isStanding, type Participant, participantOf } from "../model/state.ts";
import { compareInitiative } from "../model/turn-order.ts";

/** After any action: ends the fight, waits for a latecomer's initiative, or finds who acts next. */
export function advanceFight(run: ActionRun, fight: Fight): void {
  if (endsFight(run, fight)) return;
  if (run.allows({ type: "InitiativeAwaited" })) return run.emit({ type: "InitiativeAwaited" });
  if (run.game.phase === "initiative") {
    if (!run.allows({ type: "OrderSet" })) return;
    setOrder(run, fight);
  }
  let step = fight.step ? participantOf(fight, fight.step) : undefined;
  while (!(step && givesTurn(run, fight, step))) {
    if (fight.participants.some(({ reeling }) => reeling)) run.emit({ type: "StepClosed" });
    if (endsFight(run, fight)) return;
    const above = step;
    step = above && highest(waiting(run, fight).filter((one) => compareInitiative(above, one) < 0));
    if (step) continue;
    startRound(run, fight);
    step = highest(waiting(run, fight));
  }
}

const highest = (participants: Participant[]) => participants.sort(compareInitiative)[0];

const waiting = ({ game }: ActionRun, fight: Fight) =>
  fight.participants.filter((one) => one.acted < fight.round && isStanding(game, one));

/**
 * Gives the turn to those of a step who have yet to act, and says whether there are any.
 * Ruling: whoever has lost their actions is skipped, unless nobody at all can act: then each is given the turn, to pass.
 */
function givesTurn(run: ActionRun, fight: Fight, step: Participant): boolean {
  const toAct: Participant[] = [];
  for (const one of waiting(run, fight).filter((other) => compareInitiative(step, other) === 0)) {
    const who = run.character(one.id);
    if (effectThat(run, who, "losesTurn") && !nobodyCanAct(run, fight)) loseTurn(run, who, one.began === fight.round);
    else toAct.push(one);
  }
  if (toAct.length === 0) return false;
  const ids = toAct.map(({ id }) => id);
  const beginning = toAct.filter(({ began }) => began < fight.round);
  if (run.game.phase !== "turn" || ids.join() !== fight.toAct.join()) {
    run.emit({ type: "TurnGiven", toAct: ids, step: step.id });
  }
  for (const { id } of beginning) trigger(run, run.character(id), "turnStarts");
  return true;
}

const nobodyCanAct = (run: ActionRun, { participants }: Fight) =>
  participants.every((one) => !isStanding(run.game, one) || effectThat(run, run.character(one.id), "losesTurn"));

function endsFight(run: ActionRun, fight: Fight): boolean {
  const sides = new Set(fight.participants.filter((one) => isStanding(run.game, one)).map(({ side }) => side));
  if (sides.size > 1) return false;
  endEncounter(run, fight, [...sides][0]);
  return true;
}
