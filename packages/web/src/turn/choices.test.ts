import { expect, test } from "vitest";
import { combinableTraits, costOf, withTargets } from "./choices.ts";

const attack = (trait, stat = "F") => ({
  entry: trait,
  command: { type: "Attack", stat, targets: ["a"], using: [{ trait }] },
});

test("the PM of an attack go to its own trait, and not to those added to it", () => {
  expect(
    withTargets(attack("x").command, { targets: ["b"], spending: { pm: 3 }, also: [{ trait: "y" }] }),
  ).toMatchObject({
    targets: ["b"],
    using: [{ trait: "x", pm: 3 }, { trait: "y" }],
  });
});

test("a spell keeps its usual cost unless another is chosen", () => {
  expect(withTargets({ type: "CastSpell", targets: ["a"] }, { targets: ["b", "c"] })).toStrictEqual({
    type: "CastSpell",
    targets: ["b", "c"],
  });
});

test("only traits of one blow with the same characteristic are offered together", () => {
  const all = [attack("x"), attack("y"), attack("shot", "PdF"), { ...attack("many"), several: true }];
  expect(combinableTraits(all[0], all)).toEqual([all[1]]);
});

test.each([
  [{}, ""],
  [{ cost: { pm: 1, pv: 0 }, costRises: true }, "1+ PM"],
  [{ cost: { pm: 2, pv: 4 } }, "2 PM + 4 PV"],
])("%j costs %j", (option, price) => expect(costOf(option)).toBe(price));
