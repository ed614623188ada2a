export { BrowserFile, loadSqlite } from "./browser/browser-file.ts";
export { adventureNames, checkRoom, createInBrowser, deleteAdventure } from "./browser/folders.ts";
export { copyVerified } from "./copy-verified.ts";
export { ExportLines, readOnlyStore } from "./files/export-lines.ts";
export { startsDatabase } from "./sqlite/format.ts";
export { SqliteStore } from "./sqlite/sqlite-store.ts";
