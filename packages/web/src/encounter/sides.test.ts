import { expect, test } from "vitest";
import { partyOf } from "./sides.ts";

test("the runner comes first, and the vehicle is not one of the people", () => {
  expect(partyOf(["a", "kombi", "b", "c"], "c", "kombi")).toEqual({ people: ["c", "a", "b"], vehicle: "kombi" });
});

test("a runner who has changed sides is forgotten", () => {
  expect(partyOf(["a", "b"], "z")).toEqual({ people: ["a", "b"] });
});
