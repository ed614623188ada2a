import { copyFileSync, mkdtempSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { collect } from "@sumula/journal";
import fc from "fast-check";
import Database from "libsql";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { Campaign } from "../bench/campaign.mjs";
import { importAdventure, openAdventure, verifyAt } from "../packages/library/src/index.ts";
import { storeAt } from "../packages/stores/src/locate.ts";
import { packReplays, readUnpacked } from "../packages/stores/src/packed-replays.ts";
import { temporaryFile } from "./support/corpus.ts";
import { game } from "./support/game.ts";
import { describeOnPostgres, query } from "./support/postgres.ts";
import { forAll, plans, randomGame } from "./support/random-game.ts";

const directory = mkdtempSync(join(tmpdir(), "sumula-replays-"));
afterAll(() => rmSync(directory, { recursive: true, force: true }));

const storedIn = async ({ store }) => store.read(1, await store.head());

test("whatever is played and ruled, any range of a packed log reads back byte for byte", () =>
  forAll(6, [plans(60), fc.nat(), fc.nat()], async (plan, a, b) => {
    const adventure = await randomGame(plan, {});
    const sender = { role: "gm", name: '"},"rules":2,' };
    await adventure.play("> Chove.\n".repeat(20));
    for (const type of ["VoidAction", "RestoreAction"])
      await adventure.send({ type, action: 1 + (a % 8), scope: "replay" }, { id: `"${type}`, sender });
    const commits = await storedIn(adventure);
    const { rows, blocks } = await packReplays(commits);
    const tables = {
      rows: async (from, to) => rows.slice(from - 1, to),
      block: async (hash) => new Map(blocks).get(hash),
    };
    expect(await readUnpacked(tables, 1, rows.length)).toEqual(commits);
    const [from, to] = [a, b].map((one) => 1 + (one % rows.length)).sort((x, y) => x - y);
    expect(await readUnpacked(tables, from, to)).toEqual(commits.slice(from - 1, to));
    if (commits.slice(-6).every((one) => JSON.parse(one.public).again)) expect(blocks).not.toEqual([]);
  }));

/** A log whose last command, sent as "ruling", replayed 100 actions. */
async function ruledLog() {
  const { adventure } = await game(`ficha Iara: F1 H1 R1 A1 PdF0\n${"Iara rola 1d [3]\n".repeat(100)}`);
  await adventure.play("corrige #1 [5]", { id: "ruling" });
  return adventure;
}

async function expectSameIn(location, adventure) {
  const commits = await storedIn(adventure);
  const store = await storeAt(location, { create: true });
  onTestFinished(() => store.close());
  await store.append(0, { commits, seeds: await adventure.store.seeds() });
  expect(await store.read(1, commits.length)).toEqual(commits);
  expect(await store.read(130, 131)).toEqual(commits.slice(129, 131));
  expect(await store.request("ruling")).toEqual(commits.slice(-101));
  expect(await verifyAt(location)).toMatchObject({ ok: true, receipt: await adventure.receipt() });
}

test("a file gives back the commits of a long replay, by number and by request", async () =>
  expectSameIn(join(directory, "same.sumula"), await ruledLog()));

describeOnPostgres("in PostgreSQL", (newDatabase) => {
  test("the commits of a long replay are kept in blocks, and given back", async () => {
    const url = await newDatabase();
    await expectSameIn(url, await ruledLog());
    expect(await query(url, "SELECT count(*)::int FROM sumula_replays")).toEqual([{ count: 2 }]);
  });
});

describe("a changed block", () => {
  const sound = join(directory, "sound.sumula");
  beforeAll(async () => {
    const file = await storeAt(sound, { create: true });
    await file.append(0, { commits: await storedIn(await ruledLog()) });
    await file.close();
  });

  test.each([
    ["is deleted", "DELETE FROM replays"],
    ["is cut", "UPDATE replays SET block = substr(block, 1, 40)"],
    ["is another", "UPDATE replays SET block = (SELECT block FROM replays ORDER BY rowid DESC LIMIT 1)"],
    ["has another time", "UPDATE commits SET private = replace(private, '1970', '1971') WHERE hash = ''"],
  ])("that %s is a finding of verify, and a failure of a reader", async (name, sql) => {
    const file = join(directory, `${name}.sumula`);
    copyFileSync(sound, file);
    const database = new Database(file);
    database.exec(sql);
    database.close();
    expect(await verifyAt(file)).toMatchObject({ ok: false, problem: { code: "hash", commit: 105 } });
    await expect(openAdventure(file)).rejects.toMatchObject({ trouble: { code: "damaged", detail: "commit 105" } });
  });
});

test("40 corrections of the first roll add less than twice the file, and its export imports", async () => {
  const campaign = new Campaign();
  const file = join(directory, "corrected.sumula");
  const adventure = await campaign.copy(await campaign.growTo({ actions: 100 }), file);
  onTestFinished(() => adventure.close());
  const [before, { characters }] = [statSync(file).size, await adventure.state()];
  const [{ faces }] = (await adventure.audit({ roll: 1 })).rolls;
  for (let count = 0; count < 40; count++) {
    const result = await adventure.send({ type: "CorrectRoll", roll: 1, faces, scope: "replay" }, { id: `c${count}` });
    expect(result.commits.length).toBeGreaterThan(90);
  }
  expect((await adventure.state()).characters).toEqual(characters);
  expect(statSync(file).size - before).toBeLessThan(2 * before);
  const exported = temporaryFile((await collect(adventure.export("jsonl", { as: "gm" }))).join(""));
  expect(await importAdventure(exported, `${exported}.sumula`)).toMatchObject({ receipt: await adventure.receipt() });
}, 120_000);
