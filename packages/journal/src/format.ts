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
    const value = whole[key];
    const isShown =
      value === shown[key] || (typeof value === "object" && JSON.stringify(value) === JSON.stringify(shown[key]));
    if (!isShown) rest[key] = value;
  }
  return rest;
}

export const publicPart = (seen: Seen): Commit => ({ ...seen, events: seen.events.filter((event) => event !== null) });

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

/** What players see of a stored commit. Older formats, when there are any, are upcast here and nowhere else. */
export function openPublic(stored: Pick<Stored, "public">): Commit {
  const { format: written, ...commit }: Commit & { format: number } = JSON.parse(stored.public);
  if (written > format) throw new Failure({ code: "newer-format", format: written });
  return commit;
}

/** A stored commit, whole. `seen` is its public part, if that has been read already; it is left as it is. */
export function openWhole(stored: Pick<Stored, "public" | "private">, seen: Commit = openPublic(stored)): Commit {
  const { salt: _, ...rest }: Remainder = JSON.parse(stored.private);
  let next = 0;
  return {
    ...seen,
    ...rest,
    dice: seen.dice.map((die, index) => ({ ...die, ...rest.dice[index] })),
    // The two parts were cut from one event when the commit was sealed.
    events: rest.events.map((fields) => (fields.type ? fields : { ...seen.events[next++], ...fields }) as Event),
  };
}
