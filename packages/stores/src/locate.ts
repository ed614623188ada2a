import type { EventStore } from "@sumula/journal";
import { isPostgres } from "./postgres/url.ts";

/** The store at a location. Each driver is loaded only when it is used. */
export async function storeAt(location: string, options: { create?: boolean } = {}): Promise<EventStore> {
  if (isPostgres(location)) return (await import("./postgres/database.ts")).postgresStoreAt(location, options);
  return (await import("./sqlite/sqlite-store.ts")).sqliteStoreAt(location, options);
}
