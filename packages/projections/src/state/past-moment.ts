import { indexKeys, type Ledger, type LogReader, type Position } from "@sumula/journal";
import { sessionsIn } from "../sessions/sessions.ts";

/**
 * The ledger to show with a past moment. An action that was decided again, or played in a gap, is shown in its own
 * session and with the settings that it was first played under, which need not be those of the commit's time.
 */
export async function ledgerOfMoment(log: LogReader, head: number, { n, ledger }: Position): Promise<Ledger> {
  const [commit] = n > 0 && n < head ? await log.read(n, n, "players") : [];
  if (commit?.action === undefined || (!commit.again && ledger.held.length === 0)) return ledger;
  const index = await log.index(head);
  const [opening] = await index.all([indexKeys.action(commit.action)]);
  const { physical, screen } = (await log.positionAt(opening?.n ?? n)).ledger;
  const session = (await sessionsIn(index))[Number(opening?.value) - 1];
  return { ...ledger, physical, screen, session: session ? { ...session, firstAction: 0 } : null };
}
