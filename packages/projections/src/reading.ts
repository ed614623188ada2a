import { characterIn, type Viewer } from "@sumula/domain";
import { gameOf, type IndexView, indexKeys, type LogReader, NameIndex } from "@sumula/journal";
import { sessionNamed, sessionsCalled } from "./sessions/sessions.ts";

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
    session: session === undefined ? undefined : sessionNamed(await sessionsCalled(index, session), session),
  };
}

const idPattern = /[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}/gi;

/** The latest name that the viewer has been told of everybody whom a value mentions. */
export async function namesIn({ log, index, as, at }: Reading, value: unknown): Promise<NameIndex> {
  const ids = new Map([...new Set(JSON.stringify(value).match(idPattern))].map((id) => [indexKeys.name(as, id), id]));
  const rows = await index.all([...ids.keys()]);
  const told = rows.map((row) => ({ id: ids.get(row.key) ?? "", name: index.parse<string>(row) }));
  // The index also has the names that a ruling has taken back, so whoever is still at the table is named by the game.
  const game = gameOf(await log.positionAt(at), as);
  return new NameIndex(told.map((one) => characterIn(game, one.id) ?? one));
}
