import { once } from "node:events";
import { Command } from "@sumula/domain";
import { Adventure } from "@sumula/library/adventure";
import { expect, onTestFinished, test, vi } from "vitest";
import { everyCommand } from "../support/every-command.ts";
import { follow, open } from "../support/http.mjs";
import { fight, listeningTable, party, table, until } from "./table.ts";

const cursors = ({ messages }) => messages.map(({ cursor }) => cursor);
const asSent = (value) => JSON.parse(JSON.stringify(value));
const ready = (stream) => until(() => expect(stream.others[0]?.event).toBe("ready"));

test.each([
  ["gm", "gm"],
  ["spectator", "players"],
])("the %s's stream is the feed, through a ruling and the library's own writes", async (role, as) => {
  const { gm, adventure, follow } = await listeningTable();
  const stream = await follow(role);
  await ready(stream);
  await gm("POST /api/lines", { lines: "Iara ataca Urso fa[4] fd[1]" });
  await adventure.play("corrige #4 [2]");
  const feed = [];
  for await (const message of adventure.feed({ as })) feed.push({ id: String(message.cursor), ...message });
  await until(() => expect(stream.messages).toEqual(feed));
  expect(feed.map(({ kind }) => kind)).toContain("rewind");
  expect(stream.others).toEqual([{ event: "ready", data: { head: 6 } }]);
});

test("after every type of command, what was pushed and what is served equal a fresh reading", async () => {
  const { gm, spectator, adventure, follow } = await table("");
  const viewers = [
    { as: "gm", ask: gm, stream: await follow("gm") },
    { as: "players", ask: spectator, stream: await follow("spectator") },
  ];
  const unsent = new Set(Command.options.map(({ shape }) => shape.type.value));
  for (const lines of everyCommand) {
    const { status, body } = await gm("POST /api/lines", { lines });
    expect(status, lines).toBe(200);
    unsent.delete(body.commits[0].command.type);
    const fresh = new Adventure(adventure.store);
    const head = await fresh.head();
    for (const { as, ask, stream } of viewers) {
      await until(() => expect(cursors(stream).at(-1), lines).toBe(head));
      expect((await ask("GET /api/state")).body, lines).toMatchObject(asSent(await fresh.state({ as })));
      const feed = [];
      for await (const message of fresh.feed({ as })) feed.push({ id: String(message.cursor), ...message });
      expect(stream.messages, lines).toEqual(feed);
    }
  }
  expect([...unsent]).toEqual([]);
});

test("Last-Event-ID resumes with no repeat, and wins over the query that an EventSource sends again", async () => {
  const { url, tokens } = await table();
  const query = `?token=${tokens.player}&after=2`;
  const first = await follow(url, undefined, { query });
  const again = await follow(url, undefined, { query, headers: { "Last-Event-ID": "5" } });
  const level = await follow(url, undefined, { query, headers: { "Last-Event-ID": "6" } });
  await Promise.all([first, again, level].map(ready));
  expect([first, again, level].map(cursors)).toEqual([[3, 4, 5, 6], [6], []]);
});

test("a link's stream hears that it changed, and ends when it is revoked", async () => {
  const { gm, link, follow } = await table();
  const [stream, bystander] = [await follow("player"), await follow("spectator")];
  await ready(stream);
  await gm(`PATCH /api/links/${link.id}`, { tableDice: true });
  await gm(`DELETE /api/links/${link.id}`);
  await gm("POST /api/lines", { lines: "> Depois." });
  await stream.ended;
  expect(stream.others.slice(1)).toEqual([
    { event: "link", data: { ...link, tableDice: true } },
    { event: "revoked", data: {} },
  ]);
  await until(() => expect([cursors(stream).at(-1), cursors(bystander).at(-1)]).toEqual([6, 7]));
});

test("silence is broken by a heartbeat", async () => {
  const { url, tokens } = await table();
  vi.useFakeTimers({ toFake: ["setInterval", "clearInterval"] });
  onTestFinished(() => vi.useRealTimers());
  const response = (await open(url, tokens.gm, "GET /api/events?after=6")).setEncoding("utf8");
  let text = "";
  response.on("data", (piece) => (text += piece));
  while (!text.includes("ready")) await once(response, "data");
  expect(text).toBe('retry: 1000\n\nevent: ready\ndata: {"head":6}\n\n');
  vi.advanceTimersByTime(15_000);
  expect(await once(response, "data")).toEqual([":\n\n"]);
  response.destroy();
});

test("a reader that stalls is dropped, and lets go of the adventure", async () => {
  const { url, tokens, adventure } = await listeningTable(party, { stallMilliseconds: 50 });
  // More than the system's buffers hold.
  await adventure.play(`> ${"…".repeat(9000)}\n`.repeat(600));
  const watch = adventure.watch.bind(adventure);
  const dropped = new Promise((resolve) =>
    vi.spyOn(adventure, "watch").mockImplementation((listener) => {
      const unwatch = watch(listener);
      return () => resolve(unwatch());
    }),
  );
  const stalled = await open(url, tokens.spectator, "GET /api/events");
  await dropped;
  await expect(once(stalled.resume(), "end")).rejects.toThrow("aborted");
});

test("a stream that fails ends, and only the host is told why", async () => {
  const { adventure, follow, errors } = await table();
  const failure = new Error("/home/mestre/o-traidor.sumula");
  vi.spyOn(adventure.log, "positionAt").mockRejectedValueOnce(failure);
  const stream = await follow("player");
  await stream.ended;
  expect([stream.messages, stream.others, errors.splice(0)]).toEqual([[], [], [failure]]);
});

test("closing the server ends its streams, and HEAD opens none", async () => {
  const { server, follow, gm } = await listeningTable(fight);
  expect((await gm("HEAD /api/events")).status).toBe(200);
  const stream = await follow("gm");
  await ready(stream);
  await server.close();
  await stream.ended;
  expect(stream.others.map(({ event }) => event)).toEqual(["ready"]);
});
