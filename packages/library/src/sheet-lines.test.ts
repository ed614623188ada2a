import { expect, test } from "vitest";
import { openAdventure } from "./index.ts";

const load = () => "Nome;F;H;R;A;PdF\nCapanga;1-3;1;1;1;0\nVigia;?;1;1;1;0";

async function play(script) {
  const adventure = await openAdventure();
  const result = await adventure.play(script, { load });
  return { ...result, characters: (await adventure.state()).characters };
}

test("a line that reads a file may choose an end of its ranges and skip faulty sheets", async () => {
  const { characters, warnings } = await play("pdm de vila.csv; máximo; pular");
  expect(characters).toMatchObject([{ name: "Capanga", stats: { F: 3 } }]);
  expect(warnings).toMatchObject([{ code: "sheet-left-out", fault: { name: "Vigia" } }]);
});

test("a changed sheet may choose an end too", async () => {
  const { characters } = await play("npc Capanga: F1-3 H1 R1 A1 PdF0; max\naltera Capanga: F2-4 H1 R1 A1 PdF0; mínimo");
  expect(characters).toMatchObject([{ stats: { F: 2 } }]);
});

test.each([
  ["pdm de vila.csv; médio", "sheet-file-option"],
  ["pdm de vila.csv; min; max", "sheet-twice"],
  ["pdm de vila.csv; skip", "sheet-ambiguous"],
])("%s is refused", async (line, code) => expect((await play(line)).problem.code).toBe(code));
