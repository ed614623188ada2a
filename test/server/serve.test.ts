import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { client, follow, startServe, tokenIn } from "../support/http.mjs";
import { until } from "./table.ts";

const root = mkdtempSync(join(tmpdir(), "sumula-serve-"));
afterAll(() => rmSync(root, { recursive: true }));
const newFile = () => join(mkdtempSync(join(root, "table-")), "mesa.sumula");

async function start(...args) {
  const server = await startServe(args, { SUMULA_HOST_KEY: "" });
  onTestFinished(() => server.stop("SIGKILL"));
  return server;
}

async function listening(file, ...args) {
  const server = await start(file, "--port", "0", "--json", ...args);
  const links = JSON.parse(server.stdout);
  const url = new URL(links.gm).origin;
  const [gm, players] = [tokenIn(links.gm), tokenIn(links.players)];
  const statusOf = async (token) => (await client(url, token)("GET /api/me")).status;
  return { server, links, url, gm, players, statusOf, asGm: client(url, gm) };
}

test.each(["SIGINT", "SIGTERM"])("it prints two links on loopback, and %s ends it cleanly", async (signal) => {
  const file = newFile();
  const { server, links, url, gm, players } = await listening(file);
  const link = expect.stringMatching(/^http:\/\/127\.0\.0\.1:\d+\/#[\w-]{32}$/);
  expect(links).toEqual({ gm: link, players: link });
  const stream = await follow(url, undefined, { query: `?token=${players}` });
  expect(await server.stop(signal)).toBe(0);
  await stream.ended;
  expect([server.stdout, server.stderr]).toEqual([`${JSON.stringify(links)}\n`, ""]);
  expect(readdirSync(join(file, ".."))).toEqual(["mesa.sumula"]);
  for (const token of [gm, players]) expect(readFileSync(file).includes(token)).toBe(false);
});

test("links and play outlast a kill; a revoked link stays revoked and is replaced", async () => {
  const file = newFile();
  const first = await listening(file);
  const { token: player } = (await first.asGm("POST /api/links", { role: "player" })).body;
  const { links } = (await first.asGm("GET /api/links")).body;
  await first.asGm(`DELETE /api/links/${links.find(({ role }) => role === "spectator").id}`);
  const { receipt } = (await first.asGm("POST /api/lines", { lines: "rola 2d" })).body;
  await first.server.stop("SIGKILL");

  const second = await listening(file);
  expect(second.gm).toBe(first.gm);
  expect((await second.asGm("GET /api/receipt")).body.receipt).toBe(receipt);
  expect(await Promise.all([player, first.players, second.players].map(second.statusOf))).toEqual([200, 401, 200]);

  const stream = await follow(second.url, player);
  const third = await listening(file, "--new-links");
  expect(await Promise.all([player, first.gm, third.gm].map(second.statusOf))).toEqual([401, 401, 200]);
  await stream.ended;
});

test("what another program plays in the file reaches the stream", async () => {
  const file = newFile();
  const { url, players } = await listening(file);
  const stream = await follow(url, players, { query: "?after=1" });
  execFileSync(process.execPath, ["dist/cli.js", "play", file, "-"], { input: "> Trovão." });
  await until(() => expect(stream.messages).toMatchObject([{ events: [{ type: "Narrated", text: "Trovão." }] }]));
});

test("a QR code is shown when others can reach the table, and a hint when they cannot", async () => {
  const file = newFile();
  const [near, far] = await Promise.all([
    start(file, "--port", "0", "--lang", "pt"),
    start(newFile(), "--port", "0", "--url", "https://mesa.example"),
  ]);
  expect(near.stdout).toMatch(/^Mestre[^█]*--host 0\.0\.0\.0[^█]*$/);
  expect(far.stdout).toMatch(/https:\/\/mesa\.example\/#[\w-]+\n\n {2}█{20}/);
});

test("a port in use is named", async () => {
  const { port } = new URL((await listening(newFile())).url);
  const second = await start(newFile(), "--port", port);
  expect(await second.exited).toBe(1);
  expect(second.stderr).toBe(`Port ${port} is already in use. Choose another with --port, or give --port 0.\n`);
});

test("a file that is no adventure is left alone", async () => {
  const file = newFile();
  writeFileSync(file, "notas");
  const server = await start(file, "--port", "0");
  expect([await server.exited, readFileSync(file, "utf8")]).toEqual([1, "notas"]);
});

test.each([
  [["--port", "70000"], "65535"],
  [["--url", "mesa.example/x"], "the site alone"],
  [["--many"], "PostgreSQL"],
])("%j is a wrong call", async (args, said) => {
  const server = await start(newFile(), ...args);
  expect([await server.exited, server.stderr]).toEqual([2, expect.stringContaining(said)]);
});
