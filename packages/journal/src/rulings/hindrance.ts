import { DiceSource } from "../commands/dice-source.ts";
import type { Position } from "../replay/position.ts";
import { History, type PastLog } from "./history.ts";
import { redecide } from "./redecide.ts";

/**
 * The ledger says why the first held action was refused when it was last tried, and play may have gone on since.
 * This tries it again and draws no die. There is no hindrance if it can be resumed.
 */
export async function withCurrentHindrance(log: PastLog, position: Position): Promise<Position> {
  const { n, game, ledger } = position;
  if (ledger.held.length === 0) return position;
  const first = await new History(log, n).records(ledger.held.slice(0, 1));
  const { hindrance = null } = await redecide(game, first, new DiceSource(ledger, undefined, {}));
  return { ...position, ledger: { ...ledger, hindrance } };
}
