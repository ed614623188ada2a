import { evolve, type Viewer } from "@sumula/domain";
import { klona } from "klona/json";
import {
  addPrivate,
  addReplayed,
  decodePublic,
  type Marker,
  mayHold,
  parsePublic,
} from "../event-store/codecs/commit-codec.ts";
import { decodeSnapshot, isIntact, latestSnapshot } from "../event-store/codecs/snapshot-codec.ts";
import type { Commit } from "../event-store/commit.ts";
import type { EventStore, StoredCommit } from "../event-store/event-store.ts";
import { Failure } from "../event-store/failure.ts";
import { evolveLedger } from "./ledger.ts";
import { type Position, startPosition } from "./position.ts";
import { PositionCache } from "./position-cache.ts";
import { Timeline } from "./timeline.ts";

const pageSize = 512;
/** Replaying this many commits is quicker than reading a snapshot. */
const shortReplay = 8;

export type LogSource = Pick<EventStore, "where" | "read" | "snapshot">;

/** Reads a log in short pages, so that no reader keeps a writer waiting, and replays it to any commit. */
export class LogReader {
  readonly source: LogSource;
  readonly positions: PositionCache;

  constructor(source: LogSource, positions = new PositionCache()) {
    this.source = source;
    this.positions = positions;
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

  async *pages(from: number, to: number): AsyncGenerator<StoredCommit[]> {
    for (let first = from; first <= to; first += pageSize) {
      const last = Math.min(to, first + pageSize - 1);
      const page = await this.source.read(first, last);
      if (page.length !== last - first + 1) {
        const missing = page.findIndex(({ n }, index) => n !== first + index);
        throw this.#damaged(first + Math.max(0, missing));
      }
      yield page;
    }
  }

  decode(stored: StoredCommit, as: Viewer): Commit {
    return this.#reading(stored, () => (as === "gm" ? addPrivate(decodePublic(stored), stored) : decodePublic(stored)));
  }

  async *commits(from: number, to: number, as: Viewer): AsyncGenerator<Commit> {
    for await (const page of this.pages(from, to)) for (const stored of page) yield this.decode(stored, as);
  }

  async read(from: number, to: number, as: Viewer = "gm"): Promise<Commit[]> {
    const commits: Commit[] = [];
    for await (const page of this.pages(from, to)) for (const stored of page) commits.push(this.decode(stored, as));
    return commits;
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
    return isIntact(snapshot) ? decodeSnapshot(snapshot) : undefined;
  }

  async positionAt(n: number): Promise<Position> {
    let position = this.positions.atOrBefore(n) ?? startPosition();
    if (position.n === n) return position;
    const snapshot = n - position.n > shortReplay ? await this.#snapshotBefore(n) : undefined;
    if (snapshot && snapshot.n > position.n) position = snapshot;
    for await (const page of this.pages(position.n + 1, n)) {
      position = await this.#replay(position, page);
      if (page.length === pageSize) this.positions.keepCheckpoint(position);
    }
    this.positions.keepRecent(position);
    return position;
  }

  /** Applies a page in place, to a private copy. A property test holds the result equal to what the commands gave. */
  async #replay(from: Position, page: StoredCommit[]): Promise<Position> {
    const timeline = new Timeline(this.#holding(page, ["Rewound"]));
    const start = timeline.resumeFrom(from.n);
    const base = start === from.n ? from : await this.positionAt(start);
    const position = klona({ ...base, ledger: from.ledger });
    for (const stored of page) {
      this.#reading(stored, () => {
        const [commit, stands] = [parsePublic(stored), timeline.stands(stored.n)];
        if (stands) for (const event of commit.events) evolve(position.seen, event);
        addReplayed(commit, stored);
        if (stands) for (const event of commit.events) evolve(position.game, event);
        evolveLedger(position.ledger, commit);
      });
    }
    const { n, hash } = page.at(-1) ?? from;
    return { ...position, n, hash };
  }
}
