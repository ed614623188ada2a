import type { Id } from "@sumula/domain";
import type { CharacterState } from "@sumula/projections";

/** The side of each character, from 0. One who is not listed stays out. */
export type Placing = Record<Id, number | undefined>;

/** The players against the GM's characters, less those who have fallen. */
export const usualPlacing = (cast: readonly CharacterState[]): Placing =>
  Object.fromEntries(cast.flatMap(({ id, owner, fallen }) => (fallen ? [] : [[id, owner === "player" ? 0 : 1]])));

export const membersOf = (cast: readonly CharacterState[], placing: Placing, side: number): CharacterState[] =>
  cast.filter(({ id }) => placing[id] === side);

/** A side of a chase. The rules take the first of its people for the runner. */
export function partyOf(members: readonly Id[], runner?: Id, vehicle?: Id): { people: Id[]; vehicle?: Id } {
  const people = members.filter((id) => id !== vehicle).toSorted((a, b) => Number(b === runner) - Number(a === runner));
  return { people, ...(vehicle && { vehicle }) };
}
