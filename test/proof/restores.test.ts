import { randomUUID } from "node:crypto";
import { copyFileSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { Failure, MemoryStore } from "@sumula/journal";
import { openAdventure } from "@sumula/library";
import { openIn } from "@sumula/library/adventure";
import { serve } from "@sumula/server";
import { Database } from "@sumula/stores";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { storeAt } from "../../packages/stores/src/locate.ts";
import { client, follow } from "../support/http.mjs";
import { describeOnPostgres, query } from "../support/postgres.ts";
import { chance } from "../support/random-game.ts";
import { scratch } from "./records.ts";

const path = scratch();
const soon = (check) => vi.waitFor(check, { timeout: 30_000, interval: 5 });
const replaced = { trouble: { code: "log-replaced" } };

/** Each kind of place opens a store by name, and copies one name's log over another's. */
function inMemory() {
  const stores = { live: new MemoryStore(), backup: new MemoryStore() };
  const listeners = new Set();
  const notify = () => {
    for (const listener of listeners) listener();
  };
  const open = (name) => {
    const own = {
      watch(listener) {
        listeners.add(listener);
        return () => listeners.delete(listener);
      },
      hold: (work) => stores[name].hold(work).finally(notify),
      close: async () => {},
    };
    return new Proxy(own, { get: (_, key) => own[key] ?? bound(stores[name], key) });
  };
  const copy = async (from, to) => {
    stores[to] = new MemoryStore();
    await stores[to].append(0, { commits: await stores[from].read(1, 1e9), seeds: await stores[from].seeds() });
  };
  return { open, copy };
}

const bound = (target, key) => (typeof target[key] === "function" ? target[key].bind(target) : target[key]);

function inFiles(put) {
  const prefix = path(randomUUID());
  return {
    open: (name) => storeAt(prefix + name, { create: true }),
    copy: async (from, to) => put(prefix + from, prefix + to),
  };
}

function renameOver(from, to) {
  copyFileSync(from, `${to}.new`);
  renameSync(`${to}.new`, to);
}

function inDatabase(url) {
  const [database, prefix] = [new Database(url), randomUUID()];
  onTestFinished(() => database.close());
  const tables = {
    commits: "n, hash, public, private, request",
    seeds: "hash, seed",
    snapshots: "n, hash, code, state",
  };
  const copyTable =
    (from, to) =>
    ([table, columns]) =>
      `
    DELETE FROM sumula_${table} WHERE adventure = '${to}';
    INSERT INTO sumula_${table} SELECT '${to}', ${columns} FROM sumula_${table} WHERE adventure = '${from}';`;
  return {
    open: (name) => database.store(prefix + name, { create: true }),
    copy: (from, to) =>
      query(
        url,
        Object.entries(tables)
          .map(copyTable(prefix + from, prefix + to))
          .join(""),
      ),
  };
}

async function started(store) {
  const adventure = await openIn(await store, { create: true });
  onTestFinished(() => adventure.close());
  return adventure;
}

async function all(items) {
  const found = [];
  for await (const item of items) found.push(item);
  return found;
}

const narrationOf = async (adventure) =>
  (await all(adventure.commits())).flatMap(({ command }) => (command?.type === "Narrate" ? command.text : []));

/** Makes `fault` happen to the next append: it fails before storing, or stores and loses the answer. */
function faulty(store, next) {
  const lost = () => new Failure({ code: "unreachable", where: "test", detail: "injected" });
  const wrap = (target, own) => new Proxy(target, { get: (_, key) => own[key] ?? bound(target, key) });
  const append = (held) => async (expected, batch) => {
    const fault = next.faults.pop();
    if (fault === "before") throw lost();
    await held.append(expected, batch);
    if (fault === "after") throw lost();
  };
  return wrap(store, { hold: (work) => store.hold((held) => work(wrap(held, { append: append(held) }))) });
}

function restoring(newPlace) {
  test.each([
    ["longer", 3],
    ["as long", 2],
    ["shorter", 1],
  ])("a program goes on from a copy that is %s, and its follower ends by name", async (_, lines) => {
    const { open, copy } = await newPlace();
    const live = await started(open("live"));
    await live.play("ficha Iara: F1 H1 R1 A1 PdF1");
    await copy("live", "backup");
    const backup = await started(open("backup"));
    for (let line = 0; line < lines; line++) await backup.play(`ficha Cópia${line}: F1 H1 R1 A1 PdF1`);
    for (let line = 0; line < 2; line++) await live.play(`ficha Perdi${line}: F1 H1 R1 A1 PdF1`);
    const last = (await all(live.feed())).at(-1);
    const follower = live.feed({ after: last.cursor - 1, follow: true });
    await follower.next();
    const ended = follower.next().catch((error) => error);

    await copy("backup", "live");
    expect(await live.state()).toEqual(await backup.state());
    expect(await all(live.feed())).toEqual(await all(backup.feed()));
    await expect(live.feed({ after: last.cursor, hash: last.hash }).next()).rejects.toMatchObject(replaced);
    expect(await live.play("rola 1d")).toMatchObject({ ok: true });
    expect(await live.verify()).toMatchObject({ ok: true, commits: 3 + lines });
    expect(await ended).toMatchObject(replaced);
  });

  test("a long reading never joins two logs", async () => {
    const { open, copy } = await newPlace();
    const [live, backup] = [await started(open("live")), await started(open("backup"))];
    await Promise.all([live, backup].map((one) => one.play("> on\n".repeat(520))));
    const commits = live.commits();
    await commits.next();
    await copy("backup", "live");
    await expect(all(commits)).rejects.toMatchObject(replaced);
  });

  const seeds = Array.from({ length: Number(process.env.SUMULA_TEST_RUNS ?? 3) }, (_, index) => index + 1);

  test.each(seeds)(
    "writers, restarts, restores and faults lose no line that was acknowledged: seed %i",
    async (seed) => {
      const luck = chance(seed);
      const { open, copy } = await newPlace();
      const next = { faults: [] };
      const start = async (name) => started(faulty(await open(name), next));
      const writers = { live: [await start("live"), await start("live")] };
      await copy("live", "backup");
      writers.backup = [await start("backup")];
      const acknowledged = { live: [], backup: [] };
      let lines = 0;
      const write = async (name, writer) => {
        const text = `line ${String(++lines).padStart(3, "0")}`;
        const result = await writer.play(`> ${text}\nrola 1d`).catch((error) => error);
        if (result.ok) acknowledged[name].push(text);
        else expect(result).toMatchObject({ name: "Failure", trouble: { detail: "injected" } });
      };
      const check = async (name) => {
        const fresh = await start(name);
        expect(await fresh.verify()).toMatchObject({ ok: true });
        expect(await narrationOf(fresh)).toEqual(expect.arrayContaining(acknowledged[name]));
        for (const writer of writers[name]) expect(await writer.state()).toEqual(await fresh.state());
      };
      const restore = async (from, to) => {
        await check(to);
        await copy(from, to);
        acknowledged[to] = [...acknowledged[from]];
      };
      const steps = [
        () => Promise.all(writers.live.map((writer) => write("live", writer))),
        () => write("live", luck.pick(writers.live)),
        () => write("backup", writers.backup[0]),
        () => next.faults.push(luck.pick(["before", "after"])),
        () => restore("backup", "live"),
        () => restore("live", "backup"),
        async () => {
          await writers.live.shift().close();
          writers.live.push(await start("live"));
        },
      ];
      for (let step = 0; step < 40; step++) await luck.pick([...steps, ...steps.slice(0, 3)])();
      await Promise.all(["live", "backup"].map(check));
      expect(acknowledged.live).not.toEqual([]);
    },
  );
}

describe("a log in memory", () => restoring(inMemory));
describe("a file that is copied over", () => restoring(() => inFiles(copyFileSync)));
describe.skipIf(process.platform === "win32")("a file that is renamed over", () =>
  restoring(() => inFiles(renameOver)),
);
describeOnPostgres("a database that is restored", (newDatabase) => {
  let url;
  restoring(async () => {
    url ??= await newDatabase();
    return inDatabase(url);
  });
});

/** Two copies of one adventure with the same length and change counter, and another last commit. */
async function twins(prepare = () => {}) {
  const [file, copy] = [path(randomUUID()), path(randomUUID())];
  const live = await started(storeAt(file, { create: true }));
  const prepared = await prepare(live);
  copyFileSync(file, copy);
  const other = await openAdventure(copy);
  await live.play("> aaaa");
  await other.play("> bbbb");
  await other.close();
  const [mine, bytes] = [readFileSync(file), readFileSync(copy)];
  expect([bytes.length, bytes.subarray(0, 100)]).toEqual([mine.length, mine.subarray(0, 100)]);
  // The file system's clock must have ticked for a change of the file to show in its times.
  await sleep(20);
  return { live, file, bytes, prepared };
}

test("a served file is overwritten by its twin: screens are reset, and the next line goes on from the copy", async () => {
  const { live, file, bytes, prepared: server } = await twins((adventure) => serve(adventure, { port: 0 }));
  onTestFinished(() => server.close());
  const stream = await follow(server.url, server.gm.token);
  await soon(() => expect(stream.messages).toHaveLength(2));
  writeFileSync(file, bytes);
  await stream.ended;
  expect(stream.others.at(-1)).toEqual({ event: "reset", data: {} });

  const resumed = await follow(server.url, server.gm.token, { query: `?after=2&hash=${stream.messages[1].hash}` });
  await resumed.ended;
  expect(resumed.others).toEqual([{ event: "reset", data: {} }]);
  expect((await client(server.url, server.gm.token)("POST /api/lines", { lines: "> cccc" })).status).toBe(200);
  expect(await narrationOf(live)).toEqual(["bbbb", "cccc"]);
  expect(await live.verify()).toMatchObject({ ok: true });
});

test("a file that is overwritten while a command is being decided is left as it was put", async () => {
  const { live, file, bytes } = await twins();
  const writing = live.store.hold(async (held) => {
    writeFileSync(file, bytes);
    await held.append(2, { commits: [{ n: 3, hash: "", public: "", private: "" }] });
  });
  await expect(writing).rejects.toMatchObject(replaced);
  expect(readFileSync(file).equals(bytes)).toBe(true);
});

test.each([0, 5000])("a copy that has reached byte %i is waited for, and no new adventure is begun", async (length) => {
  const { live, file, bytes } = await twins();
  writeFileSync(file, bytes.subarray(0, length));
  const playing = live.play("> cccc");
  expect(await Promise.race([playing, sleep(50, "waiting")])).toBe("waiting");
  writeFileSync(file, bytes);
  await playing;
  expect(await narrationOf(live)).toEqual(["bbbb", "cccc"]);
});

test("a file that is overwritten by something else is refused by name, and left as it is", async () => {
  const { live, file, bytes } = await twins();
  bytes.writeUInt32BE(7, 68);
  writeFileSync(file, bytes);
  await expect(live.play("> cccc")).rejects.toMatchObject({ trouble: { code: "not-an-adventure" } });
  expect(readFileSync(file).equals(bytes)).toBe(true);
});
