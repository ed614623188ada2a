import { describe } from "vitest";
import { convoy, galgoFirst, lebreFirst, stalemate } from "../../../../../test/support/cast.ts";
import { scenes } from "../../../../../test/support/scenes.ts";

describe("the pursuer's manoeuvres", () => {
  scenes({
    "Abalroar wins, and lands a blow at F+2": `${galgoFirst(8)}
      Galgo manobra Abalroar fa[2] fd[1] fa[4] fd[1] => FA 8 13; Lebre 14 PV; Galgo 20 PM; gap 8; won by Galgo; shows abalroar`,
    "Abalroar's blow is critical on a 5, with the vehicles' F and A": `${convoy(8)}
      Galgo manobra Abalroar fa[6] fd[1] fa[5] fd[2] => FA 12 22; FD 7 9; Jipe 7 PV; Lebre 20 PV`,
    "Arrancada closes one more, and costs 1 on the runner's next FA in a contest": `${galgoFirst(20)}
      Galgo manobra Arrancada fa[3] fd[1] => gap 17
      Lebre corre fa[1] fd[2] => FD 8
      Galgo atira em Lebre fa[1] fd[6] => FA 7
      Galgo corre fa[1] fd[1] => FA 6; shows arrancada
      Lebre corre fa[1] fd[1]
      Galgo corre fa[1] fd[1] => FA 7`,
    "Arrancada's cost does not pile up, and comes back with an undo": `${galgoFirst(20)}
      Galgo manobra Arrancada fa[6] fd[5] => gap 18
      Lebre corre fa[1] fd[1]
      Galgo manobra Arrancada fa[3] fd[1] => gap 16
      Lebre corre fa[1] fd[1]
      Galgo corre fa[1] fd[1] => FA 6; Galgo is not arrancada
      desfaz => Galgo is arrancada`,
    "Atropelar wins, and without a critical hurts nobody": `${galgoFirst(2)}
      Galgo manobra Atropelar fa[5] fd[1] => won by Galgo; Lebre 20 PV`,
    "Atropelar's critical hits a runner on foot, who may dodge for half": `${galgoFirst(2, { lebre: "Teleporte" })}
      Galgo manobra Atropelar fa[6] fd[1] dano[6 5] fd[1] esquiva[2] => damage 16; against 2; Lebre 16 PV`,
    "Atropelar's critical hits the vehicle in full, and everybody aboard": `${convoy(2, { lebre: "Aceleração" })}
      Galgo manobra Atropelar fa[6] fd[1] dano[5 5] fd[1] esquiva[1] => Jipe 13 PV; Lebre 17 PV; Sapo 3 PV`,
    "Atropelar calls for no dodge when there is no damage": `${galgoFirst(2, { lebre: "Teleporte" })}
      Galgo manobra Atropelar fa[6] fd[1] dano[1 1] fd[1] => Lebre 20 PV`,
    "Atropelar leaves the helpless no dodge": `${galgoFirst(2, { lebre: "Teleporte" })}
      Lebre fica indefeso
      Galgo manobra Atropelar fa[6] fd[1] dano[6 5] => damage 16; Lebre 5 PV`,
    "Emparelhar closes by 1, and standing companions help the runner's attack that round": `${convoy(3)}
      Galgo manobra Emparelhar fa[6] fd[1] => gap 2
      Lebre corre fa[1] fd[1]
      Galgo ataca Jipe fa[1] fd[6] => FA 9; shows emparelhar
      Furão ataca Jipe fa[1] fd[6] => FA 3
      ${stalemate}
      Galgo ataca Jipe fa[1] fd[6] => FA 8`,
    "Emparelhar gets nothing from a fallen companion": `${convoy(3)}
      Galgo manobra Emparelhar fa[2] fd[1] => gap 2
      Furão perde 10 PV
      Lebre corre fa[1] fd[1]
      Galgo ataca Jipe fa[1] fd[6] => FA 8`,
    "Encurralar wins, and without a critical hurts nobody": `${galgoFirst(4)}
      Galgo manobra Encurralar fa[5] fd[1] => won by Galgo; gap 4`,
    "Encurralar's critical has the pursuer and then each target test H or lose 1d": `${convoy(4)}
      Galgo manobra Encurralar fa[6] fd[1] teste[6] dano[2] teste[5] teste[2] dano[3] => against 5 5 1; Galgo 18 PV; Lebre 20 PV; Sapo 7 PV; Furão 10 PV`,
    "Fechada wins, and hurts nobody if the target passes its test, critical or not": `${galgoFirst(2)}
      Galgo manobra Fechada fa[6] fd[1] teste[3] => won by Galgo; Lebre 20 PV; Galgo 20 PV`,
    "Fechada otherwise costs both vehicles 2d+2, and each runner, target first, dodges for half": `${convoy(2, { lebre: "Aceleração, Máquinas", galgo: "Teleporte" })}
      Galgo manobra Fechada fa[5] fd[1] teste[4] dano[3 4] esquiva[2] esquiva[2] => against 3 1 2; Jipe 11 PV; Trator 26 PV; Lebre 20 PV`,
    "Fechada's win stands even if it fells the pursuer": `${galgoFirst(1)}
      Galgo perde 19 PV
      Galgo manobra Fechada fa[2] fd[1] teste[6] dano[1 1] => Galgo 0 PV; won by Galgo`,
    "Interceptar closes twice the margin, and the pursuer makes a crash check": `${galgoFirst(15)}
      Galgo manobra Interceptar fa[6] fd[3] teste[3] => gap 9`,
    "Interceptar's crash adds no H, and moves the gap from no less than 0": `${galgoFirst(3)}
      Galgo manobra Interceptar fa[5] fd[1] teste[4] distância[1 1] dano[5 5] fd[1] => gap 2; damage 10; goes on`,
    "Pastorear closes by 1, and the target's check takes the margin above 3": `${galgoFirst(10)}
      Galgo manobra Pastorear fa[4] fd[1] teste[1] teste[1] => gap 9; against 3 3
      Lebre corre fa[1] fd[1]
      Galgo manobra Pastorear fa[5] fd[1] teste[3] distância[1 1] dano[1 2] fd[1] teste[6] distância[3 3] dano[1 2] fd[1] => against 2 3; damage 8 3; gap 12; shows pastorear`,
    "Pastorear's critical tightens the terrain for the round, and the target's check by 2": `${galgoFirst(10)}
      Galgo manobra Pastorear fa[6] fd[5] teste[1] teste[1] => against 1 3; terrain closed; shows terrain
      Lebre corre fa[1] fd[1] => terrain closed
      Galgo corre fa[1] fd[1] => terrain open`,
    "Pastorear's critical can be declined": `${galgoFirst(10)}
      Galgo manobra Pastorear; sem mudar terreno fa[6] fd[5] teste[1] teste[1] => against 3 3; terrain open`,
  });
});

describe("the target's manoeuvres", () => {
  scenes({
    "Cavalo-de-pau opens twice the margin, and costs the runner alone that round's attack": `${convoy(10)}
      Galgo corre fa[1] fd[1]
      Lebre manobra Cavalo-de-pau fa[6] fd[4] => gap 14; turn Galgo, Furão, Sapo
      Lebre atira em Galgo fa[1] fd[1] => refused cannot-act
      ${stalemate}
      Lebre atira em Galgo fa[1] fd[1] => Galgo 19 PV`,
    "Curva Fechada wins, and crashes then cost only PV": `${lebreFirst(20)}
      Lebre manobra Curva Fechada fa[6] fd[1] teste[4] dano[4 4] fd[1] teste[4] dano[4 4] fd[1] => won by Lebre; gap 20; Lebre 19 PV; Galgo 14 PV`,
    "Desaparecer wins, critical or not": `${lebreFirst(20)}
      Lebre manobra Desaparecer fa[6] fd[1] => won by Lebre; gap 20
      desfaz
      Lebre manobra Desaparecer fa[2] fd[1] => won by Lebre`,
    "Emboscada opens 1, and that round the whole side attacks at FA+2": `${convoy(6)}
      Galgo corre fa[1] fd[1]
      Lebre manobra Emboscada fa[6] fd[1] => gap 7
      Lebre atira em Furão fa[1] fd[5] => FA 10; Furão 6 PV; shows emboscada
      Sapo atira em Galgo fa[1] fd[1] => FA 5
      ${stalemate}
      Lebre atira em Galgo fa[1] fd[1] => FA 8; Galgo 19 PV`,
    "Emboscada forces a crash check on damage to the pursuing runner or vehicle": `${convoy(6)}
      Galgo corre fa[1] fd[1]
      Lebre manobra Emboscada fa[2] fd[1]
      Lebre atira em Trator fa[1] fd[1] teste[4] distância[1 1] dano[3 3] fd[1] => Trator 27 PV; gap 9
      Sapo atira em Galgo fa[5] fd[1] teste[1] => Galgo 18 PV; gap 9`,
    "Emboscada asks no check of a runner who is out": `${lebreFirst(6)}
      Galgo perde 19 PV
      Lebre manobra Emboscada fa[2] fd[1]
      Galgo corre fa[1] fd[1]
      Lebre atira em Galgo fa[1] fd[1] => won by Lebre`,
    "Façanha wins": `${lebreFirst(20)}
      Lebre manobra Façanha fa[5] fd[1] => won by Lebre`,
    "Façanha's critical gives the pursuer a crash check": `${lebreFirst(20)}
      Lebre manobra Façanha fa[6] fd[1] teste[4] dano[2 2] fd[1] => won by Lebre; Galgo 18 PV`,
    "Isca opens 1 and both check, the pursuer at minus the margin": `${lebreFirst(9)}
      Lebre manobra Isca fa[3] fd[1] teste[3] teste[1] => gap 10; against 3 1; shows isca
      Galgo corre fa[1] fd[1]
      Lebre manobra Isca fa[6] fd[3] teste[3] distância[1 1] dano[1 1] fd[1] => gap 13; against 3 0; damage 7`,
    "Obstáculo à frente wins, and the win stands even if it fells the target": `${lebreFirst(25)}
      Lebre perde 19 PV
      Lebre manobra Obstáculo à frente fa[6] fd[1] teste[6] dano[6 6] fd[1] teste[1] => Lebre 0 PV; won by Lebre`,
    "Pé na Tábua opens the margin + 2, critical or not": `${lebreFirst(9)}
      Lebre manobra Pé na Tábua fa[2] fd[1] => gap 12
      Galgo corre fa[1] fd[1]
      Lebre manobra Pé na Tábua fa[6] fd[1] => gap 19`,
    "Ziguezague opens twice the margin, and the pursuer's crash adds the target's H": `${lebreFirst(9)}
      Lebre manobra Ziguezague fa[6] fd[4] teste[3] => gap 13
      Galgo corre fa[1] fd[1]
      Lebre manobra Ziguezague fa[2] fd[1] teste[4] distância[1 2] dano[2 2] fd[1] => gap 18; Galgo 18 PV`,
  });
});

const any = { from: 1, to: 59 };

const requirements = [
  { name: "Abalroar", by: "Galgo", ...any, from: 5 },
  { name: "Abalroar", by: "Galgo", ...any, to: 5, rules: "errata" },
  { name: "Arrancada", by: "Galgo", ...any },
  { name: "Atropelar", by: "Galgo", ...any, to: 2 },
  { name: "Emparelhar", by: "Galgo", ...any, to: 5 },
  { name: "Encurralar", by: "Galgo", ...any, to: 5 },
  { name: "Fechada", by: "Galgo", ...any, to: 2 },
  { name: "Interceptar", by: "Galgo", ...any },
  { name: "Pastorear", by: "Galgo", ...any, to: 10 },
  { name: "Cavalo-de-pau", by: "Lebre", ...any, from: 10 },
  { name: "Cavalo-de-pau", by: "Lebre", ...any, to: 10, rules: "errata" },
  { name: "Curva Fechada", by: "Lebre", ...any, from: 20 },
  { name: "Desaparecer", by: "Lebre", ...any, from: 20 },
  { name: "Emboscada", by: "Lebre", ...any, to: 10 },
  { name: "Façanha", by: "Lebre", ...any, from: 20 },
  { name: "Isca", by: "Lebre", ...any },
  { name: "Obstáculo à frente", by: "Lebre", ...any, from: 25 },
  { name: "Pé na Tábua", by: "Lebre", ...any },
  { name: "Ziguezague", by: "Lebre", ...any },
];

for (const { name, by, from, to, rules } of requirements) {
  describe(rules ? `${name} with ${rules}` : name, () => {
    const [opening, rival, rivalsOpening] =
      by === "Galgo" ? [galgoFirst, "Lebre", lebreFirst] : [lebreFirst, "Galgo", galgoFirst];
    const tried = (gap, dice) => `${opening(gap, { rules })}\n${by} manobra ${name} ${dice}`;
    const nothing = (gap) => `gap ${gap}; goes on; turn ${rival}; Lebre 20 PV; Galgo 20 PV`;
    scenes({
      [`is legal at ${from}, where a lost contest does nothing`]: `${tried(from, "fa[1] fd[2]")} => ${nothing(from)}`,
      [`is legal at ${to}, where a tied critical does nothing`]: `${tried(to, "fa[6] fd[6]")} => ${nothing(to)}`,
      ...(from > any.from && { [`is refused at ${from - 1}`]: `${tried(from - 1, "")} => refused gap-requirement` }),
      ...(to < any.to && { [`is refused at ${to + 1}`]: `${tried(to + 1, "")} => refused gap-requirement` }),
      "is refused to the other side": `${rivalsOpening(from, { rules })}\n${rival} manobra ${name} => refused wrong-side`,
    });
  });
}
