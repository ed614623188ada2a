import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { LinkRegistry } from "../../api/src/access/link-registry.ts";
import { openAdventure, openCollection, styledWordsOf } from "./index.ts";

async function fight() {
  const adventure = await openAdventure();
  await adventure.play(`
    ficha Lia: F2 H3 R2 A1 PdF0; Arena
    pdm Troll: F2 H1 R3 A1 PdF0
    pdm Tigre: F2 H1 R3 A1 PdF0
    combate Lia contra Troll
    iniciativa Lia[6] Troll[1]`);
  const [lia, troll] = (await adventure.state()).characters.map(({ id }) => id);
  return { adventure, lia, troll };
}

const plain = (lines) => lines.map(({ line }) => line.map(({ text }) => text).join(""));

test("a player's options leave out what only the GM may send, and the odds that rest on a secret", async () => {
  const { adventure, lia, troll } = await fight();
  const sender = { role: "player", characters: [lia] };
  const gm = await adventure.options(lia, { odds: true });
  const own = await adventure.options(lia, { sender, odds: true });
  const hasArena = (options) => options.some(({ entry }) => entry === "arena");
  expect([hasArena(gm), hasArena(own), await adventure.options(troll, { sender })]).toEqual([true, false, []]);
  expect(plain(styledWordsOf({ option: gm[0] }, "en"))).toEqual(["Attack", expect.stringMatching(/^\d+% hurts/)]);
  expect(plain(styledWordsOf({ option: own[0] }, "en"))).toEqual(["Attack", ""]);
});

test("completion and the state's words know only what their viewer does", async () => {
  const { adventure } = await fight();
  expect(await adventure.complete("Lia ataca t")).toEqual(["Lia ataca Troll", "Lia ataca Tigre"]);
  expect(await adventure.complete("Lia ataca t", { as: "players" })).toEqual(["Lia ataca Troll"]);
  expect(plain(styledWordsOf({ state: await adventure.state({ as: "players" }) }, "en"))).toEqual([
    "Fight · round 1",
    "Lia to act",
    "▶ Lia · 10/10 PV · 10/10 PM",
    "Troll",
  ]);
});

test("a folder's adventures keep what is saved beside their logs, even when all links are revoked", async () => {
  const folder = mkdtempSync(join(tmpdir(), "sumula-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const collection = await openCollection(join(folder, "tables"));
  expect(await collection.names()).toEqual([]);
  await expect(collection.open("../bridge")).rejects.toThrow(TypeError);
  const first = await collection.open("bridge", { create: true });
  const receipt = await first.receipt();
  await first.save("bot", { cursor: 1 });
  const links = new LinkRegistry(first.store);
  expect(await links.list()).toEqual([]);
  await links.revokeAll();
  await first.play("> Chove.");
  await first.close();
  const again = await collection.open((await collection.names())[0]);
  expect([await again.saved("bot"), await again.saved("other")]).toEqual([{ cursor: 1 }, undefined]);
  expect(await again.receipt({ at: 1 })).toBe(receipt);
  await again.close();
});
