import { type Commit, checkNonce, commitDueFor, decodePublic } from "@sumula/journal";
import { type ChainReader, checkReceipt } from "./check-receipt.ts";
import { keepVerdict, keptNonces } from "./kept-nonces.ts";

/** Gives a verdict to each nonce that lacks one, from the hashed texts that follow the log which it was sent for. */
export async function checkNewNonces(adventure: string, chainAfter: ChainReader): Promise<void> {
  for (const { sent } of keptNonces(adventure).filter(({ verdict }) => !verdict)) {
    const later: Commit[] = [];
    const { kind } = await checkReceipt(sent.seen, chainAfter, (link) => later.push(decodePublic(link)));
    if (kind === "broken") keepVerdict(adventure, sent, { code: "receipt-rewritten", commit: commitDueFor(sent) - 1 });
    // Until the log moves, a command that has no answer yet may still be stored.
    if (kind === "extends" && (sent.accepted || later.length > 0))
      keepVerdict(adventure, sent, checkNonce(sent, later));
  }
}
