import type { Act } from "../action/act.ts";
import { expire, happen } from "../action/effects.ts";
import { limits } from "../limits.ts";
import { refuse } from "../refusals.ts";
import { type Encounter, running } from "../table.ts";
import type { Id } from "../vocabulary.ts";

export const requireEncounter = ({ table }: Act): Encounter => running(table) ?? refuse({ code: "no-encounter" });

/** Checks those who enter an encounter, and shows the players whoever they had not met. */
export function admit(act: Act, ids: Id[], already = 0): void {
  if (already + ids.length > limits.participants) refuse({ code: "over-limit", limit: "participants" });
  const seen = new Set<Id>();
  for (const id of ids) {
    const { name, fallen, known } = act.character(id);
    if (seen.has(id)) refuse({ code: "named-twice", name });
    if (fallen) refuse({ code: "down", name });
    if (!known) act.emit({ type: "CharacterRevealed", character: id, name });
    seen.add(id);
  }
}

export const named = (act: Act, id: Id) => ({ id, name: act.character(id).name });

export function startRound(act: Act, encounter: Encounter): void {
  const round = encounter.round + 1;
  act.emit({ type: "RoundStarted", round });
  for (const who of Object.values(act.table.characters)) {
    expire(act, who, (lastRound) => lastRound !== undefined && lastRound < round);
    happen(act, who, "roundStarts");
  }
}

/** The winners are everybody of that side who is still in the encounter, fallen or not. */
export function endEncounter(act: Act, encounter: Encounter, side?: number): void {
  const winners = encounter.participants.filter((one) => one.present && one.side === side).map(({ id }) => id);
  act.emit({ type: "EncounterEnded", winners });
  for (const who of Object.values(act.table.characters)) {
    expire(act, who, () => true);
    happen(act, who, "encounterEnds");
  }
}
