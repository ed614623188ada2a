import type { History } from "../rulings/history.ts";
import type { Table } from "../table.ts";
import type { Cup } from "./cup.ts";
import type { Ledger } from "./ledger.ts";

/** All that the referee has at hand to decide one command. */
export interface Bench {
  ledger: Ledger;
  table: Table;
  history: History;
  cup: Cup;
  /** The version of the rules for a new action. */
  rules: number;
}
