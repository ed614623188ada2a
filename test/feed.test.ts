import { emptyGame, evolve } from "@sumula/domain";
import { MemoryStore } from "@sumula/journal";
import { jsonSchemas, openAdventure, wordsOf } from "@sumula/library";
import { Adventure, openIn } from "@sumula/library/adventure";
import { describe, expect, test, vi } from "vitest";
import * as z from "zod";
import { game } from "./support/game.ts";
import { planOf, randomGame } from "./support/random-game.ts";

const all = async (feed) => {
  const messages = [];
  for await (const message of feed) messages.push(message);
  return messages;
};

const brawl = `sheet Iara: F3 H2 R4 A0 PdF0
  npc Jagunço: F1 H0 R4 A1 PdF0
  npc Mandante: F9 H9 R9 A9 PdF9
  fight Iara vs Jagunço
  initiative Iara[6] Jagunço[1]
  Iara attacks Jagunço fa[2] fd[3]
  Jagunço attacks Iara fa[1] fd[5]`;

/** The game itself, as somebody's own projection. */
const table = {
  initial: emptyGame(),
  fold(value, event) {
    evolve(value, event);
    return value;
  },
};

describe("the feed", () => {
  test("a ruling is one rewind, and what follows it is flagged", async () => {
    const { adventure, play } = await game(brawl);
    const after = await adventure.head();
    await play("dispute #3\ncorrect #3 [5]");
    const messages = await all(adventure.feed({ after }));
    expect(messages).toMatchObject([
      { cursor: after + 1, kind: "note" },
      { cursor: after + 2, kind: "rewind", to: after - 2 },
      { cursor: after + 3, kind: "action", action: 6, again: true },
      { cursor: after + 4, kind: "action", action: 7, again: true },
    ]);
    expect(Object.values(messages[2].names).sort()).toEqual(["Iara", "Jagunço"]);
    expect(wordsOf(messages[2], "en")[0]).toMatch(/^Iara attacks Jagunço/);
    expect(wordsOf(messages[2], "pt")[0]).toMatch(/^Iara ataca Jagunço/);
  });

  test("the players' feed opens no private text", async () => {
    const { adventure } = await game(brawl);
    const store = new MemoryStore();
    const commits = await adventure.store.read(1, await adventure.head());
    await store.append(0, { commits: commits.map((commit) => ({ ...commit, private: "unreadable" })) });
    const messages = await all(new Adventure(store).feed({ as: "players" }));
    expect(messages).toEqual(await all(adventure.feed({ as: "players" })));
    expect(JSON.stringify(messages)).not.toContain("Mandante");
    expect(JSON.stringify(await all(adventure.feed()))).toContain("Mandante");
  });

  test("a cursor past the end is refused", async () => {
    const adventure = await openAdventure();
    await expect(all(adventure.feed({ after: 2 }))).rejects.toMatchObject({
      trouble: { code: "no-such-commit", last: 1 },
    });
  });

  test("a thousand followers read a new commit once, and end on a signal or on closing", async () => {
    const store = new MemoryStore();
    const adventure = await openIn(store, { create: true });
    const stop = new AbortController();
    const follow = (signal) => adventure.feed({ after: 1, follow: true, signal });
    const feeds = [follow(stop.signal), ...Array.from({ length: 999 }, () => follow())];
    const waiting = feeds.map((feed) => feed.next());
    await new Promise(setImmediate);
    const [read, head] = [vi.spyOn(store, "read"), vi.spyOn(store, "head")];
    await adventure.play("> Thunder.");
    expect(new Set((await Promise.all(waiting)).map(({ value }) => value.cursor))).toEqual(new Set([2]));
    // The other two reads check the hash of a remembered position, for the writer and for the feed.
    expect([read.mock.calls.length, head.mock.calls.length]).toEqual([3, 2]);
    const [first, ...others] = feeds.map((feed) => feed.next());
    stop.abort();
    expect((await first).done).toBe(true);
    await adventure.close();
    expect((await Promise.all(others)).every(({ done }) => done)).toBe(true);
  });

  test.each([1, 2, 3].flatMap((seed) => ["gm", "players"].map((as) => [seed, as])))(
    "game %i for %s: it is the same from any cursor, and obeying its rewinds gives the table",
    async (seed, as) => {
      const adventure = await randomGame(planOf(seed, 150), { rulings: 0.2 });
      const messages = await all(adventure.feed({ as }));
      for (let after = 1; after < messages.length; after += 23)
        expect(await all(new Adventure(adventure.store).feed({ as, after }))).toEqual(messages.slice(after));
      let standing = [];
      for (const message of messages) {
        if (message.kind === "action") standing.push(message);
        if (message.kind === "rewind") standing = standing.filter(({ cursor }) => cursor <= message.to);
      }
      expect(standing.length).toBeLessThan(messages.filter(({ kind }) => kind === "action").length);
      const position = await adventure.position();
      const folded = standing.flatMap(({ events }) => events).reduce(table.fold, emptyGame());
      expect(folded).toEqual(as === "gm" ? position.game : position.seen);
    },
  );
});

describe("a projection of one's own", () => {
  test.each([4, 5, 6])("game %i: kept up through JSON, it equals the table after every command", async (seed) => {
    let from = null;
    const adventure = await randomGame(planOf(seed, 150), {
      rulings: 0.2,
      async after({ adventure, position }) {
        from = JSON.parse(JSON.stringify(await adventure.project(table, { from })));
        expect(from.value).toEqual(position.game);
      },
    });
    expect((await adventure.project(table)).value).toEqual(from.value);
    expect((await adventure.project(table, { from, at: 40 })).value).toEqual((await adventure.position(40)).game);
    expect((await adventure.project(table, { from, as: "players" })).value).toEqual((await adventure.position()).seen);
  });

  test("a checkpoint spares the past, even after a ruling, unless its version or its log is another", async () => {
    const { adventure, play } = await game("> Rain.\n".repeat(300));
    const count = { initial: 0, fold: vi.fn((total) => total + 1) };
    const from = await adventure.project(count);
    await play("undo");
    count.fold.mockClear();
    expect((await adventure.project(count, { from })).value).toBe(299);
    expect(count.fold.mock.calls.length).toBeLessThan(64);
    const doubled = { initial: 0, fold: (total) => total + 2, version: 2 };
    expect((await adventure.project(doubled, { from })).value).toBe(598);
    const other = await game(`${"screen\n".repeat(400)}> Sun.`);
    expect((await other.adventure.project(count, { from })).value).toBe(1);
  });
});

test("the JSON Schemas take what a game sends and stores, and refuse what it would not", async () => {
  const schemas = JSON.parse(JSON.stringify(await jsonSchemas()));
  const [command, event] = [z.fromJSONSchema(schemas.command), z.fromJSONSchema(schemas.event)];
  const adventure = await randomGame(planOf(7, 120), {
    after: (step) => step.result.ok && command.parse(step.command),
  });
  for (const as of ["gm", "players"])
    for await (const { events } of adventure.feed({ as })) for (const one of events) event.parse(one);
  expect(command.safeParse({ type: "CorrectRoll", roll: 1, faces: [7] }).success).toBe(false);
  expect(event.safeParse({ type: "Rewound" }).success).toBe(false);
});
