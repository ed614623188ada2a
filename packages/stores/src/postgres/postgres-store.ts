import {
  type AddBatch,
  type Batch,
  type EventStore,
  Failure,
  type IndexTable,
  type Links,
  type Snapshot,
  type StoredCommit,
  Watchers,
} from "@sumula/journal";
import type { PoolClient } from "pg";
import { indexTable } from "./index-table.ts";
import { channel, type Listener } from "./listener.ts";
import { lacksTable, type Query, queryOn, type Row } from "./sql.ts";

/** What the store of one adventure needs from its database. */
export interface DatabaseAccess {
  name: string;
  where: string;
  listener: Listener;
  connect(): Promise<PoolClient>;
  queued<T>(task: () => Promise<T>): Promise<T>;
  closed(): Promise<void>;
}

/** Each statement must see the commits of the writer before, and a commit is durable whatever the server's default. */
const begin = `BEGIN ISOLATION LEVEL READ COMMITTED; SET LOCAL lock_timeout = '30s';
  SELECT set_config('synchronous_commit', 'on', true) WHERE current_setting('synchronous_commit') = 'off'`;

const columns = "SELECT n, hash, public, private, request FROM sumula_commits WHERE adventure = $1";
const rowsPerInsert = 2000;

// A request id is anybody's text, and TEXT cannot hold a NUL, so it is stored as a JSON string.
const storedOf = ([n, hash, open, rest, request]: Row): StoredCommit => ({
  n: Number(n),
  hash: String(hash),
  public: String(open),
  private: String(rest),
  ...(typeof request === "string" && { request: String(JSON.parse(request)) }),
});

/** One adventure in a database. Its row in sumula_adventures is the writers' lock. */
export class PostgresStore implements EventStore {
  readonly where: string;
  readonly index: IndexTable;
  readonly #access: DatabaseAccess;
  readonly #query: Query;
  readonly #watchers: Watchers;
  /** Set on the store that a holder is given, all of whose statements go through the connection that has the lock. */
  readonly #hold: { open: boolean } | undefined;
  #closed: Promise<void> | undefined;

  constructor(access: DatabaseAccess, query: Query, hold?: { open: boolean }) {
    this.where = access.where;
    this.#access = access;
    this.#query = query;
    this.#hold = hold;
    this.#watchers = new Watchers((notify) => access.listener.watch(access.name, notify));
    this.index = indexTable({
      name: access.name,
      where: access.where,
      cached: (table, text, values) => this.#cached(table, text, values),
      transaction: (work) => this.#transaction(work),
    });
  }

  /** Reads a table that may be missing. A statement that fails would end a holder's transaction, so a holder asks first. */
  async #cached(table: string, text: string, values: unknown[]): Promise<Row[]> {
    if (this.#hold?.open && !(await this.#query("SELECT to_regclass($1)", [table]))[0]?.[0]) return [];
    return this.#query(text, values).catch((error) =>
      lacksTable(error) && !this.#hold?.open ? [] : Promise.reject(error),
    );
  }

  /** A transaction that does not take the adventure's lock. */
  async #transaction(work: (query: Query) => Promise<void>): Promise<void> {
    if (this.#hold) throw new Failure({ code: "busy", where: this.where });
    const client = await this.#access.connect();
    const query = queryOn(async () => client, this.where);
    const state = { open: true };
    try {
      await query("BEGIN ISOLATION LEVEL READ COMMITTED");
      await work(query);
      await query("COMMIT");
      state.open = false;
    } finally {
      client.release(state.open);
    }
  }

  #rows(text: string, ...values: unknown[]): Promise<Row[]> {
    return this.#query(text, [this.#access.name, ...values]);
  }

  async head(): Promise<number> {
    return Number((await this.#rows("SELECT max(n) FROM sumula_commits WHERE adventure = $1"))[0]?.[0] ?? 0);
  }

  async read(from: number, to: number): Promise<StoredCommit[]> {
    return (await this.#rows(`${columns} AND n BETWEEN $2 AND $3 ORDER BY n`, from, to)).map(storedOf);
  }

  async request(id: string): Promise<StoredCommit[]> {
    const found = `${columns} AND right(request, 200) = right($2, 200) AND request = $2 ORDER BY n`;
    return (await this.#rows(found, JSON.stringify(id))).map(storedOf);
  }

  async seeds(): Promise<Record<string, string>> {
    const rows = await this.#rows("SELECT hash, seed FROM sumula_seeds WHERE adventure = $1");
    return Object.fromEntries(rows.map(([hash, seed]) => [String(hash), String(seed)]));
  }

  async snapshot(atMost: number, code: string): Promise<Snapshot | undefined> {
    const [row] = await this.#rows(
      "SELECT n, hash, state FROM sumula_snapshots WHERE adventure = $1 AND n <= $2 AND code = $3 ORDER BY n DESC LIMIT 1",
      atMost,
      code,
    ).catch((error) => (lacksTable(error) && !this.#hold?.open ? [] : Promise.reject(error)));
    return row && { n: Number(row[0]), hash: String(row[1]), code, state: String(row[2]) };
  }

  /** Inserts rows whose first column, after the adventure, has the type `key`, and whose others are texts. */
  async #insert(table: string, key: string, rows: unknown[][], onConflict = ""): Promise<void> {
    for (let first = 0; first < rows.length; first += rowsPerInsert) {
      const some = rows.slice(first, first + rowsPerInsert);
      const arrays = (some[0] ?? []).map((_, column) => some.map((row) => row[column]));
      const placeholders = arrays.map((_, column) => `$${column + 2}::${column === 0 ? key : "text"}[]`);
      await this.#rows(
        `INSERT INTO ${table} SELECT $1, * FROM unnest(${placeholders.join()}) ${onConflict}`,
        ...arrays,
      );
    }
  }

  async #add({ commits, seeds = {}, snapshots = [] }: Batch): Promise<void> {
    await this.#insert(
      "sumula_commits",
      "bigint",
      commits.map((one) => [
        one.n,
        one.hash,
        one.public,
        one.private,
        one.request ? JSON.stringify(one.request) : null,
      ]),
    );
    await this.#insert("sumula_seeds", "text", Object.entries(seeds), "ON CONFLICT DO NOTHING");
    await this.#insert(
      "sumula_snapshots",
      "bigint",
      snapshots.map(({ n, hash, code, state }) => [n, hash, code, state]),
      "ON CONFLICT (adventure, n) DO UPDATE SET (hash, code, state) = (excluded.hash, excluded.code, excluded.state)",
    );
  }

  append(expected: number, batch: Batch): Promise<void> {
    return this.#extend(expected, (add) => add(batch));
  }

  fill<T>(work: (add: AddBatch) => Promise<T>): Promise<T> {
    return this.#extend(0, work);
  }

  async #extend<T>(expected: number, work: (add: AddBatch) => Promise<T>): Promise<T> {
    const hold = this.#hold;
    if (!hold) return this.hold((held) => held.#extend(expected, work));
    const { listener, name } = this.#access;
    if (!hold.open) await this.#lock(hold);
    try {
      const actual = await this.head();
      if (actual !== expected) throw new Failure({ code: "conflict", expected, actual });
      const result = await work((batch) => this.#add(batch));
      // The notice commits with the write, so a process that is killed cannot leave one without the other.
      await this.#query("SELECT pg_notify($1, $2)", [channel, listener.origin + name]);
      await this.#query("COMMIT");
      hold.open = false;
      listener.notify(name);
      return result;
    } finally {
      await this.#unlock(hold);
    }
  }

  async #lock(hold: { open: boolean }): Promise<void> {
    hold.open = true;
    await this.#query(begin);
    const rows = await this.#rows("SELECT 1 FROM sumula_adventures WHERE name = $1 FOR UPDATE");
    if (rows.length === 0) throw new Failure({ code: "not-found", where: this.where });
  }

  /** If this fails the connection is gone, and the lock with it. */
  async #unlock(hold: { open: boolean }): Promise<void> {
    if (!hold.open) return;
    await this.#query("ROLLBACK").then(
      () => Object.assign(hold, { open: false }),
      () => undefined,
    );
  }

  hold<T>(work: (held: PostgresStore) => Promise<T>): Promise<T> {
    return this.#access.queued(async () => {
      const client = await this.#access.connect();
      const hold = { open: false };
      const held = new PostgresStore(
        this.#access,
        queryOn(async () => client, this.where),
        hold,
      );
      try {
        await held.#lock(hold);
        return await work(held);
      } finally {
        await held.#unlock(hold);
        client.release(hold.open);
      }
    });
  }

  /** Changes a link and tells the other processes, in one statement. */
  async #changeLink(change: string, ...values: string[]): Promise<void> {
    const { listener, name } = this.#access;
    await this.#rows(
      `WITH changed AS (${change}) SELECT pg_notify('${channel}', $2)`,
      listener.origin + name,
      ...values,
    );
    listener.notify(name);
  }

  readonly links: Links = {
    list: async () => {
      const rows = await this.#rows("SELECT hash, record FROM sumula_links WHERE adventure = $1 ORDER BY hash");
      return rows.map(([hash, record]) => ({ hash: String(hash), record: String(record) }));
    },
    put: (hash, record) =>
      this.#changeLink(
        "INSERT INTO sumula_links VALUES ($3, $1, $4) ON CONFLICT (adventure, hash) DO UPDATE SET record = $4",
        hash,
        record,
      ),
    remove: (hash) => this.#changeLink("DELETE FROM sumula_links WHERE adventure = $1 AND hash = $3", hash),
  };

  watch(listener: () => void): () => void {
    return this.#watchers.add(listener);
  }

  close(): Promise<void> {
    this.#watchers.clear();
    this.#closed ??= this.#access.closed();
    return this.#closed;
  }
}
