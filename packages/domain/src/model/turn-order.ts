import {
  type Chase,
  type Encounter,
  type GameState,
  isStanding,
  type Participant,
  participantOf,
  type Runner,
} from "./state.ts";

/** Who has yet to roll. Ruling: somebody who falls before rolling holds nobody up, and rolls if healed. */
export const yetToRoll = (game: GameState, { participants }: Encounter): Participant[] =>
  participants.filter((one) => !one.initiative && isStanding(game, one));

/** Negative when `a` acts before `b`, and 0 for a tie. */
export const compareInitiative = ({ initiative: a }: Participant, { initiative: b }: Participant): number =>
  (b?.total ?? 0) - (a?.total ?? 0) || (b?.tiebreak ?? 0) - (a?.tiebreak ?? 0);

/** The runners in the order that they move. Ruling: on a tie the target goes first. */
export function runningOrder(chase: Chase): [Runner, Runner] {
  const [pursuer, target] = chase.runners;
  const [a, b] = [participantOf(chase, pursuer.id), participantOf(chase, target.id)];
  return a && b && compareInitiative(a, b) < 0 ? [pursuer, target] : [target, pursuer];
}

/** The runner who has yet to make this round's manoeuvre. */
export const nextRunner = (chase: Chase): Runner | undefined =>
  runningOrder(chase).find(({ moved }) => moved < chase.round);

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
