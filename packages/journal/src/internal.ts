// For the server and the command line. Unlike index.ts, nothing here is promised to other programs.
export { Adventure, openIn, viewOf } from "./adventure.ts";
export { hasGmCharacters } from "./exports/formats.ts";
export { wholeFile } from "./exports/whole-file.ts";
export { explainTrouble } from "./failure.ts";
export { Log, type Position } from "./log.ts";
export { explainDoubt } from "./proof/wording.ts";
export { chapterOf, tableOf } from "./reading.ts";
export { checkScript } from "./script.ts";
export { storeAt } from "./stores/locate.ts";
export { MemoryStore } from "./stores/memory.ts";
export { Database } from "./stores/postgres.ts";
export { addressOf, isPostgres } from "./stores/postgres-url.ts";
export { isDatabase } from "./stores/sqlite-header.ts";
export type { Batch, Links, Snapshot, Store } from "./stores/store.ts";
