// npm run bench:load -- [tables] [noisy]
// Loads `sumula serve` on loopback, with many tables or with one noisy link, in a database that it makes and drops.
import { randomUUID } from "node:crypto";
import { mkdtempSync, rmSync } from "node:fs";
import { cpus, loadavg, tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs } from "node:util";
import { client, follow, startServe, tokenIn } from "../test/support/http.mjs";
import { postgres, withDatabase } from "./database.mjs";
import { fairShares } from "./fair-shares.mjs";
import { must, pageReader } from "./page.mjs";
import { build, inside } from "./rows.mjs";
import { residentMb } from "./screens.mjs";

const usual = { tables: 200, subscribers: 1000, servers: 1, commands: 2, pause: 30_000, actions: 100_000, seconds: 5 };
const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: Object.fromEntries(Object.keys(usual).map((key) => [key, { type: "string" }])),
});
const size = Object.fromEntries(Object.entries(usual).map(([key, value]) => [key, Number(values[key] ?? value)]));
const parts = positionals.length > 0 ? positionals : ["tables", "noisy"];
if (
  !postgres ||
  parts.some((part) => !["tables", "noisy"].includes(part)) ||
  !Object.values(size).every((value) => Number.isInteger(value) && value > 0)
) {
  console.error("Set SUMULA_TEST_POSTGRES to a PostgreSQL URL that may create databases.");
  console.error(
    `Parts: tables noisy. Options, each a whole number: ${Object.entries(usual)
      .map(([key, value]) => `--${key} ${value}`)
      .join(" ")}`,
  );
  process.exit(2);
}

// Neither falls during the run.
const opening = `ficha Iara: F2 H3 R3 A1 PdF1; 100000 PV
pdm Urso: F3 H1 R6 A2 PdF2; 100000 PV
combate Iara contra Urso
iniciativa Iara[6] Urso[1]`;
// Each table starts with 30 of these, so that a screen reads as much as it does in the middle of an evening.
const blows = ["Iara ataca Urso", "Urso ataca Iara"];

const tables = [];
let deliveries = [];
const readings = [];

async function setUp(urls, key) {
  for (let index = 0; index < size.tables; index++) {
    const url = urls[index % urls.length];
    const { gm } = await must(client(url, key)("POST /api/adventures", { name: `mesa-${index}` }));
    const send = client(url, gm.token);
    const { head } = await must(
      send("POST /api/lines", { lines: [opening, ...Array(15).fill(blows).flat()].join("\n") }),
    );
    tables.push({ send, gm, head, played: 0, dueAt: new Map(), subscribers: [] });
  }
  for (let index = 0; index < size.subscribers; index++) {
    const table = tables[index % tables.length];
    const subscriber = { cursor: table.head, shown: table.head, gaps: 0 };
    const place = table.subscribers.push(subscriber) - 1;
    const url = urls[place % urls.length];
    const { token } = place === 0 ? table.gm : await must(table.send("POST /api/links", { role: "spectator" }));
    const read = pageReader(client(url, token), (head) => {
      while (subscriber.shown < head) deliveries.push(performance.now() - table.dueAt.get(++subscriber.shown));
    });
    const onEvent = ({ event, id }) => {
      if (event) return;
      if (Number(id) !== ++subscriber.cursor) subscriber.gaps++;
      readings.push(read());
    };
    const { status } = await follow(url, token, { query: `?after=${table.head}`, onEvent });
    if (status !== 200) throw new Error(`A stream was refused with ${status}`);
  }
}

function percentiles(times) {
  const sorted = times.toSorted((a, b) => a - b);
  return [0.5, 0.99].map((share) => `${sorted[Math.ceil(share * sorted.length) - 1].toFixed(1)} ms`).join(" / ");
}

/** With a pause, each command is timed from when it was due, so that a slow answer cannot hide the wait behind it. */
async function phase(title, pause) {
  const answers = [];
  deliveries = [];
  const start = performance.now();
  async function play(table, index) {
    for (let turn = 0; turn < size.commands; turn++) {
      const due = pause ? start + pause * (turn + index / tables.length) : performance.now();
      while (due > performance.now()) await sleep(due - performance.now());
      table.dueAt.set(table.head + 1, due);
      const sent = { lines: blows[table.played++ % 2], id: randomUUID(), expected: table.head };
      table.head = (await must(table.send("POST /api/lines", sent))).head;
      answers.push(performance.now() - due);
    }
  }
  await Promise.all(tables.map(play));
  const isLevel = () =>
    tables.every(({ head, subscribers }) =>
      subscribers.every(({ cursor, shown }) => cursor === head && shown === head),
    );
  for (let waited = 0; !isLevel() && waited < 60_000; waited += 10) await sleep(10);
  if (!isLevel() || tables.some(({ subscribers }) => subscribers.some(({ gaps }) => gaps > 0)))
    throw new Error("A subscriber missed a message, or got one twice");
  const seconds = (performance.now() - start) / 1000;
  await Promise.all(readings.splice(0));
  const rates = [answers, deliveries].map(({ length }) => Math.round(length / seconds));
  console.log(`| ${[title, ...rates, percentiles(answers), percentiles(deliveries)].join(" | ")} |`);
}

const servers = [];
const memory = [];
const weigh = (when) => memory.push(`${Math.round(Math.max(...servers.map(residentMb)))} MB ${when}`);

async function manyTables(urls, key) {
  console.log(`${size.tables} tables, ${size.subscribers} subscribers, ${size.servers} server process(es)\n`);
  weigh("empty");
  await setUp(urls, key);
  weigh("with everybody connected");
  console.log("| Pace | Commands/s | Updates/s | Answer, median / p99 | On the screen, median / p99 |");
  console.log("| --- | --- | --- | --- | --- |");
  await phase(`One command every ${size.pause / 1000} s at each table`, size.pause);
  weigh("after the first phase");
  await phase("Every table as fast as it is answered", 0);
  weigh("at the end");
  console.log(`\nResident memory of a server: ${memory.join(", ")}.`);
}

async function start(args, env) {
  const server = await startServe([...args, "--json", "--port", "0"], env);
  servers.push(server);
  return JSON.parse(server.stdout);
}

async function stopServers() {
  for (const server of servers.splice(0)) {
    await server.stop();
    process.stderr.write(server.stderr);
  }
}

async function noisyLink(location, key) {
  console.error("Playing the campaign…");
  const { file } = inside("files", { folder, sizes: { long: { actions: size.actions, exchanges: 1 } } }).long;
  inside("copy", { from: file, to: `${location}?adventure=long` });
  console.log(`\nA noisy link at a table of ${size.actions} actions, on PostgreSQL\n`);
  const { url } = await start([location, "--many"], { SUMULA_HOST_KEY: key });
  const { gm, players } = await must(client(url, key)("POST /api/adventures/long/links"));
  const other = await must(client(url, key)("POST /api/adventures", { name: "other" }));
  await fairShares({ url, gm: gm.token, players: players.token, elsewhere: [other.gm.token], seconds: size.seconds });
  await stopServers();
  console.log("\nThe same, on SQLite\n");
  const links = await start([file]);
  const tokens = { gm: tokenIn(links.gm), players: tokenIn(links.players) };
  await fairShares({ url: new URL(links.gm).origin, ...tokens, seconds: size.seconds });
}

await build();
const folder = mkdtempSync(join(tmpdir(), "sumula-load-"));
await withDatabase(async (location, version) => {
  const key = randomUUID();
  console.log(
    `${cpus().length} × ${cpus()[0].model}, load ${loadavg()[0]}; Node ${process.version}; PostgreSQL ${version}`,
  );
  try {
    if (parts.includes("tables")) {
      const urls = [];
      while (urls.length < size.servers)
        urls.push((await start([location, "--many", "--rate", "100000"], { SUMULA_HOST_KEY: key })).url);
      await manyTables(urls, key);
      await stopServers();
    }
    if (parts.includes("noisy")) await noisyLink(location, key);
  } finally {
    await stopServers();
    rmSync(folder, { recursive: true, force: true });
  }
});
