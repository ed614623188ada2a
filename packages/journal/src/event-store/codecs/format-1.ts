import type { Event } from "@sumula/domain";
import { dequal } from "dequal";
import { type Commit, type Die, publicPart, type VisibleCommit } from "../commit.ts";

// A commit is two JSON texts. The public one is the commit as players see it, and the private one holds the rest.

/**
 * `dice` and `events` run parallel to the whole commit's: an item with a `type` is an event that players do not see,
 * and any other holds the fields to lay over the next public one. The salt keeps its hash from being guessed.
 */
interface PrivateText extends Pick<Commit, "request" | "command" | "place" | "choices" | "hindrance"> {
  salt: string;
  dice: Partial<Die>[];
  events: { type?: string }[];
}

/** The fields of `whole` that `shown` lacks, or shows only in part. */
function hiddenFields<T extends object>(whole: T, shown: T): Partial<T> {
  const rest: Partial<T> = {};
  for (const key in whole) if (whole[key] !== shown[key] && !dequal(whole[key], shown[key])) rest[key] = whole[key];
  return rest;
}

export const format1 = {
  encode(format: number, commit: Commit, visible: VisibleCommit, salt: string) {
    const { request, command, place, choices, hindrance } = commit;
    const dice = commit.dice.map((die, index) => hiddenFields(die, visible.dice[index] ?? die));
    const events = commit.events.map((event, index) => {
      const shown = visible.events[index];
      return shown ? hiddenFields<object>(event, shown) : event;
    });
    const rest: PrivateText = { salt, request, command, place, choices, hindrance, dice, events };
    return { public: JSON.stringify({ format, ...publicPart(visible) }), private: JSON.stringify(rest) };
  },

  /** Lays a private text's events over the public ones of `commit`, in place, and returns the parsed text. */
  addPrivateEvents(commit: Commit, text: string): PrivateText {
    const parsed: PrivateText = JSON.parse(text);
    const shown = commit.events;
    let next = 0;
    // The two parts were cut from one event when the commit was encoded.
    commit.events = parsed.events.map(
      (fields) => (fields.type ? fields : Object.assign(shown[next++] ?? {}, fields)) as Event,
    );
    return parsed;
  },

  addPrivate(commit: Commit, text: string): Commit {
    const { salt: _, events: __, dice, ...rest } = format1.addPrivateEvents(commit, text);
    for (const [index, die] of commit.dice.entries()) Object.assign(die, dice[index]);
    return Object.assign(commit, rest);
  },
};
