import { expect, test } from "vitest";
import { entriesOf, formerFaces, rollsStruckBy, rulingsByPlay } from "./entries.ts";

const action = (commit) => ({ kind: "action", commit });

test("at the table, a ruling comes after what it decided again", () => {
  const rulings = [{ through: 2 }, { through: 8 }];
  expect(entriesOf([action(5), action(8), { kind: "session" }, action(10)], rulings)).toEqual([
    action(10),
    { kind: "ruling", ruling: rulings[1] },
    { kind: "session" },
    action(8),
    action(5),
  ]);
});

test("a ruling shows the rolls that it struck out, and none if it is only on record", () => {
  const rolls = [4, 5].map((action) => ({ action, status: "struck-out" }));
  expect(rollsStruckBy({ ruling: "void", actions: [4] }, { rolls })).toEqual([rolls[0]]);
  expect(rollsStruckBy({ ruling: "void", actions: [4], recordOnly: true }, { rolls })).toEqual([]);
});

test("in a session, a ruling is at the play that it changed, or where that play stood", () => {
  const plays = [3, 9, 4, 6].map((action) => ({ action }));
  const [standing, struck, first] = [9, 5, 1].map((action) => ({ session: 2, actions: [action] }));
  expect([...rulingsByPlay(plays, [standing, struck, first, { session: 1, actions: [3] }], 2)]).toEqual([
    [1, [standing]],
    [2, [struck]],
    [0, [first]],
  ]);
});

test("a correction that is only on record replaces no face", () => {
  const history = [{ faces: [2] }, { what: "disputed" }, { faces: [5] }, { faces: [6], recordOnly: true }];
  expect(formerFaces({ history })).toEqual([[2]]);
});
