import { randomUUID } from "node:crypto";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { MemoryStore } from "@sumula/journal";
import { Database } from "@sumula/stores";
import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, test, vi } from "vitest";
import { storeAt } from "../packages/stores/src/locate.ts";
import { describeOnPostgres } from "./support/postgres.ts";

const commit = (n, more = {}) => ({ n, hash: `hash ${n}`, public: `{"n":${n}}`, private: "{}", ...more });
const commits = (from, to) => Array.from({ length: to - from + 1 }, (_, index) => commit(from + index));
const soon = (check) => vi.waitFor(check, { timeout: 20_000, interval: 10 });

/** `open` gives two handles on one empty store, as two processes would have. */
function contract(open) {
  let [store, other] = [];
  beforeEach(async () => {
    [store, other] = await open();
  });
  afterEach(() => Promise.all([store.close(), other.close()]));

  test("an empty store has nothing", async () => {
    const found = [
      store.head(),
      store.read(1, 9),
      store.request("a"),
      store.seeds(),
      store.snapshot(9, "1"),
      store.links.list(),
    ];
    expect(await Promise.all(found)).toEqual([0, [], [], {}, undefined, []]);
  });

  test("commits are read back in order, by range", async () => {
    await store.append(0, { commits: commits(1, 2500), seeds: { a: "first" } });
    await store.append(2500, { commits: [commit(2501)], seeds: { b: "second" } });
    expect(await other.head()).toBe(2501);
    expect(await other.read(1999, 9000)).toEqual(commits(1999, 2501));
    expect(await other.read(3, 2)).toEqual([]);
    expect(await other.seeds()).toEqual({ a: "first", b: "second" });
  });

  test("texts keep their bytes", async () => {
    const text = `{ "b":1.0,\t"a" : "ação ac\u0327a\u0303o 🎲 \\u0000 \\ud800 \\\\ '; --", "a":1e2 ,"NULL":[{}]}\r\n`;
    const odd = [commit(1, { public: text, private: "NULL" }), commit(2, { public: "007", private: "" })];
    await store.append(0, { commits: odd });
    expect(await other.read(1, 2)).toEqual(odd);
  });

  test("a batch at the wrong number leaves nothing", async () => {
    await store.append(0, { commits: [commit(1)] });
    const snapshots = [{ n: 1, hash: "h", code: "1", state: "{}" }];
    for (const expected of [0, 2]) {
      const batch = { commits: [commit(expected + 1, { request: "r" })], seeds: { a: "b" }, snapshots };
      await expect(store.append(expected, batch)).rejects.toMatchObject({
        trouble: { code: "conflict", expected, actual: 1 },
      });
    }
    expect(await Promise.all([other.head(), other.request("r"), other.seeds(), other.snapshot(9, "1")])).toEqual([
      1,
      [],
      {},
      undefined,
    ]);
  });

  test("a batch that fails midway leaves nothing, and the store goes on", async () => {
    const batch = { commits: [...commits(1, 2100), commit(2100)], seeds: { a: "b" } };
    await expect(store.append(0, batch)).rejects.toMatchObject({ name: "Failure" });
    expect([await other.head(), await other.seeds()]).toEqual([0, {}]);
    await store.append(0, { commits: [commit(1)] });
    expect(await other.head()).toBe(1);
  });

  test("nobody sees a part of a large batch", async () => {
    const large = commits(2, 6000).map((one) => ({ ...one, private: "x".repeat(1000) }));
    await store.append(0, { commits: [commit(1)] });
    const heads = new Set();
    let isStored = false;
    const storing = store.append(1, { commits: large }).finally(() => (isStored = true));
    for (; !isStored; await sleep(0)) heads.add(await store.head()).add(await other.head());
    await storing;
    expect([...heads.add(await other.head())].filter((head) => head !== 1)).toEqual([6000]);
  });

  test("of many appends at one number, exactly one wins", async () => {
    const racers = Array.from({ length: 20 }, (_, index) => [
      commit(1, { hash: `${index}` }),
      commit(2, { hash: `${index}` }),
    ]);
    const ends = await Promise.allSettled(
      racers.map((mine, index) => [store, other][index % 2].append(0, { commits: mine })),
    );
    expect(ends.filter(({ reason }) => reason?.trouble.code === "conflict")).toHaveLength(19);
    expect(await store.read(1, 9)).toEqual(racers[ends.findIndex(({ status }) => status === "fulfilled")]);
  });

  test.each(["plain", "'; DROP --", "a\u0000b", `${randomUUID().repeat(300)}x`].map((id) => [id.slice(0, 10), id]))(
    "a request id finds its own commits: %j",
    async (_, request) => {
      const mine = [commit(2, { request }), commit(3, { request })];
      await store.append(0, {
        commits: [commit(1, { request: `x${request}` }), ...mine, commit(4, { request: `${request}x` })],
      });
      expect(await other.request(request)).toEqual(mine);
    },
  );

  test("a snapshot is the latest of its code at or before a commit", async () => {
    const snapshots = [2, 4, 6].map((n) => ({
      n,
      hash: `hash ${n}`,
      code: n === 4 ? "old" : "new",
      state: `{"n": ${n}}`,
    }));
    await store.append(0, { commits: commits(1, 6), snapshots });
    const found = await Promise.all([1, 2, 5, 9].map((n) => other.snapshot(n, "new")));
    expect(found).toEqual([undefined, snapshots[0], snapshots[0], snapshots[2]]);
  });

  test("links are put, replaced and removed outside the log", async () => {
    await store.links.put("b", '{"role": "gm"}');
    await store.links.put("a", "{}");
    await other.links.put("b", '{ "name":"Zé" }');
    expect(await store.links.list()).toEqual([
      { hash: "a", record: "{}" },
      { hash: "b", record: '{ "name":"Zé" }' },
    ]);
    await store.links.remove("a");
    await store.links.remove("never there");
    expect((await other.links.list()).map(({ hash }) => hash)).toEqual(["b"]);
    await store.append(0, { commits: [commit(1)] });
    expect(await other.head()).toBe(1);
  });

  test("an index that was never written has no rows, also for a holder, who can then append", async () => {
    expect([await store.index.all(["a"], 9), await store.index.last("a", 9, 1)]).toEqual([[], []]);
    await store.hold(async (held) => {
      expect([await held.index.all(["a"], 9), await held.index.last("a", 9, 1)]).toEqual([[], []]);
      await held.append(0, { commits: [commit(1)] });
    });
    expect(await other.head()).toBe(1);
  });

  test("index rows are found by key up to a commit, added once, and cleared", async () => {
    const sorted = async (rows) => (await rows).sort((a, b) => a.n - b.n);
    const value = `{ "b":1.0,\t"a" : "ação 🎲 \\u0000 \\ud800 \\\\ '; --"}`;
    const odd = ["", "007", "NULL", 'Zé "\\', "a\u0000b"].map((key, index) => ({ key, n: index + 1, value }));
    const many = Array.from({ length: 3000 }, (_, index) => ({ key: `k${index % 1000}`, n: index + 9, value: "1" }));
    await store.index.add([...odd, ...many.toReversed()]);
    await other.index.add([{ ...odd[0], value: "2" }, odd[1], odd[1]]);
    await store.index.add([]);
    const keys = [...odd, ...many].map(({ key }) => key);
    expect(await sorted(other.index.all(keys, 9999))).toEqual([...odd, ...many]);
    expect(await sorted(other.index.all(["k0", "k1", "none"], 1009))).toEqual([many[0], many[1], many[1000]]);
    expect(await sorted(other.index.all(["k0"], 2009, many[0].n))).toEqual(
      [many[1000], many[2000]].filter(({ n }) => n <= 2009),
    );
    expect(await other.index.count(9999)).toBe(odd.length + many.length);
    expect(await sorted(other.index.last("k0", 9999, 2))).toEqual([many[1000], many[2000]]);
    expect(await other.hold((held) => held.index.last("k0", 2008, 1))).toEqual([many[1000]]);
    expect(await other.index.last("a\u0000b", 9, 5)).toEqual([odd[4]]);
    await store.index.clear();
    expect([await other.index.all(keys, 9999), await other.head()]).toEqual([[], 0]);
  });

  test("fifty holders take turns, and none meets a conflict", async () => {
    const turn = async (held) => {
      const head = await held.head();
      await sleep(1);
      await held.read(head, head);
      await held.append(head, { commits: [commit(head + 1)] });
    };
    await Promise.all(Array.from({ length: 50 }, (_, index) => [store, other][index % 2].hold(turn)));
    expect(await store.read(1, 99)).toEqual(commits(1, 50));
  });

  test("a holder that throws or writes nothing lets go", async () => {
    await expect(store.hold(() => Promise.reject(new Error("mine")))).rejects.toThrow("mine");
    expect(await other.hold((held) => held.head())).toBe(0);
    await store.hold((held) => held.append(0, { commits: [commit(1)] }));
    expect(await other.head()).toBe(1);
  });

  test("a watcher hears of commits and links from either handle, until it stops", async () => {
    let seen = [];
    const look = vi.fn(async () => {
      seen = [await store.head(), (await store.links.list()).length];
    });
    const stopped = vi.fn();
    store.watch(look);
    store.watch(stopped)();
    await other.append(0, { commits: [commit(1)] });
    await soon(() => expect(seen).toEqual([1, 0]));
    await other.links.put("a", "{}");
    await soon(() => expect(seen).toEqual([1, 1]));
    await other.links.remove("a");
    await soon(() => expect(seen).toEqual([1, 0]));
    look.mockClear();
    await store.append(1, { commits: [commit(2)] });
    expect(look).toHaveBeenCalled();
    await soon(() => expect(seen).toEqual([2, 0]));
    expect(stopped).not.toHaveBeenCalled();
  });
}

describe("the store in memory", () => contract(() => Array(2).fill(new MemoryStore())));

describe("the store in a file", () => {
  const folder = mkdtempSync(join(tmpdir(), "sumula-stores-"));
  afterAll(() => rmSync(folder, { recursive: true }));
  contract(async () => {
    const file = join(folder, randomUUID());
    return [await storeAt(file, { create: true }), await storeAt(file)];
  });
});

describeOnPostgres("the store in PostgreSQL", (newDatabase) => {
  let databases = [];
  beforeAll(async () => {
    const url = await newDatabase();
    databases = [new Database(url, { connections: 2 }), new Database(url, { connections: 2 })];
  });
  describe("under the contract", () => {
    afterAll(() => Promise.all(databases.map((database) => database.close())));
    contract(() => {
      const name = randomUUID();
      return Promise.all(databases.map((database) => database.store(name, { create: true })));
    });
  });
});
