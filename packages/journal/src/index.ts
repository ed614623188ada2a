export { checkedLang, checkedViewer, checkSending, oneOf, requireArgument, requiredViewer } from "./arguments.ts";
export { collect, inBatches } from "./collect.ts";
export { checkScript } from "./commands/check-script.ts";
export { CommandHandler } from "./commands/command-handler.ts";
export type { MissingDie } from "./commands/dice-source.ts";
export { rulebookFor } from "./commands/pack-commands.ts";
export { namesUnknownEntry } from "./commands/player-commands.ts";
export type { Environment, PlayOptions, Problem, Result, SendOptions } from "./commands/results.ts";
export { commandSubmission, scriptSubmission } from "./commands/submissions.ts";
export {
  chainHash,
  decodePublic,
  isChained,
  isPublicOnly,
  mayHold,
  originHash,
  replaySalt,
} from "./event-store/codecs/commit-codec.ts";
export { exportFormat, makeEntry, makeHeader, parseEntry, parseHeader } from "./event-store/codecs/jsonl.ts";
export { dueSnapshot } from "./event-store/codecs/snapshot-codec.ts";
export { type Commit, type Die, eventIn, type Sender } from "./event-store/commit.ts";
export type {
  AddBatch,
  Batch,
  CommitId,
  EventStore,
  Header,
  IndexRow,
  IndexTable,
  Links,
  Snapshot,
  StoredCommit,
} from "./event-store/event-store.ts";
export { explainTrouble, Failure, type Trouble } from "./event-store/failure.ts";
export { sha256 } from "./event-store/hash.ts";
export { MemoryStore } from "./event-store/memory-store.ts";
export { TaskQueue } from "./event-store/task-queue.ts";
export { Watchers } from "./event-store/watchers.ts";
export { indexKeys, isSessionNumber, sessionInRow } from "./log-index/index-keys.ts";
export { IndexView } from "./log-index/index-view.ts";
export { pause, withPauses } from "./pause.ts";
export type { Ledger } from "./replay/ledger.ts";
export { LogReader } from "./replay/log-reader.ts";
export { gameOf, type Position } from "./replay/position.ts";
export { Timeline } from "./replay/timeline.ts";
export { type ActionRecord, opens, recordOf } from "./rulings/action-record.ts";
export { droppedWith } from "./rulings/dropped.ts";
export { withCurrentHindrance } from "./rulings/hindrance.ts";
export { History } from "./rulings/history.ts";
export { type Checkpoint, type Projection, type ProjectOptions, project } from "./subscriptions/custom-projection.ts";
export { Feed, type FeedMessage, type FeedOptions } from "./subscriptions/feed.ts";
export { NameIndex, type Names, namesInGame } from "./subscriptions/name-index.ts";
export type { VerifiableLog } from "./verify/chain-check.ts";
export { checkNonce, commitDueFor, type NonceVerdict, type SentNonce } from "./verify/nonce-check.ts";
export { writeNonceFile } from "./verify/nonce-file.ts";
export { makeReceipt, parseReceipt } from "./verify/receipt.ts";
export {
  type Doubt,
  type Flaw,
  FlawFound,
  fail,
  type Verification,
  type VerifyOptions,
} from "./verify/verification.ts";
export { catchFlaw, verify, verifyOrThrow } from "./verify/verify.ts";
