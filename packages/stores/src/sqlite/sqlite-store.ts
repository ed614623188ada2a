import {
  type Batch,
  type EventStore,
  Failure,
  type IndexRow,
  type IndexTable,
  type Links,
  pause,
  type Snapshot,
  type StoredCommit,
  Watchers,
} from "@sumula/journal";
import { textIn } from "#bytes";
import { chunksOf, type Value } from "../chunks.ts";
import { failureOf, isDamage } from "../files/file-failure.ts";
import { type Packed, type PackedTables, packReplays, readUnpacked, requestUnpacked } from "../packed-replays.ts";
import type { Lock, Row, SqlConnection, SqliteDriver } from "./driver.ts";
import { applicationId, layout } from "./format.ts";

const schema = `
  PRAGMA adventure.application_id = ${applicationId};
  PRAGMA adventure.user_version = ${layout};
  CREATE TABLE adventure.commits (n INTEGER PRIMARY KEY, hash TEXT NOT NULL, public TEXT NOT NULL, private TEXT NOT NULL, request TEXT);
  CREATE INDEX adventure.requests ON commits (request) WHERE request IS NOT NULL;
  CREATE TABLE adventure.seeds (hash TEXT PRIMARY KEY, seed TEXT NOT NULL);`;

/** These tables are made on first use. */
const tables = {
  snapshots: "snapshots (n INTEGER PRIMARY KEY, hash TEXT NOT NULL, code TEXT NOT NULL, state TEXT NOT NULL)",
  replays: "replays (hash TEXT PRIMARY KEY, block TEXT NOT NULL)",
  links: "links (hash TEXT PRIMARY KEY, record TEXT NOT NULL)",
  index: "log_index (key TEXT NOT NULL, n INTEGER NOT NULL, value TEXT NOT NULL, PRIMARY KEY (key, n)) WITHOUT ROWID",
};

function setUp(connection: SqlConnection, table?: string): void {
  if (connection.rows("SELECT 1 FROM adventure.sqlite_schema WHERE name = 'commits'").length === 0)
    connection.exec(schema);
  if (table) connection.exec(`CREATE TABLE IF NOT EXISTS adventure.${table}`);
}

/** libsql ends the process on a text that is not UTF-8, so a query selects nothing but blobs and integers. */
const blobs = (...columns: string[]): string => columns.map((column) => `CAST(${column} AS BLOB)`).join(", ");

const lastCommit = "SELECT CAST(max(n) AS INTEGER) FROM commits";
/** A commit's texts come as one blob with their lengths, since libsql is slow to make a blob. */
const columns = `SELECT CAST(n AS INTEGER), ${blobs("hash || public || private || ifnull(request, '')")},
  octet_length(hash), octet_length(public), octet_length(private), octet_length(request) FROM commits`;

function storedOf([n, bytes, hash, open, rest, request]: Row): StoredCommit {
  let end = 0;
  const next = (length: unknown) => {
    const start = end;
    end += Number(length);
    return textIn(bytes, start, end);
  };
  const stored: StoredCommit = { n: Number(n), hash: next(hash), public: next(open), private: next(rest) };
  if (request !== null) stored.request = next(request);
  return stored;
}

function* insertsOf(
  { seeds = {}, snapshots = [] }: Batch,
  { rows: commits, blocks }: Packed,
): Generator<[sql: string, rows: Value[][]]> {
  for (const rows of chunksOf(commits, (one) => [one.n, one.hash, one.public, one.private, one.request ?? null]))
    yield ["INSERT INTO commits VALUES (?, ?, ?, ?, ?)", rows];
  for (const rows of chunksOf(blocks, (block) => block)) yield ["INSERT OR IGNORE INTO replays VALUES (?, ?)", rows];
  for (const rows of chunksOf(Object.entries(seeds), (seed) => seed))
    yield ["INSERT OR IGNORE INTO seeds VALUES (?, ?)", rows];
  for (const rows of chunksOf(snapshots, ({ n, hash, code, state }) => [n, hash, code, state]))
    yield ["INSERT OR REPLACE INTO snapshots VALUES (?, ?, ?, ?)", rows];
}

/** A batch of at most this many chunks is stored in one go, which is quicker. */
const chunksInOneGo = 3;

/** One adventure in one file, which is whole whenever the program is not writing. */
export class SqliteStore implements EventStore {
  readonly where: string;
  readonly #file: SqliteDriver;
  readonly #watchers: Watchers;
  /** Set on the store that a holder is given, until its append or the end of the hold. */
  #lock: Lock | undefined;

  constructor(file: SqliteDriver, watchers = new Watchers((notify) => file.watch(notify))) {
    this.where = file.where;
    this.#file = file;
    this.#watchers = watchers;
  }

  async #rows(sql: string, ...values: Value[]): Promise<Row[]> {
    if (!this.#lock) return this.#file.read((connection) => connection.rows(sql, values));
    try {
      return this.#lock.connection.rows(sql, values);
    } catch (error) {
      throw failureOf(error, this.where);
    }
  }

  async head(): Promise<number> {
    return Number((await this.#rows(lastCommit))[0]?.[0] ?? 0);
  }

  readonly #packed: PackedTables = {
    rows: async (from, to) =>
      (await this.#rows(`${columns} WHERE n BETWEEN ? AND ? ORDER BY n`, from, to)).map(storedOf),
    block: async (hash) =>
      (await this.#rows(`SELECT ${blobs("block")} FROM replays WHERE hash = ?`, hash)).map(([one]) => textIn(one))[0],
  };

  read(from: number, to: number): Promise<StoredCommit[]> {
    return readUnpacked(this.#packed, from, to);
  }

  async request(id: string): Promise<StoredCommit[]> {
    return requestUnpacked(
      this.#packed,
      (await this.#rows(`${columns} WHERE request = ? ORDER BY n`, id)).map(storedOf),
    );
  }

  async seeds(): Promise<Record<string, string>> {
    const rows = await this.#rows(`SELECT ${blobs("hash", "seed")} FROM seeds`);
    return Object.fromEntries(rows.map(([hash, seed]) => [textIn(hash), textIn(seed)]));
  }

  /** A snapshot that is damaged is the same as none. */
  async snapshot(atMost: number, code: string): Promise<Snapshot | undefined> {
    const [row] = await this.#rows(
      `SELECT CAST(n AS INTEGER), ${blobs("hash", "state")} FROM snapshots WHERE n <= ? AND code = ? ORDER BY n DESC LIMIT 1`,
      atMost,
      code,
    ).catch((error) => (isDamage(error) ? [] : Promise.reject(error)));
    const snapshot = row && { n: Number(row[0]), hash: textIn(row[1]), code, state: textIn(row[2]) };
    return snapshot && snapshot.n <= atMost ? snapshot : undefined;
  }

  async #firstUnreadable(): Promise<string | undefined> {
    for (let n = 1; ; n++) {
      try {
        if ((await this.#rows(`${columns} WHERE n = ?`, n)).length === 0) return undefined;
      } catch (error) {
        if (isDamage(error)) return `commit ${n}`;
        throw error;
      }
    }
  }

  /** SQLite's own check finds damage outside the commits' texts, such as a page that has lost its last rows. */
  async checkStorage(): Promise<void> {
    const check = `SELECT ${blobs("integrity_check")} FROM pragma_integrity_check(1, 'adventure')`;
    const rows = await this.#rows(check).catch((error) => (isDamage(error) ? [] : Promise.reject(error)));
    const found = (textIn(rows[0]?.[0]) || "SQLite").replace(/.*\n/s, "");
    if (found === "ok") return;
    throw new Failure({ code: "damaged", where: this.where, detail: (await this.#firstUnreadable()) ?? found });
  }

  async append(expected: number, batch: Batch): Promise<void> {
    const lock = this.#lock;
    if (!lock) return this.hold((held) => held.append(expected, batch));
    this.#lock = undefined;
    const { connection, commit } = lock;
    try {
      const actual = Number(connection.rows(lastCommit)[0]?.[0] ?? 0);
      if (actual !== expected) throw new Failure({ code: "conflict", expected, actual });
      setUp(connection, batch.snapshots?.length ? tables.snapshots : undefined);
      const packed = await packReplays(batch.commits);
      if (packed.blocks.length > 0) setUp(connection, tables.replays);
      let chunks = 0;
      for (const [sql, rows] of insertsOf(batch, packed)) {
        if (++chunks > chunksInOneGo) await pause();
        for (const row of rows) connection.run(sql, row);
      }
      await commit({ inBackground: chunks > chunksInOneGo });
    } catch (error) {
      throw failureOf(error, this.where);
    } finally {
      connection.rollBack();
    }
    this.#watchers.notify();
  }

  hold<T>(work: (held: EventStore) => Promise<T>): Promise<T> {
    return this.#file.write(async (lock) => {
      const held = new SqliteStore(this.#file, this.#watchers);
      held.#lock = lock;
      try {
        return await work(held);
      } finally {
        held.#lock = undefined;
      }
    });
  }

  #change(table: string, sql: string, values: Value[], options?: { wait: boolean }): Promise<void> {
    return this.#file
      .write(({ connection, commit }) => {
        setUp(connection, table);
        connection.run(sql, values);
        return commit();
      }, options)
      .catch((error) => Promise.reject(failureOf(error, this.where)));
  }

  async #changeLink(sql: string, ...values: string[]): Promise<void> {
    await this.#change(tables.links, sql, values);
    this.#watchers.notify();
  }

  readonly links: Links = {
    list: async () => {
      const rows = await this.#rows(`SELECT ${blobs("hash", "record")} FROM links ORDER BY hash`);
      return rows.map(([hash, record]) => ({ hash: textIn(hash), record: textIn(record) }));
    },
    put: (hash, record) => this.#changeLink("INSERT OR REPLACE INTO links VALUES (?, ?)", hash, record),
    remove: (hash) => this.#changeLink("DELETE FROM links WHERE hash = ?", hash),
  };

  /** The rows come as one JSON text, since libsql is slow to hand over many small values. */
  async #indexRows(condition: string, ...values: Value[]): Promise<IndexRow[]> {
    const all = blobs("json_group_array(json_object('key', key || '', 'n', n + 0, 'value', value || ''))");
    const [row] = await this.#rows(`SELECT ${all} FROM (SELECT * FROM log_index WHERE ${condition})`, ...values);
    return row ? JSON.parse(textIn(row[0])) : [];
  }

  readonly index: IndexTable = {
    all: (keys, atMost, after = 0) =>
      this.#indexRows(
        "key IN (SELECT value FROM json_each(?)) AND n <= ? AND n > ?",
        JSON.stringify(keys),
        atMost,
        after,
      ),
    count: async (atMost) =>
      Number((await this.#rows("SELECT count(*) FROM log_index WHERE n <= ?", atMost))[0]?.[0] ?? 0),
    last: (key, atMost, count) => this.#indexRows("key = ? AND n <= ? ORDER BY n DESC LIMIT ?", key, atMost, count),
    add: (rows) =>
      this.#change(
        tables.index,
        "INSERT OR IGNORE INTO log_index SELECT value ->> 0, value ->> 1, value ->> 2 FROM json_each(?)",
        [JSON.stringify(rows.map(({ key, n, value }) => [key, n, value]))],
        { wait: false },
      ),
    clear: () => this.#change(tables.index, "DELETE FROM log_index", [], { wait: false }),
  };

  watch(listener: () => void): () => void {
    return this.#watchers.add(listener);
  }

  close(): Promise<void> {
    this.#watchers.clear();
    return this.#file.close();
  }
}
