import { createRequire } from "node:module";
import { Failure } from "@sumula/journal";
import type Libsql from "libsql";
import type { Value } from "../chunks.ts";
import { isMissingTable, type Row, type SqlConnection } from "./driver.ts";
import { applicationId, layout } from "./format.ts";
import { type FileState, register } from "./header.ts";

// With `import`, Node would first scan this CommonJS package for its exports, which every command would wait for.
const load = createRequire(import.meta.url);
const Database: typeof Libsql = load("libsql");

/**
 * A connection to which the file is attached as `adventure`. Detaching is the only way to make libsql close a file, and
 * makes SQLite forget the pages and the schema that it has read. No method waits for a lock.
 */
export class Connection implements SqlConnection {
  readonly #database = new Database(":memory:");
  readonly #statements = new Map<string, Libsql.Statement>();
  #unregister: (() => void) | undefined;

  constructor() {
    // With no spilling, a transaction leaves the file untouched and readable until it commits.
    this.exec("PRAGMA busy_timeout = 0; PRAGMA fullfsync = ON; PRAGMA cache_spill = OFF");
  }

  attach(file: string, { identity }: FileState): void {
    this.detach();
    this.exec(`ATTACH '${file.replaceAll("'", "''")}' AS adventure`);
    this.#unregister = register(identity);
  }

  /** The file may have been replaced since its header was checked on opening. Call this inside a transaction. */
  checkHeader({ size }: FileState, where: string): void {
    if (size === 0) return;
    if (this.pragma("application_id") !== applicationId) throw new Failure({ code: "not-an-adventure", where });
    const format = this.pragma("user_version");
    if (format > layout) throw new Failure({ code: "newer-format", format });
    if (size % this.pragma("page_size") !== 0) throw new Failure({ code: "damaged", where, detail: `${size} bytes` });
  }

  /** Rolls back what was not committed. */
  detach(): void {
    if (!this.#unregister) return;
    this.rollBack();
    this.exec("DETACH adventure");
    this.#unregister();
    this.#unregister = undefined;
  }

  rollBack(): void {
    if (this.#database.inTransaction) this.exec("ROLLBACK");
  }

  exec(sql: string): void {
    this.#database.exec(sql);
  }

  /** Runs on libsql's own thread. Its promise API wraps the same native handle, so its method serves this connection. */
  execInBackground(sql: string): Promise<void> {
    return load("libsql/promise").prototype.exec.call(this.#database, sql);
  }

  #statement(sql: string): Libsql.Statement {
    const statement = this.#statements.get(sql) ?? this.#database.prepare(sql);
    this.#statements.set(sql, statement);
    return statement;
  }

  run(sql: string, values: Value[]): void {
    this.#statement(sql).run(values);
  }

  rows(sql: string, values: Value[] = []): Row[] {
    try {
      return this.#statement(sql).raw().all(values) as Row[];
    } catch (error) {
      if (isMissingTable(error)) return [];
      throw error;
    }
  }

  pragma(name: string): number {
    return Number(this.rows(`PRAGMA adventure.${name}`)[0]?.[0]);
  }
}
