import { describe } from "vitest";
import { brawl, duel, woods } from "../../../../test/support/cast.ts";
import { scenes } from "../../../../test/support/scenes.ts";

describe("starting", () => {
  scenes({
    "nobody enters at 0 PV, or twice": `${woods()}
      Onça perde 10 PV
      combate Iara contra Onça => refused down
      combate Iara contra Urso, Iara => refused named-twice`,
    "initiative is 1d + H, and nobody acts until all have rolled": `${woods()}
      combate Iara contra Onça, Urso => round 0; turn nobody
      iniciativa Urso[6] Iara[2] => initiative 7 5; round 0; turn nobody
      Urso passa => refused initiative-pending
      iniciativa Iara[6] => refused initiative-done
      iniciativa Onça[4] => round 1; turn Urso
      Urso passa => turn Onça
      Onça passa => turn Iara`,
    "initiative holds whatever happens to H": `${duel()}
      Urso recebe H+20
      Iara passa
      Urso passa => round 2; turn Iara
      iniciativa Urso[6] => refused initiative-done`,
    "only those in the fight roll, act or are attacked": `${woods()}
      combate Iara contra Urso
      iniciativa Onça[3] => refused not-in-encounter
      iniciativa Iara[5] Urso[1]
      Onça passa => refused not-in-encounter
      Iara ataca Onça fa[1] fd[1] => refused not-in-encounter`,
    "somebody who falls before rolling holds nobody up, and rolls if healed": `${woods()}
      combate Iara contra Onça, Urso
      Onça perde 10 PV
      iniciativa Iara[5] Urso[1] => turn Iara
      Onça recupera 1 PV => turn nobody
      iniciativa Onça[3] => turn Iara
      Iara passa => turn Onça`,
  });
});

describe("attacking", () => {
  scenes({
    "FA is H + F + 1d or H + PdF + 1d, and the target loses FA − FD": `${duel()}
      Iara ataca Urso fa[4] fd[2] => FA 9; FD 5; Urso 26 PV
      Urso atira em Iara fa[5] fd[1] => FA 8; FD 5; Iara 12 PV`,
    "an FD that equals or beats the FA costs nothing": `${duel()}
      Iara ataca Urso fa[1] fd[3] => Urso 30 PV
      Urso ataca Iara fa[1] fd[5] => Iara 15 PV`,
    "each has one action, on its own turn, at one other character": `${brawl()}
      Urso ataca Iara fa[1] fd[1] => refused not-your-turn
      Iara ataca Iara fa[1] fd[1] => refused self-target
      Iara ataca Onça, Urso fa[1] fd[1] fd[1] => refused one-target
      Iara passa
      Iara passa => refused not-your-turn`,
    "F0 may attack, and an ally is a legal target": `${brawl()}
      Iara passa
      Onça recebe F-1
      Onça ataca Urso fa[5] fd[1] => FA 7; Urso 27 PV`,
    "a 6 doubles F, PdF or A": `${duel()}
      Iara ataca Urso fa[6] fd[6] => FA 13; FD 11; shows critical
      Urso atira em Iara fa[6] fd[6] => FA 11; FD 11`,
    "a 6 doubles the modifiers to that characteristic, and no others": `${duel()}
      Iara recebe F+3, H+2, FA+4
      Urso recebe A+1, H+3, FD-2
      Iara ataca Urso fa[6] fd[6] => FA 25; FD 14`,
    "a 6 doubles a characteristic only after its floor": `${duel()}
      Iara recebe F-7
      Iara ataca Urso fa[6] fd[1] => FA 9`,
    "a helpless target has an FD of A alone, and keeps its turn": `${duel({ rules: "esquiva" })}
      Urso recebe A+1, H+5, FD+4
      Urso fica indefeso por 1 rodada
      Iara ataca Urso fa[1] fd[1] => refused die-unused
      Iara ataca Urso fa[1] esquiva[1] => refused cannot-act
      Iara ataca Urso fa[1] => FD 3; Urso 27 PV; turn Urso; shows indefeso
      Urso passa => Urso is not indefeso`,
    "the GM sets no condition that only the rules bring": `${duel()}
      Urso fica morto => refused trait-misused`,
    "a fight has no manoeuvres or obstacles": `${duel()}
      Iara corre fa[1] fd[1] => refused only-in-chase
      obstáculo Iara => refused only-in-chase`,
  });
});

describe("ties", () => {
  scenes({
    "the tied act in any order, and are listed alike in every round": `${woods()}
      combate Iara contra Onça, Urso
      iniciativa Urso[4] Onça[1] Iara[2] => turn Iara, Urso
      Urso passa => turn Iara
      Onça passa => refused not-your-turn
      Iara passa => turn Onça
      Onça passa => round 2; turn Iara, Urso`,
    "two can knock each other out, and nobody wins": `${woods()}
      Iara perde 14 PV
      Urso perde 29 PV
      combate Iara contra Urso
      iniciativa Iara[2] Urso[4]
      Iara ataca Urso fa[3] fd[1] => Urso 0 PV; goes on; turn Urso
      Urso ataca Iara fa[3] fd[1] => won by nobody`,
    "one felled in a step defends in full until the step closes": `${woods()}
      Iara perde 14 PV
      combate Iara contra Onça, Urso
      iniciativa Iara[1] Onça[4] Urso[5]
      Onça ataca Iara fa[5] fd[1] => Iara 0 PV; goes on
      Urso ataca Iara fa[1] fd[2] => FD 6; won by Onça, Urso`,
    "the GM's adjustment fells at once, even in a tie": `${woods()}
      combate Iara contra Onça, Urso
      iniciativa Iara[2] Onça[1] Urso[4]
      Urso perde 30 PV => turn Iara
      Urso passa => refused down`,
  });
});

describe("ending", () => {
  scenes({
    "somebody at 0 PV is skipped, and cannot be attacked": `${brawl()}
      Onça perde 9 PV
      Iara ataca Onça fa[1] fd[1] => turn Urso
      Urso passa
      Iara ataca Onça fa[1] fd[1] => refused down`,
    "the winners include the fallen, and not those who left": `${woods()}
      ficha Tatu: F0 H0 R1 A0 PdF0
      combate Tatu, Onça, Iara contra Urso
      iniciativa Tatu[1] Onça[1] Iara[6] Urso[1]
      Tatu perde 5 PV
      Onça sai
      Urso perde 30 PV => won by Tatu, Iara; turn nobody`,
    "three sides fight until one is left": `${woods()}
      combate Iara contra Onça contra Urso
      iniciativa Iara[5] Onça[2] Urso[1]
      Iara perde 15 PV => goes on; turn Onça
      Urso sai => won by Onça`,
    "an undo gives back exactly the PV that an overkill took": `${duel()}
      Urso perde 28 PV
      Iara ataca Urso fa[6] fd[1] => won by Iara
      desfaz => Urso 2 PV; goes on; turn Iara`,
  });
});

describe("joining", () => {
  scenes({
    "a latecomer rolls before play goes on, and acts this round if below the step": `${duel()}
      Onça entra com Urso => turn nobody
      Iara passa => refused initiative-pending
      iniciativa Onça[3] => round 1; turn Iara
      Iara passa => turn Onça`,
    "a latecomer above the step waits for the next round": `${duel()}
      Iara passa
      Onça entra com Iara
      iniciativa Onça[1] => turn Urso
      Urso passa => round 2; turn Iara
      Iara passa => turn Onça`,
    "a latecomer who ties with the step joins it": `${duel()}
      Onça entra com Urso
      iniciativa Onça[6] => turn Iara, Onça`,
    "nobody joins twice, at 0 PV, or beside an outsider": `${duel()}
      Urso entra com Iara => refused already-in-encounter
      Onça entra com Onça => refused not-in-encounter
      Onça perde 10 PV
      Onça entra com Urso => refused down`,
    "somebody healed below the step acts this round": `${brawl()}
      Onça perde 10 PV
      Onça recupera 1 PV
      Iara passa => turn Onça`,
    "somebody healed above the step waits for the next round": `${brawl()}
      Onça perde 10 PV
      Iara passa
      Onça recupera 1 PV => turn Urso
      Urso passa => round 2
      Iara passa => turn Onça`,
  });
});

describe("leaving", () => {
  scenes({
    "when the active one leaves, the next acts": `${brawl()}
      Iara passa
      Onça sai => round 1; turn Urso
      Onça sai => refused not-in-encounter`,
    "when the last one leaves on its turn, the round ends": `${brawl()}
      Iara passa
      Onça passa
      Urso sai => round 2; turn Iara`,
    "when one who has acted leaves, the turn stays": `${brawl()}
      Iara passa
      Onça passa
      Onça sai => round 1; turn Urso`,
    "when one of a tie leaves, the other still acts": `${woods()}
      combate Iara contra Onça, Urso
      iniciativa Iara[2] Onça[3] Urso[1]
      Onça sai => turn Iara
      Iara passa => turn Urso`,
    "when the one of a tie who has acted leaves, the other still acts, once": `${woods()}
      combate Iara contra Onça, Urso
      iniciativa Iara[2] Onça[3] Urso[1]
      Onça passa
      Onça sai => round 1; turn Iara
      Iara passa => round 1; turn Urso`,
    "when one who has yet to act leaves, the turn stays": `${brawl()}
      Onça sai => round 1; turn Iara
      Iara passa => round 1; turn Urso`,
    "one who returns keeps the initiative, and never acts twice in a round": `${woods()}
      combate Iara contra Onça, Urso
      iniciativa Iara[2] Onça[3] Urso[1]
      Onça passa
      Onça sai
      Onça entra com Iara => turn Iara
      Iara passa
      Urso passa => round 2; turn Iara, Onça
      Urso perde 30 PV => won by Iara, Onça`,
  });
});

describe("lost turns", () => {
  scenes({
    "whoever has lost its actions is skipped": `${brawl()}
      Onça fica paralisado por 2 rodadas
      Iara passa => turn Urso
      Urso passa
      Iara passa => turn Urso
      Urso passa
      Iara passa => round 3; turn Onça`,
    "a turn in progress can be lost": `${duel()}
      Iara fica dormindo => turn Urso`,
    "the fallen do not count as somebody who can act": `${brawl()}
      Onça perde 10 PV
      Urso fica paralisado por 1 rodada
      Iara fica dormindo => round 1; turn Iara`,
    "if nobody can act, each passes in turn": `${duel()}
      Urso fica paralisado por 1 rodada
      Iara fica dormindo => round 1; turn Iara
      Iara ataca Urso fa[1] => refused cannot-act
      Iara passa => turn Urso
      Urso passa => round 2; turn Urso`,
  });
});
