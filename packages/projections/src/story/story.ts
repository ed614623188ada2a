import { type GameEvent, isGameEvent } from "@sumula/domain";
import { type Commit, gameOf, inBatches, indexKeys, type NameIndex, type Names, namesInGame } from "@sumula/journal";
import { namesIn, type Reading } from "../reading.ts";
import { type Session, sessionsAfter, sessionsCalled, sessionsIn } from "../sessions/sessions.ts";

/** A part of the story: the start of a game session, or an action with all that came of it. */
export type Passage =
  | { kind: "session"; number: number; title: string }
  | {
      kind: "action";
      action: number;
      commit: number;
      events: GameEvent[];
      names: Names;
      /** The game session in which it stands, or 0 before the first. */
      session: number;
    };

export type ActionPassage = Extract<Passage, { kind: "action" }>;

/** A commit of the timeline that stands, with the session of its action. */
export type StandingCommit = Commit & { action: number; session: number };

async function* withSessions(
  { index }: Reading,
  commits: AsyncIterable<Commit> | Commit[],
): AsyncGenerator<StandingCommit> {
  for await (const batch of inBatches(commits, 128)) {
    const sessions = await index.sessionsOf(batch.flatMap(({ action }) => action ?? []));
    for (const commit of batch) {
      const { action } = commit;
      if (action !== undefined) yield Object.assign(commit, { action, session: sessions.get(action) ?? 0 });
    }
  }
}

/** The commits that play the timeline that stands, or one session of it, in order. */
export async function* standingCommits(reading: Reading): AsyncGenerator<StandingCommit> {
  const { log, index, as, at, session } = reading;
  if (session === undefined) {
    for (const [from, to] of (await index.timeline()).runs(at)) yield* withSessions(reading, log.commits(from, to, as));
    return;
  }
  const timeline = await index.timeline([session]);
  const numbers = (await index.every(indexKeys.playOf(session))).map(({ n }) => n);
  for await (const commit of log.each(
    numbers.filter((n) => timeline.stands(n)),
    as,
  )) {
    const { action } = commit;
    if (action !== undefined) yield Object.assign(commit, { action, session });
  }
}

/** Joins the commits of each action into a passage, and puts the start of each of `sessions` before its first action. */
async function* passagesOf(
  reading: Reading,
  commits: AsyncIterable<StandingCommit>,
  sessions: Session[],
): AsyncGenerator<Passage> {
  const { log, as } = reading;
  let names: NameIndex | undefined;
  let open: ActionPassage | undefined;
  function* close(nextSession: number): Generator<Passage> {
    if (open?.events.length) yield open;
    while (sessions[0] && sessions[0].number <= nextSession) {
      for (const { number, title } of sessions.splice(0, 1)) yield { kind: "session", number, title };
    }
  }
  for await (const commit of commits) {
    const { action, session, n } = commit;
    names ??= namesInGame(gameOf(await log.positionAt(n - 1), as));
    names.add(commit);
    if (open?.action !== action) {
      yield* close(session);
      open = { kind: "action", action, commit: n, events: [], names: {}, session };
    }
    const events = commit.events.filter(isGameEvent);
    open.commit = n;
    open.events = open.events.concat(events);
    names.mentionedIn(events, open.names);
    // Whoever caused an effect may have been retired before the first of these commits.
    const causes = events.flatMap((event) =>
      "effect" in event && event.effect.by && !names?.get(event.effect.by) ? event.effect.by : [],
    );
    if (causes.length > 0) (await namesIn(reading, causes)).mentionedIn(causes, open.names);
  }
  yield* close(Number.POSITIVE_INFINITY);
}

/** The timeline that stands, action by action. */
export async function* storyOf(reading: Reading, commits = standingCommits(reading)): AsyncGenerator<Passage> {
  const { index, session } = reading;
  const found = await (session ? sessionsCalled(index, session) : sessionsIn(index));
  const sessions = found.filter(({ number }) => number === (session ?? number));
  yield* passagesOf(reading, commits, sessions);
}

/** The last passages of the story. With no session given, it reads backwards only as far as they go. */
export async function endOfStory(reading: Reading, count: number): Promise<Passage[]> {
  const { log, index, as, at, session } = reading;
  const last = async (story: AsyncIterable<Passage>) => {
    const passages: Passage[] = [];
    for await (const passage of story) if (passages.push(passage) > 2 * count) passages.splice(0, count);
    return passages.slice(Math.max(0, passages.length - count));
  };
  if (session !== undefined) return last(storyOf(reading));
  const commits: (Commit & { action: number })[] = [];
  let [passages, counted] = [0, 0];
  for await (const commit of log.standingBackwards(at, as)) {
    commits.push(commit);
    if (commit.events.length > 0 && commit.action !== counted) [passages, counted] = [passages + 1, commit.action];
    // One more is read, since the oldest may be incomplete.
    if (passages > count) break;
  }
  commits.reverse();
  const first = passages > count ? commits.slice(0, 1).map(({ action }) => action) : [];
  const [after = 0] = (await index.sessionsOf(first)).values();
  return last(passagesOf(reading, withSessions(reading, commits), await sessionsAfter(index, after)));
}
