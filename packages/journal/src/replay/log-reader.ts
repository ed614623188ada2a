import { copyOf, type Viewer } from "@sumula/domain";
import { joinEvents, openPublic, openWhole, parsePrivate, parsePublic } from "../event-store/codecs/format-1.ts";
import { decodeSnapshot, snapshotCode, snapshotEvery } from "../event-store/codecs/snapshot-codec.ts";
import type { Commit } from "../event-store/commit.ts";
import type { EventStore, StoredCommit } from "../event-store/event-store.ts";
import { Failure } from "../event-store/failure.ts";
import { enter } from "./ledger.ts";
import { type Position, start } from "./position.ts";
import { evolveBy, standingAfter } from "./timeline.ts";

const pageSize = 512;
/** Few rulings go back more commits than this. */
const usualReach = 32;
const positionsKept = 2 * snapshotEvery;

/** A quick sieve, which also lets through a commit that only mentions the word. */
export const mayRewind = (stored: StoredCommit): boolean => stored.public.includes("Rewound");

export type Source = Pick<EventStore, "where" | "head" | "read" | "snapshot">;

/** Positions worth remembering: the latest few, and one from each page of a long replay. */
export class Positions {
  readonly #recent = new Map<number, Position>();
  readonly #landmarks: Position[] = [];

  keep(position: Position): void {
    this.#recent.set(position.n, position);
    if (this.#recent.size > positionsKept) this.#recent.delete(this.#recent.keys().next().value ?? 0);
  }

  mark(position: Position): void {
    if (position.n > (this.#landmarks.at(-1)?.n ?? 0)) this.#landmarks.push(position);
  }

  atOrBefore(n: number): Position | undefined {
    let best = this.#recent.get(n);
    if (best) return best;
    best = this.#landmarks.findLast((position) => position.n <= n);
    for (const position of this.#recent.values()) if (position.n <= n && position.n > (best?.n ?? 0)) best = position;
    return best;
  }
}

/** Reads a log in short pages, so that no reader keeps a writer waiting, and replays it to any commit. */
export class LogReader {
  readonly source: Source;
  readonly positions: Positions;

  constructor(source: Source, positions = new Positions()) {
    this.source = source;
    this.positions = positions;
  }

  #damaged(n: number): Failure {
    return new Failure({ code: "damaged", where: this.source.where, detail: `commit ${n}` });
  }

  async *pages(from: number, to: number): AsyncGenerator<StoredCommit[]> {
    for (let first = from; first <= to; first += pageSize) {
      const last = Math.min(to, first + pageSize - 1);
      const page = await this.source.read(first, last);
      if (page.length !== last - first + 1)
        throw this.#damaged(
          first +
            Math.max(
              0,
              page.findIndex(({ n }, i) => n !== first + i),
            ),
        );
      yield page;
    }
  }

  open(stored: StoredCommit, as: Viewer): Commit {
    try {
      return as === "gm" ? openWhole(stored) : openPublic(stored);
    } catch (error) {
      throw error instanceof Failure ? error : this.#damaged(stored.n);
    }
  }

  async *commits(from: number, to: number, as: Viewer): AsyncGenerator<Commit> {
    for await (const page of this.pages(from, to)) for (const stored of page) yield this.open(stored, as);
  }

  async read(from: number, to: number, as: Viewer = "gm"): Promise<Commit[]> {
    const commits: Commit[] = [];
    for await (const page of this.pages(from, to)) for (const stored of page) commits.push(this.open(stored, as));
    return commits;
  }

  async #snapshotBefore(n: number): Promise<Position | undefined> {
    const snapshot = await this.source.snapshot(n, snapshotCode);
    if (!snapshot) return undefined;
    const [commit] = await this.source.read(snapshot.n, snapshot.n);
    try {
      if (commit?.hash === snapshot.hash) return decodeSnapshot(snapshot);
    } catch {
      // A cache that cannot be read is a cache that is not there.
    }
    return undefined;
  }

  async positionAt(n: number): Promise<Position> {
    let position = this.positions.atOrBefore(n) ?? start();
    if (position.n === n) return position;
    const snapshot = n - position.n > 8 ? await this.#snapshotBefore(n) : undefined;
    if (snapshot && snapshot.n > position.n) position = snapshot;
    for await (const page of this.pages(position.n + 1, n)) {
      position = await this.#fold(position, page);
      if (page.length === pageSize) this.positions.mark(position);
    }
    this.positions.keep(position);
    return position;
  }

  /** Replays a page on private copies of the tables, in place. */
  async #fold(from: Position, page: StoredCommit[]): Promise<Position> {
    // Only a commit that rewinds is read twice. The others are dropped as soon as they are applied.
    const rewinds = page.filter(mayRewind).map((stored) => this.open(stored, "players"));
    const { after, stands } = standingAfter(from.n, rewinds);
    const base = after === from.n ? from : await this.positionAt(after);
    const [game, seen, ledger] = [copyOf(base.game), copyOf(base.seen), { ...from.ledger }];
    const nearEnd = page.length === pageSize ? page.at(-usualReach) : undefined;
    for (const stored of page) {
      try {
        const [commit, remainder] = [parsePublic(stored.public), parsePrivate(stored.private)];
        enter(ledger, commit, remainder.hindrance);
        if (!stands(stored.n)) continue;
        evolveBy(seen, commit);
        evolveBy(game, { events: joinEvents(commit.events, remainder) });
      } catch (error) {
        throw error instanceof Failure ? error : this.#damaged(stored.n);
      }
      if (stored !== nearEnd) continue;
      // A ruling early in the next page then goes back to here, and not to the start of this one.
      const { n, hash } = stored;
      this.positions.keep({ n, hash, ledger: { ...ledger }, game: copyOf(game), seen: copyOf(seen) });
    }
    const { n, hash } = page.at(-1) ?? from;
    return { n, hash, ledger, game, seen };
  }
}
