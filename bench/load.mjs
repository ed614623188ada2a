// Plays many tables at once against `sumula serve --many`, on loopback, in a database that it makes and drops.
import { execFileSync } from "node:child_process";
import { randomUUID } from "node:crypto";
import { cpus, loadavg } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs } from "node:util";
import pg from "pg";
import { client, follow, startServe } from "../test/support/http.mjs";

const usual = { tables: 200, subscribers: 1000, servers: 1, commands: 30, pause: 2000 };
const { values } = parseArgs({
  options: Object.fromEntries(Object.keys(usual).map((key) => [key, { type: "string" }])),
});
const size = Object.fromEntries(Object.entries(usual).map(([key, value]) => [key, Number(values[key] ?? value)]));
const postgres = process.env.SUMULA_TEST_POSTGRES;
if (!postgres || !Object.values(size).every((value) => Number.isInteger(value) && value > 0)) {
  console.error("Set SUMULA_TEST_POSTGRES to a PostgreSQL URL that may create databases.");
  console.error(
    `Options, each a whole number: ${Object.entries(usual)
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
const blows = ["Iara ataca Urso", "Urso ataca Iara"];

async function must(answer) {
  const { status, text, body } = await answer;
  if (status >= 300) throw new Error(text);
  return body;
}

const tables = [];
let deliveries = [];

async function setUp(urls, key) {
  for (let index = 0; index < size.tables; index++) {
    const url = urls[index % urls.length];
    const { gm, players } = await must(client(url, key)("POST /api/adventures", { name: `mesa-${index}` }));
    const send = client(url, gm.token);
    const { head } = await must(send("POST /api/lines", { lines: opening }));
    tables.push({ send, gm, players, head, played: 0, dueAt: new Map(), subscribers: [] });
  }
  for (let index = 0; index < size.subscribers; index++) {
    const table = tables[index % tables.length];
    const subscriber = { cursor: table.head, gaps: 0 };
    const onEvent = ({ event, id }) => {
      if (event) return;
      if (Number(id) !== ++subscriber.cursor) subscriber.gaps++;
      deliveries.push(performance.now() - table.dueAt.get(subscriber.cursor));
    };
    const place = table.subscribers.push(subscriber) - 1;
    const { token } = place === 0 ? table.gm : table.players;
    const { status } = await follow(urls[place % urls.length], token, { query: `?after=${table.head}`, onEvent });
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
  const isLevel = () => tables.every(({ head, subscribers }) => subscribers.every(({ cursor }) => cursor === head));
  for (let waited = 0; !isLevel() && waited < 30_000; waited += 10) await sleep(10);
  if (!isLevel() || tables.some(({ subscribers }) => subscribers.some(({ gaps }) => gaps > 0)))
    throw new Error("A subscriber missed a message, or got one twice");
  const seconds = (performance.now() - start) / 1000;
  const rates = [answers, deliveries].map(({ length }) => Math.round(length / seconds));
  console.log(`| ${[title, ...rates, percentiles(answers), percentiles(deliveries)].join(" | ")} |`);
}

const admin = new pg.Client(postgres);
const database = `sumula_load_${randomUUID().replaceAll("-", "")}`;
const servers = [];
const residentMb = ({ pid }) => Number(execFileSync("ps", ["-o", "rss=", "-p", String(pid)])) / 1024;
const memory = [];
const weigh = (when) => memory.push(`${Math.round(Math.max(...servers.map(residentMb)))} MB ${when}`);

await admin.connect();
await admin.query(`CREATE DATABASE ${database}`);
try {
  const key = randomUUID();
  const args = [Object.assign(new URL(postgres), { pathname: database }).href, "--many", "--json", "--port", "0"];
  while (servers.length < size.servers)
    servers.push(await startServe([...args, "--rate", "100000"], { SUMULA_HOST_KEY: key }));
  const [{ server_version: version }] = (await admin.query("SHOW server_version")).rows;
  console.log(
    `${cpus().length} × ${cpus()[0].model}, load ${loadavg()[0]}; Node ${process.version}; PostgreSQL ${version}`,
  );
  console.log(`${size.tables} tables, ${size.subscribers} subscribers, ${size.servers} server process(es)\n`);
  weigh("empty");
  await setUp(
    servers.map(({ stdout }) => JSON.parse(stdout).url),
    key,
  );
  weigh("with everybody connected");
  console.log("| Pace | Commands/s | Messages/s | Answer, median / p99 | Delivery, median / p99 |");
  console.log("| --- | --- | --- | --- | --- |");
  await phase(`One command every ${size.pause / 1000} s at each table`, size.pause);
  weigh("after the first phase");
  await phase("Every table as fast as it is answered", 0);
  weigh("at the end");
  console.log(`\nResident memory of a server: ${memory.join(", ")}.`);
} finally {
  await Promise.all(servers.map((server) => server.stop()));
  for (const { stderr } of servers) process.stderr.write(stderr);
  await admin.query(`DROP DATABASE ${database} WITH (FORCE)`);
  await admin.end();
}
