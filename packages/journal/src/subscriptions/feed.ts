import { type Event, type GameState, gameAfter, type Viewer } from "@sumula/domain";
import { klona } from "klona/json";
import { checkedViewer } from "../arguments.ts";
import { collect } from "../collect.ts";
import type { Commit, Die } from "../event-store/commit.ts";
import type { EventStore } from "../event-store/event-store.ts";
import { Failure } from "../event-store/failure.ts";
import { Watchers } from "../event-store/watchers.ts";
import { pause } from "../pause.ts";
import { evolveLedger } from "../replay/ledger.ts";
import type { LogReader } from "../replay/log-reader.ts";
import { gameOf } from "../replay/position.ts";
import { rewindOf } from "../replay/timeline.ts";
import { type Names, namesInGame } from "./name-index.ts";

interface Message {
  /** The commit's number. Give the last one handled as `after` to go on from there. */
  cursor: number;
  hash: string;
  time: string;
  by: Commit["by"];
  events: Event[];
  dice: Die[];
  /** The name of everybody whom the events mention, by id. */
  names: Names;
}

/**
 * - "action": the game moved. `again` marks an action that was decided again after a ruling: it was announced before.
 *   `session` is the game session in which the action stands, or 0 before the first.
 * - "rewind": a ruling took the game back to how it stood at cursor `to`. Forget every "action" after that cursor.
 * - "note": something outside the game, such as a dispute or a new session. No rewind takes it back.
 *
 * The readers of one adventure share its messages, so none may change them.
 */
export type FeedMessage = Readonly<
  Message &
    (
      | { kind: "action"; action: number; again: boolean; session: number }
      | { kind: "rewind"; to: number }
      | { kind: "note" }
    )
>;

export interface FeedOptions {
  /** A cursor: only what came after it is sent. */
  after?: number;
  as?: Viewer;
  /** Waits for new commits instead of ending at the last. */
  follow?: boolean;
  /** Ends the feed, without an error. */
  signal?: AbortSignal;
}

/** Its names come from the game just before it, so a message is the same wherever its reader began. */
function messageOf(commit: Commit, hash: string, before: GameState, session: number): FeedMessage {
  const { n: cursor, time, by, events, dice, action, again = false } = commit;
  const nameIndex = namesInGame(before);
  nameIndex.add(commit);
  const rest = { time, by, events, dice, names: nameIndex.mentionedIn(events), hash };
  if (action !== undefined) return { cursor, kind: "action", action, again, session, ...rest };
  const to = rewindOf(commit);
  return to === undefined ? { cursor, kind: "note", ...rest } : { cursor, kind: "rewind", to, ...rest };
}

const pageSize = 256;
const messagesKept = 64;
const retryMilliseconds = 1000;

/** A follower tries again after these failures, so that it outlasts a restart of the database. */
const isTemporary = (error: unknown) =>
  error instanceof Failure && ["unreachable", "timed-out", "busy"].includes(error.trouble.code);

/** All the readers of one open adventure. They share one watch on the store, and one reading of each new commit. */
export class Feed {
  readonly #store: EventStore;
  readonly #log: LogReader;
  readonly #followers: Watchers;
  readonly #latest = { gm: new Map<number, FeedMessage>(), players: new Map<number, FeedMessage>() };
  readonly #loading = new Map<string, Promise<FeedMessage[]>>();
  readonly #wakers = new Set<() => void>();
  /** The head, read once for all followers after each notice from the store. */
  #head: Promise<number> | undefined;
  #closed = false;

  constructor(store: EventStore, log: LogReader) {
    this.#store = store;
    this.#log = log;
    this.#followers = new Watchers((notify) =>
      store.watch(() => {
        this.#head = undefined;
        notify();
      }),
    );
  }

  async #load(from: number, to: number, head: number, as: Viewer): Promise<FeedMessage[]> {
    const messages: FeedMessage[] = [];
    const start = await this.#log.positionAt(from - 1);
    const ledger = klona(start.ledger);
    let game = gameOf(start, as);
    const stored = (await collect(this.#log.pages(from, to))).flat();
    const commits = stored.map((one) => this.#log.decode(one, as));
    // A new action is in the current session, unless others are held. Only otherwise is the index needed.
    let sessions: Map<number, number> | undefined;
    const sessionOf = async (action: number) => {
      if (action > ledger.actions && ledger.held.length === 0) return ledger.session?.number ?? 0;
      sessions ??= await (await this.#log.index(head)).sessionsOf(commits.flatMap((commit) => commit.action ?? []));
      return sessions.get(action) ?? 0;
    };
    for (const [index, commit] of commits.entries()) {
      if (index % 32 === 31) await pause();
      const session = commit.action === undefined ? 0 : await sessionOf(commit.action);
      const message = messageOf(commit, stored[index]?.hash ?? "", game, session);
      messages.push(message);
      if (commit.n === to) break;
      evolveLedger(ledger, commit);
      game =
        message.kind === "rewind" ? gameOf(await this.#log.positionAt(message.to), as) : gameAfter(game, commit.events);
    }
    return messages;
  }

  /** The message `from`, and perhaps some that follow it. */
  async #page(from: number, head: number, as: Viewer): Promise<FeedMessage[]> {
    const latest = this.#latest[as];
    const kept = latest.get(from);
    if (kept) return [kept];
    const key = `${as} ${from}`;
    const begun = this.#loading.get(key);
    if (begun) return begun;
    // Pages end where snapshots are taken, so the next starts from one.
    const loading = this.#load(from, Math.min(head, Math.ceil(from / pageSize) * pageSize), head, as);
    this.#loading.set(key, loading);
    const messages = await loading.finally(() => this.#loading.delete(key));
    for (const message of messages) if (message.cursor > head - messagesKept) latest.set(message.cursor, message);
    for (const cursor of latest.keys()) if (cursor <= head - messagesKept) latest.delete(cursor);
    return messages;
  }

  async *read({ after = 0, as, follow = false, signal }: FeedOptions): AsyncGenerator<FeedMessage, void> {
    const viewer = checkedViewer(as);
    const isOver = () => this.#closed || signal?.aborted === true;
    let wasWoken = false;
    let resume = () => {};
    const wake = () => {
      wasWoken = true;
      resume();
    };
    let retry: ReturnType<typeof setTimeout> | undefined;
    if (isOver()) return;
    const unwatch = follow ? this.#followers.add(wake) : undefined;
    this.#wakers.add(wake);
    signal?.addEventListener("abort", wake);
    try {
      let head = await this.#store.head();
      if (!Number.isInteger(after) || after < 0 || after > head)
        throw new Failure({ code: "no-such-commit", commit: after, last: head });
      for (let cursor = after; !isOver(); ) {
        let messages: FeedMessage[] = [];
        try {
          if (cursor < head) messages = await this.#page(cursor + 1, head, viewer);
          else if (!follow) return;
          else {
            if (!wasWoken) await new Promise<void>((resolve) => (resume = resolve));
            wasWoken = false;
            if (isOver()) return;
            this.#head ??= this.#store.head();
            head = await this.#head;
          }
        } catch (error) {
          if (isOver()) return;
          if (!follow || !isTemporary(error)) throw error;
          [this.#head, head] = [undefined, cursor];
          clearTimeout(retry);
          retry = setTimeout(wake, retryMilliseconds);
        }
        for (const message of messages) {
          if (isOver()) return;
          cursor = message.cursor;
          yield message;
        }
      }
    } finally {
      clearTimeout(retry);
      signal?.removeEventListener("abort", wake);
      this.#wakers.delete(wake);
      unwatch?.();
    }
  }

  close(): void {
    this.#closed = true;
    for (const wake of this.#wakers) wake();
  }
}
