import type { Value } from "../chunks.ts";

export type Row = unknown[];

/** A connection to which the adventure's file is attached as `adventure`. */
export interface SqlConnection {
  exec(sql: string): void;
  run(sql: string, values: Value[]): void;
  /** A table that is not there yet, in a new file, or a cache that was deleted, has no rows. */
  rows(sql: string, values?: Value[]): Row[];
  rollBack(): void;
}

/** The write lock. Nothing that is done through its connection reaches the file before `commit`. */
export interface Lock {
  connection: SqlConnection;
  commit(how?: { inBackground: boolean }): Promise<void>;
}

/** What the SQLite store needs of a file, on disk or in a browser's storage. */
export interface SqliteDriver {
  readonly where: string;
  /** Sees only what was committed. */
  read<T>(work: (connection: SqlConnection) => T): Promise<T>;
  /** Runs `work` with the write lock. With `wait` off it may fail with "busy" instead of waiting for it. */
  write<T>(work: (lock: Lock) => Promise<T>, options?: { wait: boolean }): Promise<T>;
  /** Calls `notify` when another program may have written, until the returned function is called. */
  watch(notify: () => void): () => void;
  close(): Promise<void>;
}

export const isMissingTable = (error: unknown): boolean =>
  error instanceof Error && error.message.includes("no such table");
