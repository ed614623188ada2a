import type { LogReader } from "@sumula/journal";
import { type AuditSummary, rollsOf } from "../audit/audit-summary.ts";
import { DiceCounter, type Statistics } from "./statistics.ts";

export async function countDice(log: LogReader, summary: AuditSummary): Promise<Statistics> {
  const counter = new DiceCounter();
  for await (const { roll } of rollsOf(log, summary)) counter.add(roll);
  for (const { dice } of summary.audit.spent) for (const die of dice) counter.addSpent(die);
  return counter.finish();
}
