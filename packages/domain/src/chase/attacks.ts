import type { Act } from "../action/act.ts";
import { happen } from "../action/effects.ts";
import { effectThat, type SourcedChange } from "../action/rulebook.ts";
import { compareInitiative } from "../encounter/initiative.ts";
import { loseTurn } from "../encounter/turn.ts";
import type { Attack } from "../fight/attack.ts";
import { refuse } from "../refusals.ts";
import { type Character, type Chase, isStanding, namesOf, type Participant, participantOf, running } from "../table.ts";
import type { Id } from "../vocabulary.ts";

/** Those whose turn in this round's attacks has not gone by. */
function waiting({ table }: Act, chase: Chase): Participant[] {
  const gone = chase.participants.filter(({ acted }) => acted === chase.round);
  const lowest = gone.sort(compareInitiative).at(-1);
  return chase.participants.filter(
    (one) => one.acted < chase.round && isStanding(table, one) && !(lowest && compareInitiative(one, lowest) < 0),
  );
}

export const mayAttack = (act: Act, chase: Chase): Id[] =>
  waiting(act, chase).flatMap(({ id }) => (effectThat(act, act.character(id), "losesTurn") ? [] : [id]));

/** Lets the turns of those above `until` go by; with no `until`, all that are left. */
export function passOver(act: Act, chase: Chase, until?: Participant): void {
  for (const one of waiting(act, chase).sort(compareInitiative)) {
    if (!until || compareInitiative(one, until) < 0) loseTurn(act, act.character(one.id));
  }
}

/** Ruling: attacks go in initiative order, and whoever acts passes over those above. */
export function claimAttack(act: Act, chase: Chase, participant: Participant): void {
  if (!waiting(act, chase).some(({ id }) => id === participant.id)) {
    refuse({ code: "not-your-turn", name: participant.name, toAct: namesOf(chase, chase.toAct) });
  }
  passOver(act, chase, participant);
  happen(act, act.character(participant.id), "turnStarts");
}

export function checkChaseTarget(
  act: Act,
  chase: Chase,
  attacker: Character,
  target: Character,
  reach: Attack["reach"],
) {
  const { name } = target;
  const side =
    participantOf(chase, target.id)?.side ?? chase.runners.findIndex(({ vehicle }) => vehicle?.id === target.id);
  if (side < 0) refuse({ code: "not-in-encounter", name });
  if (side === participantOf(chase, attacker.id)?.side) refuse({ code: "same-side", name });
  if (target.fallen) refuse({ code: "down", name });
  const gap = chase.gap ?? 0;
  const reaches = reach === "melee" ? gap <= 2 : gap >= 5 || act.table.rules.includes("errata");
  if (!reaches) refuse({ code: "out-of-reach", reach, gap });
}

/** The GM's penalty on every attack of a chase, and a shot's −1 for each 5 of gap from 15 on. */
export function chaseChanges({ table }: Act, { reach }: Attack): SourcedChange[] {
  const chase = running(table);
  if (chase?.kind !== "chase") return [];
  const far = reach === "ranged" ? Math.max(0, Math.floor(((chase.gap ?? 0) - 10) / 5)) : 0;
  return [
    { source: "chase", on: "FA", add: chase.attackModifier },
    { source: "distance", on: "FA", add: -far },
  ];
}
