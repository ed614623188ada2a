// What 3,000 characters who take no part add to an action, in time and in bytes stored.

import { mkdtempSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import pg from "pg";
import { openAdventure } from "../packages/library/src/index.ts";
import { accepted, duel, duellist, exchange } from "./campaign.mjs";
import { withDatabase } from "./database.mjs";
import { milliseconds } from "./timing.mjs";

const foes = Array.from({ length: 60 }, (_, kind) => `npc 50x Bandit${kind}: F2 H2 R2 A1 PdF1; Acceleration`);
/** Together they are as long as the gap between snapshots with 3,000 characters, so that side pays for one. */
const [batches, actionsPerBatch] = [32, 128];

async function inFile(work) {
  const folder = mkdtempSync(join(tmpdir(), "sumula-idle-"));
  const location = join(folder, "idle.sumula");
  return work(location, () => statSync(location).size).finally(() => rmSync(folder, { recursive: true }));
}

const sizeOfTables = "SELECT sum(pg_total_relation_size(relid)) AS bytes FROM pg_stat_user_tables";

const inDatabase = (work) =>
  withDatabase(async (url) => {
    const client = new pg.Client(url);
    await client.connect();
    const bytes = async () => Number((await client.query(sizeOfTables)).rows[0].bytes);
    return work(`${url}?adventure=idle`, bytes).finally(() => client.end());
  });

function typist(adventure) {
  const lines = exchange.trim().split("\n");
  return async (count) => {
    for (let turn = 0; turn < count; turn++) accepted(await adventure.play(lines[turn % 2]));
  };
}

async function duelAmong(others, typed, location, bytes) {
  const adventure = await openAdventure(location, { create: true });
  accepted(await adventure.play([...others, duel].join("\n")));
  const attack = typed ? typist(adventure) : await duellist(adventure);
  await attack(actionsPerBatch);
  return { adventure, attack, bytes, before: await bytes(), time: 0 };
}

async function measure(sides) {
  for (let batch = 0; batch < batches; batch++)
    for (const side of sides) side.time += await milliseconds(() => side.attack(actionsPerBatch));
  const actions = batches * actionsPerBatch;
  return Promise.all(
    sides.map(async ({ adventure, bytes, before, time }) => {
      await adventure.close();
      return { time: time / actions, bytes: ((await bytes()) - before) / actions };
    }),
  );
}

/** The mean cost of an attack with no idle character, and with 3,000. */
export function idle({ store, typed }) {
  const inStore = store === "SQLite" ? inFile : inDatabase;
  return inStore((...one) =>
    inStore(async (...other) => measure([await duelAmong([], typed, ...one), await duelAmong(foes, typed, ...other)])),
  );
}
