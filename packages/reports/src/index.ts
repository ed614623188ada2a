export { type ExportFormat, exportFormats, exportOf, hasGmCharacters } from "./formats.ts";
export type { ExportOptions } from "./options.ts";
