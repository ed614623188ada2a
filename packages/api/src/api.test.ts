import { createHash, createHmac } from "node:crypto";
import { MemoryStore } from "@sumula/journal";
import { openIn } from "@sumula/library/adventure";
import { expect, onTestFinished, test, vi } from "vitest";
import { createApi } from "./api.ts";
import { ServedAdventure } from "./served-adventure.ts";

// The API has to run where there is no store but the one that it is given.
vi.mock("@sumula/stores", () => {
  throw new Error("The API imported a store");
});

async function start() {
  const served = await ServedAdventure.open(await openIn(new MemoryStore(), { create: true }));
  onTestFinished(() => served.close());
  const baseUrls = () => ["https://mesa.example/"];
  const api = createApi({ source: served, lang: "en", rate: 100, baseUrls, onError: expect.unreachable });
  const send = (token, path, body) => {
    const init = { method: body ? "POST" : "GET", headers: { Authorization: `Bearer ${token}` } };
    return api.fetch(new Request(`https://mesa.example/api/${path}`, { ...init, body: JSON.stringify(body) }));
  };
  return { served, send, ...(await served.links.standingTokens()) };
}

test("a plain Request plays a line, and another reads its result", async () => {
  const { send, gm, players } = await start();
  const played = await send(gm, "lines", { lines: "ficha Iara: F2 H3 R3 A1 PdF1" });
  expect(await played.json()).toMatchObject({ head: 2 });
  expect(await (await send(players, "state")).json()).toMatchObject({ characters: [{ name: "Iara", pv: 15 }] });
});

test("a refusal is a Response too", async () => {
  const { send, players } = await start();
  const refused = await send(players, "lines?lang=pt", { lines: "rola 1d" });
  expect([refused.status, refused.headers.get("Content-Type")]).toEqual([403, "application/problem+json"]);
  expect(await refused.json()).toMatchObject({ title: "Forbidden", detail: "Um link de espectador só assiste." });
});

test("the stream carries what is played after it opens", async () => {
  const { send, gm, players } = await start();
  const { body } = await send(players, "events?after=1");
  await send(gm, "lines", { lines: "> Trovão." });
  let text = "";
  for await (const piece of body.pipeThrough(new TextDecoderStream())) {
    text += piece;
    if (text.includes("id: 2")) break;
  }
  expect(text).toMatch(/^event: ready$.*^data: .*Trovão/ms);
});

test.each(["events", "exports/jsonl"])("%s holds the adventure open until its body is cancelled", async (path) => {
  const { served, send, gm } = await start();
  await served.adventure.play(`> ${"a".repeat(9000)}\n`.repeat(20));
  const { body } = await send(gm, path);
  expect(served.isStreaming).toBe(true);
  await body.cancel();
  await vi.waitFor(() => expect(served.isStreaming).toBe(false), { interval: 1 });
});

test("a standing link's token and its stored hash are derived as in every released adventure", async () => {
  const { served, gm } = await start();
  const stored = await served.adventure.store.links.list();
  const { record } = stored.find(({ hash }) => hash === createHash("sha256").update(gm).digest("hex"));
  expect(createHmac("sha256", JSON.parse(record).secret).update("link").digest("base64url").slice(0, 32)).toBe(gm);
});
