export { type ExportFormat, type ExportOptions, exportFormats, exportOf, hasGmCharacters } from "./formats.ts";
