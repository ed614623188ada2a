export { checkedLang, checkedViewer, oneOf, requiredViewer } from "./arguments.ts";
export {
  CommandHandler,
  type Environment,
  type PlayOptions,
  type Problem,
  playing,
  type Result,
  type SendOptions,
  sending,
} from "./commands/command-handler.ts";
export { checkScript } from "./commands/script.ts";
export { format } from "./event-store/codecs/format-1.ts";
export { type Entry, type Header, jsonl, parseEntry, parseHeader } from "./event-store/codecs/jsonl.ts";
export { encodeSnapshot, snapshotEvery } from "./event-store/codecs/snapshot-codec.ts";
export { type Commit, type Die, eventIn, isGameEvent, type Sender } from "./event-store/commit.ts";
export {
  type Batch,
  type EventStore,
  type Filling,
  type Links,
  Queue,
  type Snapshot,
  type StoredCommit,
  Watchers,
} from "./event-store/event-store.ts";
export { explainTrouble, Failure, type Trouble } from "./event-store/failure.ts";
export { MemoryStore } from "./event-store/memory-store.ts";
export { pause } from "./pause.ts";
export type { Ledger } from "./replay/ledger.ts";
export { LogReader, type Source } from "./replay/log-reader.ts";
export { gameOf, type Position } from "./replay/position.ts";
export { evolveBy, rewindOf, standingAfter } from "./replay/timeline.ts";
export { type ActionRecord, actionsIn, opens, recordOf } from "./rulings/action-record.ts";
export { History } from "./rulings/history.ts";
export { type Checkpoint, type Projection, type ProjectOptions, project } from "./subscriptions/custom-projection.ts";
export { Feed, type FeedMessage, type FeedOptions } from "./subscriptions/feed.ts";
export { NameIndex, type Names } from "./subscriptions/name-index.ts";
export { makeReceipt, parseReceipt } from "./verify/receipt.ts";
export { type Doubt, type Flaw, fail, type Verification, type VerifyOptions } from "./verify/verification.ts";
export { examine, type VerifiableLog, verdictOf, verify } from "./verify/verify.ts";
