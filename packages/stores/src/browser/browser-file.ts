import type { SAHPoolUtil, Sqlite3Static } from "@sqlite.org/sqlite-wasm";
import { Failure, TaskQueue } from "@sumula/journal";
import type { Lock, SqlConnection, SqliteDriver } from "../sqlite/driver.ts";
import { formatTrouble } from "../sqlite/format.ts";
import { pathOf, requireFolder, storageFailureOf, withFolderLock } from "./folders.ts";
import { Lease } from "./lease.ts";
import { WasmConnection } from "./wasm-connection.ts";

const fileName = "/adventure";
/** The adventure and its rollback journal. */
const filesInPool = 2;
/** A closed tab may lose its lock a moment before its files are closed. */
const closingMilliseconds = 5000;

let loading: Promise<Sqlite3Static> | undefined;
let pools = 0;

/** Checking an export needs no SQLite, so it is loaded on first use. */
export function loadSqlite(): Promise<Sqlite3Static> {
  const unused = { opfs: true, "opfs-wl": true, kvvfs: true };
  loading ??= import("@sqlite.org/sqlite-wasm").then(({ default: start }) => {
    Object.assign(globalThis, { sqlite3ApiConfig: { disable: { vfs: unused } } });
    return start();
  });
  return loading;
}

interface OpenFile {
  pool: SAHPoolUtil;
  reader: WasmConnection;
  writer: WasmConnection;
}

const uriIn = ({ vfsName }: SAHPoolUtil) => `file:${fileName}?vfs=${vfsName}`;

/**
 * SQLite makes a file to test the browser before it opens a pool, so it opens none in a storage that is full. This
 * reads the pool's files as they lie: each starts with its name, in a header of one sector. It gives nothing if there
 * is a rollback journal, since only SQLite can apply that.
 */
const bytesWithoutSqlite = (name: string) =>
  withFolderLock(name, async () => {
    const sector = 4096;
    const named = new Map<string | undefined, Blob>();
    for await (const handle of (await (await requireFolder(name)).getDirectoryHandle(".opaque")).values()) {
      const file = handle instanceof FileSystemFileHandle ? await handle.getFile() : new Blob();
      if (file.size > sector) named.set((await file.slice(0, sector).text()).split("\0")[0], file.slice(sector));
    }
    return named.has(`${fileName}-journal`) ? undefined : named.get(fileName)?.arrayBuffer();
  });

/**
 * An adventure's SQLite file in the browser's storage. It runs in a worker. Only one worker can have the file open, so
 * tabs take turns at it under a Web Lock, as programs do at a file on disk.
 */
export class BrowserFile implements SqliteDriver {
  readonly where: string;
  readonly #writes = new TaskQueue();
  readonly #otherTabs: BroadcastChannel;
  #open: OpenFile | undefined;

  readonly #lease = new Lease<OpenFile>(async (use) => {
    const sqlite = await loadSqlite();
    await withFolderLock(this.where, async () => {
      const open = await this.#openWhenClosed(sqlite);
      try {
        await use(open);
      } finally {
        open.reader.detach();
        open.writer.detach();
        open.pool.pauseVfs();
      }
    });
  });

  constructor(name: string) {
    this.where = name;
    this.#otherTabs = new BroadcastChannel(pathOf(name));
  }

  async #openPool(sqlite: Sqlite3Static): Promise<OpenFile> {
    if (this.#open) {
      await this.#open.pool.unpauseVfs();
      return this.#open;
    }
    await requireFolder(this.where);
    const pool = await sqlite.installOpfsSAHPoolVfs({
      // SQLite remembers a failure under the name, so each attempt has its own.
      name: `adventure-${++pools}`,
      directory: pathOf(this.where),
      initialCapacity: filesInPool,
      // Otherwise a failure to open the folder deletes it.
      preserveOnInitFailure: true,
    });
    this.#open = { pool, reader: new WasmConnection(sqlite), writer: new WasmConnection(sqlite) };
    return this.#open;
  }

  async #openWhenClosed(sqlite: Sqlite3Static): Promise<OpenFile> {
    for (const deadline = Date.now() + closingMilliseconds; ; await new Promise((resume) => setTimeout(resume, 50))) {
      try {
        return await this.#openPool(sqlite);
      } catch (error) {
        if (storageFailureOf(error, this.where).trouble.code !== "busy" || Date.now() > deadline) throw error;
      }
    }
  }

  #use<T>(work: (open: OpenFile) => T | Promise<T>): Promise<T> {
    return this.#lease.use(work).catch((error) => Promise.reject(storageFailureOf(error, this.where)));
  }

  read<T>(work: (connection: SqlConnection) => T): Promise<T> {
    return this.#use(({ pool, reader }) => work(reader.attach(uriIn(pool))));
  }

  write<T>(work: (lock: Lock) => Promise<T>, { wait = true } = {}): Promise<T> {
    if (!wait && this.#writes.isBusy) return Promise.reject(new Failure({ code: "busy", where: this.where }));
    return this.#writes.run(() =>
      this.#lease.use(async ({ pool, writer }) => {
        const commit = async () => {
          writer.exec("COMMIT");
          this.#otherTabs.postMessage(null);
        };
        try {
          writer.attach(uriIn(pool)).exec("PRAGMA adventure.synchronous = FULL; BEGIN IMMEDIATE");
        } catch (error) {
          throw storageFailureOf(error, this.where);
        }
        try {
          return await work({ connection: writer, commit });
        } finally {
          writer.rollBack();
        }
      }),
    );
  }

  watch(notify: () => void): () => void {
    this.#otherTabs.addEventListener("message", notify);
    return () => this.#otherTabs.removeEventListener("message", notify);
  }

  /** The whole file, as it stands between two writes. It can be had even when the storage is full. */
  content(): Promise<Blob> {
    return this.#writes.run(async () => {
      const bytes = await this.#use(({ pool, reader }) => {
        reader.attach(uriIn(pool));
        return pool.exportFile(fileName) as Uint8Array<ArrayBuffer>;
      }).catch(async (error) => {
        const isFull = error instanceof Failure && error.trouble.code === "disk-full";
        return (isFull && (await bytesWithoutSqlite(this.where))) || Promise.reject(error);
      });
      return new Blob([bytes], { type: "application/octet-stream" });
    });
  }

  /** Fills a new, empty folder with a file. Anything that is not a whole adventure is refused before SQLite sees it. */
  async fill(bytes: Uint8Array): Promise<void> {
    const trouble = formatTrouble(bytes, bytes.length, this.where);
    if (trouble) throw new Failure(trouble);
    await this.#use(({ pool }) => pool.importDb(fileName, bytes));
  }

  close(): Promise<void> {
    return this.#writes.run(async () => {
      await this.#lease.release();
      this.#otherTabs.close();
    });
  }
}
