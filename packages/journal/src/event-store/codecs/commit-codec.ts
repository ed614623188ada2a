import { v4 } from "uuid";
import type { VisibleCommit } from "../../visibility/commits.ts";
import type { Commit } from "../commit.ts";
import type { StoredCommit } from "../event-store.ts";
import { sha256 } from "../hash.ts";
import { format, type Remainder } from "./format-1.ts";

export const chain = (previous: string, open: string, privateHash: string): string =>
  sha256(`${previous}\n${open}\n${privateHash}`);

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

const showsAll = (seen: VisibleCommit): seen is Commit => !seen.events.includes(null);

export const publicPart = (seen: VisibleCommit): Commit =>
  showsAll(seen) ? seen : { ...seen, events: seen.events.filter((event) => event !== null) };

/** Splits a commit into its two texts, and chains it to the one before. The salt hides a guessable remainder. */
export function encodeCommit(commit: Commit, seen: VisibleCommit, previous: string, salt: string = v4()): StoredCommit {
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
