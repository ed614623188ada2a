import type { Command, Event, EventOf, Id, Refusal } from "@sumula/domain";

/** A die as it entered the log. No rewind renumbers it, rolls it again or changes who sees it. */
export interface Die {
  /** Absent on a die that never reached the game: spent on a refused line, or on a ruling that is only on record. */
  roll?: number;
  action?: number;
  step?: string;
  /** Absent from the players' copy of a secret die. */
  faces?: number[];
  source: "table" | "program";
  secret?: true;
  /** Rolled after its action was played, because a ruling made it needed. */
  late?: true;
  /** A program's die is drawn from the seed, this counter and the nonce. */
  counter?: number;
  nonce?: string;
}

/** The commands that the journal gives itself. */
export type Housekeeping =
  { type: "OpenAdventure"; adventure: Id } | { type: "AbandonSeeds" } | { type: "SpendDice"; cause: { code: string } };

/** The content of one commit, before it gets its number, time and sender. */
export interface Decision {
  /** The version of the rules that decided it. */
  rules: number;
  /** Absent when an action is decided again, and from the players' copy. */
  command?: Command | Housekeeping;
  /** The action that this commit plays, or plays a part of. */
  action?: number;
  /** The action is decided again, after a ruling. */
  again?: true;
  /** Where the action lies in the timeline, if it was played while others were held. See `comparePlaces`. */
  place?: number[];
  /** The defenders' reactions, by step. */
  choices?: Record<string, string>;
  /** Why the first held action is held. */
  hindrance?: Refusal;
  dice: Die[];
  events: Event[];
}

/** Who sends a command. A player commands their own characters only. */
export type Sender =
  { role: "gm"; name?: string } | { role: "player"; name?: string; characters: Id[]; tableDice?: boolean };

export interface Commit extends Decision {
  /** Gapless, from 1. */
  n: number;
  time: string;
  by: { role: Sender["role"]; name?: string };
  /** The id under which its command was sent, if it had one. */
  request?: string;
}

/** A commit as players see it. `events` is parallel to the whole commit's, with null for each one they do not see. */
export type VisibleCommit = Omit<Commit, "events"> & { events: (Event | null)[] };

export const publicPart = (visible: VisibleCommit): Commit => ({
  ...visible,
  events: visible.events.filter((event) => event !== null),
});

export const eventIn = <T extends Event["type"]>(
  { events }: Pick<Decision, "events">,
  type: T,
): EventOf<T> | undefined => events.find((event): event is EventOf<T> => event.type === type);
