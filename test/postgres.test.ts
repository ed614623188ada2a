import { openAdventure } from "@sumula/library";
import { openIn } from "@sumula/library/adventure";
import { Database } from "@sumula/stores";
import { expect, onTestFinished, test, vi } from "vitest";
import { addressOf } from "../packages/stores/src/postgres/url.ts";
import { describeOnPostgres, query } from "./support/postgres.ts";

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
