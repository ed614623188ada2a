import type { Act } from "../action/act.ts";
import { happen } from "../action/effects.ts";
import { effectThat } from "../action/rulebook.ts";
import { compareInitiative, setOrder, yetToRoll } from "../encounter/initiative.ts";
import { endEncounter, startRound } from "../encounter/lifecycle.ts";
import { loseTurn } from "../encounter/turn.ts";
import { type Fight, isStanding, type Participant, participantOf } from "../table.ts";

/** After any action: ends the fight, waits for a latecomer's initiative, or finds who acts next. */
export function settleFight(act: Act, fight: Fight): void {
  if (endsFight(act, fight)) return;
  if (yetToRoll(act.table, fight).length > 0) {
    if (act.table.phase !== "initiative") act.emit({ type: "InitiativeAwaited" });
    return;
  }
  if (act.table.phase === "initiative") setOrder(act, fight);
  let step = fight.step ? participantOf(fight, fight.step) : undefined;
  while (!(step && givesTurn(act, fight, step))) {
    if (fight.participants.some(({ reeling }) => reeling)) act.emit({ type: "StepClosed" });
    if (endsFight(act, fight)) return;
    const above = step;
    step = above && highest(waiting(act, fight).filter((one) => compareInitiative(above, one) < 0));
    if (step) continue;
    startRound(act, fight);
    step = highest(waiting(act, fight));
  }
}

const highest = (participants: Participant[]) => participants.sort(compareInitiative)[0];

const waiting = ({ table }: Act, fight: Fight) =>
  fight.participants.filter((one) => one.acted < fight.round && isStanding(table, one));

/**
 * Gives the turn to those of a step who have yet to act, and says whether there are any.
 * Ruling: whoever has lost their actions is skipped, unless nobody at all can act: then each is given the turn, to pass.
 */
function givesTurn(act: Act, fight: Fight, step: Participant): boolean {
  const toAct: Participant[] = [];
  for (const one of waiting(act, fight).filter((other) => compareInitiative(step, other) === 0)) {
    const who = act.character(one.id);
    if (effectThat(act, who, "losesTurn") && !nobodyCanAct(act, fight)) loseTurn(act, who, one.began === fight.round);
    else toAct.push(one);
  }
  if (toAct.length === 0) return false;
  const ids = toAct.map(({ id }) => id);
  const beginning = toAct.filter(({ began }) => began < fight.round);
  if (act.table.phase !== "turn" || ids.join() !== fight.toAct.join()) {
    act.emit({ type: "TurnGiven", toAct: ids, step: step.id });
  }
  for (const { id } of beginning) happen(act, act.character(id), "turnStarts");
  return true;
}

const nobodyCanAct = (act: Act, { participants }: Fight) =>
  participants.every((one) => !isStanding(act.table, one) || effectThat(act, act.character(one.id), "losesTurn"));

function endsFight(act: Act, fight: Fight): boolean {
  const sides = new Set(fight.participants.filter((one) => isStanding(act.table, one)).map(({ side }) => side));
  if (sides.size > 1) return false;
  endEncounter(act, fight, [...sides][0]);
  return true;
}
