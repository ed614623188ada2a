import type { Event } from "@sumula/domain";
import type { Commit, Die } from "../commit.ts";
import type { StoredCommit } from "../event-store.ts";
import { Failure } from "../failure.ts";

export const format = 1;

/** The hash that the first commit follows. */
export const origin = "0".repeat(64);

/**
 * The private text. `dice` and `events` run parallel to the whole commit's: an item with a `type` is an event that
 * players do not see, and any other holds the fields to lay over the next public one.
 */
export interface Remainder extends Pick<Commit, "request" | "command" | "place" | "choices" | "hindrance"> {
  salt: string;
  dice: Partial<Die>[];
  events: { type?: string }[];
}

/** A public text as it is parsed. Older formats, when there are any, are upcast here and nowhere else. */
export function parsePublic(text: string): Commit & { format: number } {
  const commit: Commit & { format: number } = JSON.parse(text);
  if (commit.format > format) throw new Failure({ code: "newer-format", format: commit.format });
  return commit;
}

export const parsePrivate = (text: string): Remainder => JSON.parse(text);

/** What players see of a stored commit. */
export function openPublic(stored: Pick<StoredCommit, "public">): Commit {
  const { format: _, ...commit } = parsePublic(stored.public);
  return commit;
}

/** A commit's events, whole. The private fields are laid over the public events, which are changed. */
export function joinEvents(shown: Event[], { events }: Remainder): Event[] {
  let next = 0;
  // The two parts were cut from one event when the commit was sealed.
  return events.map((fields) => (fields.type ? fields : Object.assign(shown[next++] ?? {}, fields)) as Event);
}

/** A stored commit, whole. `seen` is its public part, if that has been read already; it is left as it is. */
export function openWhole(stored: Pick<StoredCommit, "public" | "private">, seen?: Commit): Commit {
  const commit = seen ? copyOf(seen) : openPublic(stored);
  const remainder = parsePrivate(stored.private);
  const { salt: _, dice, events: __, ...rest } = remainder;
  for (const [index, die] of commit.dice.entries()) Object.assign(die, dice[index]);
  return Object.assign(commit, rest, { events: joinEvents(commit.events, remainder) });
}

const copyOf = (seen: Commit): Commit => ({
  ...seen,
  dice: seen.dice.map((die) => ({ ...die })),
  events: seen.events.map((event) => ({ ...event })),
});
