import { expect, test } from "vitest";
import { areaOf, commitToChart, gapSeries, pvSeries } from "./series.ts";

const body = (...points) => ({
  points: points.map((point) => ({ gap: null, pv: {}, ...point })),
  names: { s: "Sapo" },
});

test("a PV line has values only while its character is in the encounter", () => {
  const lines = pvSeries(body({}, { pv: { s: 9 } }, { pv: { s: 9 } }, { pv: { s: 2 } }, {}));
  expect(lines).toEqual([{ name: "Sapo", values: [null, 9, 9, 2, null] }]);
  expect(areaOf(lines[0])).toBe("M0 0H0V0H1V9H3V2H4V0H5V0");
});

test("a chase has a gap, and a fight has none", () => {
  expect(gapSeries(body({ gap: 8 }, { gap: 0 }), "gap")).toEqual([{ name: "gap", values: [8, 0] }]);
  expect(gapSeries(body({}), "gap")).toEqual([]);
});

test("a moment is charted with the whole of its own encounter", () => {
  const types = ["FightStarted", "TurnPassed", "EncounterEnded", "ChaseStarted", "GapChanged"];
  const actions = types.map((type, index) => ({ commit: 10 + index, events: [{ type }] }));
  expect(actions.map((_, at) => commitToChart(actions, at))).toEqual([12, 12, 12, 14, 14]);
});
