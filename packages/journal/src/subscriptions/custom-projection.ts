import { type GameEvent, isGameEvent, type Viewer } from "@sumula/domain";
import type { Commit } from "../event-store/commit.ts";
import type { LogReader } from "../replay/log-reader.ts";
import { Timeline } from "../replay/timeline.ts";
import type { Feed, FeedMessage } from "./feed.ts";

/** A read model of one's own. It is shown only the timeline that stands, so it needs no code for rulings. */
export interface Projection<T> {
  /** Plain data, so that a checkpoint survives JSON. It is copied, never changed. */
  initial: T;
  /** Returns the next value. It may change the one that it is given. */
  fold(value: T, event: GameEvent, message: Extract<FeedMessage, { kind: "action" }>): T;
  /** Change it with the fold: a checkpoint of another version is rebuilt from the start. */
  version?: string | number;
}

/** A projection's value at one commit. Keep all of it, as JSON if need be, and pass it back as `from`. */
export interface Checkpoint<T> {
  value: T;
  cursor: number;
  /** The commit's hash, the viewer and the version: a checkpoint that does not fit is ignored. */
  key: string;
  /** A few older values, so that a ruling replays only the recent past. */
  earlier: { cursor: number; value: T }[];
}

export interface ProjectOptions<T> {
  from?: Checkpoint<T>;
  as?: Viewer;
  /** As things stood just after this commit. */
  at?: number;
}

/** The last two multiples of each of these are the cursors whose values a checkpoint keeps. */
const strides = [32, 1024];

const keptCursorsAt = (head: number) =>
  new Set(strides.flatMap((stride) => [head - (head % stride) - stride, head - (head % stride)]));

export async function project<T>(
  { log, feed, head }: { log: LogReader; feed: Feed; head: number },
  projection: Projection<T>,
  { from, as = "gm" }: ProjectOptions<T>,
): Promise<Checkpoint<T>> {
  const keyAt = async (n: number) => `${(await log.source.read(n, n))[0]?.hash} ${as} ${projection.version ?? ""}`;
  const fits = from && from.cursor <= head && from.key === (await keyAt(from.cursor));
  const known = fits ? from.cursor : 0;
  const rewindsAfter = async (after: number) => {
    const commits: Commit[] = [];
    for await (const commit of log.holding(after + 1, head, "Rewound")) commits.push(commit);
    return new Timeline(commits);
  };
  const sinceCheckpoint = await rewindsAfter(known);
  const reach = sinceCheckpoint.resumeFrom(known);
  const usable = (fits ? [...from.earlier, from] : []).filter(({ cursor }) => cursor <= reach);
  const start = usable.at(-1) ?? { cursor: 0, value: projection.initial };
  const timeline = start.cursor === known ? sinceCheckpoint : await rewindsAfter(start.cursor);

  const keptCursors = keptCursorsAt(head);
  const earlier = usable.filter((one) => one !== from && keptCursors.has(one.cursor));
  let value = structuredClone(start.value);
  for await (const message of feed.read({ after: start.cursor, as })) {
    const { cursor } = message;
    if (cursor > head) break;
    if (message.kind === "action" && timeline.stands(cursor))
      for (const event of message.events) if (isGameEvent(event)) value = projection.fold(value, event, message);
    if (keptCursors.has(cursor)) earlier.push({ cursor, value: structuredClone(value) });
  }
  return { value, cursor: head, key: await keyAt(head), earlier };
}
