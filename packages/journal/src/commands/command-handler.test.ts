import { describe, expect, test } from "vitest";
import { game } from "../../../../test/support/game.ts";
import { facesFrom } from "./seeded-dice.ts";

async function duel(more = "") {
  const table = await game(`
    ficha Lia: F3 H2 R9 A0 PdF0
    ficha Bento: F1 H1 R9 A0 PdF0
    pdm Troll: F3 H1 R9 A1 PdF0
    pdm Sombra: F1 H1 R1 A1 PdF0
    combate Lia, Bento contra Troll
    iniciativa Lia[6] Troll[3] Bento[1]
    dados digitais
    ${more}`);
  const [lia, bento, troll, shadow] = (await table.state()).characters.map(({ id }) => id);
  const attack = { type: "Attack", character: lia, stat: "F", targets: [troll] };
  return { ...table, lia, bento, troll, shadow, attack, player: { role: "player", name: "mesa 1", characters: [lia] } };
}

const diceOf = ({ commits }) => commits.flatMap(({ dice }) => dice);

describe("sending", () => {
  test("a typed command makes its own roll, and leaves the next due from its owner", async () => {
    const { adventure, attack, lia, troll, state } = await duel();
    expect(diceOf(await adventure.send(attack))).toHaveLength(1);
    expect((await state()).due).toMatchObject({ by: "Troll", purpose: "fd" });
    expect(await adventure.send({ type: "Answer", character: lia })).toMatchObject({ problem: { code: "roll-due" } });
    expect(diceOf(await adventure.send({ type: "Answer", character: troll }))).toHaveLength(1);
    expect(await state()).toMatchObject({ due: null, encounter: { toAct: ["Troll"] } });
    expect(await adventure.send({ type: "Answer" })).toMatchObject({ problem: { code: "nothing-due" } });
  });

  test("a repeated id gets its first answer, and draws no die", async () => {
    const { adventure } = await duel();
    const first = await adventure.play("Lia ataca Troll\nTroll passa", { id: "a" });
    const receipt = await adventure.receipt();
    expect(await adventure.play("Lia ataca Troll\nTroll passa", { id: "a" })).toEqual({ ...first, repeated: true });
    expect(await adventure.receipt()).toBe(receipt);
  });

  test("of two that expect the same number, one wins", async () => {
    const { adventure } = await duel();
    const expected = await adventure.head();
    const results = await Promise.all([1, 2].map(() => adventure.play("rola 1d", { expected })));
    expect(results).toMatchObject([{ ok: true }, { problem: { code: "conflict", expected, actual: expected + 1 } }]);
  });

  test.each([
    [{ type: "Dance" }, { code: "invalid-command" }],
    [
      { type: "RollDice", count: 2001 },
      { code: "over-limit", limit: "dice" },
    ],
    [{ type: "CorrectRoll", roll: 1, faces: [7] }, { code: "bad-face" }],
    [
      { type: "RollDice", count: 0 },
      { code: "out-of-range", min: 1 },
    ],
    [null, { code: "invalid-command" }],
  ])("%j is refused at the edge", async (command, problem) => {
    expect(await (await duel()).adventure.send(command)).toMatchObject({ ok: false, problem });
  });
});

describe("a script", () => {
  test("with a slip on its last line is refused before any die is drawn", async () => {
    const { adventure } = await duel();
    const receipt = await adventure.receipt();
    expect(await adventure.play("Lia ataca Troll\n\nTroll dança")).toEqual({
      ok: false,
      line: 3,
      problem: expect.anything(),
    });
    expect(await adventure.receipt()).toBe(receipt);
  });

  test("that is refused after dice were drawn changes nothing, and spends them for good", async () => {
    const { adventure, state } = await duel();
    const before = await state();
    const refused = await adventure.play("Lia ataca Troll\nLia passa", { id: "b" });
    expect(refused).toMatchObject({ line: 2, spent: true, problem: { code: "not-your-turn" } });
    expect(await adventure.play("Lia ataca Troll\nLia passa", { id: "b" })).toEqual(refused);
    expect(await state()).toEqual(before);
    expect((await adventure.audit()).spent).toMatchObject([{ dice: [{ counter: 1 }, { counter: 2 }] }]);
    expect(diceOf(await adventure.play("Lia ataca Troll"))).toMatchObject([
      { roll: 4, counter: 3 },
      { roll: 5, counter: 4 },
    ]);
  });

  test("spends each die in its own stream and with its nonce, so that it can be recomputed", async () => {
    const { adventure } = await duel("escudo");
    await adventure.play("Lia ataca Troll\nLia passa", { nonce: "n1" });
    const [{ dice }] = (await adventure.audit()).spent;
    expect(dice.map(({ counter, nonce, secret = false }) => [counter, nonce, secret])).toEqual([
      [1, "n1", false],
      [1, "n1", true],
    ]);
    expect(await adventure.verify()).toMatchObject({ ok: true });
  });
});

describe("the program's dice", () => {
  test("come from the committed seed of their stream, a counter that never rewinds, and the nonce", async () => {
    const { adventure, play } = await duel("escudo\nLia ataca Troll\ndesfaz");
    const [fa, fd] = diceOf(await adventure.play("Lia ataca Troll", { nonce: "n1" }));
    const [open, secret] = (await play("revela\nrevela escudo")).filter(({ type }) => type === "SeedRevealed");
    expect([fa, fd]).toMatchObject([
      { counter: 2, faces: facesFrom(open.seed, 2, 1, "n1") },
      { counter: 2, faces: facesFrom(secret.seed, 2, 1, "n1"), secret: true },
    ]);
    expect(open.seed).not.toBe(secret.seed);
  });

  test("show every face about as often, and differ with the nonce", () => {
    const faces = facesFrom("seed", 1, 60_000);
    for (const face of [1, 2, 3, 4, 5, 6])
      expect(Math.abs(faces.filter((one) => one === face).length - 10_000)).toBeLessThan(300);
    expect(facesFrom("seed", 1, 20, "x")).not.toEqual(faces.slice(0, 20));
  });
});

describe("a player", () => {
  test("rolls only their own die, even on a line, and is answered with the public part", async () => {
    const { adventure, player, state } = await duel();
    const { commits } = await adventure.play("Lia ataca Troll", { sender: player });
    expect(commits).toMatchObject([{ by: { role: "player", name: "mesa 1" } }]);
    expect(commits[0].command).toBeUndefined();
    expect((await state()).due).toMatchObject({ by: "Troll" });
    expect(await adventure.send({ type: "Answer" }, { sender: player })).toMatchObject({
      problem: { code: "not-your-character" },
    });
  });

  test.each([
    ["Bento testa H", "not-your-character"],
    ["iniciativa", "not-your-character"],
    ["rola 1d", "not-your-character"],
    ["Lia recupera 1 PV", "not-allowed"],
    ["Lia ativa Arena", "not-allowed"],
    ["desfaz", "not-allowed"],
    ["Lia rola 1d\nLia passa", "one-line"],
    ["Lia ataca Troll fa[6]", "table-dice-not-allowed"],
    ["Lia ataca Sombra", "line-unknown-name"],
  ])("may not send %s", async (line, code) => {
    const { adventure, player } = await duel();
    expect(await adventure.play(line, { sender: player })).toMatchObject({ problem: { code } });
  });

  test("never commands a GM's character, even one that their link names", async () => {
    const { adventure, player, troll } = await duel("Lia passa");
    const sender = { ...player, characters: [troll] };
    expect(await adventure.play("Troll passa", { sender })).toMatchObject({ problem: { code: "not-your-character" } });
  });

  test("ends what they keep up themselves, and no condition that was put on them", async () => {
    const { adventure, player, lia } = await duel(
      "altera Lia: F3 H2 R9 A0 PdF0; Invisibilidade\nLia ativa Invisibilidade\nLia fica indefeso",
    );
    const end = (effect) => adventure.send({ type: "SwitchOff", character: lia, effect }, { sender: player });
    expect(await end("indefeso")).toMatchObject({ problem: { code: "not-allowed" } });
    expect(await end("Invisibilidade")).toMatchObject({ ok: true });
  });

  test("is not told whose roll is due before meeting them, nor what a die would do", async () => {
    const { adventure, player, play } = await duel("escudo\nSombra testa H; pendente");
    expect(await adventure.play("Lia passa", { sender: player })).toMatchObject({
      problem: { code: "roll-due", name: null },
    });
    await play("desfaz\nLia passa\nTroll ataca Lia; pendente fa[6]");
    const preview = await adventure.preview("continua fd[1]", { sender: { ...player, tableDice: true } });
    expect(preview).toMatchObject({
      ok: true,
      commits: [],
      changes: [],
      state: await adventure.state({ as: "players" }),
    });
  });

  test("learns no name from an id, nor another's answer from its id", async () => {
    const { adventure, player, attack, shadow } = await duel();
    expect((await adventure.send({ ...attack, targets: [shadow] }, { sender: player })).problem).toEqual({
      code: "unknown-character",
    });
    await adventure.play("Sombra perde 1 PV", { id: "c" });
    expect(await adventure.play("contesta #1", { sender: player, id: "c" })).toMatchObject({
      commits: [{ events: [{ type: "RollDisputed" }] }],
    });
  });
});

test.each(["perde", "recupera"])("%s more PV than anybody can have is past the limit on pools", async (verb) => {
  const table = await game("ficha Iara: F1 H1 R1 A1 PdF0");
  expect(await table.refusal(`Iara ${verb} 1000001 PV`)).toMatchObject({ code: "over-limit", limit: "pool" });
});
