import { type EventOf, normaliseName, type Viewer } from "@sumula/domain";
import { type Commit, eventIn, Failure, type LogReader, Timeline } from "@sumula/journal";
import { type Passage, type SessionRange, StoryProjection } from "./story-projection.ts";

type Session = EventOf<"SessionStarted">;

/** A first, quick pass over the public texts: which commits stand at `head`, and the game sessions. */
export async function outline(
  log: LogReader,
  head: number,
): Promise<{ runs: [number, number][]; sessions: Session[] }> {
  const commits: Commit[] = [];
  for await (const commit of log.holding(1, head, "Rewound", "SessionStarted")) commits.push(commit);
  return {
    runs: new Timeline(commits).runs(head),
    sessions: commits.flatMap((commit) => eventIn(commit, "SessionStarted") ?? []),
  };
}

/** The commits that play the timeline that stands, in order. */
export async function* standing(log: LogReader, runs: [number, number][], as: Viewer): AsyncGenerator<Commit> {
  for (const [from, to] of runs) for await (const commit of log.commits(from, to, as)) if (commit.action) yield commit;
}

/** The actions of one game session, which is picked by its number or by the start of its title. */
export function sessionRangeOf(sessions: Session[], picked: string | number | undefined): SessionRange | undefined {
  if (picked === undefined) return undefined;
  const key = normaliseName(String(picked));
  const session =
    sessions.findLast(({ number, title }) => String(number) === key || normaliseName(title) === key) ??
    sessions.findLast(({ title }) => normaliseName(title).startsWith(key));
  if (!session) throw new Failure({ code: "no-such-session", session: String(picked) });
  const { number, firstAction } = session;
  return { session: number, from: firstAction, to: (sessions[number]?.firstAction ?? Number.POSITIVE_INFINITY) - 1 };
}

export interface ReadOptions {
  as?: Viewer;
  /** A game session's number or title. */
  session?: string | number;
  /** As things stood just after this commit. */
  at?: number;
}

export async function* storyOf(
  log: LogReader,
  head: number,
  { as = "gm", session }: ReadOptions,
): AsyncGenerator<Passage> {
  const { runs, sessions } = await outline(log, head);
  const story = new StoryProjection(sessions, sessionRangeOf(sessions, session));
  for await (const commit of standing(log, runs, as)) yield* story.add(commit);
  yield* story.finish();
}
