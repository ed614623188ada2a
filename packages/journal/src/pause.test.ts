import { afterEach, expect, test, vi } from "vitest";
import { pause } from "./pause.ts";

afterEach(() => vi.restoreAllMocks());

test("jobs whose slices have ended take turns, one to each turn of the event loop", async () => {
  let now = 0;
  vi.spyOn(performance, "now").mockImplementation(() => now);
  const order = [];
  async function job(name) {
    for (let step = 0; step < 2; step++) {
      await pause();
      now += 5;
      order.push(name);
      setImmediate(() => order.push("-"));
    }
  }
  await Promise.all([job("a"), job("b")]);
  expect(order.filter((name) => name !== "-")).toEqual(["a", "b", "a", "b"]);
  expect(order.slice(0, -1)).toContain("-");
});
