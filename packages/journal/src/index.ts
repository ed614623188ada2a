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
export type { Audit, Change, Passage, State } from "@sumula/projections";
export { type Adventure, type OpenOptions, openAdventure, type Preview } from "./adventure.ts";
export { explain } from "./explain.ts";
export { Failure, type Trouble } from "./failure.ts";
export { type FeedMessage, type FeedOptions, wordsOf } from "./feed.ts";
export type { ReadOptions } from "./reading.ts";
export type { PlayOptions, Problem, Result, SendOptions } from "./writer.ts";
