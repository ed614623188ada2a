import { describe } from "vitest";
import { brawl, duel, woods } from "../../../../test/support/cast.ts";
import { scenes } from "../../../../test/support/scenes.ts";

describe("esquiva", () => {
  scenes({
    "a test of H − the attacker's H avoids the attack, with no FD": `${duel({ rules: "esquiva" })}
      Iara passa
      Urso ataca Iara fa[6] esquiva[2] => against 2; Iara 15 PV
      Iara passa
      Urso ataca Iara fa[4] esquiva[3] fd[1] => Iara 12 PV`,
    "it needs the rule": `${duel()}
      Iara passa
      Urso ataca Iara fa[1] esquiva[1] => refused rule-off`,
    "a try that cannot succeed is refused": `${duel({ rules: "esquiva" })}
      Urso recebe H+2
      Iara ataca Urso fa[1] esquiva[1] => refused dodge-hopeless`,
    "Aceleração adds 1": `${duel({ rules: "esquiva", iara: "Aceleração" })}
      Iara passa
      Urso ataca Iara fa[1] esquiva[3] => against 3; shows aceleracao`,
    "Teleporte adds 2, in place of Aceleração": `${duel({ rules: "esquiva", iara: "Aceleração, Teleporte" })}
      Iara passa
      Urso ataca Iara fa[1] esquiva[3] => against 4; shows teleporte`,
    "there are H tries in a round, failed ones included": `${brawl({ rules: "esquiva", iara: "Teleporte" })}
      Iara recebe H-2
      Iara passa
      Onça ataca Iara fa[1] esquiva[6] fd[5]
      Urso ataca Iara fa[1] esquiva[1] => refused no-dodges-left
      Urso passa
      Iara passa
      Onça ataca Iara fa[1] esquiva[1] => passes`,
    "tries used in one fight do not follow a latecomer into the next": `${duel({ rules: "esquiva", iara: "Teleporte, Ataque Múltiplo", urso: "Teleporte" })}
      Iara recebe H-2
      Iara ataca Urso fa[1] esquiva[1]
      fim
      combate Onça contra Iara
      iniciativa Onça[6] Iara[1]
      Urso entra com Iara
      iniciativa Urso[1]
      Onça ataca Urso fa[1] esquiva[1] => passes`,
  });
});

describe("morte", () => {
  scenes({
    "the die says how bad it is": `${woods({ rules: "morte" })}
      Iara perde 15 PV => refused die-missing
      Iara perde 15 PV morte[1] => Iara is muito-fraco
      Iara recupera 1 PV => Iara is not muito-fraco
      Iara perde 1 PV morte[2] => Iara is inconsciente
      Onça perde 10 PV morte[3] => Onça is inconsciente
      Urso perde 30 PV morte[4] morte[1 2] => Urso is quase-morto
      Urso recupera 1 PV
      Urso perde 1 PV morte[5] morte[1 2] => Urso is quase-morto`,
    "without the rule there is no roll": `${woods()}
      Iara perde 15 PV morte[6] => refused die-unused`,
    "the dying die in 2d rounds": `${brawl({ rules: "morte" })}
      Onça perde 10 PV morte[4] morte[1 1]
      Iara passa
      Urso passa => Onça is quase-morto
      Iara passa
      Urso passa => Onça is morto; Onça is not quase-morto`,
    "healing stops the count": `${brawl({ rules: "morte" })}
      Onça perde 10 PV morte[4] morte[1 1]
      Iara passa
      Urso passa
      Onça recupera 1 PV => Onça is not quase-morto`,
    "the fallen are attacked as helpless, and the worse result stands": `${brawl({ rules: "morte" })}
      Iara ataca Onça fa[6] fd[1] morte[3] => Onça 0 PV
      Urso ataca Onça fa[1] morte[1] => FD 0; Onça is inconsciente; Onça is not muito-fraco
      Iara ataca Onça fa[1] morte[6] => Onça is morto; Onça is not inconsciente
      Urso ataca Onça fa[1] => refused dead`,
    "nothing heals the dead": `${woods({ rules: "morte", iara: "Magia Branca" })}
      Onça perde 10 PV morte[6]
      Onça recupera 1 PV => refused dead
      Iara conjura Cura Mágica 2 PM em Onça dano[3] => refused dead
      descanso 8 horas => Onça 0 PV
      altera Onça: F1 H2 R9 A0 PdF1 => Onça 0 PV`,
  });
});

describe("escalas", () => {
  scenes({
    "damage is multiplied by the attacker's factor and divided by the target's, rounded down": `
      regras escalas
      ficha Titã: 9S; F2 H3 R90 A0 PdF0
      pdm Formiga: F30 H0 R90 A0 PdF0
      pdm Lua: 9Ka; F0 H0 R90 A0 PdF0
      combate Titã contra Formiga, Lua
      iniciativa Titã[6] Formiga[2] Lua[1]
      Titã ataca Formiga fa[1] fd[2] => Formiga 410 PV; shows scale
      Formiga ataca Titã fa[3] fd[1] => Titã 448 PV
      Lua ataca Titã fa[5] fd[1] => Titã 348 PV
      Titã ataca Lua fa[6] fd[1] => Lua 450 PV`,
    "without the rule a scale changes nothing": `${duel()}
      altera Urso: 9Ki; F3 H1 R6 A2 PdF2
      Iara ataca Urso fa[4] fd[1] => Urso 25 PV`,
  });
});

describe("concentrado", () => {
  scenes({
    "each action gives +1 to the next attack only, and a critical doubles it": `${duel({ rules: "concentrado" })}
      Iara concentra F
      Urso passa
      Iara concentra F
      Urso passa
      Iara ataca Urso fa[6] fd[1] => FA 17; shows concentracao
      Urso passa
      Iara ataca Urso fa[1] fd[1] => FA 6`,
    "it goes up to R": `${duel({ rules: "concentrado" })}
      Iara recebe R-2
      Iara concentra PdF
      Urso passa
      Iara concentra PdF => refused too-many
      Iara atira em Urso fa[1] fd[1] => FA 6`,
    "concentrating leaves one helpless, and a wound spoils it": `${duel({ rules: "concentrado" })}
      Iara concentra F
      Urso ataca Iara fa[1] => FD 1; Iara 11 PV
      Iara ataca Urso fa[1] fd[1] => FA 6`,
    "it needs the rule": `${duel()}
      Iara concentra F => refused rule-off`,
  });
});

describe("iniciativa alpha", () => {
  scenes({
    "without it, Teleporte gives +2 and Aceleração nothing": `${woods({ iara: "Aceleração", urso: "Teleporte" })}
      combate Iara contra Urso
      iniciativa Iara[1] Urso[1] => initiative 4 4; turn Iara, Urso; shows teleporte`,
    "Aceleração gives +1, but not on top of Teleporte": `${woods({ rules: "iniciativa alpha", iara: "Aceleração", urso: "Aceleração, Teleporte" })}
      combate Iara contra Urso
      iniciativa Iara[1] Urso[1] => initiative 5 4; shows aceleracao`,
    "H breaks a tie in initiative, and equal H act together": `${woods({ rules: "alpha" })}
      Urso recebe H+1
      combate Onça, Urso contra Iara
      iniciativa Onça[3] Urso[3] Iara[2] => turn Iara
      Iara passa => turn Onça, Urso`,
  });
});

describe("básicas", () => {
  scenes({
    "every trait that the basic rules do not name is kept as text": `${duel({ rules: "básicas", iara: "Ataque Especial, Arcano, Pontos de Vida Extras", urso: "Armadura Extra (Força)" })}
      Iara ataca Urso com Ataque Especial fa[1] fd[1] => refused trait-not-automated
      Iara conjura Bola de Fogo em Urso fa[1] fd[1] => refused no-magic
      Iara ataca Urso fa[1] fd[1] => FD 4; Iara 15 PV`,
    "it reaches the sheets that came before it, and spares Teleporte": `${woods({ iara: "Teleporte, Pontos de Vida Extras, Arena" })}
      Iara ativa Arena => Iara 25 PV
      regras básicas => Iara 15 PV; Iara is not arena
      combate Iara contra Urso
      iniciativa Iara[1] Urso[1] => initiative 6 2`,
  });
});
