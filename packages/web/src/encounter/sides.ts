import type { Id } from "@sumula/domain";
import type { CharacterState } from "@sumula/projections";

/** Sides are numbered from 0. A character with no side stays out of the encounter. */
export type SideAssignment = Record<Id, number | undefined>;

/** Puts the players' characters against the GM's. */
export const defaultAssignment = (candidates: readonly CharacterState[]): SideAssignment =>
  Object.fromEntries(candidates.map(({ id, owner }) => [id, owner === "player" ? 0 : 1]));

export const membersOf = (
  candidates: readonly CharacterState[],
  assignment: SideAssignment,
  side: number,
): CharacterState[] => candidates.filter(({ id }) => assignment[id] === side);
