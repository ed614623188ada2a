export { type ExportFormat, exportFormats, exportOf, hasGmCharacters } from "./formats.ts";
export { jsonPieces, streamOf } from "./json.ts";
export type { ExportOptions } from "./options.ts";
export { isSearch, type Search, searchAudit, searchStory } from "./search.ts";
