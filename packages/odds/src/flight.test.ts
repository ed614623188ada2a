import { expect, test } from "vitest";
import { characterNamed, playScene } from "../../../test/support/scenes.ts";
import { oddsOf } from "./choice.ts";

test("the chance to flee counts a quicker foe, and so only the GM is told it", async () => {
  const { table } = await playScene(`ficha Iara: F1 H3 R2 A1 PdF0
    pdm Urso: F1 H4 R2 A1 PdF0
    combate Iara contra Urso
    iniciativa Iara[6] Urso[1]`);
  const flee = { type: "Flee", character: characterNamed(table, "Iara").id };
  expect(oddsOf(table, flee, "gm")).toEqual({ kind: "flight", success: expect.closeTo(1 / 6) });
  expect(oddsOf(table, flee, "players")).toBeUndefined();
});
