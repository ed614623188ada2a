import { inBatches, indexKeys, type Names, Timeline } from "@sumula/journal";
import { namesIn, type Reading } from "../reading.ts";
import { auditActions } from "./action-audit.ts";
import type { AuditedRoll } from "./audit.ts";

export interface DatedRoll {
  roll: AuditedRoll;
  /** When it first entered the log. */
  time: string;
  /** The names of those whom its terms mention. */
  names: Names;
}

/** The numbers of every roll, or of every roll of the reading's session, in order. */
export async function rollNumbers({ log, index, at, session }: Reading): Promise<number[]> {
  if (session === undefined)
    return Array.from({ length: (await log.positionAt(at)).ledger.rolls }, (_, index) => index + 1);
  const rows = await index.every(indexKeys.playOf(session));
  return rows.flatMap(({ value }) => (value ? value.split(",").map(Number) : [])).sort((a, b) => a - b);
}

/** Some rolls with their arithmetic and history, in the order given. A number that no roll has is left out. */
export async function* auditedRolls(reading: Reading, numbers: Iterable<number>): AsyncGenerator<DatedRoll> {
  const { log, index, at } = reading;
  const held = new Set((await log.positionAt(at)).ledger.held);
  let timeline = { of: "", commits: new Timeline() };
  for await (const batch of inBatches(numbers, 128)) {
    const actions = new Set((await index.all(batch.map(indexKeys.roll))).map(({ value }) => Number(value)));
    const audits = [...(await auditActions(reading, actions)).values()];
    const found = new Map(
      audits.flatMap((audit) => audit.rolls.map((roll) => [roll.number, { roll, audit }] as const)),
    );
    const sessions = [...new Set([...found.values()].map(({ roll }) => roll.session))];
    if (timeline.of !== sessions.join()) timeline = { of: sessions.join(), commits: await index.timeline(sessions) };
    const mentioned = [...found.values()].map(({ roll, audit }) => [
      audit.origins.get(roll.number)?.roller,
      roll.terms?.flatMap(({ of }) => of ?? []),
    ]);
    const names = await namesIn(reading, mentioned);
    for (const { roll, audit } of batch.flatMap((number) => found.get(number) ?? [])) {
      const { time = "", roller } = audit.origins.get(roll.number) ?? {};
      const stands = audit.reads.get(roll.number)?.some((n) => timeline.commits.stands(n));
      roll.status = stands ? "standing" : audit.struck ? "struck-out" : held.has(roll.action) ? "held" : "unused";
      roll.by = names.get(roller) ?? null;
      yield { roll, time, names: names.mentionedIn(roll.terms) };
    }
  }
}

/** The rolls under dispute, in order. */
export async function disputedRolls({ log, at, index, session }: Reading): Promise<number[]> {
  const { disputes } = (await log.positionAt(at)).ledger;
  const sessions = session === undefined ? undefined : await index.sessionsOf(disputes.map(({ action }) => action));
  const rolls = disputes.flatMap(({ roll, action }) => (sessions?.get(action) === session ? roll : []));
  return [...new Set(rolls)].sort((a, b) => a - b);
}
