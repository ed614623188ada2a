import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { describe, expect, onTestFinished, test } from "vitest";
import { client, open } from "../support/http.mjs";
import { fight, listeningTable, table } from "./table.ts";

describe("links", () => {
  test("a token is shown once, and only its hash is kept", async () => {
    const { gm, adventure, tokens, url, invite } = await listeningTable();
    const { token, urls } = await invite({ role: "gm", name: "Auxiliar" });
    expect(urls).toEqual([`${url}#${token}`]);
    const { text, body } = await gm("GET /api/links");
    expect(body.links.map(({ role }) => role)).toEqual(["gm", "spectator", "player", "gm"]);
    expect(body.spectators.token).toBe(tokens.spectator);
    for (const secret of [token, tokens.gm, tokens.player, "secret"]) expect(text).not.toContain(secret);
    const stored = JSON.stringify(await adventure.store.links.list());
    for (const secret of [token, ...Object.values(tokens)]) expect(stored).not.toContain(secret);
  });

  test("a change holds from the next request, and leaves the rest as it was", async () => {
    const { gm, player, link, ids } = await table(`${fight}\nIara passa`);
    const changed = await gm(`PATCH /api/links/${link.id}`, { characters: [ids.Caíque] });
    expect(changed.body).toEqual({ ...link, characters: [ids.Caíque] });
    expect((await player("POST /api/lines", { lines: "Caíque passa" })).status).toBe(200);
  });

  test("only a player's link is given characters, and only players' ones", async () => {
    const { invite, ids, gm, link } = await table();
    expect(await invite({ role: "player", characters: [ids.Urso] })).toMatchObject({ code: "not-a-players-character" });
    expect(await invite({ role: "spectator", characters: [ids.Iara] })).toMatchObject({ code: "bad-request" });
    expect((await gm(`PATCH /api/links/${link.id}`, { role: "gm" })).status).toBe(400);
  });

  test("the GM cannot revoke the link in use, but another GM's link can", async () => {
    const { gm, invite, url } = await table();
    const revoke = `DELETE /api/links/${(await gm("GET /api/me")).body.link.id}`;
    expect((await gm(revoke)).body.code).toBe("own-link");
    const other = client(url, (await invite({ role: "gm" })).token);
    expect([(await other(revoke)).status, (await other(revoke)).status]).toEqual([204, 404]);
    expect((await gm("GET /api/me")).status).toBe(401);
  });

  test("an adventure has at most 200", async () => {
    const { invite } = await table();
    const made = await Promise.all(Array.from({ length: 199 }, () => invite({ role: "spectator" })));
    expect(made.filter(({ code }) => code === "too-many-links")).toHaveLength(2);
  });

  test("a token in the query opens exports, and no other reading", async () => {
    const { url, tokens } = await table();
    const statusOf = async (path) => (await client(url)(`GET /api/${path}?token=${tokens.gm}`)).status;
    expect([await statusOf("exports/csv"), await statusOf("state")]).toEqual([200, 401]);
  });
});

describe("Host and Origin", () => {
  const options = { url: "https://mesa.example", origins: ["https://overlay.example"] };

  test.each([
    [{ Host: "localhost:1" }, undefined],
    [{ Host: "[::1]:1" }, undefined],
    [{ Host: "MESA.example" }, undefined],
    [{ Host: "other.example" }, "bad-host"],
    [{ Host: "localhost.other.example" }, "bad-host"],
    [{ Host: "localhost:1", Origin: "http://localhost:1" }, undefined],
    [{ Host: "localhost:1", Origin: "http://localhost:2" }, "bad-origin"],
    [{ Origin: "https://mesa.example" }, undefined],
    [{ Origin: "https://overlay.example" }, undefined],
    [{ Origin: "https://other.example" }, "bad-origin"],
    [{ Origin: "null" }, "bad-origin"],
  ])("%j gives %s", async (headers, code) => {
    const { gm } = await listeningTable(fight, options);
    const { status, body } = await gm("GET /api/me", undefined, headers);
    expect([status, body.code]).toEqual([code ? 403 : 200, code]);
  });

  test("a refusal and a stream carry the headers that a listed site needs, and are never cached", async () => {
    const { url, tokens } = await listeningTable(fight, options);
    const [Origin] = options.origins;
    for (const token of ["mistyped", tokens.gm]) {
      const response = await open(url, token, "GET /api/events", { headers: { Origin } });
      expect(response.headers).toMatchObject({
        "access-control-allow-origin": Origin,
        "cache-control": "no-store",
        vary: "Origin",
      });
      response.destroy();
    }
  });

  test("a listed site gets a preflight, and links are of the public address", async () => {
    const { url, server } = await listeningTable(fight, options);
    const { status, headers } = await client(url)("OPTIONS /api/lines", undefined, { Origin: options.origins[0] });
    expect([status, headers["access-control-allow-origin"]]).toEqual([204, options.origins[0]]);
    expect(server.players.urls).toEqual([`https://mesa.example/#${server.players.token}`]);
  });
});

describe("limits", () => {
  test.each([{}, { "Transfer-Encoding": "chunked" }])("a body may have 1 MB and no more, with %j", async (headers) => {
    const { gm } = await listeningTable();
    const padded = (size) => gm("POST /api/preview", '{"lines":"Iara passa"}'.padEnd(size), headers);
    expect((await padded(1_000_000)).status).toBe(200);
    expect((await padded(1_000_001)).body).toMatchObject({ status: 413, code: "body-too-large", max: 1_000_000 });
    // The client sends each of these on the connection of the one before.
    expect([(await padded(1_100_000)).status, (await padded(100)).status]).toEqual([413, 200]);
  });

  test("one link's haste is refused, and holds up no other", async () => {
    const { player, spectator } = await table(fight, { rate: 1 });
    expect((await player("GET /api/exports/csv")).status).toBe(200);
    const { status, headers, body } = await player("GET /api/me");
    expect([status, body.code, headers["retry-after"]]).toEqual([429, "too-fast", String(body.retryAfter)]);
    expect((await spectator("GET /api/me")).status).toBe(200);
  });

  test("wrong tokens are slowed, while a link in use goes on working", async () => {
    const { url, gm } = await table();
    const wrong = client(url, "mistyped");
    let tries = 0;
    while (tries < 2000 && (await wrong("GET /api/me")).status === 401) tries++;
    expect(tries).toBeGreaterThanOrEqual(40);
    expect(tries).toBeLessThan(2000);
    expect((await gm("GET /api/me")).status).toBe(200);
  });
});

test("pages need no link, carry a strict policy and come from their folder alone", async () => {
  const root = mkdtempSync(join(tmpdir(), "sumula-pages-"));
  onTestFinished(() => rmSync(root, { recursive: true }));
  mkdirSync(join(root, "web/assets"), { recursive: true });
  for (const file of ["web/index.html", "web/assets/a-1.js", "web/.hidden", "outside.txt"])
    writeFileSync(join(root, file), file);
  const get = client((await listeningTable(fight, { pages: pathToFileURL(join(root, "web/")) })).url);
  const { text, headers } = await get("GET /");
  expect(text).toBe("web/index.html");
  expect(headers).toMatchObject({ "content-type": "text/html; charset=utf-8", "referrer-policy": "no-referrer" });
  expect(headers["content-security-policy"]).toMatch(/^default-src 'none'; script-src 'self';/);
  expect((await get("GET /assets/a-1.js")).headers["cache-control"]).toContain("immutable");
  expect((await get("GET /", undefined, { Range: "bytes=9-1" })).text).toBe(text);
  for (const path of [
    "/../outside.txt",
    "/%2e%2e/outside.txt",
    "/..%2foutside.txt",
    "/.hidden",
    "/assets",
    "/%00",
    "/%",
  ])
    expect([400, 404], path).toContain((await get(`GET ${path}`)).status);
});
