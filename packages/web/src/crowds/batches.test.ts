import { expect, test } from "vitest";
import { batchesOf, titleOfBatch, withBatchesAsGroups } from "./batches.ts";

const named = (...names) => names.map((name) => ({ id: name, name }));

test("only numbered copies make a batch", () => {
  const batches = batchesOf(named("Rato 1", "Rato", "Sapo 3", "Rato 12"));
  expect(batches.map(titleOfBatch)).toEqual(["Rato ×2", "Rato", "Sapo 3"]);
});

test("a batch's initiative die never counts for anybody else", () => {
  const rolling = named("Rato 1", "Rato 2", "Rato Rei 1", "Rato Rei 2", "Ratona");
  expect(withBatchesAsGroups(rolling, rolling)).toEqual(["Ratona", "Rato Rei*", "Rato*"]);
  expect(withBatchesAsGroups(rolling.slice(0, 2), rolling)).toEqual(["Rato 1", "Rato 2"]);
});
