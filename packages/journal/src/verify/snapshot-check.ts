import { dequal } from "dequal";
import { decodeSnapshot, encodeSnapshot, latestSnapshot } from "../event-store/codecs/snapshot-codec.ts";
import type { EventStore } from "../event-store/event-store.ts";
import { pause } from "../pause.ts";
import type { Position } from "../replay/position.ts";
import { fail } from "./verification.ts";

type Snapshots = Pick<EventStore, "snapshot">;

/** The numbers of the commits that have a snapshot. */
export async function snapshotNumbers(store: Snapshots, length: number): Promise<Set<number>> {
  const numbers = new Set<number>();
  for (let one = await latestSnapshot(store, length); one && one.n > 0; one = await latestSnapshot(store, one.n - 1)) {
    numbers.add(one.n);
    await pause();
  }
  return numbers;
}

/** Says whether a snapshot matched. One with another hash, or that cannot be read, is never used and so is no flaw. */
export async function checkSnapshot(store: Snapshots, position: Position): Promise<boolean> {
  const stored = await latestSnapshot(store, position.n);
  if (stored?.hash !== position.hash) return false;
  const expected = encodeSnapshot(position);
  if (stored.state === expected.state) return true;
  const found = decodeSnapshot(stored);
  if (!found) return false;
  return dequal(found, decodeSnapshot(expected)) || fail({ code: "snapshot", commit: position.n });
}
