import { dequal } from "dequal";
import { decodePublic } from "../event-store/codecs/commit-codec.ts";
import type { IndexRow, IndexTable } from "../event-store/event-store.ts";
import { emptyIndexState, rowsOf } from "../log-index/index-rows.ts";
import { type Coverage, coverageKey } from "../log-index/log-index.ts";
import type { ChainedCommit } from "./chain-check.ts";
import { fail } from "./verification.ts";

const rowsPerBatch = 1024;

const textOf = ({ key, n, value }: IndexRow) => `${key} ${n} ${value}`;

/** Holds a stored index to the rows that the commits give, since a wrong one could hide a ruling from the audit. */
export class IndexCheck {
  readonly #table: IndexTable;
  readonly #coverage: Coverage;
  readonly #state = emptyIndexState();
  readonly #sessions = new Map<number, number>();
  /** The rows of the commits after `#compared`, up to `#filed`. */
  #rows = new Map<string, IndexRow>();
  #compared = 0;
  #filed = 0;
  #count = 0;

  constructor(table: IndexTable, coverage: Coverage) {
    this.#table = table;
    this.#coverage = coverage;
  }

  /** Takes one command's commits. An index that ends among them is still being written, and is checked up to them. */
  async add(group: ChainedCommit[]): Promise<void> {
    const last = group.at(-1)?.commit.n ?? 0;
    if (last > this.#coverage.n) return;
    for (const { commit, stored } of group) {
      for (const row of rowsOf(commit, decodePublic(stored), this.#state, this.#sessions)) {
        const place = `${row.key} ${row.n}`;
        if (!this.#rows.has(place)) this.#rows.set(place, row);
      }
    }
    this.#filed = last;
    if (this.#rows.size >= rowsPerBatch) await this.#compare();
  }

  async #compare(): Promise<void> {
    const expected = [...this.#rows.values()];
    const keys = [...new Set(expected.map(({ key }) => key))];
    const stored = new Set((await this.#table.all(keys, this.#filed, this.#compared)).map(textOf));
    const wrong = expected.find((row) => !stored.has(textOf(row)));
    if (wrong) fail({ code: "index", commit: wrong.n });
    this.#count += expected.length;
    [this.#rows, this.#compared] = [new Map(), this.#filed];
  }

  async finish(): Promise<void> {
    await this.#compare();
    const { n, state } = this.#coverage;
    const count = this.#count + (await this.#table.all([coverageKey], this.#filed)).length;
    const hasOtherState = this.#filed === n && !dequal(state, JSON.parse(JSON.stringify(this.#state)));
    if (hasOtherState || (await this.#table.count(this.#filed)) !== count) fail({ code: "index", commit: 0 });
  }
}
