import type { Position } from "../../replay/position.ts";
import type { Snapshot } from "../event-store.ts";

export const snapshotCode = "1";
export const snapshotEvery = 64;

export const encodeSnapshot = ({ n, hash, ledger, game, seen }: Position): Snapshot => ({
  n,
  hash,
  code: snapshotCode,
  state: JSON.stringify({ ledger, table: game, seen }),
});

export function decodeSnapshot({ n, hash, state }: Snapshot): Position {
  const { ledger, table, seen } = JSON.parse(state);
  return { n, hash, ledger, game: table, seen };
}
