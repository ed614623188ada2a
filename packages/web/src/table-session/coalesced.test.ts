import { expect, test } from "vitest";
import { coalesced } from "./coalesced.ts";

test("calls during a run share one more run, which sees what they saw", async () => {
  const seen = [];
  let world = 0;
  const refresh = coalesced(async () => {
    seen.push(world);
    await new Promise((done) => setTimeout(done));
  });
  refresh();
  await Promise.resolve();
  for (world = 1; world < 5; world++) refresh();
  await refresh();
  expect(seen).toEqual([0, 5]);
});
