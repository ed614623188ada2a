import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { openAdventure } from "@sumula/library";
import { openIn } from "@sumula/library/adventure";
import { Database } from "@sumula/stores";
import pg from "pg";
import { expect, onTestFinished, test, vi } from "vitest";
import { addressOf } from "../packages/stores/src/postgres/url.ts";
import { scratch } from "./proof/records.ts";
import { describeOnPostgres, query } from "./support/postgres.ts";
import { proxyTo } from "./support/proxy.ts";

test.each([
  [
    "postgres://gm:s3cret@db.example:5433/games?adventure=Torre%20Alta",
    "postgres://db.example:5433/games",
    "Torre Alta",
  ],
  ["postgresql://gm:s3c@ret@[::1]:5432/games", "postgres://[::1]:5432/games", "default"],
  ["postgres:///games?host=/run/postgresql&password=s3cret", "postgres:///games", "default"],
])("%s is named without its password", (url, where, adventure) => {
  expect(addressOf(url)).toMatchObject({ where, adventure });
  expect(addressOf(url).connection).not.toContain("adventure=");
});

test.each([
  "postgres://gm:123/s3cret@db.example/games",
  "postgres://gm:1?s3cret@db.example/games",
  "postgres://gm:s3cret/games",
])("%s is refused without being quoted", (url) => {
  expect(() => addressOf(url)).toThrow(/^The URL cannot be read(?!.*s3cret)/);
});

const path = scratch();

describeOnPostgres("adventures in PostgreSQL", (newDatabase) => {
  const connected = (url, options) => {
    const database = new Database(url, options);
    onTestFinished(() => database.close());
    return database;
  };
  const started = async (database, name) => openIn(await database.store(name, { create: true }), { create: true });
  const cutConnections = (url) =>
    query(
      url,
      "SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE datname = current_database() AND application_name = 'sumula'",
    );

  test("reading creates nothing", async () => {
    const url = await newDatabase();
    await expect(openAdventure(`${url}?adventure=torre`)).rejects.toMatchObject({ trouble: { code: "not-found" } });
    expect(await connected(url).list()).toEqual([]);
    expect(await connected(url).adventureOfLink("a")).toBeUndefined();
    expect(await query(url, "SELECT tablename FROM pg_tables WHERE tablename LIKE 'sumula%'")).toEqual([]);
  });

  test("several processes set up the schema at once, and each adventure has its own numbers and links", async () => {
    const url = await newDatabase();
    const names = ["a", "b'; --", "ç", "d", "d", "d"];
    const adventures = await Promise.all(names.map((name) => started(connected(url), name)));
    await adventures[1].play("> one\n> two");
    await adventures[2].store.links.put("token hash", "{}");
    const database = connected(url);
    expect((await database.list()).map(({ name, head }) => `${name} ${head}`)).toEqual([
      "a 1",
      "b'; -- 3",
      "d 1",
      "ç 1",
    ]);
    expect(await database.adventureOfLink("token hash")).toBe("ç");
    expect(await adventures[0].store.links.list()).toEqual([]);
    await expect(database.store("a\u0000")).rejects.toMatchObject({ trouble: { code: "bad-adventure-name" } });
  });

  /** The statements that `work` sends. */
  async function statementsOf(work) {
    const sent = vi.spyOn(pg.Client.prototype, "query");
    onTestFinished(() => sent.mockRestore());
    await work();
    return sent.mock.calls.map(([statement]) => statement);
  }

  test("a lookup reads few rows of an adventure that the planner's statistics do not know", async () => {
    const url = await newDatabase();
    const database = connected(url);
    const numbers = Array.from({ length: 3000 }, (_, index) => index + 1);
    async function filled(name) {
      const store = await database.store(name, { create: true });
      await store.append(0, {
        commits: numbers.map((n) => ({ n, hash: "h", public: "", private: "", request: `r${n}` })),
      });
      await store.index.add(numbers.map((n) => ({ key: `a${n}`, n, value: "" })));
      return store;
    }
    await filled("known");
    await query(url, "ANALYZE");
    const store = await filled("new");
    const keys = numbers.slice(0, 30).map((n) => `a${n}`);
    const statements = await statementsOf(async () => {
      expect([await store.head(), await store.request("r7")]).toMatchObject([3000, [{ n: 7 }]]);
      expect(await store.index.all([...keys, "a1"], 3000)).toHaveLength(30);
    });
    const rowsRead = (plan) =>
      Math.max(plan["Actual Rows"] + (plan["Rows Removed by Filter"] ?? 0), ...(plan.Plans ?? []).map(rowsRead));
    expect(statements).toHaveLength(3);
    for (const { text, values } of statements) {
      const [explained] = await query(url, `EXPLAIN (ANALYZE, FORMAT JSON) ${text}`, values);
      expect(rowsRead(explained["QUERY PLAN"][0].Plan), text).toBeLessThanOrEqual(30);
    }
  });

  test("those who ask for the state at once share one query, and whoever asks after a write sees it", async () => {
    const url = await newDatabase();
    const [reader, writer] = [await started(connected(url), "a"), await started(connected(url), "a")];
    expect(await statementsOf(() => Promise.all([reader.state(), reader.state(), reader.receipt()]))).toHaveLength(1);
    await writer.play("> on");
    expect(await reader.head()).toBe(2);
  });

  test("fifty clients on pools of two connections store each command once", async () => {
    const url = await newDatabase();
    const databases = [connected(url, { connections: 2 }), connected(url, { connections: 2 })];
    const clients = await Promise.all(
      Array.from({ length: 50 }, (_, index) => started(databases[index % 2], `table ${index % 5}`)),
    );
    const sent = clients.flatMap((client, index) => [0, 1].map(() => client.play("roll 2d", { id: `${index}` })));
    const results = await Promise.all(sent);
    expect(results.filter(({ ok, repeated }) => ok && !repeated)).toHaveLength(50);
    expect((await databases[0].list()).map(({ head }) => head)).toEqual([11, 11, 11, 11, 11]);
  });

  test("a follower catches up after every connection is cut, and a holder's write fails cleanly", async () => {
    const url = await newDatabase();
    const [reader, writer] = [await started(connected(url), "a"), await started(connected(url), "a")];
    const cursors = [];
    const following = (async () => {
      for await (const { cursor } of reader.feed({ follow: true })) cursors.push(cursor);
    })();
    await writer.play("> before");
    await vi.waitFor(() => expect(cursors).toEqual([1, 2]), 20_000);
    const cut = writer.store.hold(async (held) => {
      await cutConnections(url);
      await vi.waitFor(() => expect(held.head()).rejects.toThrow(), 20_000);
      await held.append(2, { commits: [{ n: 3, hash: "", public: "", private: "" }] });
    });
    await expect(cut).rejects.toMatchObject({ trouble: { code: "unreachable" } });
    await vi.waitFor(() => writer.play("> meanwhile", { id: "once" }), 20_000);
    await vi.waitFor(() => expect(cursors).toEqual([1, 2, 3]), 20_000);
    await reader.close();
    await following;
  });

  const short = { connect: 2000, lock: 5000, statement: 1200, answer: 1500, idle: 1000 };
  const timedOut = { trouble: { code: "timed-out" } };
  const large = { commits: [{ n: 2, hash: "", public: "x".repeat(1 << 20), private: "" }] };
  const behindProxy = async () => {
    const url = await newDatabase();
    const proxy = await proxyTo(url);
    const cutOff = await started(connected(proxy.url, { timeouts: short }), "a");
    return { url, proxy, cutOff, other: await started(connected(url), "a") };
  };

  test("a holder whose connection goes silent fails by name, and the server frees the adventure", async () => {
    const { proxy, cutOff, other } = await behindProxy();
    const holding = cutOff.store.hold(async (held) => {
      proxy.silence({ newOnesToo: true });
      expect(await other.play("> meanwhile")).toMatchObject({ ok: true });
      await held.append(1, large);
    });
    await expect(holding).rejects.toMatchObject(timedOut);
    await expect(cutOff.head()).rejects.toMatchObject({ trouble: { code: "unreachable" } });
    proxy.letNewOnesThrough();
    expect(await cutOff.play("> back")).toMatchObject({ ok: true });
    expect(await other.verify()).toMatchObject({ ok: true, commits: 3 });
  });

  test("a connection that goes silent in the middle of a statement leaves the adventure unlocked", async () => {
    const { proxy, cutOff, other } = await behindProxy();
    proxy.silenceAfter(100_000);
    await expect(cutOff.store.append(1, large)).rejects.toMatchObject(timedOut);
    expect(await other.play("> after")).toMatchObject({ ok: true });
    expect(await other.verify()).toMatchObject({ ok: true, commits: 2 });
  });

  test("a read on a silent connection fails by name, and closing does not wait for one", async () => {
    const url = await newDatabase();
    const proxy = await proxyTo(url);
    const database = new Database(proxy.url, { timeouts: short });
    const adventure = await started(database, "a");
    await new Promise((listening) => adventure.watch(listening));
    await Promise.all([adventure.head(), adventure.head()]);
    proxy.silence();
    await expect(adventure.head()).rejects.toMatchObject(timedOut);
    await database.close();
  });

  test("a holder may work for longer than every timeout, while a writer who waits is told that it is busy", async () => {
    const url = await newDatabase();
    const slow = await started(connected(url, { timeouts: short }), "a");
    const waiting = await started(connected(url, { timeouts: { ...short, lock: 100 } }), "a");
    await slow.store.hold(async (held) => {
      await expect(waiting.play("> no")).rejects.toMatchObject({ trouble: { code: "busy" } });
      await sleep(2 * short.idle);
      await held.append(1, large);
    });
    expect(await waiting.head()).toBe(2);
  });

  test("the server ends a statement that is slow", async () => {
    const url = await newDatabase();
    const adventure = await started(connected(url, { timeouts: { ...short, answer: 600_000 } }), "a");
    await query(url, "CREATE RULE slow AS ON INSERT TO sumula_commits DO ALSO SELECT pg_sleep(600)");
    await expect(adventure.play("> slow")).rejects.toMatchObject(timedOut);
    await query(url, "DROP RULE slow ON sumula_commits");
    expect(await adventure.play("> quick")).toMatchObject({ ok: true, commits: [{ n: 2 }] });
  });

  test.each(["LATIN1", "SQL_ASCII"])("a database in %s is refused when opened, and left empty", async (encoding) => {
    const url = await newDatabase(`ENCODING '${encoding}' LOCALE 'C' TEMPLATE template0`);
    for (const create of [true, false])
      await expect(openAdventure(url, { create })).rejects.toMatchObject({ trouble: { code: "not-utf8", encoding } });
    expect(await query(url, "SELECT tablename FROM pg_tables WHERE tablename LIKE 'sumula%'")).toEqual([]);
  });

  test("a private CA is named in the message, and works once it is given", async ({ skip }) => {
    const [key, cert] = [path("key.pem"), path("ca.pem")];
    const request =
      "req -x509 -newkey rsa:2048 -nodes -subj /CN=localhost -addext subjectAltName=IP:127.0.0.1,DNS:localhost";
    skip(spawnSync("openssl", [...request.split(" "), "-keyout", key, "-out", cert]).status !== 0, "needs openssl");
    const { url } = await proxyTo(await newDatabase(), { key: readFileSync(key), cert: readFileSync(cert) });
    await expect(openAdventure(`${url}?sslmode=verify-full`, { create: true })).rejects.toThrow(
      /private CA.*sslrootcert=/,
    );
    const adventure = await openAdventure(`${url}?sslmode=verify-full&sslrootcert=${cert}`, { create: true });
    expect(await adventure.head()).toBe(1);
    await adventure.close();
  });

  test("a failure never shows the password", async () => {
    const url = Object.assign(new URL(await newDatabase()), { password: "s3cret", pathname: "no_such_database" });
    const failure = await openAdventure(url.href).catch((error) => error);
    expect(failure.trouble.code).toBe("unreachable");
    expect(failure.message + JSON.stringify(failure.trouble)).not.toContain("s3cret");
  });

  test("a dropped cache changes nothing, and a newer layout is refused", async () => {
    const url = await newDatabase();
    const stateAfter = async (script) => {
      const adventure = await openAdventure(url);
      const result = await adventure.play(script);
      return adventure
        .state()
        .then((state) => ({ ok: result.ok, state }))
        .finally(() => adventure.close());
    };
    await (await openAdventure(url, { create: true })).close();
    const narration = "> on\n".repeat(100);
    const before = await stateAfter(`sheet Iara: F1 H1 R1 A1 PdF1\n${narration}`);
    await query(url, "DROP TABLE sumula_snapshots");
    expect(await stateAfter(narration)).toEqual(before);
    await query(url, "UPDATE sumula_layout SET version = 2");
    await expect(openAdventure(url)).rejects.toMatchObject({ trouble: { code: "newer-format", format: 2 } });
  });
});
