import type { IndexRow, IndexTable } from "../event-store/event-store.ts";
import { Failure } from "../event-store/failure.ts";
import { pause } from "../pause.ts";
import { Timeline } from "../replay/timeline.ts";
import { indexKeys, sessionInRow } from "./index-keys.ts";

const rowsPerPage = 1024;

/** Finds commits by key, as of commit `at`. Rows come in the order of the log. */
export class IndexView {
  readonly at: number;
  readonly #where: string;
  readonly #stored: IndexTable | undefined;
  readonly #unstored: ReadonlyMap<string, IndexRow[]>;

  constructor(where: string, at: number, stored: IndexTable | undefined, unstored: ReadonlyMap<string, IndexRow[]>) {
    this.#where = where;
    this.at = at;
    this.#stored = stored;
    this.#unstored = unstored;
  }

  /** The table may have gained the unstored rows since this view was made, so a row can be in both. */
  #merged(stored: IndexRow[] = [], keys: readonly string[], atMost: number): IndexRow[] {
    const unstored = keys.flatMap((key) => this.#unstored.get(key) ?? []).filter(({ n }) => n <= atMost);
    const rows =
      unstored.length > 0
        ? [...new Map([...stored, ...unstored].map((row) => [`${row.key} ${row.n}`, row])).values()]
        : stored;
    return rows.sort((a, b) => a.n - b.n);
  }

  async all(keys: readonly string[], after = 0): Promise<IndexRow[]> {
    if (keys.length === 0) return [];
    return this.#merged(await this.#stored?.all(keys, this.at, after), keys, this.at).filter(({ n }) => n > after);
  }

  async last(key: string, count: number, atMost = this.at): Promise<IndexRow[]> {
    return count === 0 ? [] : this.#merged(await this.#stored?.last(key, atMost, count), [key], atMost).slice(-count);
  }

  /** As `all`, for one key that may have very many rows. */
  async every(key: string): Promise<IndexRow[]> {
    const pages = [await this.last(key, rowsPerPage)];
    for (let page = pages[0]; page?.length === rowsPerPage; pages.push(page)) {
      await pause();
      page = await this.last(key, rowsPerPage, (page[0]?.n ?? 0) - 1);
    }
    return pages.reverse().flat();
  }

  /** The value of a row that holds JSON. */
  parse<T>({ value }: IndexRow): T {
    try {
      return JSON.parse(value);
    } catch {
      throw new Failure({ code: "damaged", where: this.#where, detail: "index" });
    }
  }

  /** The game session in which each action stands, or 0 before the first. */
  async sessionsOf(actions: Iterable<number>): Promise<Map<number, number>> {
    const byKey = new Map([...actions].map((action) => [indexKeys.action(action), action]));
    const rows = await this.all([...byKey.keys()]);
    return new Map(
      rows.flatMap(({ key, value }) => {
        const session = sessionInRow(value);
        return session === undefined ? [] : [[byKey.get(key) ?? 0, session] as const];
      }),
    );
  }

  /** Which commits stand, among those that play these sessions or, with none given, among all. */
  async timeline(sessions?: Iterable<number>): Promise<Timeline> {
    const rows = await (sessions
      ? this.all([...new Set(sessions)].map(indexKeys.rewindsOf))
      : this.every(indexKeys.rewinds));
    return new Timeline(rows.map(({ n, value }) => ({ n, events: [{ type: "Rewound", to: Number(value) }] })));
  }
}
