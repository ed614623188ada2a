import { isPostgres } from "./postgres-url.ts";
import type { Store } from "./store.ts";

/** The store at a location. Each driver is loaded only when it is used. */
export async function storeAt(location: string, options: { create?: boolean } = {}): Promise<Store> {
  if (isPostgres(location)) return (await import("./postgres.ts")).postgresStoreAt(location, options);
  const { SqliteStore } = await import("./sqlite.ts");
  return new SqliteStore(location, options);
}
