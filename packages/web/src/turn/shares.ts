import { currentRules, entryOf, evenly, type Option, sum } from "@sumula/domain";

/** Whether the caster shares the PM among the targets. */
export const isSplit = ({ entry = "", pm }: Option): boolean =>
  pm !== undefined && entryOf(currentRules, "spell", entry)?.spell.split === true;

/** The shares that the rules would give, with at least 1 PM each. */
export const evenShares = (pm: number, targets: number): number[] => evenly(Math.max(pm, targets), targets);

/** Gives one target a new share. What would pass `most` comes off the largest of the others. */
export function reshared(shares: readonly number[], index: number, share: number, most: number): number[] {
  const others = shares.toSpliced(index, 1);
  while (sum(others) + share > most && Math.max(...others) > 1) {
    const largest = Math.max(...others);
    others[others.lastIndexOf(largest)] = largest - 1;
  }
  return others.toSpliced(index, 0, share);
}
