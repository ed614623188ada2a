import type { IndexRow, IndexTable } from "./event-store.ts";

export class MemoryIndex implements IndexTable {
  /** Each key's rows, in the order of their commits. */
  readonly #rows = new Map<string, IndexRow[]>();

  #upTo(key: string, atMost: number, count = Number.POSITIVE_INFINITY): IndexRow[] {
    const rows = this.#rows.get(key) ?? [];
    const end = rows.findLastIndex(({ n }) => n <= atMost) + 1;
    return rows.slice(Math.max(0, end - count), end);
  }

  async all(keys: readonly string[], atMost: number, after = 0): Promise<IndexRow[]> {
    return [...new Set(keys)].flatMap((key) => this.#upTo(key, atMost)).filter(({ n }) => n > after);
  }

  async count(atMost: number): Promise<number> {
    return (await this.all([...this.#rows.keys()], atMost)).length;
  }

  async last(key: string, atMost: number, count: number): Promise<IndexRow[]> {
    return this.#upTo(key, atMost, count);
  }

  async add(added: readonly IndexRow[]): Promise<void> {
    for (const row of added) {
      const rows = this.#rows.get(row.key) ?? [];
      this.#rows.set(row.key, rows);
      const before = rows.findLastIndex(({ n }) => n <= row.n);
      if (rows[before]?.n !== row.n) rows.splice(before + 1, 0, row);
    }
  }

  async clear(): Promise<void> {
    this.#rows.clear();
  }
}
