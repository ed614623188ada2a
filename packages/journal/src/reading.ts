import { setImmediate } from "node:timers/promises";
import { type Commit, type EventOf, eventIn, fold, rewindOf, type Viewer } from "@sumula/domain";
import { type Audit, Auditor, type Chapter, compareTables, type Passage, Storyteller } from "@sumula/projections";
import { Failure } from "./failure.ts";
import type { Log, Position } from "./log.ts";

export const tableOf = (position: Position, as: Viewer) => (as === "gm" ? position.table : position.seen);

type Session = EventOf<"SessionStarted">;

/** A first, quick pass over the public texts: the runs of commits that stand at `head`, and the game sessions. */
export async function outline(log: Log, head: number): Promise<{ runs: [number, number][]; sessions: Session[] }> {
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
export async function* standing(log: Log, runs: [number, number][], as: Viewer): AsyncGenerator<Commit> {
  for (const [from, to] of runs) for await (const commit of log.commits(from, to, as)) if (commit.action) yield commit;
}

/** The actions of one game session, which is picked by its number or by the start of its title. */
export function chapterOf(sessions: Session[], picked: string | number | undefined): Chapter | undefined {
  if (picked === undefined) return undefined;
  const key = fold(String(picked));
  const session =
    sessions.findLast(({ number, title }) => String(number) === key || fold(title) === key) ??
    sessions.findLast(({ title }) => fold(title).startsWith(key));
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

export async function* storyOf(log: Log, head: number, { as = "gm", session }: ReadOptions): AsyncGenerator<Passage> {
  const { runs, sessions } = await outline(log, head);
  const teller = new Storyteller(sessions, chapterOf(sessions, session));
  for await (const commit of standing(log, runs, as)) yield* teller.add(commit);
  yield* teller.finish();
}

export interface AuditOptions extends ReadOptions {
  /** Told, now and then, roughly how far it has come. */
  progress?(done: number, total: number): void;
}

export async function auditOf(log: Log, head: number, { as = "gm", session, progress }: AuditOptions): Promise<Audit> {
  const auditor = new Auditor();
  const report = async (done: number) => {
    progress?.(done, 2 * head);
    await setImmediate();
  };
  for await (const page of log.pages(1, head)) {
    for (const stored of page) auditor.add(log.open(stored, as));
    await report(page.at(-1)?.n ?? head);
  }
  const audit = auditor.finish(chapterOf(auditor.sessions, session));
  for (const ruling of audit.rulings) {
    const [before, after] = [await log.positionAt(ruling.commit - 1), await log.positionAt(ruling.through)];
    ruling.changes = compareTables(tableOf(before, as), tableOf(after, as), as);
    await report(head + ruling.through);
  }
  return audit;
}
