import { expect, test } from "vitest";
import { RateLimiter } from "./rate-limiter.ts";

test("a caller gets four seconds' worth at once, and then the steady rate", () => {
  let now = 0;
  const rate = new RateLimiter(8, () => now);
  const allowed = () => {
    for (let count = 0; ; count++) {
      try {
        rate.spend("caller");
      } catch {
        return count;
      }
    }
  };
  expect(allowed()).toBe(32);
  now += 1;
  expect(allowed()).toBe(8);
  now += 3600;
  expect(allowed()).toBe(32);
});
