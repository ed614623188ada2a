import { expire, trigger } from "../engine/effects.ts";
import type { ActionRun } from "../engine/types.ts";
import type { EventOf } from "../model/events.ts";
import { limits } from "../model/limits.ts";
import { refuse } from "../model/refusals.ts";
import { type Encounter, isStanding, running } from "../model/state.ts";
import type { Ending } from "../model/value-schemas.ts";
import type { Id } from "../model/vocabulary.ts";

export const requireEncounter = ({ game }: ActionRun): Encounter => running(game) ?? refuse({ code: "no-encounter" });

/** Checks those who enter an encounter, and shows the players whoever they had not met. */
export function admit(run: ActionRun, ids: Id[], already = 0): void {
  if (already + ids.length > limits.participants) refuse({ code: "over-limit", limit: "participants" });
  const seen = new Set<Id>();
  for (const id of ids) {
    const { name, fallen, known } = run.character(id);
    if (seen.has(id)) refuse({ code: "named-twice", name });
    if (fallen) refuse({ code: "down", name });
    if (!known) run.emit({ type: "CharacterRevealed", character: id, name });
    seen.add(id);
  }
}

export const named = (run: ActionRun, id: Id) => ({ id, name: run.character(id).name });

export function startRound(run: ActionRun, encounter: Encounter): void {
  const round = encounter.round + 1;
  run.emit({ type: "RoundStarted", round });
  // Ruling: what lasts until the turn of somebody who is down or gone ends as the next round starts.
  const hasTurn = (id: Id) => encounter.participants.some((one) => one.id === id && isStanding(run.game, one));
  const isUp = ({ lastRound = round, untilTurnOf }: Ending) =>
    lastRound < round || (untilTurnOf !== undefined && !hasTurn(untilTurnOf));
  for (const who of Object.values(run.game.characters)) {
    expire(run, who, isUp);
    trigger(run, who, "roundStarts");
  }
}

/** The winners are everybody of that side who is still in the encounter, fallen or not. */
export function endEncounter(run: ActionRun, encounter: Encounter, side?: number): void {
  const winners = encounter.participants.filter((one) => one.present && one.side === side).map(({ id }) => id);
  closeEncounter(run, { type: "EncounterEnded", winners });
}

/** Ends the encounter, and with it every modifier and effect that lasted for it. */
export function closeEncounter(run: ActionRun, ended: EventOf<"EncounterEnded">): void {
  run.emit(ended);
  for (const who of Object.values(run.game.characters)) {
    expire(run, who, () => true);
    trigger(run, who, "encounterEnds");
  }
}
