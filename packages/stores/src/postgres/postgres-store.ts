import { setImmediate } from "node:timers/promises";
import {
  type AddBatch,
  type Batch,
  type CommitId,
  type EventStore,
  Failure,
  type IndexTable,
  type Links,
  type Snapshot,
  type StoredCommit,
  Watchers,
} from "@sumula/journal";
import { chunksOf, type Value } from "../chunks.ts";
import { type PackedTables, packReplays, readUnpacked, requestUnpacked } from "../packed-replays.ts";
import { indexTable } from "./index-table.ts";
import { channel, type Listener } from "./listener.ts";
import { lacksTable, type Query, type Row, replaysTable } from "./sql.ts";
import { inTransaction, type Transaction, type TransactionAccess } from "./transaction.ts";

/** What the store of one adventure needs from its database. */
export interface DatabaseAccess extends TransactionAccess {
  name: string;
  listener: Listener;
  queued<T>(task: () => Promise<T>): Promise<T>;
  closed(): Promise<void>;
}

const columns = "SELECT n, hash, public, private, request FROM sumula_commits WHERE adventure = $1";

// A request id is anybody's text, and TEXT cannot hold a NUL, so it is stored as a JSON string.
const storedOf = ([n, hash, open, rest, request]: Row): StoredCommit => ({
  n: Number(n),
  hash: String(hash),
  public: String(open),
  private: String(rest),
  ...(typeof request === "string" && { request: String(JSON.parse(request)) }),
});

const rowOf = (one: StoredCommit): Value[] => [
  one.n,
  one.hash,
  one.public,
  one.private,
  one.request ? JSON.stringify(one.request) : null,
];

/** Creates the table of blocks on first use. It gives false to a role that may not write there, or create it. */
async function provideReplays(query: Query): Promise<boolean> {
  const [[mayInsert, mayCreate] = []] = await query(
    `SELECT has_table_privilege(to_regclass('sumula_replays'), 'INSERT'), has_schema_privilege(current_schema(), 'CREATE')`,
  );
  if (mayInsert === null && mayCreate) await query(replaysTable);
  return Boolean(mayInsert ?? mayCreate);
}

/** One adventure in a database. Its row in sumula_adventures is the writers' lock. */
export class PostgresStore implements EventStore {
  readonly where: string;
  readonly index: IndexTable;
  readonly #access: DatabaseAccess;
  readonly #watchers: Watchers;
  readonly #unsent = new Map<string, Promise<Row[]>>();
  /** Set on the store that a holder is given, until its append or the end of the hold. */
  #hold: Transaction | undefined;
  #closed: Promise<void> | undefined;

  constructor(access: DatabaseAccess) {
    this.where = access.where;
    this.#access = access;
    this.#watchers = new Watchers((notify) => access.listener.watch(access.name, notify));
    this.index = indexTable({
      name: access.name,
      where: access.where,
      cached: (table, text, values) => this.#cached(table, text, values),
      transaction: (work) =>
        inTransaction(access, async ({ query, commit }) => {
          await work(query);
          await commit();
        }),
    });
  }

  /** Reads a table that may be missing. A statement that fails would end a holder's transaction, so a holder asks first. */
  async #cached(table: string, text: string, values: unknown[]): Promise<Row[]> {
    if (this.#hold && !(await this.#query("SELECT to_regclass($1)", [table]))[0]?.[0]) return [];
    return this.#query(text, values).catch((error) => (lacksTable(error) && !this.#hold ? [] : Promise.reject(error)));
  }

  get #query(): Query {
    return (this.#hold ?? this.#access).query;
  }

  #rows(text: string, ...values: unknown[]): Promise<Row[]> {
    return this.#query(text, [this.#access.name, ...values]);
  }

  /**
   * A table's screens all ask the same just after a commit, so those who ask in one turn of the event loop share a
   * query. It is sent after the last of them has asked, so none gets a stale answer.
   */
  #sharedRows(text: string): Promise<Row[]> {
    if (this.#hold) return this.#rows(text);
    const rows =
      this.#unsent.get(text) ??
      setImmediate().then(() => {
        this.#unsent.delete(text);
        return this.#rows(text);
      });
    this.#unsent.set(text, rows);
    return rows;
  }

  async head(): Promise<number> {
    return (await this.last())?.n ?? 0;
  }

  /** With max(n), PostgreSQL reads every commit of an adventure that its statistics do not know yet. */
  async last(): Promise<CommitId | undefined> {
    const [row] = await this.#sharedRows(
      "SELECT n, hash FROM sumula_commits WHERE adventure = $1 ORDER BY n DESC LIMIT 1",
    );
    return row && { n: Number(row[0]), hash: String(row[1]) };
  }

  readonly #packed: PackedTables = {
    rows: async (from, to) =>
      (await this.#rows(`${columns} AND n BETWEEN $2 AND $3 ORDER BY n`, from, to)).map(storedOf),
    block: async (hash) => {
      const text = "SELECT block FROM sumula_replays WHERE adventure = $1 AND hash = $2";
      return (await this.#cached("sumula_replays", text, [this.#access.name, hash]))[0]?.[0]?.toString();
    },
  };

  read(from: number, to: number): Promise<StoredCommit[]> {
    return readUnpacked(this.#packed, from, to);
  }

  async request(id: string): Promise<StoredCommit[]> {
    // An ORDER BY would have PostgreSQL read every commit of an adventure that its statistics do not know yet.
    const found = `${columns} AND right(request, 200) = right($2, 200) AND request = $2`;
    const rows = (await this.#rows(found, JSON.stringify(id))).map(storedOf).sort((a, b) => a.n - b.n);
    return requestUnpacked(this.#packed, rows);
  }

  async seeds(): Promise<Record<string, string>> {
    const rows = await this.#rows("SELECT hash, seed FROM sumula_seeds WHERE adventure = $1");
    return Object.fromEntries(rows.map(([hash, seed]) => [String(hash), String(seed)]));
  }

  async snapshot(atMost: number, code: string): Promise<Snapshot | undefined> {
    const [row] = await this.#cached(
      "sumula_snapshots",
      "SELECT n, hash, state FROM sumula_snapshots WHERE adventure = $1 AND n <= $2 AND code = $3 ORDER BY n DESC LIMIT 1",
      [this.#access.name, atMost, code],
    );
    return row && { n: Number(row[0]), hash: String(row[1]), code, state: String(row[2]) };
  }

  async #add(query: Query, { commits, seeds = {}, snapshots = [] }: Batch): Promise<void> {
    /** The first column of a row has the type `key`, and the others are texts. */
    const insert = async (table: string, key: string, chunks: Iterable<Value[][]>, onConflict = "") => {
      for (const rows of chunks) {
        const arrays = (rows[0] ?? []).map((_, column) => rows.map((row) => row[column]));
        const placeholders = arrays.map((_, column) => `$${column + 2}::${column === 0 ? key : "text"}[]`);
        const text = `INSERT INTO ${table} SELECT $1, * FROM unnest(${placeholders.join()}) ${onConflict}`;
        await query(text, [this.#access.name, ...arrays]);
      }
    };
    const packed = await packReplays(commits);
    const { rows, blocks } =
      packed.blocks.length > 0 && (await provideReplays(query)) ? packed : { rows: commits, blocks: [] };
    await insert("sumula_commits", "bigint", chunksOf(rows, rowOf));
    await insert(
      "sumula_replays",
      "text",
      chunksOf(blocks, (block) => block),
      "ON CONFLICT DO NOTHING",
    );
    await insert(
      "sumula_seeds",
      "text",
      chunksOf(Object.entries(seeds), (seed) => seed),
      "ON CONFLICT DO NOTHING",
    );
    await insert(
      "sumula_snapshots",
      "bigint",
      chunksOf(snapshots, ({ n, hash, code, state }) => [n, hash, code, state]),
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
    const actual = await this.head();
    if (actual !== expected) throw new Failure({ code: "conflict", expected, actual });
    this.#hold = undefined;
    const result = await work((batch) => this.#add(hold.query, batch));
    // The notice commits with the write, so a process that is killed cannot leave one without the other.
    await hold.query("SELECT pg_notify($1, $2)", [channel, listener.origin + name]);
    await hold.commit();
    listener.notify(name);
    return result;
  }

  hold<T>(work: (held: PostgresStore) => Promise<T>): Promise<T> {
    return this.#access.queued(() =>
      inTransaction(this.#access, async (transaction) => {
        const held = new PostgresStore(this.#access);
        held.#hold = transaction;
        try {
          const rows = await held.#rows("SELECT 1 FROM sumula_adventures WHERE name = $1 FOR UPDATE");
          if (rows.length === 0) throw new Failure({ code: "not-found", where: this.where });
          return await work(held);
        } finally {
          held.#hold = undefined;
        }
      }),
    );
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
      const rows = await this.#sharedRows("SELECT hash, record FROM sumula_links WHERE adventure = $1 ORDER BY hash");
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
