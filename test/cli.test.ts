import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { terminal } from "./support/terminal.ts";

const { sumula, spawned, json, path } = terminal();

const opening = `ficha Inácia: F3 H2 R2 A1 PdF0
pdm "Cão Ruim": F2 H1 R4 A1 PdF0
combate Inácia contra "Cão Ruim"
iniciativa Inácia[5] cão[2]
Inácia recebe FD-1
Inácia ataca cão fa[6] fd[2]
`;

async function started(name) {
  await json(["play", name, "-"], opening);
  return name;
}

test("a fight is closed, opened again, corrected and audited", async () => {
  const file = await started("again.sumula");
  const { commit } = await json(["play", file, "-"], "cão ataca inácia fa[4] fd[1]");
  expect((await sumula(["play", file, "-"], "corrige #3 [2]: era um 2")).stdout).toContain("Cão Ruim, PV: 10 → 17");
  expect(await json(["state", file])).toMatchObject({
    characters: [
      { name: "Inácia", pv: 6, pm: 10 },
      { name: "Cão Ruim", pv: 17 },
    ],
    encounter: { kind: "fight", round: 2, toAct: ["Inácia"], over: false, winners: [] },
    held: 0,
  });
  expect((await json(["state", file, "--at", `${commit}`])).characters[1].pv).toBe(10);
  expect((await json(["audit", file, "--roll", "3"])).rolls).toMatchObject([
    { number: 3, by: "Inácia", purpose: "fa", faces: [2], total: 7, source: "table" },
  ]);
  expect((await sumula(["replay", file, "--lang", "pt"])).stdout).toContain("#3 FA de Inácia: H 2 + F 3 + [2] = 7");
  expect((await json(["replay", file])).story.at(-1).text[0]).toBe("Cão Ruim attacks Inácia");
});

test.each(["pt", "en"])("the demo, in %s, shows a chase that ends in a fight, a correction and the audit", (lang) => {
  const { status, stdout } = spawned(["demo", "--lang", lang]);
  expect(status).toBe(0);
  expect(stdout).toMatch(
    lang === "pt" ? /Perseguição.*Combate.*Corrigida.*Decisões do mestre/s : /Chase.*Fight.*corrected.*Rulings/s,
  );
});

test("the demo ends with commands that work the way it was started", () => {
  expect(spawned(["demo"]).stdout).toContain("  sumula serve table.sumula\n");
  expect(spawned(["demo"], "", { npm_lifecycle_event: "start" }).stdout).toContain(
    "  npm start -- serve table.sumula\n",
  );
});

test("a dry run shows the change, and neither stores nor creates anything", async () => {
  const file = await started("dry.sumula");
  const bytes = readFileSync(path(file));
  expect((await json(["play", file, "-", "--dry-run"], "corrige #3 [1]")).changes).toMatchObject([
    { what: "pv", before: 10, after: 18 },
  ]);
  expect((await sumula(["play", file, "-", "--dry-run"], "cão ataca inácia")).stdout).toContain(
    "a die is missing (FA, Cão Ruim)",
  );
  expect(readFileSync(path(file))).toEqual(bytes);
  expect((await json(["play", "none.sumula", "-", "--dry-run"], opening)).state.characters).toHaveLength(2);
  expect(existsSync(path("none.sumula"))).toBe(false);
});

describe("a script is read as it was saved", () => {
  const typeset = opening
    .replace(/"(.*?)"/g, "“$1”")
    .replace("FD-1", "FD–1")
    .replace("contra ", "contra\u00a0")
    .replaceAll("\n", "\r\n");
  const windows = { "“": "\x93", "”": "\x94", "–": "\x96" };
  test.each([
    ["utf8-bom", Buffer.from(`\ufeff${typeset}`)],
    ["utf16", Buffer.from(`\ufeff${typeset}`, "utf16le")],
    [
      "windows-1252",
      Buffer.from(
        typeset.replace(/[“”–]/g, (mark) => windows[mark]),
        "latin1",
      ),
    ],
  ])("in %s", async (name, bytes) => {
    writeFileSync(path(`${name}.txt`), bytes);
    expect((await json(["play", `${name}.sumula`, `${name}.txt`])).state.characters).toMatchObject([
      { name: "Inácia", modifiers: [{ on: "FD", amount: -1 }] },
      { name: "Cão Ruim", pv: 10 },
    ]);
  });
});

test("a script loads the sheets that lie beside it, and warns of a near miss", async () => {
  mkdirSync(path("prep"));
  writeFileSync(path("prep/bichos.csv"), "Nome;F;H;R;A;PdF;Vantagens\nSapo;1;1;1;0;0;regenerasão\nAnta;2;0;3;1;0;\n");
  writeFileSync(path("prep/noite.txt"), "pdm de bichos.csv\n");
  const { stdout, stderr } = await sumula(["play", "beasts.sumula", "prep/noite.txt"]);
  expect(stdout).toMatch(/Sapo.*left to the table: regenerasão.*Anta/s);
  expect(stderr).toContain("Regeneração");
  expect(await json(["sheet", "-"], "Anta: F2 H0 R3 A1 PdF0; Teleporte")).toMatchObject([
    { name: "Anta", pv: 15, traits: [{ automated: true }] },
  ]);
});

describe("bad input", () => {
  test("a refusal gives the line, the cause and the fix, and no line of its script is stored", async () => {
    const file = await started("refused.sumula");
    const before = await json(["state", file]);
    const { status, stdout, stderr } = await sumula(["play", file, "-"], "Inácia perde 1 PV\n\nInácia passa", {
      LANG: "pt_BR.UTF-8",
    });
    expect({ status, stdout, stderr }).toEqual({
      status: 1,
      stdout: "",
      stderr: "Linha 3 (Inácia passa): É a vez de Cão Ruim, não de Inácia.\n",
    });
    expect(await json(["state", file])).toEqual(before);
  });

  test.each([
    [["state", "missing.sumula"], 1, "Not found"],
    [["play", "missing.sumula", "nothing.txt"], 1, "no such file"],
    [["play", "missing.sumula", "-"], 1, "not understood"],
    [["state"], 2, "missing required argument"],
    [["state", "missing.sumula", "--at", "x"], 2, "whole number"],
    [["state", "missing.sumula", "--as", "cat"], 2, "gm, players"],
    [["--lang", "pt", "stat"], 2, "comando desconhecido"],
  ])("%j ends with %i and creates nothing", async (args, wanted, words) => {
    const { status, stderr } = await sumula(args, "hello there");
    expect({ status, stderr }).toEqual({ status: wanted, stderr: expect.stringContaining(words) });
    expect(existsSync(path("missing.sumula"))).toBe(false);
  });

  test("a file that is not an adventure is left untouched", async () => {
    writeFileSync(path("notes.txt"), opening);
    expect((await sumula(["play", "notes.txt", "-"], "rola 1d")).stderr).toContain("not a Súmula adventure");
    expect(readFileSync(path("notes.txt"), "utf8")).toBe(opening);
  });

  test("control characters in names, narration and reasons never reach the terminal", async () => {
    const evil = "\x1b[2J\x9b\x07";
    const script = `ficha "Ze${evil}": F1 H1 R1 A1 PdF1\n> oi ${evil}\nsessão ${evil}\nrola 1d\ncontesta #1: ${evil}`;
    const calls = [
      ["play", "evil.sumula", "-"],
      ["state", "evil.sumula"],
      ["replay", "evil.sumula"],
      ["replay", "evil.sumula", "--json"],
      ["audit", "evil.sumula"],
    ];
    const shown = [];
    for (const args of calls) shown.push(await sumula(args, script));
    shown.push(await sumula(["play", "evil.sumula", "-"], `${evil} passa`));
    expect(shown.map(({ status }) => status)).toEqual([0, 0, 0, 0, 0, 1]);
    expect(shown.map(({ stdout, stderr }) => stdout + stderr).join("")).not.toMatch(/[^\P{Cc}\n]/u);
  });
});

test("colour is off in a pipe, and NO_COLOR wins over FORCE_COLOR", async () => {
  const file = await started("colour.sumula");
  const isColoured = (env) => spawned(["state", file], "", env).stdout.includes("\x1b[");
  expect([{}, { FORCE_COLOR: "1" }, { FORCE_COLOR: "1", NO_COLOR: "1" }].map(isColoured)).toEqual([false, true, false]);
});

test("the process exits with the status of the command", () => {
  const calls = [["--version"], ["state", "missing.sumula"], ["state"]];
  expect(calls.map((args) => spawned(args).status)).toEqual([0, 1, 2]);
});
