import type { Viewer } from "@sumula/domain";
import { exportFormat, type LogReader, makeEntry, makeHeader } from "@sumula/journal";

export async function* jsonl(log: LogReader, length: number, { as }: { as: Viewer }): AsyncGenerator<string> {
  const { ledger, hash: head } = await log.positionAt(length);
  yield `${makeHeader({ format: exportFormat, as, adventure: ledger.adventure, length, head })}\n`;
  for await (const page of log.pages(1, length)) for (const stored of page) yield `${makeEntry(stored, as)}\n`;
}
