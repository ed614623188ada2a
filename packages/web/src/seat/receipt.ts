import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import { makeReceipt, parseReceipt } from "@sumula/journal";
import type { Reply } from "./client.ts";
import type { ChainBody } from "./contract.ts";

export type Verdict = { kind: "extends"; receipt: string } | { kind: "broken" } | { kind: "unknown" };

/** Whether the log still extends a kept receipt. Every hash after it is worked out here, not taken on trust. */
export async function checkReceipt(
  kept: string,
  chainAfter: (n: number) => Promise<Reply<ChainBody>>,
): Promise<Verdict> {
  let receipt = kept;
  for (;;) {
    let length = parseReceipt(receipt)?.length ?? 0;
    const reply = await chainAfter(length);
    if (!reply.ok) return { kind: reply.problem?.code === "no-such-commit" ? "broken" : "unknown" };
    const { adventure, previous, commits, head } = reply.body;
    let hash = previous;
    if (makeReceipt({ adventure, length, hash }) !== receipt) return { kind: "broken" };
    for (const link of commits) {
      hash = bytesToHex(sha256(utf8ToBytes(`${hash}\n${link.public}\n${link.privateHash}`)));
      if (link.n !== ++length || link.hash !== hash) return { kind: "broken" };
    }
    receipt = makeReceipt({ adventure, length, hash });
    if (length === head) return { kind: "extends", receipt };
    if (commits.length === 0) return { kind: "broken" };
  }
}
