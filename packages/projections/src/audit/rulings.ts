import { eventIn, Failure, gameOf, type IndexRow, inBatches, indexKeys } from "@sumula/journal";
import type { Reading } from "../reading.ts";
import { compareGames } from "../state/compare.ts";
import { auditActions } from "./action-audit.ts";
import type { AuditedRuling } from "./audit.ts";

/** The index's rows for every ruling, or for those that were made during the reading's session or about it. */
export function rulingRows({ index, session }: Reading, last?: number): Promise<IndexRow[]> {
  const key = session === undefined ? indexKeys.rulings : indexKeys.rulingsOf(session);
  return last === undefined ? index.every(key) : index.last(key, last);
}

/** One ruling, with what it replayed and what it changed. It costs by how far back the ruling went. */
export async function auditedRuling(reading: Reading, row: IndexRow): Promise<AuditedRuling> {
  const { log, as, at } = reading;
  const [session = 0, madeIn = 0, n = row.n] = row.value.split(",").map(Number);
  const replayed = new Set<number>();
  let ruling: AuditedRuling | undefined;
  for await (const commit of log.commits(n, at, as)) {
    const made = eventIn(commit, "RulingMade");
    const held = eventIn(commit, "QueueChanged")?.held ?? [];
    if (made && commit.n === n) {
      const { type: _, ...fields } = made;
      ruling = {
        commit: n,
        time: commit.time,
        ...fields,
        through: n,
        replayed: [],
        held,
        totals: [],
        changes: [],
        session,
        madeIn,
      };
    } else if (ruling && made?.continues) {
      Object.assign(ruling, { through: commit.n, held, actions: [...ruling.actions, ...made.actions] });
    } else if (ruling && commit.again) {
      ruling.through = commit.n;
      replayed.add(commit.action ?? 0);
    } else break;
  }
  if (!ruling) throw new Failure({ code: "damaged", where: log.source.where, detail: `index, commit ${n}` });
  ruling.replayed = [...replayed];
  const { through, totals, actions } = ruling;
  for await (const batch of inBatches(new Set([...replayed, ...(ruling.ruling === "rewrite" ? actions : [])]), 128)) {
    for (const audit of (await auditActions(reading, batch)).values()) {
      for (const { commit, ...total } of audit.totals) if (commit > n && commit <= through) totals.push(total);
      const retyped = audit.retyped.get(n);
      if (retyped) ruling.retyped = retyped;
    }
  }
  const [before, after] = [await log.positionAt(n - 1), await log.positionAt(through)];
  ruling.changes = compareGames(gameOf(before, as), gameOf(after, as), as);
  return ruling;
}
