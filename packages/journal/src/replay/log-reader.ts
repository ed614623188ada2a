import { everybodyIn, evolve, type Viewer, workingCopy } from "@sumula/domain";
import { klona } from "klona/json";
import { ArgumentError } from "../arguments.ts";
import { collect } from "../collect.ts";
import {
  addPrivate,
  addReplayed,
  decodePublic,
  isChained,
  type Marker,
  mayHold,
  originHash,
  parsePublic,
} from "../event-store/codecs/commit-codec.ts";
import { decodeSnapshot, isIntact, latestSnapshot } from "../event-store/codecs/snapshot-codec.ts";
import type { Commit } from "../event-store/commit.ts";
import type { CommitId, EventStore, StoredCommit } from "../event-store/event-store.ts";
import { Failure } from "../event-store/failure.ts";
import { indexKeys, onlyReplayed } from "../log-index/index-keys.ts";
import type { IndexView } from "../log-index/index-view.ts";
import { LogIndex } from "../log-index/log-index.ts";
import { pause } from "../pause.ts";
import { evolveLedger } from "./ledger.ts";
import { type Position, startPosition } from "./position.ts";
import { PositionCache } from "./position-cache.ts";
import { Timeline } from "./timeline.ts";

/** Pages start small and double up to this size, so that a reader who stops early has read little. */
const pageSize = 256;
const firstPageSize = 64;
/** Replaying this many commits is quicker than reading a snapshot. */
const shortReplay = 8;

export type LogSource = Pick<EventStore, "where" | "read" | "snapshot" | "index">;

/** Reads a log in short pages, so that no reader keeps another or a writer waiting, and replays it to any commit. */
export class LogReader {
  readonly source: LogSource;
  readonly positions: PositionCache;
  readonly #index: LogIndex;
  readonly #known: CommitId | undefined;

  constructor(source: LogSource, positions = new PositionCache(), index = new LogIndex(), known?: CommitId) {
    this.source = source;
    this.positions = positions;
    this.#index = index;
    this.#known = known;
  }

  /** A reader with the same caches, for another connection to the same log. */
  over(source: LogSource): LogReader {
    return new LogReader(source, this.positions, this.#index);
  }

  /** The number of a store's last commit, with a reader for one request, which need not read that commit's hash again. */
  async latestIn(store: EventStore): Promise<{ head: number; log: LogReader }> {
    const last = await store.last?.();
    return { head: last?.n ?? (await store.head()), log: new LogReader(store, this.positions, this.#index, last) };
  }

  /** The index as of commit `at`, in a log that ends at `head`. */
  index(head: number, at?: number): Promise<IndexView> {
    return this.#index.view(this, head, at);
  }

  /** As `index` after `saveIndex`, with fewer reads. */
  savedIndex(head: number, at: number): Promise<IndexView> {
    return this.#index.savedView(this, head, at);
  }

  /** It may not be called while holding the store. */
  saveIndex(head: number): Promise<void> {
    return this.#index.save(this, head);
  }

  #damaged(n: number): Failure {
    return new Failure({ code: "damaged", where: this.source.where, detail: `commit ${n}` });
  }

  /** Any error in decoding or applying a commit means that the commit is damaged. */
  #reading<T>({ n }: StoredCommit, work: () => T): T {
    try {
      return work();
    } catch (error) {
      throw error instanceof Failure ? error : this.#damaged(n);
    }
  }

  /**
   * A changed byte can leave a commit that decodes but lacks a field, so that whatever uses it throws a TypeError.
   * Hashing every commit would slow every reading, so the hashes are checked only after such an error.
   */
  async causeOf(error: unknown, store: Pick<EventStore, "head">): Promise<unknown> {
    if (!(error instanceof TypeError) || error instanceof ArgumentError) return error;
    let previous = originHash;
    for await (const page of this.pages(1, await store.head())) {
      for (const stored of page) {
        if (!isChained(stored, previous)) return this.#damaged(stored.n);
        previous = stored.hash;
      }
    }
    return error;
  }

  async #page(from: number, to: number): Promise<StoredCommit[]> {
    const page = await this.source.read(from, to);
    if (page.length === to - from + 1) return page;
    throw this.#damaged(
      from +
        Math.max(
          0,
          page.findIndex(({ n }, index) => n !== from + index),
        ),
    );
  }

  /** The hash of a commit as it is stored now, if there is one. */
  async hashAt(n: number): Promise<string | undefined> {
    if (n === this.#known?.n) return this.#known.hash;
    return n === 0 ? originHash : (await this.source.read(n, n))[0]?.hash;
  }

  replaced(): Failure {
    return new Failure({ code: "log-replaced", where: this.source.where });
  }

  /**
   * Each page is read with the commit before it, so that a log that is replaced meanwhile is never joined to the old
   * one. `previous` is the hash that the commit before the first page must have.
   */
  async *pages(from: number, to: number, previous?: string, firstSize = firstPageSize): AsyncGenerator<StoredCommit[]> {
    for (let first = from, size = firstSize; first <= to; first += size, size = Math.min(2 * size, pageSize)) {
      if (first > from) await pause();
      const overlaps = previous !== undefined && first > 1;
      const page = await this.#page(overlaps ? first - 1 : first, Math.min(to, first + size - 1));
      if (overlaps && page.shift()?.hash !== previous) throw this.replaced();
      previous = page.at(-1)?.hash;
      yield page;
    }
  }

  /** The commits with these numbers, which must be in order. Near neighbours are fetched in one page. */
  async *each(numbers: readonly number[], as: Viewer): AsyncGenerator<Commit> {
    for (let start = 0, end = 1; start < numbers.length; start = end++) {
      const first = numbers[start] ?? 0;
      const isNear = (index: number) =>
        (numbers[index] ?? Number.NaN) <= Math.min((numbers[index - 1] ?? 0) + 4, first + pageSize - 1);
      while (isNear(end)) end++;
      if (start > 0) await pause();
      const page = await this.#page(first, numbers[end - 1] ?? first);
      for (const n of numbers.slice(start, end))
        for (const stored of page.slice(n - first, n - first + 1)) yield this.decode(stored, as);
    }
  }

  /**
   * The commits up to `head` that play an action, dispute one of its rolls or rule on it. Replays that added nothing to
   * it are left out, so that a ruling costs no more for those that came before it.
   */
  async commitsOfAction(action: number, head: number): Promise<Commit[]> {
    const rows = await (await this.index(head)).all([indexKeys.action(action)]);
    return collect(
      this.each(
        rows.flatMap(({ n, value }) => (value === onlyReplayed ? [] : n)),
        "gm",
      ),
    );
  }

  async actionOfRoll(roll: number, head: number): Promise<number | undefined> {
    const [row] = await (await this.index(head)).all([indexKeys.roll(roll)]);
    return row && Number(row.value);
  }

  /** The commits that play the timeline which stands at commit `at`, newest first. Undone ones are not read. */
  async *standingBackwards(at: number, as: Viewer): AsyncGenerator<Commit & { action: number }> {
    const timeline = new Timeline();
    for (let to = at, size = shortReplay; to > 0; size = Math.min(2 * size, pageSize)) {
      if (size > firstPageSize) await pause();
      const from = Math.max(1, to - size + 1);
      for (const stored of (await this.#page(from, to)).toReversed()) {
        if (!timeline.stands(stored.n)) continue;
        const commit = this.decode(stored, as);
        timeline.addEarlier(commit);
        if (commit.action !== undefined) yield { ...commit, action: commit.action };
      }
      to = timeline.resumeFrom(from - 1);
    }
  }

  decode(stored: StoredCommit, as: Viewer): Commit {
    return this.#reading(stored, () => (as === "gm" ? addPrivate(decodePublic(stored), stored) : decodePublic(stored)));
  }

  /** Many callers want only the first few, so the first page is very short unless `firstSize` says otherwise. */
  async *commits(from: number, to: number, as: Viewer, firstSize = 2): AsyncGenerator<Commit> {
    for await (const page of this.pages(from, to, undefined, firstSize))
      for (const stored of page) yield this.decode(stored, as);
  }

  read(from: number, to: number, as: Viewer = "gm"): Promise<Commit[]> {
    return collect(this.commits(from, to, as, firstPageSize));
  }

  #holding(page: StoredCommit[], markers: Marker[]): Commit[] {
    return page.filter((stored) => mayHold(stored, markers)).map((stored) => this.decode(stored, "players"));
  }

  /** The public part of each commit that holds one of the markers, and of a few others. The rest are not decoded. */
  async *holding(from: number, to: number, ...markers: Marker[]): AsyncGenerator<Commit> {
    for await (const page of this.pages(from, to)) yield* this.#holding(page, markers);
  }

  async #snapshotBefore(n: number): Promise<Position | undefined> {
    const snapshot = await latestSnapshot(this.source, n);
    const [stored] = snapshot ? await this.source.read(snapshot.n, snapshot.n) : [];
    if (!stored || stored.hash !== snapshot?.hash) return undefined;
    // A newer program's commit is refused even when nothing after the snapshot has to be replayed.
    this.decode(stored, "players");
    const position = isIntact(snapshot) ? decodeSnapshot(snapshot) : undefined;
    for (const pack of position?.game.packs ?? []) {
      const at = position?.ledger.packs?.[pack.hash] ?? 0;
      const [holder] = await this.source.read(at, at);
      pack.content =
        holder && this.decode(holder, "gm").events.find((event) => event.type === "PackInstalled")?.content;
      if (!pack.content) return undefined;
    }
    return position;
  }

  /** A restored backup can have other commits under the same numbers, so a position counts only with its hash. */
  async #cachedAtOrBefore(n: number): Promise<Position | undefined> {
    const cached = this.positions.atOrBefore(n);
    if (!cached || cached.hash === (await this.hashAt(cached.n))) return cached;
    this.positions.clear();
    return undefined;
  }

  async positionAt(n: number): Promise<Position> {
    let position = (await this.#cachedAtOrBefore(n)) ?? startPosition();
    if (position.n === n) return position;
    const snapshot = n - position.n > shortReplay ? await this.#snapshotBefore(n) : undefined;
    if (snapshot && snapshot.n > position.n) position = snapshot;
    // A position that others may hold is copied before it is replayed on, so checkpoints are rarer among many characters.
    let shared = position;
    for await (const page of this.pages(position.n + 1, n, position.hash)) {
      position = await this.#replay(position, page, position === shared);
      if (position.n - shared.n < Math.max(pageSize, everybodyIn(position.game).length)) continue;
      this.positions.keepCheckpoint(position);
      shared = position;
    }
    this.positions.keepRecent(position);
    return position;
  }

  /** Applies a page in place, to a private copy. A property test holds the result equal to what the commands gave. */
  async #replay(from: Position, page: StoredCommit[], isShared: boolean): Promise<Position> {
    const timeline = new Timeline(this.#holding(page, ["Rewound"]));
    const start = timeline.resumeFrom(from.n);
    const base = start === from.n ? from : await this.positionAt(start);
    const { n, hash } = page.at(-1) ?? from;
    if (base !== from && (await this.source.read(n, n))[0]?.hash !== hash) throw this.replaced();
    const position =
      base === from && !isShared
        ? from
        : { ledger: klona(from.ledger), game: workingCopy(base.game), seen: workingCopy(base.seen) };
    for (const stored of page) {
      this.#reading(stored, () => {
        const [commit, stands] = [parsePublic(stored), timeline.stands(stored.n)];
        if (stands) for (const event of commit.events) evolve(position.seen, event);
        addReplayed(commit, stored);
        if (stands) for (const event of commit.events) evolve(position.game, event);
        evolveLedger(position.ledger, commit);
      });
    }
    return { ...position, n, hash };
  }
}
