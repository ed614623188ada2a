import type { Id } from "@sumula/domain";

/** Whole counts only, so that the tallies of several threads add up to the same in any order. */
export interface Tally {
  runs: number;
  /** By side; in a chase or a race, by team. */
  wins: Map<number, number>;
  /** Nobody won. */
  draws: number;
  /** Stopped at the last round. */
  unfinished: number;
  /** How many runs ended in each round. */
  rounds: Map<number, number>;
  /** How many runs brought each character to 0 PV. */
  falls: Map<Id, number>;
}

export const emptyTally = (): Tally => ({
  runs: 0,
  wins: new Map(),
  draws: 0,
  unfinished: 0,
  rounds: new Map(),
  falls: new Map(),
});

export function count<K>(counts: Map<K, number>, key: K, times = 1): void {
  counts.set(key, (counts.get(key) ?? 0) + times);
}

export function addTally(total: Tally, part: Tally): void {
  total.runs += part.runs;
  total.draws += part.draws;
  total.unfinished += part.unfinished;
  for (const [side, times] of part.wins) count(total.wins, side, times);
  for (const [round, times] of part.rounds) count(total.rounds, round, times);
  for (const [id, times] of part.falls) count(total.falls, id, times);
}
