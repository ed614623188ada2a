export type {
  Command,
  Commit,
  Declaration,
  Event,
  GameEvent,
  Id,
  Lang,
  Option,
  Refusal,
  Sender,
  Sheet,
  Viewer,
} from "@sumula/domain";
export type { Audit, Change, Passage, State, Statistics } from "@sumula/projections";
export { type Adventure, type OpenOptions, openAdventure, type Preview } from "./adventure.ts";
export { explain } from "./explain.ts";
export { type ExportFormat, type ExportOptions, exportFormats } from "./exports/formats.ts";
export { Failure, type Trouble } from "./failure.ts";
export { type FeedMessage, type FeedOptions, wordsOf } from "./feed.ts";
export { type JsonSchema, jsonSchemas } from "./json-schemas.ts";
export type { Checkpoint, Projection, ProjectOptions } from "./projection.ts";
export { importAdventure, moveAdventure, verifyAt } from "./proof/records.ts";
export type { Doubt, Flaw, Verification, VerifyOptions } from "./proof/verification.ts";
export type { AuditOptions, ReadOptions } from "./reading.ts";
export type { PlayOptions, Problem, Result, SendOptions } from "./writer.ts";
