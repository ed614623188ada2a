import type { Store } from "./store.ts";

/** The store at a location. Each driver is loaded only when it is used. */
export async function storeAt(location: string, options: { create?: boolean } = {}): Promise<Store> {
  const { SqliteStore } = await import("./sqlite.ts");
  return new SqliteStore(location, options);
}
