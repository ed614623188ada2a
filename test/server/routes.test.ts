import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { describe, expect, test, vi } from "vitest";
import * as z from "zod";
import { client, follow, open } from "../support/http.mjs";
import { fight, listeningTable, party, table, until } from "./table.ts";

const everybody = ["gm", "player", "spectator"];
const commanders = ["gm", "player"];

/** Who may call each route, and a call that is in order once the GM has played `first`. */
const walk = ({ ids, spare }) => ({
  "POST /api/commands": [commanders, { body: { command: { type: "Dispute", roll: 1 } } }],
  "POST /api/lines": [commanders, { body: { lines: "contesta #2" } }],
  "POST /api/preview": [commanders, { body: { lines: "Iara ataca Urso" } }],
  "POST /api/odds": [
    commanders,
    { body: { command: { type: "Attack", character: ids.Iara, stat: "F", targets: [ids.Urso] } } },
  ],
  "GET /api/me": [everybody],
  "GET /api/state": [everybody],
  "GET /api/options": [everybody],
  "GET /api/entries": [everybody],
  "POST /api/sheet-reading": [commanders, { body: { sheet: { name: "Zé", F: 1, H: 1, R: 1, A: 1, PdF: 1 } } }],
  "GET /api/packs": [["gm"]],
  "POST /api/packs": [["gm"], { body: { add: { name: "Casa" } }, first: "fim" }],
  "GET /api/packs/{name}": [["gm"], { fill: "Casa" }],
  "GET /api/story": [everybody],
  "GET /api/audit": [everybody],
  "GET /api/sessions": [everybody],
  "GET /api/sessions/{number}": [everybody, { fill: 0 }],
  "GET /api/statistics": [everybody],
  "GET /api/series": [everybody],
  "GET /api/receipt": [everybody],
  "GET /api/chain": [everybody],
  "GET /api/verify": [everybody],
  "GET /api/events": [everybody],
  "GET /api/exports/{format}": [everybody, { fill: "csv" }],
  "GET /api/held": [["gm"]],
  "GET /api/actions/{number}": [["gm"], { fill: 1 }],
  "GET /api/links": [["gm"]],
  "POST /api/links": [["gm"], { body: { role: "spectator" } }],
  "PATCH /api/links/{id}": [["gm"], { fill: spare, body: { name: "TV" } }],
  "DELETE /api/links/{id}": [["gm"], { fill: spare }],
});

const operationsOf = ({ paths }) =>
  Object.entries(paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, operation]) => [`${method.toUpperCase()} ${path}`, operation]),
  );

const checkers = {};

/** Builds a checker from the published document alone. That is slow, so each is built once. */
function checkerOf(document, { $ref }) {
  const text = () => JSON.stringify({ $ref, $defs: document.components.schemas });
  checkers[$ref] ??= z.fromJSONSchema(JSON.parse(text().replaceAll("#/components/schemas/", "#/$defs/")));
  return checkers[$ref];
}

test.each([...everybody, "nobody", "a wrong token", "a revoked link"])("every route, called by %s", async (role) => {
  const { url, tokens, ids, invite, gm } = await listeningTable();
  const revoked = await invite({ role: "gm" });
  await gm(`DELETE /api/links/${revoked.link.id}`);
  const token = { ...tokens, "a wrong token": "x".repeat(32), "a revoked link": revoked.token }[role];
  const calls = walk({ ids, spare: (await invite({ role: "spectator" })).link.id });
  const { body: document } = await client(url)("GET /openapi.json");
  const operations = operationsOf(document);
  expect(operations.map(([route]) => route).sort()).toEqual(Object.keys(calls).sort());

  for (const [route, { responses, requestBody }] of operations) {
    const [allowed, { fill, body, first } = {}] = calls[route];
    if (first) await gm("POST /api/lines", { lines: first });
    const [success] = Object.keys(responses);
    const status = allowed.includes(role) ? Number(success) : everybody.includes(role) ? 403 : 401;
    if (body) checkerOf(document, requestBody.content["application/json"].schema).parse(body);
    if (route === "GET /api/events" && status === 200) {
      const stream = await open(url, token, route);
      expect([stream.statusCode, stream.headers["content-type"]]).toEqual([200, "text/event-stream; charset=utf-8"]);
      stream.destroy();
      const events = [];
      const onEvent = ({ event, id, data }) => events.push({ ...(event ? { event } : { id }), data: JSON.parse(data) });
      const { close } = await follow(url, token, { onEvent });
      await until(() => expect(events.at(-1)?.event).toBe("ready"));
      close();
      for (const event of events) checkerOf(document, responses[200].content["text/event-stream"].schema).parse(event);
      continue;
    }
    const answer = await client(url, token)(route.replace(/\{\w+\}/, fill), body);
    expect([route, answer.status]).toEqual([route, status]);
    if (status === 204) continue;
    const { schema } = (responses[status] ?? responses.default).content[answer.headers["content-type"].split(";")[0]];
    if (schema) checkerOf(document, schema).parse(answer.body);
  }
});

test("the manual lists every route, and who may call it", () => {
  const manual = readFileSync(new URL("../../docs/api.md", import.meta.url), "utf8");
  const who = { "any link": everybody, "GM, player": commanders, GM: ["gm"] };
  const listed = [...manual.matchAll(/^\| `(\w+ \/api\/[^`]+)` \| ([^|]+) \|/gm)];
  expect(Object.fromEntries(listed.map(([, route, may]) => [route, who[may]]))).toEqual(
    Object.fromEntries(Object.entries(walk({ ids: {} })).map(([route, [may]]) => [route, may])),
  );
});

describe("commands", () => {
  test("a retried id gets the first answer, and is stored once", async () => {
    const { player, adventure } = await table();
    const sent = { lines: "Iara ataca Urso", id: "tap-1", expected: await adventure.head() };
    const answers = await Promise.all([1, 2, 3].map(() => player("POST /api/lines", sent)));
    const [first, ...repeats] = answers.map(({ body }) => body).sort((a, b) => !!a.repeated - !!b.repeated);
    expect(repeats).toEqual([0, 1].map(() => ({ ...first, repeated: true })));
    expect([first.head, await adventure.head()]).toEqual([sent.expected + 1, sent.expected + 1]);
    expect(first.receipt).toBe(await adventure.receipt());
  });

  test("a player who has stored too much is refused for a while, and the others play on", async () => {
    const { player, gm } = await table();
    let answer;
    for (let count = 0; count < 10 && answer?.status !== 429; count++)
      answer = await player("POST /api/lines", { lines: "Iara rola 1d".padEnd(900_000) });
    expect(answer.body).toMatchObject({ code: "too-much-stored" });
    expect((await gm("POST /api/lines", { lines: "rola 1d" })).status).toBe(200);
  });

  test("a stale expected number is 409, and stores nothing", async () => {
    const { gm, adventure } = await table();
    const head = await adventure.head();
    const { status, headers, body } = await gm("POST /api/lines", { lines: "Iara passa", expected: head - 1 });
    expect([status, headers["content-type"]]).toEqual([409, "application/problem+json"]);
    expect(body).toMatchObject({ code: "conflict", expected: head - 1, actual: head });
    expect(await adventure.head()).toBe(head);
  });

  test("a refusal has its code, its facts, its line and the caller's language", async () => {
    const { gm } = await table();
    const refused = (query, headers) => gm(`POST /api/lines${query}`, { lines: "> A chuva.\nUrso passa" }, headers);
    const { body: english } = await refused("");
    const { body: portuguese } = await refused("", { "Accept-Language": "fr, en;q=0.2, pt-BR;q=0.8" });
    expect(english).toMatchObject({ status: 422, code: "not-your-turn", name: "Urso", toAct: ["Iara"], line: 2 });
    expect([english.detail, portuguese.detail]).toEqual([expect.stringMatching(/turn/), expect.stringMatching(/vez/)]);
    expect((await refused("?lang=pt", { "Accept-Language": "en" })).body).toEqual(portuguese);
  });

  test("a nonce reaches the die, and is ignored by a command that rolls none", async () => {
    const { player, ids } = await table();
    const attack = { type: "Attack", character: ids.Iara, stat: "F", targets: [ids.Urso] };
    const { body } = await player("POST /api/commands", { command: attack, nonce: "abc" });
    expect(body.commits[0].dice).toMatchObject([{ source: "program", nonce: "abc" }]);
    const dispute = await player("POST /api/commands", { command: { type: "Dispute", roll: 1 }, nonce: "abc" });
    expect(dispute.body.commits[0].by).toEqual({ role: "player", name: "Bia" });
  });

  test.each([
    ["Caíque passa", "not-your-character"],
    ["corrige #1 [1]", "not-allowed"],
    ["Iara recupera 3 PV", "not-allowed"],
    ["Iara ataca Urso fa[6]", "table-dice-not-allowed"],
    ["Iara rola 1d\nIara passa", "one-line"],
  ])("a player may not send %j", async (lines, code) => {
    const { player, adventure } = await table();
    const head = await adventure.head();
    expect((await player("POST /api/lines", { lines })).body).toMatchObject({ status: 403, code });
    expect(await adventure.head()).toBe(head);
  });

  test("the GM's permission lets a player give table dice", async () => {
    const { gm, player, link } = await table();
    await gm(`PATCH /api/links/${link.id}`, { tableDice: true });
    const { body } = await player("POST /api/lines", { lines: "Iara ataca Urso fa[6]" });
    expect(body.commits[0].dice).toMatchObject([{ source: "table", faces: [6] }]);
  });

  test("the GM's preview shows the changes and stores nothing", async () => {
    const { gm, adventure } = await table();
    const head = await adventure.head();
    const { body } = await gm("POST /api/preview", { lines: "Iara ataca Urso fa[4] fd[1]" });
    expect(body.changes).toContainEqual({ what: "pv", name: "Urso", before: 30, after: 25 });
    expect(await adventure.head()).toBe(head);
  });

  test.each([
    ["POST /api/lines", "{", 400, "not-json"],
    ["POST /api/lines", "", 400, "not-json"],
    ["POST /api/lines", Buffer.from('{"lines":"> Caíque"}', "latin1"), 400, "not-json"],
    ["POST /api/lines", "null", 400, "bad-request"],
    ["POST /api/lines", { lines: "Iara passa", sender: { role: "gm" } }, 400, "bad-request"],
    ["POST /api/lines", { lines: "Iara passa", id: "a/b" }, 400, "bad-request"],
    ["POST /api/commands", { command: { type: "Dance" } }, 400, "invalid-command"],
    ["POST /api/commands", { command: { type: { toString: 1 } }, nonce: "a" }, 400, "invalid-command"],
    ["POST /api/preview", {}, 400, "bad-request"],
    ["GET /api/state?at=-1", undefined, 400, "bad-request"],
    ["GET /api/state?at=999", undefined, 404, "no-such-commit"],
    ["GET /api/story?at=999&last=1", undefined, 404, "no-such-commit"],
    ["GET /api/audit?at=999", undefined, 404, "no-such-commit"],
    ["GET /api/chain?after=999", undefined, 404, "no-such-commit"],
    ["GET /api/events?after=999", undefined, 404, "no-such-commit"],
    ["GET /api/story?session=9", undefined, 404, "no-such-session"],
    ["GET /api/exports/csv?session=9", undefined, 404, "no-such-session"],
    ["GET /api/exports/pdf", undefined, 400, "bad-request"],
    ["GET /api/actions/99", undefined, 422, "no-such-action"],
    ["GET /api/adventures", undefined, 404, "no-such-route"],
    ["PUT /api/state", undefined, 404, "no-such-route"],
  ])("%s with %j is %i %s", async (route, body, status, code) => {
    const { gm } = await table();
    expect(await gm(route, body)).toMatchObject({ status, body: { status, code } });
  });
});

describe("readings", () => {
  test("the state at a commit is what it was then", async () => {
    const { gm } = await table();
    const { body: before } = await gm("GET /api/state");
    await gm("POST /api/lines", { lines: "Iara ataca Urso fa[4] fd[1]" });
    expect((await gm("GET /api/state")).body).not.toEqual(before);
    expect((await gm(`GET /api/state?at=${before.head}`)).body).toEqual(before);
  });

  test("options are for the caller's characters, and each one is accepted", async () => {
    const { gm, player, spectator, ids } = await table(fight.replace("PdF1", "PdF1; Arena; Invisibilidade"));
    const [ofGm, ofPlayer] = [(await gm("GET /api/options")).body, (await player("GET /api/options")).body];
    const entries = ({ characters }) => characters[0].options.map(({ entry }) => entry);
    expect(ofGm.characters.map(({ name }) => name)).toEqual(["Iara", "Caíque", "Urso"]);
    expect(ofGm.characters[0].options[0].odds).toMatchObject({ kind: "attack" });
    expect(ofPlayer.characters.map(({ name }) => name)).toEqual(["Iara"]);
    expect(entries(ofGm).filter((entry) => !entries(ofPlayer).includes(entry))).toEqual(["arena"]);
    for (const { command } of ofPlayer.characters[0].options)
      expect((await player("POST /api/preview", { command })).status).toBe(200);
    expect((await player(`GET /api/options?character=${ids.Urso}`)).status).toBe(403);
    expect((await player("GET /api/options?override=extra")).status).toBe(403);
    const [extra] = (await gm(`GET /api/options?character=${ids.Urso}&override=extra`)).body.characters;
    expect(extra.options[0].command).toMatchObject({ type: "Attack", overrides: { extra: true } });
    expect((await spectator("GET /api/options")).body.characters).toEqual([]);
  });

  test("held actions come as lines, with the reason", async () => {
    const { gm } = await table(`${fight}\nIara passa\nCaíque ataca Urso fa[3] fd[2]\nanula @6`);
    expect((await gm("GET /api/held?lang=pt")).body).toMatchObject({
      actions: [{ action: 7, line: expect.stringMatching(/^Caíque ataca Urso/) }],
      because: { code: "not-your-turn", detail: expect.stringContaining("Iara") },
    });
  });

  test("an action's line still names somebody who has been retired", async () => {
    const { gm } = await table(`${party}\nUrso perde 2 PV\naposenta Urso`);
    expect((await gm("GET /api/actions/4?lang=pt")).body.line).toBe("Urso perde 2 PV");
  });

  test("the series follows the timeline that stands", async () => {
    const { gm, player, ids } = await table(`${fight}\nIara ataca Urso fa[4] fd[1]\ncorrige #4 [2]\nfim\n> Depois.`);
    const { points } = (await gm("GET /api/series")).body;
    expect(points.map(({ pv }) => pv[ids.Urso])).toEqual([30, 30, 27, 27]);
    expect((await player("GET /api/series")).body.points[2].pv).toEqual({ [ids.Iara]: 15, [ids.Caíque]: 10 });
  });

  test("the chain leads from any commit to the receipt", async () => {
    const { spectator } = await table();
    const { previous, commits } = (await spectator("GET /api/chain?after=2")).body;
    const sha256 = (text) => createHash("sha256").update(text).digest("hex");
    const last = commits.reduce((hash, commit) => sha256(`${hash}\n${commit.public}\n${commit.privateHash}`), previous);
    expect((await spectator("GET /api/receipt")).body.receipt).toMatch(new RegExp(`-6-${last.slice(0, 40)}$`));
  });

  test("the story can be cut to its last passages", async () => {
    const { gm } = await table();
    const { passages } = (await gm("GET /api/story")).body;
    expect((await gm("GET /api/story?last=2")).body.passages).toEqual(passages.slice(-2));
  });

  test("the end of an audit keeps an earlier roll that is still disputed", async () => {
    const { gm } = await table(`${"rola 1d\n".repeat(5)}contesta #2\ncorrige #3 [1]\ncorrige #4 [1]`);
    const { rolls, rulings } = (await gm("GET /api/audit?last=1")).body;
    expect(rolls.map(({ number }) => number)).toEqual([2, 5]);
    expect(rulings.map(({ roll }) => roll)).toEqual([4]);
  });

  test("an export that fails half way is cut off, so that it cannot be taken for whole", async () => {
    const { gm, adventure, errors } = await listeningTable();
    const failure = new Error("The disk failed");
    vi.spyOn(adventure, "export").mockImplementation(async function* () {
      yield* ["a".repeat(100_000), "b"];
      throw failure;
    });
    await expect(gm("GET /api/exports/csv")).rejects.toMatchObject({ code: "ECONNRESET" });
    expect(errors.splice(0)).toEqual([failure]);
  });

  test("a long export is the library's, byte for byte", async () => {
    const { gm, adventure } = await listeningTable(`${party}\n${`> ${"ç".repeat(9000)}\n`.repeat(30)}`);
    let whole = "";
    for await (const piece of adventure.export("jsonl", { as: "gm" })) whole += piece;
    const { text, headers } = await gm("GET /api/exports/jsonl");
    expect(text === whole).toBe(true);
    expect(headers["content-disposition"]).toBe('attachment; filename="sumula-gm.jsonl"');
  });
});
