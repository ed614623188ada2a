import { describe, expect, test } from "vitest";
import { brawl, duel, woods } from "../../../../test/support/cast.ts";
import { game } from "../../../../test/support/game.ts";
import { scenes } from "../../../../test/support/scenes.ts";

describe("sheets", () => {
  scenes({
    "PV and PM are 5×R, 1 at R0, or what the sheet prints": `${woods()}
      ficha Pulga: F0 H1 R0 A0 PdF0 => Pulga 1 PV; Pulga 1 PM; Iara 15 PV; Urso 30 PM
      ficha Boi: F3 H0 R2 A0 PdF0; 33 PV, 0 PM => Boi 33 PV; Boi 0 PM`,
    "a pool neither goes negative nor overflows": `${woods()}
      Iara perde 40 PM => Iara 0 PM
      Iara perde 40 PV => Iara 0 PV
      Iara recupera 4 PV => Iara 4 PV
      Iara recupera 40 PV => Iara 15 PV`,
    "a name is taken whatever its case and accents": `${woods()}
      ficha ONCA: F0 H0 R1 A0 PdF0 => refused name-taken`,
    "copies are numbered on from the last batch, retired or not": `
      pdm 2x Saúva: F0 H0 R1 A0 PdF0
      aposenta Saúva 2
      pdm 1x Saúva: F0 H0 R3 A0 PdF0 => Saúva 1 5 PV; Saúva 3 15 PV`,
    "a new sheet leaves lost what was lost": `${woods()}
      Iara perde 6 PV
      Iara perde 2 PM
      altera Iara: F2 H3 R5 A1 PdF1 => Iara 19 PV; Iara 23 PM
      altera Iara: F2 H3 R2 A1 PdF1 => Iara 4 PV; Iara 8 PM`,
    "a new sheet counts from the next roll, and keeps the initiative": `${duel()}
      altera Urso: F3 H9 R6 A2 PdF2 => turn Iara
      Iara ataca Urso fa[1] fd[1] => FD 12`,
    "a new sheet with fewer PV than were lost fells its owner": `${duel()}
      Urso perde 12 PV
      altera Urso: F3 H1 R2 A2 PdF2 => Urso 0 PV; won by Iara`,
    "nobody is retired from the middle of an encounter": `${brawl()}
      aposenta Onça => refused still-in-encounter
      Onça sai
      aposenta Onça
      Iara passa => turn Urso
      Urso passa => round 2`,
  });
});

test("copies stay distinct, and their bare name is refused with the choices", async () => {
  const table = await game("pdm 3x Saúva: F0 H0 R2 A0 PdF0\nSaúva 2 perde 4 PV");
  const choices = ["Saúva 1", "Saúva 2", "Saúva 3"];
  expect(await Promise.all(choices.map(table.pv))).toEqual([10, 6, 10]);
  expect(await table.refusal("sauva perde 1 PV")).toMatchObject({ code: "line-ambiguous-name", choices });
});

describe("encounters", () => {
  scenes({
    "there is one at a time": `${duel()}
      combate Iara contra Onça => refused encounter-running
      perseguição Onça atrás de Iara => refused encounter-running
      fim => won by nobody; turn nobody
      fim => refused no-encounter
      Iara ataca Urso fa[1] fd[1] => refused no-encounter`,
    "PV and PM carry over from a fight to a chase": `${duel()}
      Iara ataca Urso fa[4] fd[1]
      Iara perde 2 PM
      fim
      perseguição Urso atrás de Iara => Urso 25 PV; Iara 13 PM`,
    "optional rules add up, and are fixed by the first encounter": `${woods({ rules: "esquiva" })}
      regras concentrado
      combate Iara contra Urso
      regras morte => refused rules-fixed
      iniciativa Iara[5] Urso[1]
      Iara concentra F
      fim
      regras morte => refused rules-fixed`,
  });
});

describe("modifiers", () => {
  scenes({
    "they add up, and a characteristic stops at 0": `${duel()}
      Iara recebe F-5, F+1, H+2, FA-1
      Iara ataca Urso fa[3] fd[1] => FA 7; shows modifier, floor`,
    "one for N rounds includes the current round": `${duel()}
      Iara passa
      Iara recebe FD+3 por 2 rodadas
      Urso ataca Iara fa[1] fd[1] => FD 8
      Iara passa
      Urso ataca Iara fa[1] fd[1] => FD 8
      Iara passa
      Urso ataca Iara fa[1] fd[1] => FD 5`,
    "one given between encounters lasts through the next, and no longer": `${woods()}
      Iara recebe H+1
      Iara recebe F+3 por 1 rodada
      combate Iara contra Urso
      iniciativa Iara[5] Urso[1] => initiative 9 2
      Iara ataca Urso fa[1] fd[1] => FA 10
      Urso passa
      Iara ataca Urso fa[1] fd[1] => FA 7
      fim
      Iara testa H teste[1] => against 3`,
    "one on R leaves the maximum alone": `${woods()}
      Iara recebe R+4
      Iara recupera 30 PV => Iara 15 PV
      Iara testa R teste[5] => against 7`,
    "removing one leaves the others": `${duel()}
      Iara recebe F+2, F+2, FA+1
      Iara remove F+2
      Iara remove F+1 => refused no-such-modifier
      Iara ataca Urso fa[1] fd[1] => FA 9`,
    "one that has run out comes back with an undo": `${duel()}
      Urso recebe FA+4 por 1 rodada
      Iara passa
      Urso passa => round 2
      desfaz => round 1
      Urso ataca Iara fa[1] fd[1] => FA 9`,
  });
});

describe("tests", () => {
  scenes({
    "a die at or below the target succeeds": `${woods()}
      Iara testa H teste[3] => passes
      Iara testa H teste[4] => fails
      Iara testa F+2 teste[4] => against 4; passes`,
    "a 6 always fails": `${woods()}
      Urso testa R+3 teste[6] => fails
      Urso testa R teste[5] => passes`,
    "a target of 0 or less fails with no die": `${woods()}
      Iara testa H-3 teste[1] => refused die-unused
      Iara testa H-3 => fails`,
    "a trained skill is free when easy, H+1 when normal and H−2 when hard": `${woods({ iara: "Sobrevivência" })}
      Iara testa Sobrevivência fácil => passes
      Iara testa Sobrevivência teste[4] => against 4; passes
      Iara testa Sobrevivência difícil teste[2] => against 1; fails`,
    "an untrained skill is H−1 when easy, H−3 when normal and hopeless when hard": `${woods()}
      Iara recebe H+2
      Iara testa Medicina fácil teste[4] => against 4; passes
      Iara testa Medicina teste[3] => against 2; fails
      Iara testa Medicina difícil => fails`,
    "a free roll adds its dice and its modifier": `${woods()}
      rola 3d-2 teste[1 4 6] => test 9`,
  });
});

describe("rest", () => {
  scenes({
    "two hours restore R PV and R PM, and eight restore everything": `${woods()}
      Iara perde 14 PV
      Iara perde 15 PM
      descanso 1 hora => refused rest-too-short
      descanso 2 horas => Iara 4 PV; Iara 3 PM
      descanso 5 horas => Iara 10 PV; Iara 9 PM
      Urso perde 30 PV
      descanso 8 horas => Iara 15 PV; Iara 15 PM; Urso 30 PV`,
    "one character may rest alone": `${woods()}
      Iara perde 9 PV
      Urso perde 9 PV
      Iara descansa 8 horas => Iara 15 PV; Urso 21 PV`,
    "nobody rests during an encounter": `${duel()}
      descanso 8 horas => refused encounter-running`,
  });
});
