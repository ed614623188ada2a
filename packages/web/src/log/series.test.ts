import { expect, test } from "vitest";
import { gapSeries, pvSeries, stepsOf, valueAt } from "./series.ts";

const story = (...events) => events.map((event) => ({ events: [event], names: { s: "Sapo" } }));
const pool = (pool, from, to) => ({ type: "PoolChanged", character: "s", pool, from, to });

test("a PV line starts where its character entered, ignores PM, and ends on retirement", () => {
  const added = { type: "CharacterAdded", character: "s", owner: "gm" };
  const retired = { type: "CharacterRetired", character: "s" };
  const [line, ...others] = pvSeries(story({ type: "Narrated" }, added, pool("pm", 5, 4), pool("pv", 9, 2), retired));
  expect(others).toEqual([]);
  expect([0, 1, 2, 3, 4].map((at) => valueAt(line, at))).toEqual([null, 9, 9, 2, null]);
});

test("the gap is not drawn between one chase and the next", () => {
  const [set, ended] = [(gap) => ({ type: "GapSet", gap }), { type: "EncounterEnded" }];
  const [line] = gapSeries(story(set(8), { type: "GapChanged", to: 0 }, ended, ended, set(5)), "gap");
  expect(stepsOf(line, 6)).toBe("M0 8H1V0H3M4 5H6");
});

test("fights alone have no gap", () => {
  expect(gapSeries(story({ type: "EncounterEnded" }), "gap")).toEqual([]);
});
