import { expect, test } from "vitest";
import { summariseOdds, wholePercent } from "./odds.ts";

test("an uncertain outcome is never rounded to 0% or 100%", () => {
  expect([0, 0.001, 0.5, 0.999, 1].map(wholePercent)).toEqual(["0%", "<1%", "50%", ">99%", "100%"]);
});

test("a manoeuvre's figures leave out what cannot happen", () => {
  const odds = { kind: "manoeuvre", success: 0.5, gapChange: -1.26, win: 0, crash: 0.25 };
  expect(summariseOdds(odds, "pt")).toEqual({
    chance: 0.5,
    of: "consegue",
    notes: ["distância −1,3 em média", "25% colide"],
  });
});
