import { gameOf, type LogReader, pause } from "@sumula/journal";
import { compareGames } from "../state/compare.ts";
import { type ReadOptions, sessionRangeOf } from "../story/read-story.ts";
import type { Audit } from "./audit.ts";
import { AuditProjection } from "./audit-projection.ts";

export interface AuditOptions extends ReadOptions {
  /** It is called now and then with roughly how far the audit has come. */
  progress?(done: number, total: number): void;
}

export async function auditOf(
  log: LogReader,
  head: number,
  { as = "gm", session, progress }: AuditOptions,
): Promise<Audit> {
  const projection = new AuditProjection();
  const report = async (done: number) => {
    progress?.(done, 2 * head);
    await pause();
  };
  for await (const page of log.pages(1, head)) {
    for (const stored of page) projection.add(log.decode(stored, as));
    await report(page.at(-1)?.n ?? head);
  }
  const audit = projection.finish(sessionRangeOf(projection.sessions, session));
  for (const ruling of audit.rulings) {
    const [before, after] = [await log.positionAt(ruling.commit - 1), await log.positionAt(ruling.through)];
    ruling.changes = compareGames(gameOf(before, as), gameOf(after, as), as);
    await report(head + ruling.through);
  }
  return audit;
}
