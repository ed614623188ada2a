import { MemoryStore } from "@sumula/journal";
import { storeAt } from "@sumula/stores";
import { type Adventure, type OpenOptions, openIn } from "./adventure.ts";

/** Opens the adventure in a file or at a PostgreSQL URL. With no location, starts one in memory. */
export async function openAdventure(location?: string, options: OpenOptions = {}): Promise<Adventure> {
  if (location === undefined) return openIn(new MemoryStore(), { ...options, create: true });
  return openIn(await storeAt(location, options), options);
}
