import { randomUUID } from "node:crypto";
import type { Commit, Die, Event, Seen } from "@sumula/domain";
import { sha256 } from "./dice.ts";
import { Failure } from "./failure.ts";
import type { Stored } from "./stores/store.ts";

export const format = 1;

/** The hash that the first commit follows. */
export const origin = "0".repeat(64);

export const chain = (previous: string, open: string, privateHash: string): string =>
  sha256(`${previous}\n${open}\n${privateHash}`);

/**
 * The private text. `dice` and `events` run parallel to the whole commit's: an item with a `type` is an event that
 * players do not see, and any other holds the fields to lay over the next public one.
 */
interface Remainder extends Pick<Commit, "request" | "command" | "place" | "choices" | "hindrance"> {
  salt: string;
  dice: Partial<Die>[];
  events: { type?: string }[];
}

/** The fields of `whole` that `shown` lacks, or shows only in part. */
function remainderOf<T extends object>(whole: T, shown: T): Partial<T> {
  const rest: Partial<T> = {};
  for (const key in whole) {
    const [value, told] = [whole[key], shown[key]];
    const isShown = value === told || (typeof told === "object" && JSON.stringify(value) === JSON.stringify(told));
    if (!isShown) rest[key] = value;
  }
  return rest;
}

const showsAll = (seen: Seen): seen is Commit => !seen.events.includes(null);

export const publicPart = (seen: Seen): Commit =>
  showsAll(seen) ? seen : { ...seen, events: seen.events.filter((event) => event !== null) };

/** Splits a commit into its two texts, and chains it to the one before. The salt hides a guessable remainder. */
export function seal(commit: Commit, seen: Seen, previous: string, salt: string = randomUUID()): Stored {
  const { n, request, command, place, choices, hindrance } = commit;
  const dice = commit.dice.map((die, index) => remainderOf(die, seen.dice[index] ?? die));
  const events = commit.events.map((event, index) => {
    const shown = seen.events[index];
    return shown ? remainderOf<object>(event, shown) : event;
  });
  const open = JSON.stringify({ format, ...publicPart(seen) });
  const rest = JSON.stringify({ salt, request, command, place, choices, hindrance, dice, events } satisfies Remainder);
  return { n, hash: chain(previous, open, sha256(rest)), public: open, private: rest, ...(request && { request }) };
}

/** A public text as it is parsed. Older formats, when there are any, are upcast here and nowhere else. */
export function parsePublic(text: string): Commit & { format: number } {
  const commit: Commit & { format: number } = JSON.parse(text);
  if (commit.format > format) throw new Failure({ code: "newer-format", format: commit.format });
  return commit;
}

export const parsePrivate = (text: string): Remainder => JSON.parse(text);

/** What players see of a stored commit. */
export function openPublic(stored: Pick<Stored, "public">): Commit {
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
export function openWhole(stored: Pick<Stored, "public" | "private">, seen?: Commit): Commit {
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
