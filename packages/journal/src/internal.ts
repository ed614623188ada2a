// For the server and the command line. Unlike index.ts, nothing here is promised to other programs.
export { Adventure, openIn, viewOf } from "./adventure.ts";
export { Log, type Position } from "./log.ts";
export { tableOf } from "./reading.ts";
export { checkScript } from "./script.ts";
export { storeAt } from "./stores/locate.ts";
export { MemoryStore } from "./stores/memory.ts";
export { Database } from "./stores/postgres.ts";
export { addressOf, defaultAdventure, isPostgres } from "./stores/postgres-url.ts";
export type { Batch, Links, Snapshot, Store, Stored } from "./stores/store.ts";
