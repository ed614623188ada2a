import type { Viewer } from "@sumula/domain";
import { type IndexView, indexKeys, type LogReader, NameIndex } from "@sumula/journal";
import { sessionNamed, sessionsIn } from "./sessions/sessions.ts";

export interface ReadOptions {
  as?: Viewer;
  /** A game session's number or title. */
  session?: string | number;
  /** As things stood just after this commit. */
  at?: number;
}

/** A log as one viewer reads it, as of one commit. Every read model is built from one of these. */
export interface Reading {
  log: LogReader;
  index: IndexView;
  as: Viewer;
  at: number;
  /** The game session that it is narrowed to, if any. */
  session: number | undefined;
}

export async function openReading(
  log: LogReader,
  head: number,
  { as = "gm", at = head, session }: ReadOptions,
): Promise<Reading> {
  const index = await log.savedIndex(head, at);
  return {
    log,
    index,
    as,
    at,
    session: session === undefined ? undefined : sessionNamed(await sessionsIn(index), session),
  };
}

const idPattern = /[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}/gi;

/** The latest name that the viewer has been told of everybody whom a value mentions. */
export async function namesIn({ index, as }: Reading, value: unknown): Promise<NameIndex> {
  const ids = new Map([...new Set(JSON.stringify(value).match(idPattern))].map((id) => [indexKeys.name(as, id), id]));
  const rows = await index.all([...ids.keys()]);
  return new NameIndex(rows.map((row) => ({ id: ids.get(row.key) ?? "", name: index.parse(row) })));
}
