import { limits } from "@sumula/domain";
import { expect, test } from "vitest";
import { party, table } from "./table.ts";

const source = `name: Casa
races:
  Jacaré: { points: 2, printed: R+1, grants: [Couro, Pontos de Vida Extras] }
traits:
  Couro: { about: O mestre decide., support: assisted, doubtful: true }
`;
const sheet = { name: "Zefa", F: 1, H: 1, R: 2, A: 0, PdF: 0, pm: 3, traits: ["Jacaré", "Sorte Grande"] };

test("a pack is installed with the names of the sheets that it changes, and then reads a sheet", async () => {
  const { gm } = await table(`${party}\npdm Zé: F1 H1 R1 A1 PdF0; Jacaré`);
  expect((await gm("POST /api/sheet-reading", { sheet })).body).toMatchObject({ maxPv: 10, advice: null });
  expect((await gm("POST /api/packs", { source })).body.changed).toEqual(["Zé"]);
  expect((await gm("GET /api/packs")).body.packs).toMatchObject([{ name: "Casa", public: false, entries: 2 }]);
  expect((await gm("GET /api/story?last=30")).text).not.toContain("O mestre decide.");
  expect((await gm("GET /api/entries")).body.entries).toContainEqual(
    expect.objectContaining({ id: "Couro", support: "assisted", doubtful: true }),
  );
  expect((await gm("POST /api/sheet-reading", { sheet })).body).toMatchObject({
    traits: [{ support: "automated" }, { support: "unknown" }],
    granted: [{ text: "Couro", support: "assisted", grantedBy: "Jacaré" }, { text: "Pontos de Vida Extras" }],
    maxPv: 20,
    maxPm: 3,
    usual: { pv: 20, pm: 10 },
    advice: { points: 5, uncounted: ["Sorte Grande"], detail: expect.stringContaining("Novice") },
  });
});

test("a mistake comes with its line, and installs nothing", async () => {
  const { gm } = await table(party);
  const { body } = await gm("POST /api/packs", { source: source.replace("[Couro,", "[Coro,") });
  expect(body).toMatchObject({ status: 422, code: "bad-pack", line: 3 });
  expect((await gm("GET /api/packs/Casa")).body).toMatchObject({ status: 404, code: "no-such-pack" });
});

test("added entries join the earlier ones, and the saved file is the same pack", async () => {
  const { gm } = await table(party);
  await gm("POST /api/packs", { source });
  await gm("POST /api/packs", { add: { name: "Casa", traits: { Faro: { points: 1 } } } });
  await gm("POST /api/packs", { add: { name: "casa", traits: { faro: { points: 2 } } } });
  const { packs } = (await gm("GET /api/packs")).body;
  expect(packs).toMatchObject([{ name: "Casa", entries: 3 }]);
  const other = await table(party);
  await other.gm("POST /api/packs", { source: (await gm("GET /api/packs/Casa")).text });
  expect((await other.gm("GET /api/packs")).body.packs).toEqual(packs);
});

test("the largest pack fits in a request, and one character more is refused as a pack", async () => {
  const { gm } = await table(party);
  const padded = (size) => gm("POST /api/packs", { source: `${source}#`.padEnd(size, "−") });
  expect((await padded(limits.packBytes)).status).toBe(200);
  expect((await padded(limits.packBytes + 1)).body).toMatchObject({ code: "over-limit", limit: "packBytes" });
});

test("a sheet is read by the table's optional rules", async () => {
  const { gm } = await table(`regras básicas\n${party}`);
  const { body } = await gm("POST /api/sheet-reading", { sheet: { ...sheet, traits: ["Pontos de Vida Extras"] } });
  expect(body.usual.pv).toBe(10);
});

test("a player's options cover their ally, and mark items, common attacks and the sheet's own spells", async () => {
  const { player } = await table(`pacote alpha
    ficha Iara: F2 H3 R3 A1 PdF1; Arcano; Magias: bola de fogo (2 PM)
    pdm Lobo: F1 H1 R1 A1 PdF0
    pdm Urso: F3 H1 R6 A2 PdF2
    vincula Lobo a Iara
    Iara ganha 1x Cura Menor
    combate Iara, Lobo contra Urso
    iniciativa Iara[6] Lobo[1] Urso[1]`);
  const { characters } = (await player("GET /api/options")).body;
  expect(characters.map(({ name }) => name)).toEqual(["Iara", "Lobo"]);
  const marked = characters[0].options.filter(({ group, listed }) => group || listed);
  expect(new Set(marked.map(({ entry, group = "listed" }) => `${group} ${entry.split(" (")[0]}`))).toEqual(
    new Set(["common Ataque Especial 0", "item Cura Menor", "listed bola-de-fogo"]),
  );
});
