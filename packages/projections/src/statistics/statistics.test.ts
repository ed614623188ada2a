import { expect, test } from "vitest";
import { tallyOf } from "./statistics.ts";

test.each([
  [[10, 10, 10, 10, 10, 10], 0, 1, "fair"],
  [[15, 5, 10, 10, 10, 10], 5, 0.41588, "fair"],
  [[20, 0, 10, 10, 10, 10], 20, 0.00125, "unusual"],
  [[0, 0, 0, 0, 0, 600], 3000, 0, "unusual"],
])("%j has a chi-squared of %d", (counts, chiSquared, p, verdict) => {
  expect(tallyOf(counts)).toMatchObject({ chiSquared, p: expect.closeTo(p, 5), verdict });
});

test("fewer than 30 dice are not tested", () => {
  expect(tallyOf([0, 0, 0, 0, 0, 29])).toMatchObject({ dice: 29, mean: 6, p: null, verdict: "too-few" });
  expect(tallyOf([0, 0, 0, 0, 0, 0])).toMatchObject({ mean: null, expected: { each: 0, low: 0, high: 0 } });
});

test.each([
  [1, 0, 3],
  [10, 5, 16],
  [100, 82, 118],
])("with %d throws expected of a face, 95%% of samples lie between %d and %d", (each, low, high) => {
  expect(tallyOf(Array(6).fill(each)).expected).toEqual({ each, low, high });
});
