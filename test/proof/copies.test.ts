import { existsSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { beforeAll, expect, test } from "vitest";
import { importAdventure, moveAdventure, openAdventure, verifyAt } from "../../packages/library/src/index.ts";
import { describeOnPostgres } from "../support/postgres.ts";
import { evening, scratch, spawned, sumula } from "./records.ts";

const path = scratch();
const [source, gm, players] = [path("source.sumula"), path("gm.jsonl"), path("players.jsonl")];
const json = async (...args) => JSON.parse((await sumula([...args, "--json"])).out);
let receipt;

beforeAll(async () => {
  await sumula(["play", source, "-", "--id", "noite"], `${evening}\n${"rola 1d\n".repeat(600)}`);
  await Promise.all([
    sumula(["export", source, "--as", "gm", "--out", gm]),
    sumula(["export", source, "--as", "players", "--out", players]),
  ]);
  ({ receipt } = await json("verify", source));
});

test("an import has the same state, receipt and export; playing on abandons the seeds", async () => {
  const copy = path("imported.sumula");
  expect(await json("import", gm, copy)).toMatchObject({ ok: true, receipt });
  expect(await json("state", copy)).toEqual(await json("state", source));
  expect((await sumula(["export", copy, "--as", "gm"])).out).toBe(readFileSync(gm, "utf8"));
  const adventure = await openAdventure(copy);
  expect(await adventure.play("rola 1d", { id: "noite" })).toMatchObject({ repeated: true });
  await adventure.play("rola 1d");
  const verdict = await adventure.verify({ receipt });
  await adventure.close();
  expect(verdict).toMatchObject({ ok: true, dice: { abandoned: 601, unrevealed: 1 } });
  expect(verdict.snapshots).toBeGreaterThan(0);
  expect(verdict.unproven.map(({ code }) => code)).toContain("abandoned-seeds");
});

test("a move keeps the seeds, so that earlier dice can still be revealed", async () => {
  const copy = path("moved.sumula");
  expect(await json("move", source, copy)).toMatchObject({ ok: true, receipt });
  await sumula(["play", copy, "-"], "revela escudo");
  expect(await json("verify", copy, "--receipt", receipt)).toMatchObject({
    ok: true,
    dice: { abandoned: 0, unrevealed: 0 },
  });
});

const broken = () => {
  writeFileSync(path("cut.jsonl"), readFileSync(gm).subarray(0, -1));
  return path("cut.jsonl");
};

test("an import that is refused leaves nothing behind, and replaces nothing", async () => {
  const cut = broken();
  const [before, bytes] = [readdirSync(path()), readFileSync(source)];
  for (const [from, to, code] of [
    [players, path("new.sumula"), "players-export"],
    [cut, path("new.sumula"), "unreadable"],
    [source, path("new.sumula"), "not-an-export"],
    [path("nowhere.jsonl"), path("new.sumula"), "not-found"],
    [gm, source, "already-exists"],
  ]) {
    expect(await json("import", from, to)).toMatchObject({ ok: false, problem: { code } });
  }
  expect(readdirSync(path())).toEqual(before);
  expect(readFileSync(source).equals(bytes)).toBe(true);
});

test("the players' export verifies from standard input, against the GM's receipt", async () => {
  const { status, out } = await spawned(["verify", "-", "--receipt", receipt], readFileSync(players, "utf8"));
  expect([status, out]).toEqual([0, expect.stringMatching(/receipt matches[\s\S]*Not proved[\s\S]*table dice/)]);
});

test("--out never writes over an adventure", async () => {
  const bytes = readFileSync(source);
  symlinkSync(source, path("alias.jsonl"));
  for (const out of [source, path("alias.jsonl"), `${source}-journal`]) {
    expect((await sumula(["export", source, "--as", "gm", "--out", out])).status).toBe(2);
  }
  expect((await sumula(["export", source, "--as", "gm", "--session", "9", "--out", path("x.md")])).status).toBe(1);
  expect([readFileSync(source).equals(bytes), existsSync(path("x.md"))]).toEqual([true, false]);
});

test("export needs --as once the GM has had a character, even one that was undone", async () => {
  const file = path("plain.sumula");
  await sumula(["play", file, "-"], 'ficha Iara: F1 H1 R1 A1 PdF1\n> "owner":"gm"');
  expect((await sumula(["export", file, "--format", "md"])).status).toBe(0);
  await sumula(["play", file, "-"], "pdm Boto: F1 H1 R1 A1 PdF1\ndesfaz");
  expect(await sumula(["export", file, "--format", "md"])).toMatchObject({
    status: 2,
    out: "",
    err: expect.stringContaining("--as"),
  });
});

test("stats gives the sample size and the test", async () => {
  expect((await sumula(["stats", source])).out).toMatch(/program +60\d .*(looks fair|unusual)/);
  expect((await json("stats", source, "--as", "players")).all.hidden).toBeGreaterThan(600);
});

describeOnPostgres("copies to and from PostgreSQL", (database) => {
  test("are whole or absent", async () => {
    const url = await database();
    expect(await importAdventure(broken(), url)).toMatchObject({ ok: false });
    await expect(openAdventure(url)).rejects.toMatchObject({ trouble: { code: "not-found" } });
    expect(await moveAdventure(source, url)).toMatchObject({ ok: true, receipt });
    await expect(importAdventure(gm, url)).rejects.toMatchObject({ trouble: { code: "already-exists" } });
    expect(await moveAdventure(url, `${url}?adventure=other`)).toMatchObject({ ok: true, receipt });
    await moveAdventure(`${url}?adventure=other`, path("back.sumula"));
    expect(await verifyAt(path("back.sumula"))).toEqual(await verifyAt(source));
  });
});
