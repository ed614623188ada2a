import { membersOf } from "@sumula/domain";

type Named = { id: string; name: string };

/** Numbered copies of one sheet, such as Rato 1 to Rato 12, or one character that has no copy. */
export interface Batch<T> {
  name: string;
  members: T[];
}

export function batchesOf<T extends { name: string }>(characters: readonly T[]): Batch<T>[] {
  const batches = new Map<string, Batch<T>>();
  for (const who of characters) {
    const name = who.name.replace(/ \d+$/, "");
    const key = name === who.name ? name : `${name}*`;
    batches.set(key, { name, members: [...(batches.get(key)?.members ?? []), who] });
  }
  return [...batches.values()];
}

/** A batch without its fallen, unless they all are. */
export function withoutFallen<T extends { fallen: unknown }>(batch: Batch<T>): Batch<T> {
  const members = batch.members.filter(({ fallen }) => !fallen);
  return members.length > 0 ? { ...batch, members } : batch;
}

export const titleOfBatch = ({ name, members }: Batch<{ name: string }>): string =>
  members.length > 1 ? `${name} ×${members.length}` : (members[0]?.name ?? name);

/**
 * Lists those who roll initiative, with a group such as "Rato*" for each batch. A batch stays as its members if its
 * group would take in somebody else who has yet to roll. Longer names go first, so that "Rato*" leaves "Rato Rei*" its own.
 */
export function withBatchesAsGroups(rolling: Named[], yetToRoll: Named[]): string[] {
  const groups = batchesOf(rolling)
    .filter(({ name, members }) => members.length > 1 && membersOf(`${name}*`, yetToRoll).every(isAmong(rolling)))
    .toSorted((a, b) => b.name.length - a.name.length);
  const grouped = groups.flatMap(({ members }) => members);
  return [
    ...rolling.filter((who) => !grouped.includes(who)).map(({ id }) => id),
    ...groups.map(({ name }) => `${name}*`),
  ];
}

const isAmong = (some: Named[]) => (who: Named) => some.some(({ id }) => id === who.id);
