import { expect, test } from "vitest";
import { entriesOf, formerFaces } from "./entries.ts";

const action = (commit) => ({ kind: "action", commit });

test("a ruling comes after what it decided again, with the rolls that it struck out", () => {
  const rulings = [
    { through: 2, actions: [] },
    { through: 8, actions: [4] },
  ];
  const rolls = [
    { number: 1, action: 4, status: "struck-out" },
    { number: 2, action: 5, status: "struck-out" },
  ];
  expect(entriesOf([action(5), action(8), { kind: "session" }, action(10)], { rulings, rolls })).toEqual([
    action(10),
    { kind: "ruling", ruling: rulings[1], struck: [rolls[0]] },
    { kind: "session" },
    action(8),
    action(5),
  ]);
});

test("a correction that is only on record replaces no face", () => {
  const history = [{ faces: [2] }, { what: "disputed" }, { faces: [5] }, { faces: [6], recordOnly: true }];
  expect(formerFaces({ history })).toEqual([[2]]);
});
