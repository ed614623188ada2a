import { evenly, sum } from "@sumula/domain";

/** Shares the PM as the rules do by default, with at least 1 PM for each target. */
export const evenShares = (pm: number, targets: number): number[] => evenly(Math.max(pm, targets), targets);

/** Gives one target a new share. If the total would exceed `most`, the largest of the other shares are reduced. */
export function reshared(shares: readonly number[], index: number, share: number, most: number): number[] {
  const others = shares.toSpliced(index, 1);
  while (sum(others) + share > most && Math.max(...others) > 1) {
    const largest = Math.max(...others);
    others[others.lastIndexOf(largest)] = largest - 1;
  }
  return others.toSpliced(index, 0, share);
}
