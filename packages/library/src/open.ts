import { MemoryStore } from "@sumula/journal";
import { storeOrExportAt } from "@sumula/stores";
import { type Adventure, type OpenOptions, openIn } from "./adventure.ts";

/** Opens the adventure in a file or at a PostgreSQL URL, or a jsonl export to read. With no location, starts one in memory. */
export async function openAdventure(location?: string, options: OpenOptions = {}): Promise<Adventure> {
  if (location === undefined) return openIn(new MemoryStore(), { ...options, create: true });
  return openIn(await storeOrExportAt(location, options), options);
}
