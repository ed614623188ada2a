import type { GameState } from "@sumula/domain";
import type { Ledger } from "../replay/ledger.ts";
import type { History } from "../rulings/history.ts";
import type { DiceSource } from "./dice-source.ts";

/** What one command is decided from. */
export interface CommandContext {
  ledger: Ledger;
  game: GameState;
  history: History;
  diceSource: DiceSource;
  /** The version of the rules for a new action. */
  rules: number;
}
