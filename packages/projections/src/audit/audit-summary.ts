import type { Viewer } from "@sumula/domain";
import { type Commit, eventIn, gameOf, type LogReader, NameIndex, type Names } from "@sumula/journal";
import { compareGames } from "../state/compare.ts";
import { type ReadOptions, sessionRangeOf } from "../story/read-story.ts";
import { isIn, type SessionRange } from "../story/story-projection.ts";
import type { Audit, AuditedRoll } from "./audit.ts";
import { AuditProjection } from "./audit-projection.ts";

/** The actions that a dispute or a ruling has reached. Every other was played once, and stands as it was played. */
export async function reachedIn(log: LogReader, head: number): Promise<Set<number>> {
  const reached = new Set<number>();
  for await (const commit of log.holding(1, head, "again", "RulingMade", "RollDisputed")) {
    const actions = [
      (commit.again && commit.action) || [],
      eventIn(commit, "RollDisputed")?.action ?? [],
      eventIn(commit, "RulingMade")?.actions ?? [],
      eventIn(commit, "QueueChanged")?.held ?? [],
    ];
    for (const action of actions.flat()) reached.add(action);
  }
  return reached;
}

/** The audit of a long log, in little memory: only the rolls that have a history are kept. */
export interface AuditSummary {
  as: Viewer;
  head: number;
  range: SessionRange | undefined;
  reached: Set<number>;
  nameIndex: NameIndex;
  /** Its rolls are those of the reached actions alone. */
  audit: Audit;
}

export async function auditSummaryOf(
  log: LogReader,
  head: number,
  { as = "gm", session }: ReadOptions,
): Promise<AuditSummary> {
  const [reached, projection, nameIndex] = [await reachedIn(log, head), new AuditProjection(), new NameIndex()];
  for await (const commit of log.commits(1, head, as)) {
    nameIndex.add(commit);
    if (commit.action === undefined || reached.has(commit.action)) projection.add(commit);
    else projection.addWithoutRolls(commit, commit.action);
  }
  const range = sessionRangeOf(projection.sessions, session);
  return { as, head, range, reached, nameIndex, audit: projection.finish(range) };
}

/** Each ruling, with the changes between the game before and after it. */
export async function* rulingsOf(
  log: LogReader,
  { audit, as }: AuditSummary,
): AsyncGenerator<Audit["rulings"][number]> {
  for (const ruling of audit.rulings) {
    const [before, after] = [await log.positionAt(ruling.commit - 1), await log.positionAt(ruling.through)];
    yield { ...ruling, changes: compareGames(gameOf(before, as), gameOf(after, as), as) };
  }
}

export interface DatedRoll {
  roll: AuditedRoll;
  /** When it first entered the log. */
  time: string;
  names: Names;
}

function plainRolls(commit: Commit, nameIndex: NameIndex): AuditedRoll[] {
  const projection = new AuditProjection(nameIndex);
  projection.add(commit);
  return projection.finish().rolls;
}

/** Every roll as the audit has it, in order of number. */
export async function* rollsOf(log: LogReader, summary: AuditSummary): AsyncGenerator<DatedRoll> {
  const { as, head, range, reached, nameIndex, audit } = summary;
  const waiting = audit.rolls.toReversed();
  const dated = (roll: AuditedRoll, { time }: Commit) => ({ roll, time, names: nameIndex.mentionedIn(roll.terms) });
  for await (const commit of log.commits(1, head, as)) {
    if (commit.action !== undefined && !reached.has(commit.action)) {
      if (commit.dice.length === 0 || !isIn(range, commit.action)) continue;
      for (const roll of plainRolls(commit, nameIndex)) yield dated(roll, commit);
    }
    for (let next = waiting.at(-1); next && (next.history[0]?.commit ?? 0) <= commit.n; next = waiting.at(-1)) {
      waiting.pop();
      yield dated(next, commit);
    }
  }
}
