import { mkdir, readdir } from "node:fs/promises";
import { join } from "node:path";
import { type EventStore, requireArgument } from "@sumula/journal";
import { failureOf } from "./files/file-failure.ts";
import { storeAt } from "./locate.ts";
import { isPostgres } from "./postgres/url.ts";

interface StoreCollection {
  names(): Promise<string[]>;
  store(name: string, options: { create?: boolean }): Promise<EventStore>;
  close(): Promise<void>;
}

const extension = ".sumula";

function folderAt(folder: string): StoreCollection {
  const fail = (error: unknown) => Promise.reject(failureOf(error, folder));
  return {
    async names() {
      const files = await readdir(folder).catch((error) => (error.code === "ENOENT" ? [] : fail(error)));
      return files.flatMap((file) => (file.endsWith(extension) ? file.slice(0, -extension.length) : [])).sort();
    },
    async store(name, options) {
      requireArgument(/^[^/\\]+$/.test(name), "name", "a file's name with no folder", name);
      if (options.create) await mkdir(folder, { recursive: true }).catch(fail);
      return storeAt(join(folder, name + extension), options);
    },
    close: async () => {},
  };
}

/** The stores of a folder, or those of a PostgreSQL database, which share its connections. */
export async function storesAt(location: string): Promise<StoreCollection> {
  if (!isPostgres(location)) return folderAt(location);
  const database = new (await import("./postgres/database.ts")).Database(location);
  return {
    names: async () => (await database.list()).map(({ name }) => name),
    store: (name, { create }) => database.store(name, { create }),
    close: () => database.close(),
  };
}
