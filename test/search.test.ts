import { collect } from "@sumula/journal";
import { describe, expect, test } from "vitest";
import { exported, scratch, sumula } from "./proof/records.ts";
import { game } from "./support/game.ts";

const path = scratch();

const script = `
  ficha Lia: F3 H2 R9 A0 PdF0
  ficha Liana: F1 H1 R9 A0 PdF0
  sessão A ponte
  pdm 2x Rato: F2 H1 R1 A1 PdF0
  combate Lia contra Rato 1
  iniciativa Lia[1] Rato 1[6]
  Rato 1 ataca Lia fa[4] fd[1]
  Lia ataca Rato 1 fa[6] fd[1]
  sessão O porão
  > A porta range.
  Liana testa H [2]
  Lia testa H [3]
  corrige #8 [1]: o dado caiu da mesa`;

describe("a search", async () => {
  const { adventure } = await game(script);
  const actions = async (options) => (await collect(adventure.story(options))).map((one) => one.action ?? one.title);
  const rolls = async (options) => (await adventure.audit(options)).rolls.map(({ number }) => number);

  test.each([
    [{ character: "liana" }, [2, "O porão", 9], [7]],
    [{ character: "Lia", purpose: "fa" }, ["A ponte", 7], [5]],
    [{ character: "Rato", purpose: "fd" }, ["A ponte", 7], [6]],
    [{ purpose: "test", last: 1 }, [10], [8]],
    [{ character: "Lia", session: "o porao" }, ["O porão", 10], [8]],
    [{ text: "PORTA" }, ["O porão", 8], []],
    [{ text: "caiu da mesa" }, [], [8]],
    [{ session: 0 }, [1, 2], []],
    [{ character: "Ninguém" }, [], []],
  ])("for %j", async (options, told, audited) => {
    expect([await actions(options), await rolls(options)]).toEqual([told, audited]);
  });

  test("has the rulings that touched the rolls that it finds, and no others", async () => {
    expect((await adventure.audit({ character: "Lia" })).rulings).toMatchObject([{ roll: 8 }]);
    expect((await adventure.audit({ character: "Liana" })).rulings).toEqual([]);
  });

  test("by a player finds nothing that is secret", async () => {
    const { adventure } = await game("escudo\npdm Sombra: F1 H1 R1 A1 PdF0\nSombra testa H [1]");
    for (const search of [{ character: "Sombra" }, { text: "Sombra" }]) {
      expect(await collect(adventure.story(search))).not.toEqual([]);
      expect(await collect(adventure.story({ ...search, as: "players" }))).toEqual([]);
      expect((await adventure.audit({ ...search, as: "players" })).rolls).toEqual([]);
    }
  });
});

test("the command line takes a kind of roll in either language, and names the kinds", async () => {
  await sumula(["play", path("a.sumula"), "-"], script);
  const found = await sumula(["audit", path("a.sumula"), "--purpose", "Teste", "--character", "Liana", "--json"]);
  expect(JSON.parse(found.out).rolls).toMatchObject([{ number: 7 }]);
  expect((await sumula(["replay", path("a.sumula"), "--text", "porta"])).out).toContain("A porta range.");
  expect(await sumula(["replay", path("a.sumula"), "--purpose", "sorte"])).toMatchObject({
    status: 1,
    err: expect.stringContaining("initiative, FA, FD, dodge"),
  });
});

test("a session's summary has its encounters, the damage and a receipt of its end", async () => {
  const { adventure } = await game(script);
  expect((await adventure.sessions()).map(({ title }) => title)).toEqual(["", "A ponte", "O porão"]);
  const summary = await adventure.summary({ session: 1 });
  // The rat's FA 7 meets FD 3. Lia's critical FA 14 meets FD 3, and the rat has 5 PV.
  expect(summary).toMatchObject({
    actions: 5,
    encounters: [{ kind: "fight", action: 4, sides: [["Lia"], ["Rato 1"]] }],
    characters: [
      { name: "Lia", dealt: 5, taken: 4, criticals: 1 },
      { name: "Rato 1", dealt: 4, taken: 5, criticals: 0 },
    ],
    rulings: 0,
  });
  expect((await adventure.summary({ session: 1, as: "players" })).characters[0]).toMatchObject({ dealt: 11, taken: 4 });
  const next = (await collect(adventure.commits())).findLast(({ events }) => events[0].type === "SessionStarted");
  expect(await adventure.verify({ receipt: summary.receipt })).toMatchObject({ ok: true, vouched: next.n - 1 });
  expect(await adventure.summary()).toMatchObject({ number: 2, rulings: 1, receipt: await adventure.receipt() });
  expect(await exported(adventure, "md", { as: "gm", session: 0 })).not.toContain("Rato");
});
