import { type Commit, type EventOf, type GameEvent, isGameEvent } from "@sumula/domain";
import { type Names, Roster } from "./names.ts";

/** A part of the story: the start of a game session, or an action with all that came of it. */
export type Passage =
  | { kind: "session"; number: number; title: string }
  | { kind: "action"; action: number; commit: number; events: GameEvent[]; names: Names };

/** The actions of one game session. */
export interface Chapter {
  session: number;
  from: number;
  to: number;
}

export const isIn = (chapter: Chapter | undefined, action: number): boolean =>
  !chapter || (action >= chapter.from && action <= chapter.to);

/** Tells the timeline that stands. It is given that timeline's commits in order, and knows nothing of rulings. */
export class Storyteller {
  readonly #roster = new Roster();
  readonly #sessions: EventOf<"SessionStarted">[];
  readonly #chapter: Chapter | undefined;
  #open: Extract<Passage, { kind: "action" }> | undefined;

  constructor(sessions: readonly EventOf<"SessionStarted">[], chapter?: Chapter) {
    this.#sessions = sessions.filter(({ number }) => !chapter || number === chapter.session);
    this.#chapter = chapter;
  }

  /** The passages that this commit completes. */
  add(commit: Commit): Passage[] {
    const { action, n } = commit;
    this.#roster.add(commit);
    if (action === undefined || !isIn(this.#chapter, action)) return [];
    const done = this.#open?.action === action ? [] : this.#close(action);
    const events = commit.events.filter(isGameEvent);
    this.#open ??= { kind: "action", action, commit: n, events: [], names: {} };
    this.#open.commit = n;
    this.#open.events = this.#open.events.concat(events);
    this.#roster.mentionedIn(events, this.#open.names);
    return done;
  }

  finish(): Passage[] {
    return this.#close(Number.POSITIVE_INFINITY);
  }

  #close(next: number): Passage[] {
    const passages: Passage[] = this.#open?.events.length ? [this.#open] : [];
    this.#open = undefined;
    const due = this.#sessions.findLastIndex(({ firstAction }) => firstAction <= next) + 1;
    for (const { number, title } of this.#sessions.splice(0, due)) passages.push({ kind: "session", number, title });
    return passages;
  }
}
