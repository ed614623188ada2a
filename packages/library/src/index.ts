export type {
  Command,
  Declaration,
  Event,
  GameEvent,
  Id,
  Lang,
  Option,
  Refusal,
  Sheet,
  Viewer,
} from "@sumula/domain";
export {
  type Checkpoint,
  type Commit,
  type Doubt,
  Failure,
  type FeedMessage,
  type FeedOptions,
  type Flaw,
  type PlayOptions,
  type Problem,
  type Projection,
  type ProjectOptions,
  type Result,
  type Sender,
  type SendOptions,
  type Trouble,
  type Verification,
  type VerifyOptions,
} from "@sumula/journal";
export type {
  Audit,
  AuditOptions,
  Change,
  Passage,
  ReadOptions,
  Session,
  SessionSummary,
  State,
  Statistics,
} from "@sumula/projections";
export { type ExportFormat, type ExportOptions, exportFormats, type Search } from "@sumula/reports";
export type { EntryInfo, StoryLine } from "@sumula/wording";
export type { Adventure, OpenOptions, Preview } from "./adventure.ts";
export { type Collection, openCollection } from "./collection.ts";
export { explain, wordsOf } from "./explain.ts";
export { type JsonSchema, jsonSchemas } from "./json-schemas.ts";
export { openAdventure } from "./open.ts";
export { importAdventure, moveAdventure, verifyAt } from "./stored-logs.ts";
export { styledWordsOf } from "./styled-words.ts";
