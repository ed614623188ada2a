import { setOrder } from "../encounter/initiative.ts";
import { endEncounter, startRound } from "../encounter/lifecycle.ts";
import { loseTurn, startTurns } from "../encounter/turn.ts";
import { effectThat, effectThatStops } from "../engine/owned-entries.ts";
import type { ActionRun } from "../engine/types.ts";
import { type Fight, hasWaited, isStanding, type Participant, participantOf } from "../model/state.ts";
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
  while (!(step && givesTurn(run, fight, step, tiedWith(step, yetToAct(run, fight))))) {
    if (fight.participants.some(({ reeling }) => reeling)) run.emit({ type: "StepClosed" });
    if (endsFight(run, fight)) return;
    const above = step;
    step = above && highest(yetToAct(run, fight).filter((one) => compareInitiative(above, one) < 0));
    if (step) continue;
    const waiting = fight.participants.filter((one) => hasWaited(fight, one) && isStanding(run.game, one));
    if (above && givesTurn(run, fight, above, waiting)) break;
    startRound(run, fight);
    step = highest(yetToAct(run, fight));
  }
  // A condition can fell its holder as the turn starts.
  if (standingSides(run, fight).size < 2 || fight.participants.some(isDownInTurn(run, fight))) advanceFight(run, fight);
}

const isDownInTurn =
  ({ game }: ActionRun, { toAct }: Fight) =>
  (one: Participant) =>
    !isStanding(game, one) && toAct.includes(one.id);

const highest = (participants: Participant[]) => participants.sort(compareInitiative)[0];

const tiedWith = (step: Participant, participants: Participant[]) =>
  participants.filter((one) => compareInitiative(step, one) === 0);

/** Those who are waiting are left out: they are given the turn when nobody else is left. */
const yetToAct = ({ game }: ActionRun, fight: Fight) =>
  fight.participants.filter((one) => one.acted < fight.round && isStanding(game, one) && !hasWaited(fight, one));

/**
 * Gives the turn to those who are next, and says whether there are any.
 * Ruling: whoever has lost their actions is skipped, unless nobody at all can act: then each is given the turn, to pass.
 */
function givesTurn(run: ActionRun, fight: Fight, step: Participant, next: Participant[]): boolean {
  const toAct: Participant[] = [];
  const starting = next.filter(({ began }) => began < fight.round).map(({ id }) => id);
  for (const one of next) {
    const who = run.character(one.id);
    if (effectThatStops(run, who, starting) && !nobodyCanAct(run, fight)) loseTurn(run, who, one.began === fight.round);
    else toAct.push(one);
  }
  if (toAct.length === 0) return false;
  const ids = toAct.map(({ id }) => id);
  const beginning = toAct.filter(({ began }) => began < fight.round).map(({ id }) => run.character(id));
  if (run.game.phase !== "turn" || ids.join() !== fight.toAct.join()) {
    run.emit({ type: "TurnGiven", toAct: ids, step: step.id });
  }
  startTurns(run, beginning);
  return true;
}

const nobodyCanAct = (run: ActionRun, { participants }: Fight) =>
  participants.every((one) => !isStanding(run.game, one) || effectThat(run, run.character(one.id), "losesTurn"));

const standingSides = ({ game }: ActionRun, { participants }: Fight) =>
  new Set(participants.filter((one) => isStanding(game, one)).map(({ side }) => side));

function endsFight(run: ActionRun, fight: Fight): boolean {
  const sides = standingSides(run, fight);
  if (sides.size > 1) return false;
  endEncounter(run, fight, [...sides][0]);
  return true;
}
