import { freshDiceLines, plainText } from "@sumula/wording";
import fc from "fast-check";
import Papa from "papaparse";
import { expect, test } from "vitest";
import { withoutIds } from "../../packages/cli/src/game/state.ts";
import { explain, openAdventure } from "../../packages/library/src/index.ts";
import { DiceCounter } from "../../packages/projections/src/statistics/statistics.ts";
import { game } from "../support/game.ts";
import { forAll, plans, randomGame } from "../support/random-game.ts";
import { evening, exported } from "./records.ts";

async function replayed(script) {
  const adventure = await openAdventure();
  const result = await adventure.play(script);
  if (!result.ok) throw new Error(`${script.split("\n")[result.line - 1]}: ${explain(result.problem, "en")}`);
  return adventure;
}

const stateOf = async (adventure) => withoutIds(await adventure.state());

test("a script gives the same state, settings, session and open disputes included", async () => {
  const { adventure } = await game(`${evening}\ncontesta #4\nsessão A volta`);
  const copy = await replayed(await exported(adventure, "script", { as: "gm" }));
  expect(await stateOf(copy)).toEqual(await stateOf(adventure));
  expect((await copy.audit()).rolls.map(({ secret }) => secret)).toEqual(
    (await adventure.audit()).rolls.map(({ secret }) => secret),
  );
});

test("so does one that stops at a roll that is due", async () => {
  const table = await game("regras morte\nficha Iara: F1 H1 R3 A1 PdF1\nIara perde 10 PV");
  const sheet = { name: "Iara", F: 1, H: 1, R: 1, A: 1, PdF: 1 };
  await table.adventure.send({ type: "ChangeSheet", character: (await table.character("Iara")).id, sheet });
  await table.play("> Todos prendem o fôlego.");
  const copy = await replayed(await exported(table.adventure, "script", { as: "gm" }));
  expect(await stateOf(copy)).toEqual({
    ...(await stateOf(table.adventure)),
    due: { by: "Iara", purpose: "death", count: 1 },
  });
});

test("the page flags an action that was declared again", async () => {
  const { adventure } = await game("rola 1d teste[1]\ndesfaz\nrola 1d teste[6]");
  expect(await exported(adventure, "html", { as: "players" })).toContain("declared again");
});

test("the same state comes from the script of any random game, but for held actions and the numbers of disputed rolls", async () => {
  await forAll(20, [plans(55), fc.constantFrom("pt", "en")], async (plan, lang) => {
    const adventure = await randomGame(plan, { traits: plan.seed % 3 === 0 ? "alpha" : true });
    const script = await exported(adventure, "script", { as: "gm", lang });
    const [before, after] = [await stateOf(adventure), await stateOf(await replayed(script))];
    expect(after).toEqual({ ...before, held: 0, heldActions: [], heldBecause: null, disputes: after.disputes });
    expect(script.match(/^# @/gm) ?? []).toHaveLength(before.held);
    await replayed(await exported(adventure, "script", { as: "players", lang }));
  });
});

test("the csv, the statistics and the page agree with the audit", async () => {
  await forAll(20, [plans(60), fc.constantFrom("gm", "players")], async (plan, as) => {
    const adventure = await randomGame(plan);
    const { rolls, spent, redeclared } = await adventure.audit({ as });
    const { data } = Papa.parse(await exported(adventure, "csv", { as }), { header: true, skipEmptyLines: true });
    expect(data.map(({ roll, by, faces, total, status }) => [roll, by, faces, total, status === "stands"])).toEqual(
      rolls.map((roll) => [
        `${roll.number}`,
        roll.by ?? "",
        roll.faces?.join(" ") ?? "",
        `${roll.total ?? ""}`,
        roll.status === "standing",
      ]),
    );
    const page = (await exported(adventure, "html", { as })).replace(/<[^>]*>/g, "");
    expect(page.match(/^Action @.* declared again.*/gm) ?? []).toEqual(
      freshDiceLines({ spent: [], redeclared }, "en").map(plainText),
    );
    const counter = new DiceCounter();
    for (const roll of rolls) counter.add(roll);
    for (const die of spent.flatMap(({ dice }) => dice)) counter.addSpent(die);
    expect(await adventure.statistics({ as })).toEqual(counter.finish());
  });
});

test("statistics keep table, program and struck-out dice apart, and secret faces from players", async () => {
  const table = await game(
    "ficha Iara: F1 H1 R1 A1 PdF1\nIara rola 2d teste[1 1]\ncorrige #1 [2 6]\nIara rola 1d teste[3]\ndesfaz",
  );
  await table.play("dados digitais\nIara rola 40d\nescudo\nrola 5d");
  const { rollers, all } = await table.adventure.statistics();
  expect(rollers[0]).toMatchObject({
    name: "Iara",
    table: { counts: [0, 1, 0, 0, 0, 1], verdict: "too-few" },
    struckOut: { counts: [2, 0, 1, 0, 0, 0] },
    program: { dice: 40 },
  });
  expect(all).toMatchObject({ program: { dice: 45 }, hidden: 0 });
  expect((await table.adventure.statistics({ as: "players" })).all).toMatchObject({ program: { dice: 40 }, hidden: 1 });
});

test("a session picks its own rolls and story", async () => {
  const { adventure } = await game("sessão Um\n> primeira\nrola 1d teste[1]\nsessão Dois\n> segunda\nrola 1d teste[2]");
  for (const format of ["md", "html"]) {
    const text = await exported(adventure, format, { as: "gm", session: "dois" });
    expect([text.includes("primeira"), text.includes("segunda")]).toEqual([false, true]);
  }
  expect((await exported(adventure, "csv", { as: "gm", session: 2 })).match(/^\d+(?=,)/gm)).toEqual(["2"]);
  expect(await exported(adventure, "script", { as: "gm", session: 1 })).not.toMatch(/Dois|segunda/);
});

async function hostile() {
  const { adventure } = await game();
  const ids = [];
  for (const name of ["=SOMA(1;2)", "<img src=x onerror=a()>", '@todos,+1;-2"']) {
    ids.push(crypto.randomUUID());
    const sheet = { name, F: 1, H: 1, R: 1, A: 1, PdF: 1 };
    expect(await adventure.send({ type: "AddCharacters", owner: "player", sheet, ids: ids.slice(-1) })).toMatchObject({
      ok: true,
    });
  }
  const text = "# t\n\n</style><script>a()</script> [x](https://a.example) *b* \u001b[2J\u202e @everyone";
  for (const command of [
    { type: "StartSession", title: text },
    { type: "Narrate", text },
    { type: "StartFight", sides: [ids.slice(0, 1), ids.slice(1)] },
    { type: "RollInitiative", pace: "whole", dice: ids.map((by) => ({ by, purpose: "initiative", faces: [2] })) },
    { type: "CorrectRoll", roll: 1, faces: [6], reason: `=1+1;=2,=3 ${text}` },
  ]) {
    expect(await adventure.send(command)).toMatchObject({ ok: true });
  }
  return adventure;
}

test.each([
  ["pt", ";"],
  ["en", ","],
])("no cell of a csv in %s is a formula, at either delimiter", async (lang, own) => {
  const text = await exported(await hostile(), "csv", { as: "gm", lang });
  expect(text.startsWith("\ufeff")).toBe(true);
  const rowsAt = (delimiter) => Papa.parse(text, { delimiter, skipEmptyLines: true }).data;
  expect(rowsAt(own).map(({ length }) => length)).toEqual([16, 16, 16, 16]);
  expect(rowsAt(own)[1][3]).toMatch(/^'=SOMA/);
  expect([...rowsAt(";"), ...rowsAt(",")].flat().filter((cell) => /^\s*[=+\-@]/.test(cell))).toEqual([]);
});

test("users' text is no markup in Markdown or HTML", async () => {
  const adventure = await hostile();
  const [md, html] = [await exported(adventure, "md", { as: "gm" }), await exported(adventure, "html", { as: "gm" })];
  expect(md).toContain("\\<script\\>");
  expect(md).not.toMatch(/(?<!\\)(<|\]\(|:\/\/|\*b)|@everyone|^(> )?# t/m);
  expect(html).toContain("&#60;script&#62;");
  expect(html).not.toMatch(/<(script|img|link)|url\(/);
  expect(html.match(/<\/style>/g)).toHaveLength(1);
  for (const mark of ["\u001b", "\u202e"]) expect(md + html).not.toContain(mark);
});

test("the page has PV and gap charts, each dispute with before and after, and the receipt", async () => {
  const { adventure } = await game(`${evening}\nfim\nperseguição Iara atrás de Capelobo; distância 9\niniciativa`);
  const [gm, players] = await Promise.all(["gm", "players"].map((as) => exported(adventure, "html", { as })));
  const charts = (page) => [...page.matchAll(/aria-label="([^:]*):/g)].map(([, title]) => title);
  expect(charts(gm)).toEqual(["Iara · PV", "Capelobo · PV", "Gap"]);
  expect(charts(players)).toEqual(["Iara · PV", "Gap"]);
  const text = players.replace(/<[^>]*>/g, "");
  for (const said of ["caiu torto", "#3, total: 7 → 10", await adventure.receipt()]) expect(text).toContain(said);
});
