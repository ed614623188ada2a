import { costOfCommand, currentRules, optionsOf } from "@sumula/domain";
import { expect, onTestFinished, test } from "vitest";
import { openAdventure, wordsOf } from "../packages/library/src/index.ts";
import { all } from "./support/corpus.ts";

async function table(script) {
  const adventure = await openAdventure();
  onTestFinished(() => adventure.close());
  const play = async (lines) => expect((await adventure.play(lines)).problem).toBeUndefined();
  await play(script);
  const gameNow = async () => (await adventure.position()).game;
  const ids = Object.fromEntries(Object.values((await gameNow()).characters).map(({ name, id }) => [name, id]));
  return {
    adventure,
    ids,
    play,
    gameNow,
    options: async (name) => optionsOf(await gameNow(), ids[name], currentRules),
    sendAs: (name, command) =>
      adventure.send({ ...command, character: ids[name] }, { sender: { role: "player", characters: [ids[name]] } }),
    story: async (as = "gm") =>
      (await all(adventure.story({ as }))).flatMap((item) => (item.events ? wordsOf(item, "pt") : [])).join("\n"),
  };
}

const fight = (traits, more = "") => `regras esquiva
ficha Lia: F2 H9 R4 A1 PdF0; ${traits}
ficha Bento: F0 H1 R3 A1 PdF1
pdm 3x Rato: F0 H0 R1 A0 PdF1
pdm Ogro: F3 H1 R12 A1 PdF1
combate Lia, Bento contra Rato 1, Rato 2, Rato 3, Ogro
iniciativa Lia[6] Ogro[5] Bento[1] Rato 1[1] Rato 2[1] Rato 3[1]
${more}`;

const chase = `ficha Lia: F1 H3 R2 A1 PdF1
ficha Bento: F0 H2 R3 A1 PdF1
ficha Kombi: F2 H0 R6 A4 PdF0
pdm Gatuno: F1 H1 R2 A0 PdF1
perseguição Lia em Kombi, Bento atrás de Gatuno; distância 8
iniciativa Lia[6] Bento[4] Gatuno[1]
Lia corre fa[1] fd[5]
Gatuno corre fa[1] fd[5]`;

test("a command's cost counts every blow and target, even where the first blow would fell the target", async () => {
  const { ids, gameNow } = await table(fight("Ataque Especial IV (paralisante), Ataque Múltiplo, Arcano"));
  const context = { game: await gameNow(), rulebook: currentRules };
  const pmOf = (command) => costOfCommand(context, { character: ids.Lia, ...command })?.pm;
  const attack = (targets, use) => pmOf({ type: "Attack", stat: "F", targets, using: [use] });
  expect(attack([ids.Ogro], { trait: "ataque-especial", pm: 2 })).toBe(7);
  expect(attack(Array(9).fill(ids["Rato 1"]), { trait: "ataque-multiplo" })).toBe(9);
  expect(pmOf({ type: "CastSpell", spell: "sono", targets: [1, 2, 3].map((n) => ids[`Rato ${n}`]) })).toBe(9);
});

test("each Ataque Especial is offered at every level that can be paid, and its line is exported as it was played", async () => {
  const script = fight("Ataque Especial III (F; perigoso), Ataque Especial (F), Ataque Especial II", "Lia perde 17 PM");
  const { adventure, options, story } = await table(script);
  const offered = (await options("Lia")).filter(
    ({ entry, command }) => entry === "ataque-especial" && command.stat === "F",
  );
  expect(offered.map(({ written, levels, cost }) => [written, levels, cost.pm])).toEqual([
    ["Ataque Especial III (F; perigoso)", [1, 2], 3],
    ["Ataque Especial (F)", undefined, 1],
    ["Ataque Especial II", [1, 2], 2],
  ]);
  const { command } = offered[2];
  await adventure.send({ ...command, using: [{ ...command.using[0], level: 1 }], pace: "whole" });
  expect(await story()).toContain("Lia: 3 → 2 PM");
  const again = await table((await all(adventure.export("script", { as: "gm", lang: "pt" }))).join(""));
  expect(await again.story()).toBe(await story());
});

test("a trait named just as the sheet writes it is not taken for a longer one before it", async () => {
  const { story } = await table(
    fight("Ataque Especial (F, perigoso), Ataque Especial (F)", "Lia ataca Ogro com Ataque Especial (F)"),
  );
  expect(await story()).toContain("Lia: 20 → 19 PM");
});

test("with physical dice, a player who may give no die still declares a reaction, and its die stays due", async () => {
  const { adventure, play, sendAs, story } = await table(
    fight("Deflexão", "dados físicos\nLia passa\nOgro atira em Lia fa[3]; pendente"),
  );
  expect((await sendAs("Lia", { type: "Answer" })).problem.code).toBe("die-missing");
  expect((await sendAs("Lia", { type: "Answer", reactions: [{ reaction: "dodge" }] })).ok).toBe(true);
  expect((await adventure.state()).due).toEqual({ by: "Lia", purpose: "dodge", count: 1 });
  expect((await sendAs("Lia", { type: "Answer", reactions: [{ reaction: "deflexao" }] })).ok).toBe(false);
  await play("rola esquiva[1]");
  expect(await story()).toContain("Lia se esquiva");
  expect(await adventure.verify()).toMatchObject({ ok: true });
});

test("a player asks for a pair, which changes nothing until the GM forms it", async () => {
  const { adventure, ids, play, sendAs } = await table(`${fight("Parceiro")}\npdm Segredo: F1 H1 R1 A1 PdF1`);
  const effects = async () => (await adventure.state()).characters.flatMap((who) => who.effects.map(({ id }) => id));
  const request = { type: "SwitchOn", trait: "pedido-de-parceiro", partner: ids.Bento };
  expect((await sendAs("Lia", { ...request, trait: "parceiro" })).problem.code).toBe("not-allowed");
  expect((await sendAs("Lia", { ...request, partner: ids.Segredo })).problem.code).toBe("unknown-character");
  expect((await sendAs("Bento", { ...request, partner: ids.Lia })).problem.code).toBe("trait-missing");
  expect((await sendAs("Lia", request)).ok).toBe(true);
  expect(await effects()).toEqual(["pedido-de-parceiro"]);
  await play("Lia ativa Parceiro com Bento");
  expect(await effects()).toEqual(["parceiro", "em-dupla"]);
  expect(await adventure.verify()).toMatchObject({ ok: true });
});

test("in a chase, an option says whose attack it would pass over", async () => {
  const { ids, options } = await table(chase);
  const skips = async (name, type) => (await options(name)).find(({ command }) => command.type === type).skips;
  expect(await skips("Lia", "Attack")).toBeUndefined();
  expect(await skips("Gatuno", "Attack")).toEqual([ids.Lia, ids.Bento]);
  expect(await skips("Lia", "DeclareManoeuvre")).toEqual([ids.Lia, ids.Bento, ids.Gatuno]);
});

test("one who is passed over only made no attack, and a vehicle's A is called the vehicle's", async () => {
  const story = await (await table(`${chase}\nGatuno atira em Kombi fa[1] fd[2]`)).story();
  expect(story).toContain("Lia não ataca nesta rodada\nBento não ataca nesta rodada\nGatuno atira em Kombi");
  expect(story).toContain("FD de Lia: H 3 + A 4 do veículo + [2] = 9");
});

test("players are told of an immunity, and a cure is never called damage", async () => {
  const { play, story } = await table(fight("Arcano", "Lia conjura Sono em Ogro"));
  expect(await story("players")).toContain("teste de Ogro: sem dado: sucesso (imune)");
  await play("fim\nLia conjura Cura Mágica em Ogro; pendente");
  expect(await story("players")).toContain("falta Ogro rolar cura");
  await play("rola");
  expect(await story("players")).toMatch(/#\d+ cura de Ogro/);
});
