import { storesAt } from "@sumula/stores";
import { type Adventure, type OpenOptions, openIn } from "./adventure.ts";

/** The adventures of one folder or one database. */
export interface Collection {
  names(): Promise<string[]>;
  open(name: string, options?: OpenOptions): Promise<Adventure>;
  /** Lets go of the database. Close its adventures first. */
  close(): Promise<void>;
}

/** Opens a folder of `NAME.sumula` files, or a PostgreSQL database, whose adventures then share its connections. */
export async function openCollection(location: string): Promise<Collection> {
  const { names, store, close } = await storesAt(location);
  return { names, open: async (name, options = {}) => openIn(await store(name, options), options), close };
}
