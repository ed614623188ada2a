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
  /** The hash of the message at `after`. If the log no longer has that message, the feed fails with "log-replaced". */
  hash?: string;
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

/** A message, with the hash of the commit before it. */
interface Linked {
  message: FeedMessage;
  previous: string;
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
  readonly #latest = { gm: new Map<number, Linked>(), players: new Map<number, Linked>() };
  readonly #loading = new Map<string, Promise<Linked[]>>();
  readonly #wakers = new Set<() => void>();
  /** The head, read once for all followers after each notice from the store. */
  #head: Promise<number> | undefined;
  /** Hashes of commits, which are read in the same way. */
  readonly #hashes = new Map<number, Promise<string | undefined>>();
  #closed = false;

  constructor(store: EventStore, log: LogReader) {
    this.#store = store;
    this.#log = log;
    this.#followers = new Watchers((notify) =>
      store.watch(() => {
        this.#forget();
        notify();
      }),
    );
  }

  #forget(): void {
    this.#head = undefined;
    this.#hashes.clear();
  }

  #hashAt(n: number): Promise<string | undefined> {
    const hash = this.#hashes.get(n) ?? this.#log.hashAt(n);
    this.#hashes.set(n, hash);
    return hash;
  }

  async #load(from: number, to: number, head: number, as: Viewer): Promise<Linked[]> {
    const messages: FeedMessage[] = [];
    const start = await this.#log.positionAt(from - 1);
    const ledger = klona(start.ledger);
    let game = gameOf(start, as);
    const stored = (await collect(this.#log.pages(from, to, start.hash))).flat();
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
    return messages.map((message, index) => ({ message, previous: messages[index - 1]?.hash ?? start.hash }));
  }

  /** The kept messages from `from` on, if the log still has them. The last one's hash vouches for those before it. */
  async #kept(from: number, head: number, as: Viewer): Promise<Linked[] | undefined> {
    const [latest, run]: [Map<number, Linked>, Linked[]] = [this.#latest[as], []];
    for (let next = latest.get(from); next && next.message.cursor <= head; next = latest.get(from + run.length)) {
      if (run.length > 0 && next.previous !== run.at(-1)?.message.hash) break;
      run.push(next);
    }
    const last = run.at(-1)?.message;
    if (last && last.hash === (await this.#hashAt(last.cursor))) return run;
    if (last) latest.clear();
    return undefined;
  }

  /** The message `from`, and perhaps some that follow it. */
  async #page(from: number, head: number, as: Viewer): Promise<Linked[]> {
    const latest = this.#latest[as];
    const kept = latest.has(from) && (await this.#kept(from, head, as));
    if (kept) return kept;
    const key = `${as} ${from}`;
    const begun = this.#loading.get(key);
    if (begun) return begun;
    // Pages end where snapshots are taken, so the next starts from one.
    const loading = this.#load(from, Math.min(head, Math.ceil(from / pageSize) * pageSize), head, as);
    this.#loading.set(key, loading);
    const messages = await loading.finally(() => this.#loading.delete(key));
    for (const one of messages) if (one.message.cursor > head - messagesKept) latest.set(one.message.cursor, one);
    for (const cursor of latest.keys()) if (cursor <= head - messagesKept) latest.delete(cursor);
    return messages;
  }

  async *read({ after = 0, hash, as, follow = false, signal }: FeedOptions): AsyncGenerator<FeedMessage, void> {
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
      if (!Number.isInteger(after) || after < 0 || (after > head && hash === undefined))
        throw new Failure({ code: "no-such-commit", commit: after, last: head });
      this.#forget();
      let lastHash = await this.#hashAt(after);
      if (hash !== undefined && hash !== lastHash) throw this.#log.replaced();
      for (let cursor = after; !isOver(); ) {
        let messages: Linked[] = [];
        try {
          if (cursor < head) messages = await this.#page(cursor + 1, head, viewer);
          else if (!follow) return;
          else {
            if (!wasWoken) await new Promise<void>((resolve) => (resume = resolve));
            wasWoken = false;
            if (isOver()) return;
            this.#head ??= this.#store.head();
            head = await this.#head;
            // If the log has grown, the next message shows what it follows.
            if (head <= cursor && (await this.#hashAt(cursor)) !== lastHash) throw this.#log.replaced();
          }
        } catch (error) {
          if (isOver()) return;
          if (!follow || !isTemporary(error)) throw error;
          this.#forget();
          head = cursor;
          clearTimeout(retry);
          retry = setTimeout(wake, retryMilliseconds);
        }
        for (const { message, previous } of messages) {
          if (isOver()) return;
          if (previous !== lastHash) throw this.#log.replaced();
          [cursor, lastHash] = [message.cursor, message.hash];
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
