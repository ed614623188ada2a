import { createHmac } from "node:crypto";
import fc from "fast-check";
import { expect, test } from "vitest";
import { hmac } from "./hmac.ts";

test("agrees with Node's HMAC, for keys on both sides of a block and for one key used again", () => {
  const text = fc.string({ unit: "binary", maxLength: 40 });
  const key = fc.oneof(text, ...[63, 64, 65].map((length) => fc.string({ minLength: length, maxLength: length })));
  fc.assert(
    fc.property(key, fc.array(fc.oneof(text, fc.string({ maxLength: 2 }))), (key, texts) => {
      for (const text of texts) expect(hmac(key, text)).toBe(createHmac("sha256", key).update(text).digest("binary"));
    }),
    { seed: 1, numRuns: 200 },
  );
});
