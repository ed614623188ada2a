import { setTimeout as sleep } from "node:timers/promises";
import { serveMany } from "@sumula/server";
import { expect, onTestFinished, test } from "vitest";
import { client, follow, startServe, tokenIn } from "../support/http.mjs";
import { describeOnPostgres, query } from "../support/postgres.ts";
import { until } from "./table.ts";

const key = "the-key-of-this-test-and-no-other";

async function inProcess(database, options = {}) {
  const server = await serveMany(database, { key, ...options });
  onTestFinished(() => server.close());
  const host = client(server.url, key);
  return { url: server.url, host, create: async (name) => (await host("POST /api/adventures", { name })).body };
}

async function asProgram(args, env) {
  const server = await startServe([...args, "--port", "0", "--json"], env);
  onTestFinished(() => server.stop("SIGKILL"));
  return server;
}

describeOnPostgres("many adventures in one database", (newDatabase) => {
  test("the host's routes take the host's key and no link, and the key opens no adventure", async () => {
    const { url, host, create } = await inProcess(await newDatabase());
    const { gm, players } = await create("vale");
    const player = (await client(url, gm.token)("POST /api/links", { role: "player" })).body;
    const calls = {
      "POST /api/adventures": [201, { name: "serra" }],
      "GET /api/adventures": [200],
      "POST /api/adventures/{name}/links": [200],
    };
    const { paths } = (await host("GET /openapi.json")).body;
    for (const [path, methods] of Object.entries(paths)) {
      for (const method of Object.keys(methods)) {
        const named = `${method.toUpperCase()} ${path}`;
        const [status = 401, body] = calls[named] ?? [];
        const route = named.replace(/\{\w+\}/, "vale");
        expect([route, (await host(route, body)).status]).toEqual([route, status]);
        for (const token of calls[named] ? [gm.token, player.token, players.token, undefined] : [])
          expect([route, (await client(url, token)(route, body)).status]).toEqual([route, 401]);
      }
    }
    expect((await host("GET /api/adventures")).body.adventures.map(({ name }) => name)).toEqual(["serra", "vale"]);
    expect((await host("POST /api/adventures/vale/links")).body).toEqual({ name: "vale", gm, players });
    expect((await host("POST /api/adventures/mar/links")).body.code).toBe("no-such-adventure");
    expect((await create("Não pode")).code).toBe("bad-request");
  });

  test("of two servers asked for one name at once, one makes it; a link revoked at one ends at the other", async () => {
    const database = await newDatabase();
    const [one, other] = await Promise.all([inProcess(database), inProcess(database)]);
    const made = await Promise.all([one.create("vale"), other.create("vale")]);
    expect(made.map(({ code }) => code).sort()).toEqual(["adventure-exists", undefined]);
    const gm = client(one.url, made.find(({ code }) => !code).gm.token);
    const { token, link } = (await gm("POST /api/links", { role: "spectator" })).body;
    const stream = await follow(other.url, token);
    await gm(`DELETE /api/links/${link.id}`);
    expect((await client(other.url, token)("GET /api/me")).status).toBe(401);
    await stream.ended;
    expect(stream.others.at(-1).event).toBe("revoked");
  });

  test("adventures stay apart while more are played than are kept open, and one in use is never closed", async () => {
    const { url, create } = await inProcess(await newDatabase(), { capacity: 2 });
    const tokens = {};
    for (const name of ["a", "b", "c", "d"]) tokens[name] = (await create(name)).gm.token;
    const followed = await follow(url, tokens.a);
    for (const name of "abcdabcd") await client(url, tokens[name])("POST /api/lines", { lines: `> ${name}` });
    for (const name of "abcd") {
      const { passages } = (await client(url, tokens[name])("GET /api/story")).body;
      expect(passages.map(({ events }) => events[0].text)).toEqual([name, name]);
    }
    await until(() => expect(followed.messages).toHaveLength(3));

    const second = await follow(url, tokens.b);
    const third = client(url, tokens.c);
    expect((await third("GET /api/me")).body).toMatchObject({ status: 503, code: "server-full", max: 2 });
    second.close();
    await until(async () => expect((await third("GET /api/me")).status).toBe(200));
  });

  test("a server outlasts the loss of its connections, and its subscribers miss nothing", async () => {
    const database = await newDatabase();
    const quiet = { onError() {} };
    const [one, other] = await Promise.all([inProcess(database, quiet), inProcess(database, quiet)]);
    const { token } = (await one.create("vale")).gm;
    const seen = [];
    let isOver = false;
    onTestFinished(() => (isOver = true));
    async function subscribe() {
      const onEvent = ({ id }) => id && seen.push(id);
      const stream = await follow(other.url, token, { headers: { "Last-Event-ID": seen.at(-1) ?? "" }, onEvent });
      stream.ended.then(() => sleep(50)).then(() => isOver || subscribe());
    }
    await subscribe();
    await until(() => expect(seen).toEqual(["1"]));
    const others = "FROM pg_stat_activity WHERE datname = current_database() AND pid <> pg_backend_pid()";
    await query(database, `SELECT pg_terminate_backend(pid) ${others} AND backend_type = 'client backend'`);
    const send = () => client(one.url, token)("POST /api/lines", { lines: "rola 1d", id: "once" });
    await until(async () => expect((await send()).status).toBe(200));
    await until(() => expect(seen).toEqual(["1", "2"]));
  });

  test("`serve URL` serves one adventure, and `--many` refuses to start without a key", async () => {
    const database = await newDatabase();
    const keyless = await asProgram([database, "--many"], { SUMULA_HOST_KEY: "short" });
    expect([await keyless.exited, keyless.stderr]).toEqual([2, expect.stringContaining("SUMULA_HOST_KEY")]);
    const single = await asProgram([`${database}?adventure=vale`]);
    const token = tokenIn(JSON.parse(single.stdout).gm);
    expect(await single.stop()).toBe(0);
    const { url } = await inProcess(database);
    expect((await client(url, token)("GET /api/me")).body.link.role).toBe("gm");
  });

  test("50 clients race through two processes, one is killed, and nothing is lost or doubled", async () => {
    const [clients, rounds, names] = [50, 8, ["vale", "serra", "mar"]];
    const database = await newDatabase();
    const started = () => asProgram([database, "--many", "--rate", "100000"], { SUMULA_HOST_KEY: key });
    const servers = await Promise.all([started(), started()]);
    const urls = servers.map(({ stdout }) => JSON.parse(stdout).url);
    const tables = [];
    for (const name of names) tables.push((await client(urls[0], key)("POST /api/adventures", { name })).body);

    // Each subscriber moves to the other server when its own goes, and resumes from its last id.
    const subscribers = tables.flatMap(({ name, gm }) => [0, 0, 1, 1].map((at) => ({ name, gm, at, frames: [] })));
    async function subscribe(subscriber, at) {
      const { gm, frames } = subscriber;
      const headers = { "Last-Event-ID": frames.at(-1)?.id ?? "" };
      const onEvent = ({ event, id, data }) => event || frames.push({ id, data });
      const stream = await follow(urls[at], gm.token, { headers, onEvent });
      if (at === 0) stream.ended.then(() => subscribe(subscriber, 1));
    }
    await Promise.all(subscribers.map((subscriber) => subscribe(subscriber, subscriber.at)));

    const acknowledged = [];
    const met = { cut: 0, conflict: 0 };
    async function play(number) {
      let at = number % 2;
      for (let round = 0; round < rounds; round++) {
        const { name, gm } = tables[(number + round) % tables.length];
        // Two commits under one id, one of them with dice. Every tenth client also insists on the head that it saw.
        const sent = { id: `${number}-${round}`, lines: `> ${number}-${round}\nrola 2d` };
        if (number % 10 === 0) sent.expected = 0;
        for (;;) {
          const answer = await client(urls[at], gm.token)("POST /api/lines", sent).catch(() => undefined);
          if (answer?.status === 200) {
            acknowledged.push({ name, id: sent.id, commits: answer.body.commits });
            break;
          }
          expect(answer?.status ?? 409).toBe(409);
          met[answer ? "conflict" : "cut"]++;
          if (answer) sent.expected = answer.body.actual;
          else at = 1;
          await sleep(5);
        }
        if (acknowledged.length === (clients * rounds) / 2) await servers[0].stop("SIGKILL");
      }
    }
    await Promise.all(Array.from({ length: clients }, (_, number) => play(number)));
    expect(Math.min(met.cut, met.conflict)).toBeGreaterThan(0);
    expect(acknowledged).toHaveLength(clients * rounds);

    for (const { name, gm } of tables) {
      const ours = acknowledged.filter((one) => one.name === name);
      const rows = await query(database, "SELECT n::int, request FROM sumula_commits WHERE adventure = $1 ORDER BY n", [
        name,
      ]);
      const told = ours.flatMap(({ id, commits }) => commits.map(({ n }) => ({ n, request: JSON.stringify(id) })));
      expect(rows.slice(1)).toEqual(told.sort((a, b) => a.n - b.n));
      expect(rows).toHaveLength(1 + 2 * ours.length);

      const feeds = subscribers.filter((one) => one.name === name).map(({ frames }) => frames);
      await until(() => expect(feeds.map((frames) => frames.at(-1)?.id)).toEqual(feeds.map(() => `${rows.length}`)));
      for (const frames of feeds) expect(frames).toEqual(feeds[0]);
      const messages = feeds[0].map(({ data }) => JSON.parse(data));
      expect(messages.map(({ cursor }) => cursor)).toEqual(rows.map(({ n }) => n));
      for (const { n, dice, events } of ours.flatMap(({ commits }) => commits))
        expect(messages[n - 1]).toMatchObject({ dice, events });
      expect((await client(urls[1], gm.token)("GET /api/verify")).body.ok).toBe(true);
    }
    expect([await servers[1].stop(), servers[1].stderr]).toEqual([0, ""]);
  });
});
