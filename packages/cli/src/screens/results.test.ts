import { stripVTControlCharacters } from "node:util";
import { collect } from "@sumula/journal";
import { expect, test } from "vitest";
import { game } from "../../../../test/support/game.ts";
import { previewLines, resultLines } from "./results.ts";

async function table(more = "") {
  const { adventure } = await game(`
    ficha Lia: F3 H2 R4 A0 PdF0
    pdm Troll: F3 H1 R5 A1 PdF0
    combate Lia contra Troll
    iniciativa Lia[6] Troll[3]
    Lia ataca Troll fa[2] fd[3]
    Troll passa
    ${more}`);
  const text = (lines) => stripVTControlCharacters(lines.flat().join("\n"));
  return {
    play: async (line) => text(await collect(resultLines(adventure, (await adventure.play(line)).commits, "pt"))),
    preview: async (line) => text(previewLines(await adventure.preview(line), await adventure.state(), "pt")),
  };
}

test("a resume that resumes nothing says so, and why", async () => {
  const said = await (await table("corrige #1 [1]")).play("retoma");
  expect(said).toMatch(/✗ Nenhuma ação retida pôde ser retomada\. .*Troll/);
  expect(said).not.toContain("Retomadas");
});

test("a drop says how to take it back, and that is told once", async () => {
  const { play } = await table("corrige #1 [1]");
  expect(await play("descarta tudo")).toContain('"restaura @5 tudo"');
  expect((await play("desfaz")).split("\n").map((line) => line.trim())).toEqual([
    "§ Restauradas as ações @5, @6",
    "§ 2 ações retidas",
  ]);
});

test("a preview counts what would be stored again, even if it stops for a die", async () => {
  const { preview } = await table("dados digitais");
  expect(await preview("corrige #3 [4]")).toContain("Refaz 2 ações, que são gravadas de novo");
  expect(await preview("rerrola #3")).toContain("Refaz até 2 ações");
  const recordOnly = await preview("corrige #3 [4]; sem refazer");
  expect(recordOnly).toContain("só em registro");
  expect(recordOnly).not.toContain("Refaz");
});
