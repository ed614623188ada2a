import { describe, expect, test } from "vitest";
import { duel, woods } from "../../../../test/support/cast.ts";
import { game } from "../../../../test/support/game.ts";
import { scenes } from "../../../../test/support/scenes.ts";

describe("points", () => {
  scenes({
    "a loss or a gain may be rolled, and is never below 0": `${woods()}
      Iara perde 1d+2 PV dano[3] => Iara 10 PV
      Iara recupera 2d PVs dano[1 2] => Iara 13 PV
      Iara perde 1d-4 PM dano[1] => Iara 15 PM
      Iara perde 1dPM dano[2] => Iara 13 PM`,
    "spending is refused to one who has less": `${woods()}
      Iara gasta 15 PMs => Iara 0 PM
      Iara gasta 1 PM => refused too-few-points
      Iara gasta -2 PM => refused line-expected
      Iara gasta 1d PV => refused fixed-amount
      Iara ganha 3 PE
      Iara gasta 4 PEs => refused too-few-points
      Iara gasta 2 PE => Iara 1 PE
      Iara perde 5 PE => Iara 0 PE`,
    "temporary PV are lost first, do not add up, and end with a rest": `${duel()}
      Iara ganha 5 PV temporários
      Iara gains 3 temporary PV => Iara 5 temporary; Iara 15 PV
      Urso ataca Iara; extra; dano 4 fa[1] fd[1] => Iara 1 temporary; Iara 15 PV
      Iara perde 3 PV => Iara 0 temporary; Iara 13 PV
      Iara ganha 9 PV temporários
      fim => Iara 9 temporary
      descanso 2 horas => Iara 0 temporary`,
  });

  test("a player may spend PE, and nothing else", async () => {
    const table = await game(`${woods()}\nIara ganha 2 PE`);
    const sender = { role: "player", characters: [(await table.character("Iara")).id] };
    const accepted = [];
    for (const line of ["Iara gasta 1 PE", "Iara ganha 1 PE", "Iara gasta 1 PM"])
      accepted.push((await table.adventure.play(line, { sender })).ok);
    expect([accepted, (await table.character("Iara")).pe]).toEqual([[true, false, false], 1]);
  });
});

describe("ajusta", () => {
  const traitsOf = async (table) => (await table.character("Iara")).traits.map(({ text }) => text);

  test("changes what it names and keeps the rest", async () => {
    const table = await game(woods({ iara: "Fúria, Arena (mata), Boa Fama" }));
    await table.play(
      "Iara perde 4 PV\najusta Iara: F3 (corte) R+1; 40 PM; +Armadura Extra (fogo, frio) -furia, -Arena",
    );
    expect(await table.character("Iara")).toMatchObject({
      stats: { F: 3, H: 3, R: 4, A: 1, PdF: 1 },
      damage: { F: "corte" },
      pv: 16,
      maxPm: 40,
    });
    expect(await traitsOf(table)).toEqual(["Boa Fama", "Armadura Extra (fogo, frio)"]);
  });

  scenes({
    "refuses what it cannot be sure of": `${woods({ iara: "Arena (mata), Arena (rio)" })}
      ajusta Iara: -Arena => refused ambiguous-trait
      ajusta Iara: -Fúria => refused trait-missing
      ajusta Iara: +Fúria, Teleporte => refused line-expected
      ajusta Iara: F1 F2 => refused line-expected
      ajusta Iara: A-2 => refused out-of-range
      ajusta Iara => refused line-expected`,
  });

  test("altera says which traits it drops", async () => {
    const table = await game(`${woods({ iara: "Fúria, Aceleração" })}\naltera Iara: F2 H3 R3 A1 PdF1; Acceleration`);
    expect(await table.story()).toContain("dropped from the sheet: Fúria");
  });
});

test("a new name holds from then on, in the encounter too, and cannot be another's", async () => {
  const table = await game(`${duel()}\nrenomeia Urso para Velho Urso`);
  expect((await table.state({ as: "players" })).encounter.sides).toEqual([["Iara"], ["Velho Urso"]]);
  expect(await table.refusal("renomeia Iara para velho urso")).toMatchObject({ code: "name-taken" });
  await table.play("Iara ataca Velho Urso fa[1] fd[1]\nrenomeia Onça para Segredo");
  expect(JSON.stringify(await table.story({ as: "players" }))).not.toContain("Segredo");
});

test("a new name that is undone is no longer used in the story, the audit or the feed", async () => {
  const table = await game(`${duel()}\nrenomeia Urso para Engano\ndesfaz\nIara ataca Urso fa[1] fd[1]`);
  const messages = [];
  for await (const message of table.adventure.feed({ as: "gm" })) messages.push(message);
  expect(JSON.stringify([await table.story(), (await table.adventure.audit()).rolls, messages.at(-1)])).not.toContain(
    "Engano",
  );
});

test("a character that is handed over is shown whole to the players, and one that is taken back is hidden", async () => {
  const table = await game(`${woods()}\nUrso perde 3 PV\nUrso recebe F+1\nUrso ganha 2 PE\nentrega Urso aos jogadores`);
  const seen = async () => (await table.state({ as: "players" })).characters.find(({ name }) => name === "Urso");
  expect(await seen()).toEqual({ ...(await table.character("Urso")), owner: "player", pv: 27, pe: 2 });
  await table.play('Urso fica "Faminto"\nUrso fica cego\nhand Urso to the GM');
  expect(await seen()).toEqual({
    id: expect.any(String),
    name: "Urso",
    owner: "gm",
    fallen: false,
    effects: [{ id: "cegado" }],
  });
});

scenes({
  "an optional rule can be dropped before the first encounter, and traits work again": `${woods({ rules: "básicas, esquiva", iara: "Pontos de Vida Extras" })}
    sem regras morte => refused rule-not-chosen
    sem regras básicas => Iara 25 PV
    combate Iara contra Urso
    no rules dodge => refused rules-fixed`,
});

test("a power that is sent as new cannot take the name of a spell, a trait or another power", async () => {
  const { adventure } = await game("golpe Rede: 0 PM; FA H+1d");
  const define = async (name) => {
    const power = { name, kind: "spell", pm: 1, fa: { stats: [], dice: 1, bonus: 0 } };
    return (await adventure.send({ type: "DefinePower", power, asNew: true })).problem?.code;
  };
  expect([await define("sono"), await define("Fúria"), await define("rede"), await define("Raio")]).toEqual([
    "name-in-rules",
    "name-in-rules",
    "name-in-rules",
    undefined,
  ]);
});
