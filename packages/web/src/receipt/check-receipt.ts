import type { ChainBody } from "@sumula/api";
import { chainHash, makeReceipt, parseReceipt } from "@sumula/journal";
import type { Reply } from "../table-session/api-client.ts";

type ReceiptCheck = { kind: "extends"; receipt: string } | { kind: "broken" } | { kind: "unknown" };

export type ChainReader = (after: number) => Promise<Reply<ChainBody>>;

/** Checks that the log extends a stored receipt. Later hashes are recomputed, because the server is not trusted. */
export async function checkReceipt(
  trusted: string,
  chainAfter: ChainReader,
  onChecked?: (link: { public: string }) => void,
): Promise<ReceiptCheck> {
  let receipt = trusted;
  for (;;) {
    let length = parseReceipt(receipt)?.length ?? 0;
    const reply = await chainAfter(length);
    if (!reply.ok) return { kind: reply.problem?.code === "no-such-commit" ? "broken" : "unknown" };
    const { adventure, previous, commits, head } = reply.body;
    let hash = previous;
    if (makeReceipt({ adventure, length, hash }) !== receipt) return { kind: "broken" };
    for (const link of commits) {
      hash = chainHash(hash, link.public, link.privateHash);
      if (link.n !== ++length || link.hash !== hash) return { kind: "broken" };
      onChecked?.(link);
    }
    receipt = makeReceipt({ adventure, length, hash });
    if (length === head) return { kind: "extends", receipt };
    if (commits.length === 0) return { kind: "broken" };
  }
}
