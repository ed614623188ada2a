export { storesAt } from "./collection.ts";
export { wholeFile } from "./files/whole-file.ts";
export { storeOrExportAt } from "./locate.ts";
export { Database } from "./postgres/database.ts";
export { isPostgres } from "./postgres/url.ts";
export { isDatabase } from "./sqlite/header.ts";
