import { realpathSync } from "node:fs";
import { resolve } from "node:path";
import { type EventStore, Failure, TaskQueue } from "@sumula/journal";
import { failureOf } from "../files/file-failure.ts";
import { Connection } from "./connection.ts";
import type { Lock, SqliteDriver } from "./driver.ts";
import { checkFile, type FileState, stateOfFile } from "./header.ts";
import { SqliteStore } from "./sqlite-store.ts";

const pollMilliseconds = 100;
const busyMilliseconds = 30_000;
const longestRetryMilliseconds = 25;

/** The writers of one file in this process take turns here, in the order in which they came. */
const queues = new Map<string, TaskQueue>();

/** Reads and locks whatever file is at a path now, and waits for other programs without blocking. */
class SqliteFile implements SqliteDriver {
  readonly where: string;
  readonly #path: string;
  readonly #queue: TaskQueue;
  readonly #reader = new Connection();
  #writer: Connection | undefined;
  /** The file as it was when the reader last found it sound. */
  #seen: FileState | undefined;
  /** Whether the reader still has that file attached. */
  #isAttached = false;
  #isClosed = false;

  /** Anything that is not an adventure is refused before SQLite touches it. */
  constructor(path: string, create: boolean) {
    this.where = path;
    this.#path = resolve(path);
    try {
      checkFile(this.#path, path, create);
      const key = realpathSync(this.#path);
      this.#queue = queues.get(key) ?? new TaskQueue();
      queues.set(key, this.#queue);
    } catch (error) {
      throw failureOf(error, path);
    }
  }

  /** Tries until the deadline while the file is locked, or while it seems to be in the middle of being copied over. */
  async #retrying<T>(deadline: number, attempt: () => T | Promise<T>): Promise<T> {
    for (let delay = 1; ; delay = Math.min(2 * delay, longestRetryMilliseconds)) {
      try {
        if (this.#isClosed) throw new Error("closed");
        return await attempt();
      } catch (error) {
        const failure = failureOf(error, this.where);
        const { code } = failure.trouble;
        const mayPass = code === "busy" || (code === "damaged" && this.#isBeingReplaced());
        if (!mayPass || Date.now() >= deadline) throw failure;
      }
      await new Promise((resume) => setTimeout(resume, delay));
    }
  }

  #isBeingReplaced(): boolean {
    const now = stateOfFile(this.#path);
    return this.#seen !== undefined && now?.isRecent === true && now.version !== this.#seen.version;
  }

  /** Attaches the file afresh, starts a transaction, and gives the file's state under that transaction's lock. */
  #enter(connection: Connection, begin: string): FileState {
    const before = this.#state();
    connection.attach(this.#path, before);
    connection.exec(begin);
    const state = this.#state();
    if (state.identity !== before.identity) throw new Failure({ code: "busy", where: this.where });
    // A copy begins by emptying the file, which must not be taken for a new adventure.
    if (state.size === 0 && this.#seen?.size)
      throw new Failure({ code: "damaged", where: this.where, detail: "0 bytes" });
    connection.checkHeader(state, this.where);
    return state;
  }

  #state(): FileState {
    const state = stateOfFile(this.#path);
    if (!state) throw new Failure({ code: "file-moved", where: this.where });
    return state;
  }

  #readNow<T>(work: (connection: Connection) => T): T {
    // The lock is taken apart from the query: libsql does not reset a query that met a lock, which then keeps one.
    const begin = "BEGIN; PRAGMA adventure.schema_version";
    const [now, seen] = [stateOfFile(this.#path), this.#seen];
    // SQLite trusts its cache while a counter in the file is the same, which it can be in another copy.
    // A file that was moved away is still read, so that the adventure can be saved.
    if (now && (now.version !== seen?.version || now.isRecent !== seen.isRecent)) this.#isAttached = false;
    try {
      if (this.#isAttached) this.#reader.exec(begin);
      else this.#seen = this.#enter(this.#reader, begin);
      this.#isAttached = true;
      return work(this.#reader);
    } finally {
      this.#reader.rollBack();
    }
  }

  /** Sees only what was committed. It waits only while a writer is committing, or has asked to keep readers out. */
  read<T>(work: (connection: Connection) => T): Promise<T> {
    return this.#retrying(Date.now() + busyMilliseconds, () => this.#readNow(work));
  }

  async #locked<T>(deadline: number, patience: number, work: (lock: Lock) => Promise<T>): Promise<T> {
    this.#writer ??= new Connection();
    const connection = this.#writer;
    // EXTRA also syncs the removal of the rollback journal, which is what makes a commit final.
    // A commit that waits for a reader keeps new readers out, so the lock is taken only at a moment with none.
    const begin = "PRAGMA adventure.synchronous = EXTRA; BEGIN EXCLUSIVE; ROLLBACK; BEGIN IMMEDIATE";
    const { version } = await this.#retrying(deadline, () => {
      try {
        return this.#enter(connection, begin);
      } catch (error) {
        connection.detach();
        throw error;
      }
    });
    const commit: Lock["commit"] = async (how) => {
      await this.#retrying(Date.now() + patience, () => {
        // A program that copies or renames a file pays no heed to the lock.
        if (this.#state().version !== version) throw new Failure({ code: "log-replaced", where: this.where });
        return how?.inBackground ? connection.execInBackground("COMMIT") : connection.exec("COMMIT");
      });
      // SQLite tells the reader of this change, so it need not attach the file again.
      if (this.#seen?.version === version) this.#seen = stateOfFile(this.#path) ?? this.#seen;
    };
    try {
      return await work({ connection, commit });
    } finally {
      connection.detach();
    }
  }

  /** Runs `work` with the write lock. With `wait` off it fails with "busy" at once if anybody has or awaits the lock. */
  write<T>(work: (lock: Lock) => Promise<T>, { wait = true } = {}): Promise<T> {
    if (!wait && this.#queue.isBusy) return Promise.reject(new Failure({ code: "busy", where: this.where }));
    const patience = wait ? busyMilliseconds : 0;
    const deadline = Date.now() + patience;
    return this.#queue.run(() => this.#locked(deadline, patience, work));
  }

  /** SQLite has no notices, but it counts what other connections commit. A file's times show that it was replaced. */
  watch(notify: () => void): () => void {
    const version = () => {
      try {
        return `${this.#readNow((reader) => reader.pragma("data_version"))} ${JSON.stringify(this.#seen)}`;
      } catch (error) {
        // The watchers are told once, read the log, and wait or get the failure themselves.
        return String(error);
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

  /** Lets the writes under way finish. */
  close(): Promise<void> {
    return this.#queue.run(async () => {
      this.#isClosed = true;
      this.#reader.detach();
    });
  }
}

export const sqliteStoreAt = (path: string, { create = false }): EventStore =>
  new SqliteStore(new SqliteFile(path, create));
