import { emptyGame, type GameState, type Viewer } from "@sumula/domain";
import { origin } from "../event-store/codecs/format-1.ts";
import { emptyLedger, type Ledger } from "./ledger.ts";

/** An adventure just after one commit. It is never changed. */
export interface Position {
  n: number;
  hash: string;
  ledger: Ledger;
  /** The game, and the game as it folds from the public texts alone. */
  game: GameState;
  seen: GameState;
}

export const start = (): Position => ({
  n: 0,
  hash: origin,
  ledger: emptyLedger(),
  game: emptyGame(),
  seen: emptyGame(),
});

export const gameOf = (position: Position, as: Viewer) => (as === "gm" ? position.game : position.seen);
