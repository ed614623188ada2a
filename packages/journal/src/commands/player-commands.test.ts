import { describe, expect, test } from "vitest";
import { game } from "../../../../test/support/game.ts";

async function duel(more = "", traits = "Aparência Inofensiva") {
  const table = await game(`
    ficha Lia: F3 H2 R9 A0 PdF0; ${traits}
    ficha Bento: F1 H1 R9 A0 PdF0
    pdm Troll: F3 H1 R9 A1 PdF0
    combate Lia, Bento contra Troll
    iniciativa Lia[6] Troll[3] Bento[1]
    dados digitais
    ${more}`);
  const [lia, bento] = (await table.state()).characters.map(({ id }) => id);
  const sentBy = (id) => (line, more) =>
    table.adventure.play(line, { sender: { role: "player", name: "", characters: [id], ...more } });
  return { ...table, byLia: sentBy(lia), byBento: sentBy(bento) };
}

describe("a power of the table", () => {
  test.each(["Lia usa Rede em Troll", "Lia ataca Troll com Rede", "Lia lança Rede em Troll", "Lia ativa Rede"])(
    "that was not taught gets the answer of one that does not exist: %s",
    async (line) => {
      const [secret, none] = [await duel("golpe Rede: 0 PM; FA H+1d"), await duel()];
      const answer = await none.byLia(line);
      expect(answer.ok).toBe(false);
      expect(await secret.byLia(line)).toEqual(answer);
    },
  );

  test("can be used once the sheet lists it", async () => {
    const { byLia } = await duel("golpe Rede: 0 PM; FA H+1d", "Rede");
    expect(await byLia("Lia usa Rede em Troll")).toMatchObject({ ok: true });
  });

  test("is not taught by a trait whose name contains its name", async () => {
    const { byLia } = await duel("golpe Raio: 0 PM; FA H+1d", "Sentidos Especiais (visão de raio X)");
    expect(await byLia("Lia usa Raio em Troll")).toMatchObject({ ok: false });
  });
});

describe("disputes", () => {
  test("of one link stop at 20 that await a ruling, whatever the others have", async () => {
    const { adventure } = await duel(Array(25).fill("Lia rola 1d").join("\n"));
    let id = 0;
    const dispute = (characters, roll) =>
      adventure.play(`contesta #${roll}`, { id: `d${id++}`, sender: { role: "player", name: "", characters } });
    const [lia, bento] = (await adventure.state()).characters.map(({ id }) => [id]);
    for (let roll = 1; roll <= 20; roll++) expect(await dispute(lia, roll)).toMatchObject({ ok: true });
    expect(await dispute(lia, 21)).toMatchObject({ problem: { code: "over-limit", limit: "disputes" } });
    expect(await dispute(bento, 22)).toMatchObject({ ok: true });
    await adventure.play("mantém #1");
    expect(await dispute(lia, 21)).toMatchObject({ ok: true });
  });

  test("have a reason of at most 500 characters", async () => {
    const { byLia } = await duel();
    expect(await byLia(`contesta #1: ${"a".repeat(501)}`)).toMatchObject({ problem: { limit: "reason" } });
    expect(await byLia(`contesta #1: ${"a".repeat(500)}`)).toMatchObject({ ok: true });
  });
});

test.each(["Lia rola 2000d", "Lia testa H"])("with physical dice, %s does not make the table wait", async (line) => {
  const { byLia, state } = await duel("dados físicos");
  expect(await byLia(line, { tableDice: true })).toMatchObject({ problem: { code: "die-missing" } });
  expect((await state()).due).toBeNull();
  expect(await byLia("Lia rola 2d [3,4]", { tableDice: true })).toMatchObject({ ok: true });
});
