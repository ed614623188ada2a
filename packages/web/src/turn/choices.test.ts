import { expect, test } from "vitest";
import { aimed, companionsOf, priceOf } from "./choices.ts";
import { figuresOf, percent } from "./figures.ts";

const attack = (trait, stat = "F") => ({
  entry: trait,
  command: { type: "Attack", stat, targets: ["a"], using: [{ trait }] },
});

test("the PM of an attack go to its own trait, and not to those added to it", () => {
  expect(aimed(attack("x").command, { targets: ["b"], pm: 3, also: [{ trait: "y" }] })).toMatchObject({
    targets: ["b"],
    using: [{ trait: "x", pm: 3 }, { trait: "y" }],
  });
});

test("a spell keeps its usual cost unless another is chosen", () => {
  expect(aimed({ type: "CastSpell", targets: ["a"] }, { targets: ["b", "c"] })).toStrictEqual({
    type: "CastSpell",
    targets: ["b", "c"],
  });
});

test("only traits of one blow with the same characteristic are offered together", () => {
  const all = [attack("x"), attack("y"), attack("shot", "PdF"), { ...attack("many"), several: true }];
  expect(companionsOf(all[0], all)).toEqual(["y"]);
});

test.each([
  [{}, ""],
  [{ cost: { pm: 1, pv: 0 }, pm: [1, 2] }, "1+ PM"],
  [{ cost: { pm: 2, pv: 4 } }, "2 PM + 4 PV"],
])("%j costs %j", (option, price) => expect(priceOf(option)).toBe(price));

test("a doubt is never rounded into a certainty", () => {
  expect([0, 0.001, 0.5, 0.999, 1].map(percent)).toEqual(["0%", "<1%", "50%", ">99%", "100%"]);
});

test("a manoeuvre's figures leave out what cannot happen", () => {
  const odds = { kind: "manoeuvre", success: 0.5, gapChange: -1.26, win: 0, crash: 0.25 };
  expect(figuresOf(odds, "pt")).toEqual({
    chance: 0.5,
    of: "consegue",
    notes: ["distância −1,3 em média", "25% colide"],
  });
});
