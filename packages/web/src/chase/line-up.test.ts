import { expect, test } from "vitest";
import { teamsOf } from "./line-up.ts";

test("the runner comes first, the vehicle is not one of the people, and everybody else is a team", () => {
  const seats = { a: { runner: "c", as: "rider" }, kombi: { runner: "c", as: "vehicle" } };
  expect(teamsOf(["a", "kombi", "b", "c"], seats)).toEqual([
    { people: ["b"] },
    { people: ["c", "a"], vehicle: "kombi" },
  ]);
});

test("a runner who has changed sides or taken a seat is forgotten", () => {
  const seats = { a: { runner: "z", as: "rider" }, b: { runner: "a", as: "rider" } };
  expect(teamsOf(["a", "b"], seats)).toEqual([{ people: ["a"] }, { people: ["b"] }]);
});
