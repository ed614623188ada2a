import { type Chase, type Encounter, type GameState, isStanding, type Participant, type Team } from "./state.ts";
import { stillIn } from "./track.ts";
import type { Id } from "./vocabulary.ts";

/** Who has yet to roll. Ruling: somebody who falls before rolling holds nobody up, and rolls if healed. */
export const yetToRoll = (game: GameState, { participants }: Encounter): Participant[] =>
  participants.filter((one) => !one.initiative && isStanding(game, one));

/** Negative when `a` acts before `b`, and 0 for a tie. */
export const compareInitiative = ({ initiative: a }: Participant, { initiative: b }: Participant): number =>
  (b?.total ?? 0) - (a?.total ?? 0) || (b?.tiebreak ?? 0) - (a?.tiebreak ?? 0);

/** Finds each character's step in the order. It reads no initiative, since the players' copy of the game lacks secret ones. */
function placesIn({ order }: Chase): (id: Id) => number {
  const places = new Map(order.flatMap((ids, place) => ids.map((id) => [id, place] as const)));
  return (id) => places.get(id) ?? order.length;
}

/** The teams that are still in, in the order that they move. Ruling: on a tie targets go first, and then the first named. */
export function runningOrder(chase: Chase): Team[] {
  const placeOf = placesIn(chase);
  const isTarget = ({ role }: Team) => Number(role === "target");
  return stillIn(chase).sort((a, b) => placeOf(a.id) - placeOf(b.id) || isTarget(b) - isTarget(a));
}

/** The teams that have yet to make this round's manoeuvre. A latecomer above the step in progress waits for the next round. */
export function yetToRun(chase: Chase): Team[] {
  const placeOf = placesIn(chase);
  const step = chase.step ? placeOf(chase.step) : 0;
  return runningOrder(chase).filter(({ id, moved }) => moved < chase.round && placeOf(id) >= step);
}

/** The teams whose manoeuvres come next. While the attacks are open, they are those of the next round. */
export const nextToRun = ({ phase }: GameState, chase: Chase): Team[] =>
  phase === "attacks" ? runningOrder(chase) : yetToRun(chase);

/** Who may still attack in this round of a chase. Ruling: whoever acts ends the turn of those with higher initiative. */
export function yetToAttack(game: GameState, { participants, round }: Chase): Participant[] {
  const lowest = participants
    .filter(({ acted }) => acted === round)
    .sort(compareInitiative)
    .at(-1);
  return participants.filter(
    (one) => one.acted < round && isStanding(game, one) && !(lowest && compareInitiative(one, lowest) < 0),
  );
}
