import { type EventStore, Failure } from "@sumula/journal";
import { isPostgres } from "./postgres/url.ts";

/** The store at a location. Each driver is loaded only when it is used. */
export async function storeAt(location: string, options: { create?: boolean } = {}): Promise<EventStore> {
  if (isPostgres(location)) return (await import("./postgres/database.ts")).postgresStoreAt(location, options);
  return (await import("./sqlite/sqlite-file.ts")).sqliteStoreAt(location, options);
}

/** As `storeAt`, but a jsonl export is opened too, for reading. The code for that is loaded only if there is no store. */
export async function storeOrExportAt(location: string, options: { create?: boolean } = {}): Promise<EventStore> {
  try {
    return await storeAt(location, options);
  } catch (error) {
    if (!(error instanceof Failure) || error.trouble.code !== "not-an-adventure") throw error;
    const store = await (await import("./files/export-store.ts")).exportStoreAt(location, options);
    if (!store) throw error;
    return store;
  }
}
