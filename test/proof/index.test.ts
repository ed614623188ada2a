import { copyFileSync } from "node:fs";
import { collect, Failure, MemoryStore } from "@sumula/journal";
import { moveAdventure, openAdventure, verifyAt } from "@sumula/library";
import { Adventure } from "@sumula/library/adventure";
import Database from "libsql";
import { beforeAll, expect, test } from "vitest";
import { planOf, randomGame } from "../support/random-game.ts";
import { scratch } from "./records.ts";

const path = scratch();

const readingsOf = async (adventure) => ({
  story: await collect(adventure.story()),
  audit: await adventure.audit(),
  session: await adventure.audit({ as: "players", session: 2 }),
});

async function readingsAt(file) {
  const adventure = await openAdventure(file);
  return readingsOf(adventure).finally(() => adventure.close());
}

let expected;
let copies = 0;

function changed(sql) {
  const file = path(`${++copies}.sumula`);
  copyFileSync(path("sound.sumula"), file);
  const database = new Database(file);
  expect(database.prepare(sql).run().changes).toBeGreaterThan(0);
  database.close();
  return file;
}

beforeAll(async () => {
  const adventure = await openAdventure(path("sound.sumula"), { create: true });
  let count = 0;
  await randomGame(planOf(5, 300), { adventure, after: () => ++count % 40 === 1 && adventure.play("sessão Noite") });
  expected = await readingsOf(adventure);
  await adventure.close();
});

test("a stored index passes verification", async () => {
  expect(await verifyAt(path("sound.sumula"), {})).toMatchObject({ ok: true });
});

test.each([
  ["is lost", "DELETE FROM log_index"],
  [
    "was made by other code",
    `UPDATE log_index SET value = replace(value, '"code":"', '"code":"x') WHERE key = 'covers'`,
  ],
  ["is of another log", `UPDATE log_index SET value = replace(value, '"hash":"', '"hash":"x') WHERE key = 'covers'`],
])("an index that %s is built again", async (_, sql) => {
  const file = changed(sql);
  expect(await readingsAt(file)).toEqual(expected);
  const database = new Database(file);
  expect(database.prepare("SELECT count(*) AS rows FROM log_index WHERE key = 'sessions'").get().rows).toBeGreaterThan(
    4,
  );
  database.close();
  expect(await verifyAt(file, {})).toMatchObject({ ok: true });
});

test("a store that cannot be written reads the same", async () => {
  const source = await openAdventure(path("sound.sumula"));
  const store = new MemoryStore();
  await store.append(0, { commits: await source.store.read(1, await source.head()) });
  await source.close();
  store.index.add = () => Promise.reject(new Failure({ code: "write-failed", where: "" }));
  expect(await readingsOf(new Adventure(store))).toEqual(expected);
});

test.each([
  ["hides a ruling", "DELETE FROM log_index WHERE key = 'rulings' AND n < 100"],
  ["moves an action", "UPDATE log_index SET value = '5' WHERE key = 'a20'"],
  ["gains a row", "INSERT INTO log_index VALUES ('rewinds', 1, '1')"],
  [
    "misleads the next rows",
    `UPDATE log_index SET value = replace(value, '"session":', '"session":9') WHERE key = 'covers'`,
  ],
])("an index that %s fails verification, and a copy has a sound one", async (_, sql) => {
  const file = changed(sql);
  expect(await verifyAt(file, {})).toMatchObject({ ok: false, problem: { code: "index" } });
  expect(await moveAdventure(file, `${file}.copy`, {})).toMatchObject({ ok: true });
  expect(await readingsAt(`${file}.copy`)).toEqual(expected);
});

test("a row that cannot be read is named", async () => {
  await expect(readingsAt(changed("UPDATE log_index SET value = '{' WHERE key = 'sessions'"))).rejects.toMatchObject({
    trouble: { code: "damaged", detail: "index" },
  });
});
