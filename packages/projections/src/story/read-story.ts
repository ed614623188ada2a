import { type EventOf, normaliseName, type Viewer } from "@sumula/domain";
import { type Commit, eventIn, Failure, type LogReader, rewindOf } from "@sumula/journal";
import { type Passage, type SessionRange, StoryProjection } from "./story-projection.ts";

type Session = EventOf<"SessionStarted">;

/** A first, quick pass over the public texts: the runs of commits that stand at `head`, and the game sessions. */
export async function outline(
  log: LogReader,
  head: number,
): Promise<{ runs: [number, number][]; sessions: Session[] }> {
  const runs: [number, number][] = [];
  const sessions: Session[] = [];
  let from = 1;
  for await (const page of log.pages(1, head)) {
    for (const stored of page.filter((one) => /"type":"(Rewound|SessionStarted)"/.test(one.public))) {
      const commit = log.open(stored, "players");
      const [to, session] = [rewindOf(commit), eventIn(commit, "SessionStarted")];
      if (session) sessions.push(session);
      if (to === undefined) continue;
      runs.push([from, commit.n]);
      while ((runs.at(-1)?.[0] ?? 0) > to) runs.pop();
      const last = runs.at(-1);
      if (last) last[1] = Math.min(last[1], to);
      from = commit.n + 1;
    }
  }
  return { runs: [...runs, [from, head]], sessions };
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
