import { gameAfter } from "@sumula/domain";
import { klona } from "klona/json";
import { encodeCommit } from "../event-store/codecs/commit-codec.ts";
import { type Commit, publicPart } from "../event-store/commit.ts";
import type { StoredCommit } from "../event-store/event-store.ts";
import { evolveLedger } from "../replay/ledger.ts";
import type { LogReader } from "../replay/log-reader.ts";
import type { Position } from "../replay/position.ts";
import { rewindOf } from "../replay/timeline.ts";
import type { Decided } from "../rulings/redecide.ts";
import { visiblePartOf } from "../visibility/commits.ts";

export type CommitMetadata = Pick<Commit, "time" | "by" | "request">;

/** Makes a decision into the commit that follows a position. Handling a command and verifying one both do it here. */
export async function nextCommit(
  before: Position,
  { decision, game }: Decided,
  { time, by, request }: CommitMetadata,
  log: Pick<LogReader, "positionAt">,
  salt?: string,
): Promise<{ commit: Commit; shown: Commit; stored: StoredCommit; position: Position }> {
  const commit: Commit = { n: before.n + 1, time, by, ...(request && { request }), ...decision };
  const visible = visiblePartOf(commit, before.game, game);
  const stored = encodeCommit(commit, visible, before.hash, salt);
  const [shown, rewound] = [publicPart(visible), rewindOf(commit)];
  const seen = rewound === undefined ? gameAfter(before.seen, shown.events) : (await log.positionAt(rewound)).seen;
  const ledger = klona(before.ledger);
  evolveLedger(ledger, commit);
  return { commit, shown, stored, position: { n: commit.n, hash: stored.hash, ledger, game, seen } };
}
