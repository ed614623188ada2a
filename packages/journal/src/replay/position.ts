import { emptyGame, type GameState, type Viewer } from "@sumula/domain";
import { originHash } from "../event-store/codecs/commit-codec.ts";
import { emptyLedger, type Ledger } from "./ledger.ts";

/** An adventure just after one commit. It is never changed. */
export interface Position {
  n: number;
  hash: string;
  ledger: Ledger;
  game: GameState;
  /** The game as it replays from the public texts alone, which is all that players are shown. */
  seen: GameState;
}

export const startPosition = (): Position => ({
  n: 0,
  hash: originHash,
  ledger: emptyLedger(),
  game: emptyGame(),
  seen: emptyGame(),
});

export const gameOf = (position: Position, as: Viewer): GameState => (as === "gm" ? position.game : position.seen);
