import type { Viewer } from "@sumula/domain";
import { klona } from "klona/json";
import { originHash } from "../event-store/codecs/commit-codec.ts";
import type { Commit } from "../event-store/commit.ts";
import type { EventStore, IndexRow, StoredCommit } from "../event-store/event-store.ts";
import { Failure } from "../event-store/failure.ts";
import { TaskQueue } from "../event-store/task-queue.ts";
import { pause } from "../pause.ts";
import { isNaming } from "../subscriptions/name-index.ts";
import { actionsMentionedIn, emptyIndexState, type IndexState, indexCode, rowsOf } from "./index-rows.ts";
import { IndexView } from "./index-view.ts";

/** The index is stored once this many commits are missing from it. Until then their rows are kept in memory. */
export const indexEvery = 128;
/** A long log is indexed in steps of this many commits, so that its rows are never all in memory. */
const commitsPerStep = 4 * indexEvery;
/** Its last row is at the last commit that the stored index covers, and has a `Coverage` as its value. */
export const coverageKey = "covers";

/** How far an index goes. */
export interface Coverage {
  code: string;
  n: number;
  hash: string;
  state: IndexState;
}

/** The rows of the commits that the stored index lacks. */
interface Tail {
  after: Coverage;
  upTo: Coverage;
  rows: Map<string, IndexRow[]>;
}

interface IndexedSource extends Pick<EventStore, "where" | "index"> {
  read(from: number, to: number): Promise<{ hash: string }[]>;
}

/** The part of a log reader that the index is built from. */
interface IndexedLog {
  source: IndexedSource;
  hashAt(n: number): Promise<string | undefined>;
  pages(from: number, to: number): AsyncGenerator<StoredCommit[]>;
  decode(stored: StoredCommit, as: Viewer): Commit;
}

const nothing = (): Coverage => ({ code: indexCode, n: 0, hash: originHash, state: emptyIndexState() });

const fits = async (source: IndexedSource, { code, n, hash }: Coverage) =>
  code === indexCode && (n === 0 || (await source.read(n, n))[0]?.hash === hash);

/** How far the stored index says that it goes, or undefined if that is damaged. */
async function claimedCoverage(source: IndexedSource): Promise<Coverage | undefined> {
  const [row] = (await source.index?.last(coverageKey, Number.MAX_SAFE_INTEGER, 1)) ?? [];
  if (!row) return nothing();
  let coverage: Coverage;
  try {
    coverage = JSON.parse(row.value);
  } catch {
    return undefined;
  }
  return coverage?.n === row.n ? coverage : undefined;
}

/** Gives undefined if the stored index is damaged, or was made from another log or by other code. */
export async function storedCoverage(source: IndexedSource): Promise<Coverage | undefined> {
  const claimed = await claimedCoverage(source);
  return claimed && (await fits(source, claimed)) ? claimed : undefined;
}

const viewOf = (log: IndexedLog, { after, rows }: Tail, at: number) =>
  new IndexView(log.source.where, at, after.n > 0 ? log.source.index : undefined, rows);

async function extend(tail: Tail, log: IndexedLog, head: number): Promise<Tail> {
  for await (const page of log.pages(tail.upTo.n + 1, head)) {
    const commits = page.map((one) => {
      const commit = log.decode(one, "gm");
      // Only names are filed from the players' part.
      return [commit, commit.events.some(isNaming) ? log.decode(one, "players") : commit] as const;
    });
    const state = klona(tail.upTo.state);
    const mentioned = [state.firstHeld ?? 0, ...commits.flatMap(([commit]) => actionsMentionedIn(commit))];
    const earlier = mentioned.filter((action) => action > 0 && action <= state.actions);
    const sessions = await viewOf(log, tail, tail.upTo.n).sessionsOf(earlier);
    for (const row of commits.flatMap(([commit, shown]) => rowsOf(commit, shown, state, sessions))) {
      const rows = tail.rows.get(row.key);
      if (rows) rows.push(row);
      else tail.rows.set(row.key, [row]);
    }
    const { n, hash } = page.at(-1) ?? tail.upTo;
    tail.upTo = { code: indexCode, n, hash, state };
  }
  return tail;
}

/** Finds the commits that concern one thing without reading the log. Losing it changes no answer, since it is rebuilt. */
export class LogIndex {
  readonly #updates = new TaskQueue();
  #tail: Tail = { after: nothing(), upTo: nothing(), rows: new Map() };

  /** The tail in memory if it still joins the stored index to the log, and otherwise an empty one. */
  async #soundTail(log: IndexedLog): Promise<Tail> {
    const { after, upTo } = this.#tail;
    const claimed = await claimedCoverage(log.source);
    const joins = claimed?.code === indexCode && claimed.n === after.n && claimed.hash === after.hash;
    // The tail's last hash vouches for every commit before it, so the stored index needs no check of its own.
    if (joins && upTo.hash === (await log.hashAt(upTo.n))) return this.#tail;
    const stored = claimed && (await fits(log.source, claimed)) ? claimed : nothing();
    const isUsable = after.hash === stored.hash && (await fits(log.source, upTo));
    if (!isUsable) this.#tail = { after: stored, upTo: stored, rows: new Map() };
    return this.#tail;
  }

  #extendTo(log: IndexedLog, head: number): Promise<Tail> {
    return this.#updates.run(async () => extend(await this.#soundTail(log), log, head));
  }

  /** A ruling is filed under some keys only when its replay is, so `head` must not be in the middle of one. `at` may be. */
  async view(log: IndexedLog, head: number, at = head): Promise<IndexView> {
    return viewOf(log, await this.#extendTo(log, head), at);
  }

  /** As `view` after `save`. Usually there is nothing to save, and then the stored coverage is read only once. */
  async savedView(log: IndexedLog, head: number, at: number): Promise<IndexView> {
    const current = await this.#updates.run(async () => {
      const tail = await this.#soundTail(log);
      return head - tail.after.n < indexEvery ? extend(tail, log, head) : undefined;
    });
    if (current) return viewOf(log, current, at);
    await this.save(log, head);
    return this.view(log, head, at);
  }

  /** Brings the stored index up to date, if the store can be written now. It may not be called while holding the store. */
  async save(log: IndexedLog, head: number): Promise<void> {
    const table = log.source.index;
    if (!table || head < indexEvery) return;
    try {
      let covered = (await storedCoverage(log.source))?.n;
      if (covered === undefined) await table.clear();
      for (covered ??= 0; head - covered >= indexEvery; await pause()) {
        const { upTo, rows } = await this.#extendTo(log, Math.min(head, covered + commitsPerStep));
        await table.add([...[...rows.values()].flat(), { key: coverageKey, n: upTo.n, value: JSON.stringify(upTo) }]);
        covered = upTo.n;
      }
    } catch (error) {
      // A file that is read-only or locked keeps its index in memory. A damaged log is reported by whatever reads it.
      if (!(error instanceof Failure)) throw error;
    }
  }
}
