import { createHash } from "node:crypto";
import { makeReceipt } from "@sumula/journal";
import { expect, test } from "vitest";
import { checkReceipt } from "./check-receipt.ts";

const adventure = "00000000-0000-7000-8000-0000000000aa";

function chainOf(...texts) {
  let hash = "0".repeat(64);
  return texts.map((text, index) => {
    hash = createHash("sha256").update(`${hash}\n${text}\nrest`).digest("hex");
    return { n: index + 1, hash, public: text, privateHash: "rest" };
  });
}

const receiptOf = (chain) => makeReceipt({ adventure, length: chain.length, hash: chain.at(-1).hash });

/** The fake server returns two commits at a time. */
const serving = (chain) => async (after) =>
  after > chain.length
    ? { ok: false, problem: { code: "no-such-commit" } }
    : {
        ok: true,
        body: {
          adventure,
          head: chain.length,
          previous: chain[after - 1].hash,
          commits: chain.slice(after, after + 2),
        },
      };

const trusted = receiptOf(chainOf("a", "b"));
const longer = chainOf("a", "b", "ação", "d", "e");

test("a log that extends the receipt gives the next one", async () => {
  expect(await checkReceipt(trusted, serving(longer))).toEqual({ kind: "extends", receipt: receiptOf(longer) });
});

test.each([
  ["cut", chainOf("a")],
  ["rewritten", chainOf("a", "x", "c")],
  ["joined to another's tail", [...chainOf("a", "b"), ...chainOf("a", "x", "c").slice(2)]],
  ["changed under its hash", longer.with(4, { ...longer[4], public: "x" })],
])("a log that was %s is found out", async (_, chain) => {
  expect(await checkReceipt(trusted, serving(chain))).toEqual({ kind: "broken" });
});

test("a server that does not answer proves nothing", async () => {
  expect(await checkReceipt(trusted, async () => ({ ok: false }))).toEqual({ kind: "unknown" });
});
