import { readFileSync } from "node:fs";
import { makeLine, parseLine } from "@sumula/notation";
import { expect, test } from "vitest";

const names = ["Lia", "Bento", "Troll", "Moto", "Rato 1", "Rato 2"];
const context = {
  characters: names.map((name) => ({ id: name, name })),
  newId: () => "id",
  load: () => "Sapo: F1 H1 R1 A0 PdF0",
};

const examplesIn = (cell) => [...cell.matchAll(/`([^`]+)`/g)].map(([, line]) => line);

const rows = readFileSync(new URL("../docs/notation.md", import.meta.url), "utf8")
  .split("\n")
  .filter((row) => row.startsWith("| `"))
  .map((row) => row.split("|").slice(1, 3).map(examplesIn));

/** A sheet keeps its traits as they were typed, so only the rest of its line can be compared. */
function meaning(line) {
  const read = parseLine(line, context);
  expect(read, line).toMatchObject({ ok: true });
  const [command] = read.commands;
  if (command.type === "AdjustSheet")
    return JSON.stringify({ ...command, add: command.add?.length, drop: command.drop?.length });
  return makeLine(command.sheet ? { ...command, sheet: { ...command.sheet, traits: [] } } : command, (id) => id, "pt");
}

test("every line in the notation's manual is read, and means the same in both languages", () => {
  expect(rows.length).toBeGreaterThan(50);
  for (const [pt, en] of rows) expect(en.map(meaning)).toEqual(pt.map(meaning));
});
