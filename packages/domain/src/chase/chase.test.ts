import { describe } from "vitest";
import { convoy, galgoFirst, lebreFirst, road, stalemate } from "../../../../test/support/cast.ts";
import { scenes } from "../../../../test/support/scenes.ts";

describe("setting up", () => {
  scenes({
    "with no gap given it is 10 plus the target's lead, and the escape is three times that": `${road()}
      perseguição Galgo atrás de Lebre
      iniciativa Galgo[6] Lebre[2] => gap 6; escape 18; turn Galgo`,
    "the starting gap is at least 1": `${road()}
      Galgo recebe H+20
      perseguição Galgo atrás de Lebre
      iniciativa Galgo[1] Lebre[1] => gap 1; escape 3; goes on`,
    "an escape distance needs a gap below it": `${road()}
      perseguição Galgo atrás de Lebre; fuga em 20 => refused escape-needs-gap
      perseguição Galgo atrás de Lebre; distância 20; fuga em 20 => refused escape-needs-gap
      perseguição Galgo atrás de Lebre; distância 20; fuga em 21 => gap 20; escape 21`,
    "the target goes first on a tie": `${road()}
      perseguição Galgo atrás de Lebre
      iniciativa Galgo[3] Lebre[3] => turn Lebre
      Galgo corre fa[1] fd[1] => refused not-your-turn`,
    "every person rolls before anything happens, and no vehicle does": `${road()}
      perseguição Galgo em Trator atrás de Lebre, Sapo
      iniciativa Trator[3] => refused not-in-encounter
      iniciativa Galgo[3] Lebre[3] => round 0
      Lebre corre fa[1] fd[1] => refused initiative-pending
      obstáculo Lebre teste[1] distância[1] => refused initiative-pending
      iniciativa Sapo[6] => round 1; turn Lebre`,
    "nobody joins or leaves, and companions do not run": `${convoy(8)}
      Sapo sai => refused only-in-fight
      Sapo entra com Galgo => refused only-in-fight
      Furão corre fa[1] fd[1] => refused not-a-runner
      obstáculo Sapo => refused not-a-runner
      aposenta Jipe => refused still-in-encounter`,
    "no wrecked vehicle starts, and none serves both sides": `${road()}
      perseguição Galgo em Jipe atrás de Lebre em Jipe => refused named-twice
      Jipe perde 20 PV
      perseguição Galgo atrás de Lebre em Jipe => refused down`,
  });
});

describe("the contest", () => {
  scenes({
    "running moves the gap by the margin, and a 6 doubles nothing": `${galgoFirst(9)}
      Galgo corre fa[6] fd[2] => FA 12; FD 8; gap 5
      Lebre corre fa[4] fd[1] => gap 8
      Galgo corre fa[3] fd[3] => gap 8; round 2
      Lebre corre fa[1] fd[6] => FD 12; gap 8`,
    "modifiers to H, FA and FD count, and those to F and A do not": `${galgoFirst(9)}
      Galgo recebe H+1, FA+2, FD+9, F+9
      Lebre recebe H-2, FD+1, FA+9, A+9
      Galgo corre fa[1] fd[1] => FA 10; FD 6`,
    "Aceleração gives +2 in open terrain, on both sides of the contest": `${galgoFirst(9, { galgo: "Aceleração" })}
      Galgo corre fa[1] fd[6] => FA 8; shows aceleracao
      Lebre corre fa[1] fd[1] => FD 8`,
    "Aceleração gives +1 in closed and tight terrain": `${road({ galgo: "Aceleração" })}
      perseguição Galgo atrás de Lebre; terreno fechado
      iniciativa Galgo[5] Lebre[2]
      Galgo corre fa[1] fd[6] => FA 7
      fim
      perseguição Galgo atrás de Lebre; terreno estreito
      iniciativa Galgo[5] Lebre[2]
      Galgo corre fa[1] fd[6] => FA 7`,
    "training gives +1 in its own way of travel, which is driving if there is a vehicle": `${road({ galgo: "Condução", lebre: "Acrobacia, Pilotagem" })}
      perseguição Galgo atrás de Lebre
      iniciativa Galgo[5] Lebre[2]
      Galgo corre fa[1] fd[1] => FA 6; FD 7; shows training
      fim
      perseguição Galgo atrás de Lebre em Jipe
      iniciativa Galgo[5] Lebre[2]
      Galgo corre fa[1] fd[1] => FA 7; FD 6
      fim
      perseguição Galgo atrás de Lebre em Jipe; pilotando
      iniciativa Galgo[5] Lebre[2]
      Galgo corre fa[1] fd[1] => FA 6; FD 7`,
    "being helpless does not affect it": `${galgoFirst(9)}
      Lebre fica indefeso
      Galgo corre fa[1] fd[3] => FD 9`,
  });
});

describe("ending", () => {
  scenes({
    "the pursuers win at gap 0, all of them but the vehicle": `${convoy(2)}
      Furão perde 10 PV
      Galgo corre fa[6] fd[1] => gap 0; won by Galgo, Furão`,
    "the targets win at the escape distance": `${lebreFirst(58)}
      Lebre corre fa[2] fd[1] => goes on
      Galgo corre fa[1] fd[1]
      Lebre corre fa[2] fd[1] => gap 60; won by Lebre`,
    "a side loses with its runner": `${convoy(8)}
      Sapo perde 10 PV => goes on
      Lebre perde 20 PV => won by Galgo, Furão`,
    "a side loses with its vehicle, which makes no death test": `${convoy(8, { rules: "morte" })}
      Trator perde 30 PV => won by Lebre, Sapo`,
    "nobody wins if both runners are out": `${lebreFirst(8)}
      Lebre perde 19 PV
      Galgo perde 19 PV
      Lebre manobra Isca fa[2] fd[1] teste[6] distância[1 1] dano[6 6] fd[1] teste[6] distância[1 1] dano[6 6] fd[1] => won by nobody`,
    "a runner who is out loses, even at the escape distance": `${lebreFirst(59)}
      Lebre perde 19 PV
      Lebre manobra Isca fa[2] fd[1] teste[6] distância[1 1] dano[6 6] fd[1] teste[6] distância[3 3] dano[1 1] fd[1] => gap 64; won by Galgo`,
  });
});

describe("obstacles and crashes", () => {
  scenes({
    "passing still costs whatever a die shows beyond H": `${galgoFirst(9)}
      obstáculo Galgo teste[5] distância[6] => against 6; gap 10; turn Galgo
      obstáculo Lebre difícil teste[3] distância[6] => against 3; gap 9
      obstáculo Lebre teste[1] distância[2] => gap 9`,
    "a runner who fails makes a crash check": `${galgoFirst(9)}
      obstáculo Lebre teste[6] teste[3] => against 6 3; gap 9; Lebre 20 PV`,
    "a collision loses 2d, and its hit is 2d against a normal FD": `${galgoFirst(9)}
      obstáculo Lebre teste[6] teste[4] distância[1 2] dano[6 6] fd[1] => gap 6; damage 12; Lebre 15 PV
      obstáculo Galgo teste[6] teste[4] distância[1 2] dano[6 6] fd[6] => gap 9; FD 13; Galgo 20 PV`,
    "the untrained meet an obstacle at H−3, and collide with no check": `${galgoFirst(9, { galgo: "Aceleração" })}
      obstáculo Galgo teste[3] distância[1 1] dano[1 1] fd[1] => against 2; gap 11
      obstáculo Galgo difícil distância[1 1] dano[1 1] fd[1] => gap 13`,
    "a vehicle lends its A and takes the hit": `${convoy(9)}
      obstáculo Lebre teste[6] teste[6] distância[1 1] dano[6 6] fd[1] => FD 8; Jipe 16 PV; Lebre 20 PV`,
    "an obstacle among the attacks takes nobody's turn": `${galgoFirst(9)}
      ${stalemate}
      obstáculo Lebre teste[1] distância[1] => round 1; turn Galgo, Lebre`,
  });
});

describe("attacks", () => {
  scenes({
    "they come after both runners": `${galgoFirst(9)}
      Galgo atira em Lebre fa[1] fd[1] => refused runners-first
      Galgo corre fa[1] fd[1]
      Galgo passa => refused runners-first
      Lebre corre fa[1] fd[1] => round 1; turn Galgo, Lebre
      Galgo atira em Lebre fa[4] fd[1] => Lebre 16 PV`,
    "whoever acts passes over those above, and nobody acts twice": `${convoy(9)}
      ${stalemate} => turn Galgo, Furão, Lebre, Sapo
      Lebre passa => turn Furão, Sapo
      Galgo passa => refused not-your-turn
      Lebre passa => refused not-your-turn
      Sapo passa => round 1; turn nobody
      Lebre corre fa[1] fd[1] => refused not-your-turn
      Galgo corre fa[1] fd[1] => round 2; turn Lebre`,
    "the tied attack in any order, and nothing is simultaneous": `${road()}
      perseguição Galgo, Furão atrás de Lebre, Sapo; distância 9
      iniciativa Galgo[5] Lebre[2] Furão[3] Sapo[3]
      Furão perde 9 PV
      ${stalemate}
      Sapo atira em Furão fa[3] fd[1] => turn nobody
      Furão atira em Sapo fa[3] fd[1] => refused down`,
    "durations run out only with the next manoeuvre": `${galgoFirst(9)}
      Lebre recebe FD+2 por 1 rodada
      ${stalemate}
      Galgo atira em Lebre fa[1] fd[1] => FD 9
      Lebre passa
      Galgo corre fa[1] fd[1] => FD 7`,
    "only opponents who stand, and their vehicle, can be attacked": `${convoy(9)}
      Sapo perde 10 PV
      ${stalemate}
      Galgo atira em Furão fa[1] fd[1] => refused same-side
      Galgo atira em Trator fa[1] fd[1] => refused same-side
      Galgo atira em Sapo fa[1] fd[1] => refused down
      Trator atira em Jipe fa[1] fd[1] => refused not-in-encounter`,
    "a vehicle defends with its own A, and its runner's H and FD modifiers": `${convoy(9)}
      Lebre recebe H-1, FD+2, A+9
      Jipe recebe A+1
      ${stalemate}
      Galgo atira em Jipe fa[1] fd[6] => FD 18`,
    "melee needs a gap of 2 or less": `${galgoFirst(3)}
      ${stalemate}
      Galgo ataca Lebre fa[1] fd[1] => refused out-of-reach
      obstáculo Lebre teste[1] distância[6] => gap 2
      Galgo atira em Lebre fa[1] fd[1] => refused out-of-reach
      Galgo ataca Lebre fa[1] fd[1] => Lebre 19 PV`,
    "a shot needs a gap of 5 or more": `${galgoFirst(4)}
      ${stalemate}
      Galgo atira em Lebre fa[1] fd[1] => refused out-of-reach
      obstáculo Galgo teste[1] distância[6] => gap 5
      Galgo atira em Lebre fa[1] fd[1] => Lebre 19 PV`,
    "errata lifts the least gap for a shot": `${galgoFirst(1, { rules: "errata" })}
      ${stalemate}
      Galgo atira em Lebre fa[1] fd[1] => Lebre 19 PV`,
    "a shot takes FA−1 from a gap of 15": `${galgoFirst(14)}
      ${stalemate}
      Galgo atira em Lebre fa[1] fd[1] => FA 8
      obstáculo Galgo teste[1] distância[6]
      Lebre atira em Galgo fa[1] fd[1] => FA 7; shows distance`,
    "a shot takes a further −1 for each 5 of gap": `${galgoFirst(24)}
      ${stalemate}
      Galgo atira em Lebre fa[1] fd[1] => FA 6
      obstáculo Galgo teste[1] distância[6]
      Lebre atira em Galgo fa[1] fd[1] => FA 5`,
    "the GM's penalty falls on attacks, and not on contests": `${road()}
      perseguição Galgo atrás de Lebre; distância 9; ataques FA-3
      iniciativa Galgo[5] Lebre[2]
      Galgo corre fa[1] fd[1] => FA 7
      Lebre corre fa[1] fd[1]
      Galgo atira em Lebre fa[1] fd[1] => FA 5; shows chase`,
  });
});

describe("charged attacks", () => {
  scenes({
    "charging takes the round's attack, and the next round's shot is doubled": `${galgoFirst(9, { galgo: "Tiro Carregável" })}
      ${stalemate}
      Galgo usa Tiro Carregável => turn Lebre
      ${stalemate}
      Galgo atira em Lebre fa[1] fd[1] => FA 10`,
    "an obstacle before the runner loses a companion's charge": `${convoy(9, { rules: "concentrado" })}
      ${stalemate}
      Sapo concentra PdF
      obstáculo Galgo teste[1] distância[1] => Sapo is concentracao
      obstáculo Lebre teste[1] distância[1] => Sapo is not concentracao; Sapo is not preparando`,
    "a collision loses the charge, even one that does no damage": `${galgoFirst(9, { galgo: "Tiro Carregável, Esporte" })}
      ${stalemate}
      Galgo usa Tiro Carregável
      Galgo manobra Interceptar fa[2] fd[1] teste[6] distância[1 1] dano[1 1] fd[1] => Galgo 20 PV
      Lebre corre fa[1] fd[6]
      Galgo atira em Lebre fa[1] fd[1] => FA 8`,
    "F cannot be charged": `${galgoFirst(2, { rules: "concentrado" })}
      ${stalemate}
      Galgo concentra F => refused charge-needs-pdf`,
  });
});
