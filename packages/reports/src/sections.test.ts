import { collect } from "@sumula/journal";
import { expect, test } from "vitest";
import { game } from "../../../test/support/game.ts";

test.each(["md", "html"])("in %s, a resume's title says whether it resumed anything", async (format) => {
  const { adventure } = await game(`
    ficha Lia: F3 H2 R4 A0 PdF0
    pdm Troll: F3 H1 R5 A1 PdF0
    combate Lia contra Troll
    iniciativa Lia[6] Troll[3]
    Lia passa
    corrige #1 [1]
    retoma
    Troll passa
    retoma`);
  const text = (await collect(adventure.export(format, { as: "gm", lang: "pt" }))).join("");
  expect(text.match(/Nenhuma ação retida|Retomadas/g)).toEqual(["Nenhuma ação retida", "Retomadas"]);
});
