import { describe, expect, test } from "vitest";
import { game } from "../../../../test/support/game.ts";
import { scenes } from "../../../../test/support/scenes.ts";

const cellar = (traits = "") => `
  ficha Iara: F2 H1 R2 A0 PdF0; Ataque Múltiplo
  ficha Tatu: F1 H1 R2 A0 PdF0
  pdm 3x Rato: F1 H2 R1 A0 PdF0${traits}`;

const fight = (traits, side = "Iara") => `${cellar(traits)}
  combate ${side} contra Rato*
  iniciativa Rato*[3] ${side.replace(/(\w+),?/g, "$1[1]")}`;

describe("a group", () => {
  scenes({
    "rolls one die for initiative, and a correction reaches all of it": `${cellar()}
      Rato 3 recebe H+1
      combate Iara contra rato*
      iniciativa Iara[3] Rato*[3] => initiative 4 5 5 6; turn Rato 3
      corrige #2 [1] => turn Iara, Rato 3`,
    "takes the dice of a line that is no turn in its own order, also in a chase": `${cellar()}
      perseguição Rato* atrás de Iara
      iniciativa Iara[6] Rato 1[1] Rato 2[2] Rato 3[3]
      Rato* perde 1d PV dano[1] dano[2] dano[3] => Rato 1 4 PV; Rato 3 2 PV`,
    "attacks in one action, which is undone as one": `${fight()}
      Rato* ataca Iara fa[1] fd[1] fa[2] fd[1] fa[1] fd[4] => Iara 5 PV; turn Iara
      desfaz => Iara 10 PV; turn Rato 1, Rato 2, Rato 3`,
    "leaves out those to whom the line cannot apply": `${fight("; Ataque Especial")}
      Rato 1 perde 5 PV
      Rato 2 perde 5 PM
      Rato* ataca Iara com Ataque Especial fa[1] fd[6] => turn Rato 2; Rato 3 4 PM
      Rato* passam => turn Iara
      Rato* passa => refused not-your-turn
      Rato* fica Venenp => refused unknown-word
      Gato* passa => refused line-unknown-name`,
    "stops when its target falls, and the rest keep their turn": `${fight("", "Iara, Tatu")}
      Rato* ataca Iara; dano 5 fa[1] fd[1] fa[1] fd[1] => Iara 0 PV; turn Rato 3`,
    "ends the fight when no foe is left": `${fight()}
      Rato* ataca Iara; dano 10 fa[1] fd[1] => won by Rato 1, Rato 2, Rato 3`,
    "keeps each member's dice through a ruling": `${fight()}
      Rato 1 perde 1d PV dano[1]
      Rato* ataca Iara fa[6] fd[1] fa[1] fd[2] fa[1] fd[3] => Iara 1 PV
      corrige #3 [6] => Iara 9 PV`,
    "stands among targets, without the fallen": `${fight()}
      Rato 2 perde 5 PV
      Iara ataca Rato* com Ataque Múltiplo; H+1; extra fa[1] fd[6] fa[1] fd[6] => FA 5 5
      Iara ataca Rato*; extra => refused one-target`,
    "takes the GM's other lines": `${cellar()}
      Rato* perde 1d PV dano[1] dano[2] dano[3] => Rato 1 4 PV; Rato 3 2 PV
      Rato* testa H teste[1] teste[2] teste[3] => against 2 2 2
      descanso 8 horas: Rato* => Rato 3 5 PV
      combate Iara, Rato 1 contra Rato*
      aposenta Rato* => refused still-in-encounter
      Rato* sai => won by Iara
      aposenta Rato*
      Rato* perde 1 PV => refused line-unknown-name`,
    "cannot stand where one name must": `${fight()}
      Rato* concentra F => refused line-expected
      Tatu entra com Rato* => refused line-expected`,
  });

  test("keeps a character's dice when its line is retyped for the group, or the group's for it alone", async () => {
    const { adventure, pv } = await game(`${fight()}\nRato 2 ataca Iara fa[3] fd[1]`);
    const lines = [
      ["corrige @6 Rato* ataca Iara fa[1] fd[6] fa[3] fd[1] fa[2] fd[1]", 3],
      ["corrige #3 [1]", 5],
      ["corrige @6 Rato 3 ataca Iara", 7],
      ["corrige #7 [4]", 5],
      ["corrige @6 Rato 2, Rato 3 atacam Iara", 3],
    ];
    for (const [line, left] of lines) expect([(await adventure.play(line)).ok, await pv("Iara")]).toEqual([true, left]);
    expect((await adventure.verify()).ok).toBe(true);
  });

  test("is held to the limit on an action's dice", async () => {
    const table = await game("dados digitais\npdm 500x Rato: F1 H2 R1 A0 PdF0");
    expect(await table.refusal("Rato* perde 5d PV")).toEqual({ code: "over-limit", limit: "dice" });
  });

  test("waits for each defence in turn when it is sent step by step", async () => {
    const { adventure, pv } = await game(`regras esquiva\n${fight()}\nIara recebe H+5`);
    await adventure.play("Rato* ataca Iara; pendente fa[6]");
    await adventure.play("continua; pendente esquiva[1] fa[6] fd[1] fa[6]");
    expect((await adventure.state()).due).toMatchObject({ by: "Iara", blow: 3 });
    await adventure.play("continua fd[1]");
    expect([await pv("Iara"), (await adventure.verify()).ok]).toEqual([4, true]);
  });
});

describe("a list", () => {
  scenes({
    "takes its verb in either number, and its losses are at one time": `${fight()}
      Iara, Tatu perde 3 PV => Iara 7 PV; Tatu 7 PV
      Iara and Rato* lose 9 PV => won by nobody`,
    "is refused if the line cannot apply to one whom it names": `${fight()}
      Rato 1, Iara passam => refused not-your-turn
      Rato 1, Rato 1 passam => refused named-twice`,
  });
});

scenes({
  "a name that holds a verb is read whole, even cut short": `
    ficha Homem Lança Chamas: F1 H1 R2 A0 PdF0
    Homem Lança perde 1 PV => Homem Lança Chamas 9 PV
    ficha Rat Attack: F1 H1 R2 A0 PdF0
    Homem, Rat Attack lose 1 PV => Rat Attack 9 PV`,
});
