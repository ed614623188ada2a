// What 3,000 characters who take no part add to an action, in time and in bytes stored.

import { statSync } from "node:fs";
import pg from "pg";
import { openAdventure } from "../packages/library/src/index.ts";
import { accepted, duel, exchange } from "./campaign.mjs";
import { milliseconds } from "./timing.mjs";

const kinds = Array.from({ length: 60 }, (_, kind) => `Bandit${kind}`);
const added = kinds.map((kind) => `npc 50x ${kind}: F2 H2 R2 A1 PdF1; Acceleration`);
const fought = kinds.map((kind) => {
  const foes = Array.from({ length: 50 }, (_, index) => `${kind} ${index + 1}`);
  return `fight Scout vs ${foes.join(", ")}\nend`;
});
/** No idle character, 3,000 whom the players have not met, and 3,000 whom they have fought. */
const casts = [[], added, [...added, ...fought]];

/** The gap between snapshots among those 3,000. The attacks cover four, so those sides pay for their snapshots. */
const gap = 512;
const [batches, actionsPerBatch] = [16, 128];

async function bytesAt(location) {
  if (!location.startsWith("postgres")) return statSync(location).size;
  const client = new pg.Client(location);
  await client.connect();
  const { rows } = await client.query("SELECT sum(pg_total_relation_size(relid)) AS bytes FROM pg_stat_user_tables");
  await client.end();
  return Number(rows[0].bytes);
}

async function duelAmong(others, location) {
  const adventure = await openAdventure(location, { create: true });
  accepted(await adventure.play(["sheet Scout: F1 H1 R1 A1 PdF1", ...others, duel].join("\n")));
  const lines = exchange.trim().split("\n");
  async function attacks() {
    for (let turn = 0; turn < actionsPerBatch; turn++) accepted(await adventure.play(lines[turn % 2]));
  }
  await attacks();
  return { adventure, attacks, location, before: await bytesAt(location), time: 0 };
}

/** The mean cost of an attack for each cast, in three new stores. With `halfway`, each log then grows by half a gap. */
export async function idle({ locations, halfway }) {
  const sides = [];
  for (const [index, location] of locations.entries()) sides.push(await duelAmong(casts[index], location));
  for (let batch = 0; batch < batches; batch++) for (const side of sides) side.time += await milliseconds(side.attacks);
  const actions = batches * actionsPerBatch;
  const means = [];
  for (const { adventure, location, before, time } of sides) {
    means.push({ time: time / actions, bytes: ((await bytesAt(location)) - before) / actions });
    const lacking = 1.5 * gap - ((await adventure.head()) % gap);
    if (halfway) accepted(await adventure.play(exchange.repeat(lacking / 2)));
    await adventure.close();
  }
  return means;
}
