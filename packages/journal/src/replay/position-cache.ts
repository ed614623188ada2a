import { snapshotEvery } from "../event-store/codecs/snapshot-codec.ts";
import type { Position } from "./position.ts";

const recentKept = 2 * snapshotEvery;

/** The positions that a replay can start from without reading a snapshot. The reader checks their hashes. */
export class PositionCache {
  readonly #recent = new Map<number, Position>();
  /** One position from each page of a long replay, which spares a log with no snapshots from being replayed again. */
  readonly #checkpoints: Position[] = [];

  keepRecent(position: Position): void {
    this.#recent.set(position.n, position);
    if (this.#recent.size > recentKept) this.#recent.delete(this.#recent.keys().next().value ?? 0);
  }

  keepCheckpoint(position: Position): void {
    if (position.n > (this.#checkpoints.at(-1)?.n ?? 0)) this.#checkpoints.push(position);
  }

  clear(): void {
    this.#recent.clear();
    this.#checkpoints.length = 0;
  }

  atOrBefore(n: number): Position | undefined {
    let best = this.#recent.get(n);
    if (best) return best;
    best = this.#checkpoints.findLast((position) => position.n <= n);
    for (const position of this.#recent.values()) if (position.n <= n && position.n > (best?.n ?? 0)) best = position;
    return best;
  }
}
