import type { Database, PreparedStatement, Sqlite3Static } from "@sqlite.org/sqlite-wasm";
import type { Value } from "../chunks.ts";
import { isMissingTable, type Row, type SqlConnection } from "../sqlite/driver.ts";

/** A connection of SQLite's WebAssembly build. It keeps its statements while the file is detached. */
export class WasmConnection implements SqlConnection {
  readonly #sqlite: Sqlite3Static;
  readonly #database: Database;
  readonly #statements = new Map<string, PreparedStatement>();
  #isAttached = false;

  constructor(sqlite: Sqlite3Static) {
    this.#sqlite = sqlite;
    this.#database = new sqlite.oo1.DB(":memory:");
    // With no spilling, a transaction leaves the file untouched and readable until it commits.
    this.exec("PRAGMA cache_spill = OFF; PRAGMA temp_store = MEMORY");
  }

  /** Attaching rolls back a write that a closed tab left unfinished. */
  attach(uri: string): this {
    if (!this.#isAttached) this.exec(`ATTACH '${uri}' AS adventure`);
    this.#isAttached = true;
    return this;
  }

  detach(): void {
    if (this.#isAttached) this.exec("DETACH adventure");
    this.#isAttached = false;
  }

  rollBack(): void {
    if (this.#sqlite.capi.sqlite3_get_autocommit(this.#database) === 0) this.exec("ROLLBACK");
  }

  exec(sql: string): void {
    this.#database.exec(sql);
  }

  run(sql: string, values: Value[]): Row[] {
    const statement = this.#statements.get(sql) ?? this.#database.prepare(sql);
    this.#statements.set(sql, statement);
    const rows: Row[] = [];
    try {
      if (values.length > 0) statement.bind(values);
      while (statement.step()) rows.push(statement.get([]));
    } finally {
      statement.reset(true);
    }
    return rows;
  }

  rows(sql: string, values: Value[] = []): Row[] {
    try {
      return this.run(sql, values);
    } catch (error) {
      if (isMissingTable(error)) return [];
      throw error;
    }
  }
}
