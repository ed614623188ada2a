import { normaliseName } from "@sumula/domain";
import { Failure, type IndexRow, type IndexView, indexKeys, isSessionNumber } from "@sumula/journal";

export interface Session {
  number: number;
  title: string;
  /** When it was started. */
  time: string;
}

export const sessionsIn = async (index: IndexView): Promise<Session[]> =>
  (await index.every(indexKeys.sessions)).map((row) => index.parse(row));

/** The sessions that have some digits as their number or title, or else all of them. */
export async function sessionsCalled(index: IndexView, picked: string | number): Promise<Session[]> {
  const key = normaliseName(String(picked));
  const rows = isSessionNumber(key) ? await index.all([indexKeys.sessionsCalled(key)]) : [];
  return rows.length > 0 ? rows.map((row) => index.parse(row)) : sessionsIn(index);
}

/** Picks a session by its number, its title or the start of its title. 0 is the play before the first. */
export function sessionNamed(sessions: Session[], picked: string | number): number {
  const key = normaliseName(String(picked));
  const session =
    sessions.findLast(({ number, title }) => String(number) === key || normaliseName(title) === key) ??
    sessions.findLast(({ title }) => normaliseName(title).startsWith(key));
  if (!session && key === "0") return 0;
  if (!session) throw new Failure({ code: "no-such-session", session: String(picked) });
  return session.number;
}

/** The sessions after the one numbered `after`. It reads no others. */
export async function sessionsAfter(index: IndexView, after: number): Promise<Session[]> {
  const parse = (rows: IndexRow[]): Session[] => rows.map((row) => index.parse(row));
  const [latest] = parse(await index.last(indexKeys.sessions, 1));
  return parse(await index.last(indexKeys.sessions, Math.max(0, (latest?.number ?? 0) - after)));
}
