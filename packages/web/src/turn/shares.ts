import { currentRules, entriesOf, type Option } from "@sumula/domain";

const splitSpells = entriesOf(currentRules, "spell").flatMap(({ id, spell }) => (spell?.split ? [id] : []));

/** Whether the caster shares the PM among the targets. */
export const isSplit = ({ entry = "", pm }: Option): boolean => pm !== undefined && splitSpells.includes(entry);

export const totalOf = (shares: readonly number[]): number => shares.reduce((sum, share) => sum + share, 0);

/** At least 1 PM each, with what is over going to the first. */
export const evenShares = (pm: number, targets: number): number[] =>
  Array.from({ length: targets }, (_, index) => Math.max(1, Math.ceil((pm - index) / targets)));

/** Gives one target a new share. What would pass `most` comes off the largest of the others. */
export function reshared(shares: readonly number[], index: number, share: number, most: number): number[] {
  const others = shares.toSpliced(index, 1);
  while (totalOf(others) + share > most && Math.max(...others) > 1) {
    const largest = Math.max(...others);
    others[others.lastIndexOf(largest)] = largest - 1;
  }
  return others.toSpliced(index, 0, share);
}
