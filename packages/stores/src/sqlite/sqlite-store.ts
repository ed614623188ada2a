import { realpathSync } from "node:fs";
import { createRequire } from "node:module";
import { resolve } from "node:path";
import {
  type Batch,
  type EventStore,
  Failure,
  type IndexRow,
  type IndexTable,
  type Links,
  type Snapshot,
  type StoredCommit,
  TaskQueue,
  Watchers,
} from "@sumula/journal";
import type Libsql from "libsql";
import { failureOf } from "../files/file-failure.ts";
import { applicationId, checkAndRegister, layout } from "./header.ts";

// With `import`, Node would first scan this CommonJS package for its exports, which every command would wait for.
const Database: typeof Libsql = createRequire(import.meta.url)("libsql");

const pollMilliseconds = 100;
const busyMilliseconds = 30_000;

const schema = `
  PRAGMA application_id = ${applicationId};
  PRAGMA user_version = ${layout};
  CREATE TABLE commits (n INTEGER PRIMARY KEY, hash TEXT NOT NULL, public TEXT NOT NULL, private TEXT NOT NULL, request TEXT);
  CREATE INDEX requests ON commits (request) WHERE request IS NOT NULL;
  CREATE TABLE seeds (hash TEXT PRIMARY KEY, seed TEXT NOT NULL);`;

const cache =
  "CREATE TABLE IF NOT EXISTS snapshots (n INTEGER PRIMARY KEY, hash TEXT NOT NULL, code TEXT NOT NULL, state TEXT NOT NULL)";

const links = "CREATE TABLE IF NOT EXISTS links (hash TEXT PRIMARY KEY, record TEXT NOT NULL)";

const indexTable = `CREATE TABLE IF NOT EXISTS log_index (
  key TEXT NOT NULL, n INTEGER NOT NULL, value TEXT NOT NULL, PRIMARY KEY (key, n)) WITHOUT ROWID`;

/** SQLite waits for a lock by blocking, so two holders in one process would wait for each other. They queue here. */
const writers = new Map<string, TaskQueue>();

type Row = unknown[];

// The driver cuts a text at a NUL, which a request id may hold.
const columns = "SELECT n, hash, public, private, json_quote(request) FROM commits";

const storedOf = ([n, hash, open, rest, request]: Row): StoredCommit => ({
  n: Number(n),
  hash: String(hash),
  public: String(open),
  private: String(rest),
  ...(request !== "null" && { request: String(JSON.parse(String(request))) }),
});

/** One adventure in one file, which is whole whenever the program is not writing. */
export class SqliteStore implements EventStore {
  readonly where: string;
  readonly #database: Libsql.Database;
  readonly #statements = new Map<string, Libsql.Statement>();
  readonly #writers: TaskQueue;
  readonly #watchers = new Watchers((notify) => this.#poll(notify));
  readonly #unregister: () => void;
  #held = false;

  /** Anything that is not an adventure is refused before SQLite touches it. */
  constructor(path: string, { create = false } = {}) {
    this.where = path;
    const file = resolve(path);
    this.#unregister = this.#orFailure(() => checkAndRegister(file, path, create));
    try {
      this.#database = new Database(file);
      this.#database.exec(`PRAGMA busy_timeout = ${busyMilliseconds}; PRAGMA synchronous = FULL`);
    } catch (error) {
      this.#unregister();
      throw failureOf(error, path);
    }
    const key = realpathSync(file);
    this.#writers = writers.get(key) ?? new TaskQueue();
    writers.set(key, this.#writers);
  }

  #orFailure<T>(work: () => T): T {
    try {
      return work();
    } catch (error) {
      throw failureOf(error, this.where);
    }
  }

  #statement(sql: string): Libsql.Statement {
    const statement = this.#statements.get(sql) ?? this.#database.prepare(sql);
    this.#statements.set(sql, statement);
    return statement;
  }

  /** A table that is not there yet, in a new file, or a cache that was deleted, has no rows. */
  #rows(sql: string, ...values: (string | number)[]): Row[] {
    return this.#orFailure(() => {
      try {
        return this.#statement(sql).raw().all(values) as Row[];
      } catch (error) {
        if (error instanceof Error && error.message.includes("no such table")) return [];
        throw error;
      }
    });
  }

  #head(): number {
    return Number(this.#rows("SELECT max(n) FROM commits")[0]?.[0] ?? 0);
  }

  async head(): Promise<number> {
    return this.#head();
  }

  async read(from: number, to: number): Promise<StoredCommit[]> {
    return this.#rows(`${columns} WHERE n BETWEEN ? AND ? ORDER BY n`, from, to).map(storedOf);
  }

  async request(id: string): Promise<StoredCommit[]> {
    return this.#rows(`${columns} WHERE request = ? ORDER BY n`, id).map(storedOf);
  }

  async seeds(): Promise<Record<string, string>> {
    return Object.fromEntries(
      this.#rows("SELECT hash, seed FROM seeds").map(([hash, seed]) => [String(hash), String(seed)]),
    );
  }

  async snapshot(atMost: number, code: string): Promise<Snapshot | undefined> {
    const [row] = this.#rows(
      "SELECT n, hash, state FROM snapshots WHERE n <= ? AND code = ? ORDER BY n DESC LIMIT 1",
      atMost,
      code,
    );
    return row && { n: Number(row[0]), hash: String(row[1]), code, state: String(row[2]) };
  }

  #begin(): void {
    this.#orFailure(() => this.#database.exec("BEGIN IMMEDIATE"));
    this.#held = true;
  }

  #release(): void {
    if (this.#held && this.#database.inTransaction) this.#orFailure(() => this.#database.exec("ROLLBACK"));
    this.#held = false;
  }

  async append(expected: number, { commits, seeds = {}, snapshots = [] }: Batch): Promise<void> {
    if (!this.#held) this.#begin();
    try {
      const actual = this.#head();
      if (actual !== expected) throw new Failure({ code: "conflict", expected, actual });
      this.#orFailure(() => {
        if (this.#rows("SELECT 1 FROM sqlite_schema WHERE name = 'commits'").length === 0) this.#database.exec(schema);
        if (snapshots.length > 0) this.#database.exec(cache);
        for (const { n, hash, public: open, private: rest, request = null } of commits) {
          this.#statement("INSERT INTO commits VALUES (?, ?, ?, ?, ?)").run([n, hash, open, rest, request]);
        }
        for (const seed of Object.entries(seeds))
          this.#statement("INSERT OR IGNORE INTO seeds VALUES (?, ?)").run(seed);
        for (const { n, hash, code, state } of snapshots) {
          this.#statement("INSERT OR REPLACE INTO snapshots VALUES (?, ?, ?, ?)").run([n, hash, code, state]);
        }
        this.#database.exec("COMMIT");
      });
      this.#watchers.notify();
    } finally {
      this.#release();
    }
  }

  hold<T>(work: (held: EventStore) => Promise<T>): Promise<T> {
    return this.#writers.run(async () => {
      this.#begin();
      try {
        return await work(this);
      } finally {
        this.#release();
      }
    });
  }

  #changeLink(sql: string, ...values: string[]): Promise<void> {
    return this.hold(async () => {
      this.#orFailure(() => {
        if (this.#rows("SELECT 1 FROM sqlite_schema WHERE name = 'commits'").length === 0) this.#database.exec(schema);
        this.#database.exec(links);
        this.#statement(sql).run(values);
        this.#database.exec("COMMIT");
      });
      this.#watchers.notify();
    });
  }

  readonly links: Links = {
    list: async () =>
      this.#rows("SELECT hash, record FROM links ORDER BY hash").map(([hash, record]) => ({
        hash: String(hash),
        record: String(record),
      })),
    put: (hash, record) => this.#changeLink("INSERT OR REPLACE INTO links VALUES (?, ?)", hash, record),
    remove: (hash) => this.#changeLink("DELETE FROM links WHERE hash = ?", hash),
  };

  #indexRows(query: string, ...values: (string | number)[]): IndexRow[] {
    const all = `SELECT CAST(json_group_array(json_object('key', key, 'n', n, 'value', value)) AS BLOB) FROM (${query})`;
    const [row] = this.#rows(all, ...values);
    return this.#orFailure(() => (row ? JSON.parse(String(row[0])) : []));
  }

  async #changeIndex(sql: string, ...values: string[]): Promise<void> {
    if (this.#held) throw new Failure({ code: "busy", where: this.where });
    this.#database.exec("PRAGMA busy_timeout = 0");
    try {
      this.#begin();
      this.#orFailure(() => {
        if (this.#rows("SELECT 1 FROM sqlite_schema WHERE name = 'commits'").length === 0) this.#database.exec(schema);
        this.#database.exec(indexTable);
        this.#statement(sql).run(values);
        this.#database.exec("COMMIT");
      });
    } finally {
      this.#release();
      this.#database.exec(`PRAGMA busy_timeout = ${busyMilliseconds}`);
    }
  }

  readonly index: IndexTable = {
    all: async (keys, atMost) =>
      this.#indexRows(
        "SELECT * FROM log_index WHERE key IN (SELECT value FROM json_each(?)) AND n <= ?",
        JSON.stringify(keys),
        atMost,
      ),
    last: async (key, atMost, count) =>
      this.#indexRows("SELECT * FROM log_index WHERE key = ? AND n <= ? ORDER BY n DESC LIMIT ?", key, atMost, count),
    add: (rows) =>
      this.#changeIndex(
        "INSERT OR IGNORE INTO log_index SELECT value ->> 0, value ->> 1, value ->> 2 FROM json_each(?)",
        JSON.stringify(rows.map(({ key, n, value }) => [key, n, value])),
      ),
    clear: () => this.#changeIndex("DELETE FROM log_index"),
  };

  /** SQLite has no notices, but it counts what other connections commit. */
  #poll(notify: () => void): () => void {
    const version = () => {
      try {
        return Number(this.#rows("PRAGMA data_version")[0]?.[0]);
      } catch {
        // NaN differs from any count, so the watchers read the log and get the failure themselves.
        return Number.NaN;
      }
    };
    let known = version();
    const timer = setInterval(() => {
      const before = known;
      known = version();
      if (known !== before) notify();
    }, pollMilliseconds);
    return () => clearInterval(timer);
  }

  watch(listener: () => void): () => void {
    return this.#watchers.add(listener);
  }

  async close(): Promise<void> {
    this.#watchers.clear();
    await this.#writers.run(async () => this.#database.close());
    this.#unregister();
  }
}
