import { type EventOf, type GameEvent, isGameEvent } from "@sumula/domain";
import { type Commit, NameIndex, type Names } from "@sumula/journal";

/** A part of the story: the start of a game session, or an action with all that came of it. */
export type Passage =
  | { kind: "session"; number: number; title: string }
  | { kind: "action"; action: number; commit: number; events: GameEvent[]; names: Names };

/** The actions of one game session. */
export interface SessionRange {
  session: number;
  from: number;
  to: number;
}

export const isIn = (range: SessionRange | undefined, action: number): boolean =>
  !range || (action >= range.from && action <= range.to);

/** Groups commits into the passages of the story. It is given the commits that stand, in order, and knows nothing of rulings. */
export class StoryProjection {
  readonly #nameIndex = new NameIndex();
  readonly #sessions: EventOf<"SessionStarted">[];
  readonly #range: SessionRange | undefined;
  #open: Extract<Passage, { kind: "action" }> | undefined;

  constructor(sessions: readonly EventOf<"SessionStarted">[], range?: SessionRange) {
    this.#sessions = sessions.filter(({ number }) => !range || number === range.session);
    this.#range = range;
  }

  /** The passages that this commit completes. */
  add(commit: Commit): Passage[] {
    const { action, n } = commit;
    this.#nameIndex.add(commit);
    if (action === undefined || !isIn(this.#range, action)) return [];
    const done = this.#open?.action === action ? [] : this.#close(action);
    const events = commit.events.filter(isGameEvent);
    this.#open ??= { kind: "action", action, commit: n, events: [], names: {} };
    this.#open.commit = n;
    this.#open.events = this.#open.events.concat(events);
    this.#nameIndex.mentionedIn(events, this.#open.names);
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
