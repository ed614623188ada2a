import { describe, expect, test } from "vitest";
import { chance, forAll, plans } from "../../../../test/support/random-game.ts";
import { scenes } from "../../../../test/support/scenes.ts";
import { decide } from "../decide.ts";
import { emptyGame } from "../model/state.ts";
import { currentRules, rulebookOf } from "../versions/rulebooks.ts";

/** All have H5, so a margin is the difference of the dice. Each has FA 7 + 1d and FD 6 + 1d, and passes a crash check on 3. */
const cast = `
  ficha Lebre: F2 H5 R4 A1 PdF2; Esporte, Máquinas
  ficha Cutia: F2 H5 R4 A1 PdF2; Esporte, Máquinas
  pdm 3x Galgo: F2 H5 R4 A1 PdF2; Esporte, Máquinas
  ficha Sapo: F1 H1 R2 A0 PdF1
  ficha Jipe: F1 H0 R4 A2 PdF0`;

/** Galgo 1, Galgo 2, Lebre and Cutia, in that order. */
const hunt = (gap) => `${cast}
  perseguição Galgo 1 | Galgo 2 atrás de Lebre | Cutia; distância ${gap}
  iniciativa Galgo 1[6] Galgo 2[5] Lebre[4] Cutia[3]`;

/** Lebre, Cutia and Galgo 1, in that order. */
const race = (finish = 30) => `${cast}
  corrida Lebre | Cutia | Galgo 1; chegada em ${finish}
  iniciativa Lebre[6] Cutia[5] Galgo 1[4]`;

const fail = (...runners) => runners.map((name) => `${name} corre fa[1] fd[6]`).join("\n");

describe("a chase of many teams", () => {
  scenes({
    "the starting gap comes from the best runner of each side, and on a tie targets go first, then the first named": `${cast}
      perseguição Galgo 2 | Galgo 1 atrás de Lebre, Sapo | Cutia
      iniciativa Galgo 1[2] Galgo 2[2] Lebre[2] Cutia[5] Sapo[6] => gap 13; escape 39; Lebre at 13; turn Cutia
      ${fail("Cutia")} => turn Lebre
      ${fail("Lebre")} => turn Galgo 2
      ${fail("Galgo 2")} => turn Galgo 1`,
    "a pursuer may name its rival, a target may not, and a requirement is the pair's": `${hunt(5)}
      Galgo 1 corre contra Galgo 2 => refused same-side
      Galgo 1 corre contra Sapo => refused not-in-encounter
      ${fail("Galgo 1")}
      Galgo 2 corre fa[2] fd[1] => Galgo 2 at 1; gap 4
      Lebre corre contra Galgo 1 => refused rival-is-nearest
      Lebre corre contra Galgo 2 fa[5] fd[1] => Lebre at 9; gap 4
      ${fail("Cutia")}
      Galgo 1 manobra Encurralar contra Lebre => refused gap-requirement
      Galgo 1 manobra Encurralar fa[2] fd[1] => Cutia caught; Galgo 1 holding; Galgo 1 at 0; gap 8; turn Galgo 2
      Galgo 2 corre contra Cutia => refused out-of-chase
      Galgo 1 corre; extra => refused out-of-chase`,
    "of two level targets the rival is caught, and a pursuer stops at the nearest whoever its rival is": `${hunt(3)}
      Galgo 1 corre contra Cutia fa[6] fd[1] => Galgo 1 at 3; Cutia caught; Lebre runs on
      desfaz
      ${fail("Galgo 1", "Galgo 2", "Lebre")}
      Cutia corre fa[3] fd[1]
      Galgo 1 corre contra Cutia fa[6] fd[1] => Galgo 1 at 3; Lebre caught; Cutia runs on`,
    "a target that loses ground stops at the nearest pursuer, who catches it": `${hunt(5)}
      ${fail("Galgo 1")}
      Galgo 2 corre fa[3] fd[1]
      obstáculo Lebre difícil teste[6] teste[6] distância[6 6] dano[1 1] fd[1] => Lebre at 2; Galgo 2 holding; turn Cutia`,
    "a target escapes once it is far from every pursuer, and wins with those who hold one": `${hunt(2)}
      ${fail("Galgo 1")}
      Galgo 2 corre fa[2] fd[1]
      Lebre corre fa[5] fd[1] => Lebre at 6; Lebre runs on
      Lebre corre; extra fa[2] fd[1] => Lebre escaped; turn Cutia
      ${fail("Cutia")}
      Galgo 1 corre fa[3] fd[1] => won by Galgo 1, Lebre; Galgo 2 runs on`,
    "a winning manoeuvre escapes from everybody, and its crashes cost no ground": `${hunt(20)}
      ${fail("Galgo 1", "Galgo 2")}
      Lebre manobra Curva Fechada fa[2] fd[1] teste[1] teste[6] dano[1 1] fd[1] => Lebre escaped; Galgo 1 at 0; goes on
      Cutia manobra Ziguezague fa[2] fd[1] teste[6] distância[1 2] dano[1 1] fd[1] => Galgo 1 at -3; gap 22`,
    "the turn passes on from a team that is down, and with no escape every pursuer wins": `${hunt(5)}
      Galgo 1 perde 20 PV => Galgo 1 down; turn Galgo 2
      Galgo 1 recupera 5 PV => Galgo 1 down
      Cutia perde 20 PV => Cutia down
      Galgo 2 corre fa[6] fd[1] => won by Galgo 1, Galgo 2`,
    "the targets escape when no pursuer remains, and nobody wins when all are down": `${hunt(5)}
      Galgo 1, Galgo 2 perdem 20 PV => Lebre escaped; won by Lebre, Cutia
      desfaz
      Galgo 1, Galgo 2, Lebre, Cutia perdem 20 PV => won by nobody`,
    "an attack is made at the gap of its pair, between teams that are still in": `${hunt(5)}
      Galgo 1 corre fa[4] fd[1]
      ${fail("Galgo 2", "Lebre")}
      Cutia manobra Ziguezague fa[6] fd[1] teste[1] => Cutia at 15
      Galgo 1 atira em Lebre => refused out-of-reach
      Galgo 1 ataca Galgo 2 => refused same-side
      Galgo 1 ataca Lebre fa[1] fd[1] => FA 8
      Galgo 2 atira em Cutia fa[1] fd[1] => FA 7
      Galgo 2 sai
      Lebre atira em Galgo 2 => refused out-of-chase`,
    "Emparelhar counts the team's own riders, against the rival's team only": `${cast}
      perseguição Galgo 1, Galgo 3 | Galgo 2 atrás de Lebre | Cutia; distância 3
      iniciativa Galgo 1[6] Galgo 2[5] Lebre[4] Cutia[3] Galgo 3[1]
      Galgo 1 manobra Emparelhar contra Cutia fa[2] fd[1]
      ${fail("Galgo 2", "Lebre", "Cutia")}
      Galgo 1 ataca Lebre; extra fa[1] fd[1] => FA 8
      Galgo 1 ataca Cutia fa[1] fd[1] => FA 9`,
    "Emboscada helps one team against one, and Pastorear's terrain holds for everybody": `${hunt(6)}
      Galgo 1 manobra Pastorear fa[6] fd[5] teste[1] teste[1] => terrain closed
      ${fail("Galgo 2")}
      Lebre manobra Emboscada fa[2] fd[1]
      ${fail("Cutia")}
      Lebre atira em Galgo 2; extra fa[1] fd[1] => FA 8
      Lebre atira em Galgo 1 fa[1] fd[1] teste[6] distância[1 1] dano[1 1] fd[1] => FA 10; Galgo 1 at -1
      Cutia atira em Galgo 1 fa[1] fd[1] => FA 8`,
    "a vehicle at 0 PV puts its team out, and a new name follows it": `${cast}
      perseguição Galgo 1 atrás de Lebre em Jipe, Sapo | Cutia; distância 9
      renomeia Jipe para Buggy
      aposenta Buggy => refused still-in-encounter
      Buggy perde 20 PV => Lebre down
      aposenta Buggy
      iniciativa Galgo 1[6] Cutia[1] => turn Galgo 1
      Sapo entra com Cutia => Sapo at 9`,
  });
});

describe("joining and leaving", () => {
  scenes({
    "a latecomer rolls before play goes on, and runs this round unless it is above the step": `${hunt(9)}
      Galgo 1 corre fa[3] fd[1]
      Galgo 3 entra com Galgo 1 => Galgo 3 at 2; turn nobody
      Galgo 2 corre => refused initiative-pending
      iniciativa Galgo 3[6] => turn Galgo 2
      ${fail("Galgo 2", "Lebre", "Cutia")} => turn Galgo 1, Galgo 2, Lebre, Cutia, Galgo 3
      ${fail("Galgo 1")} => round 2; turn Galgo 3
      corrige #7 [1] => round 1; turn Galgo 3`,
    "one who comes during the attacks may attack, and runs from the next round": `${hunt(9)}
      ${fail("Galgo 1", "Galgo 2", "Lebre", "Cutia")}
      Galgo 3 entra com Lebre
      iniciativa Galgo 3[1]
      Galgo 3 atira em Galgo 1 fa[1] fd[1] => FA 8
      ${fail("Galgo 1")} => round 2`,
    "one who left is no winner, and may come back with its initiative; no other fate is undone": `${hunt(5)}
      Galgo 1 entra com Lebre => refused already-in-encounter
      Galgo 1 corre fa[2] fd[1]
      Galgo 1 sai => Galgo 1 left
      Galgo 1 entra com Galgo 2 => Galgo 1 runs on; Galgo 1 at 0; turn Galgo 2
      Galgo 2 corre fa[6] fd[1] => Lebre caught
      Lebre entra com Cutia => refused out-of-chase
      Galgo 3 entra com Galgo 2 => refused out-of-chase
      Galgo 3 entra com Galgo 1
      Galgo 3 sai => turn Cutia
      Cutia sai => won by Galgo 1, Galgo 2`,
    "nobody joins or leaves what began with two teams": `${cast}
      corrida Lebre | Cutia
      Sapo entra com Lebre => refused only-in-fight
      Lebre sai => refused only-in-fight`,
  });
});

describe("groups", () => {
  const pack = (gap, initiative = "Galgo*[5] Lebre[2] Cutia[1]") => `${cast}
    perseguição Galgo* atrás de Lebre | Cutia; distância ${gap}
    iniciativa ${initiative}`;
  scenes({
    "a group alone is a team each, and beside a vehicle or a name it is one team": `${pack(9)} => Galgo 3 at 0
      fim
      corrida Galgo* em Jipe | Lebre
      iniciativa Galgo*[5] Lebre[1]
      Galgo 2 corre => refused not-a-runner`,
    "a pack runs in one action, and each contest is judged before the next": `${pack(4)}
      Galgo* corre fa[5] fd[1] fa[3] fd[1] fa[1] fd[1] => Lebre caught; Galgo 2 at 2; turn Cutia
      Galgo* corre => refused not-your-turn
      corrige #4 [2] => Galgo 1 at 1; Galgo 2 at 2; turn Lebre`,
    "it runs as far as the turns are its own": `${pack(9, "Galgo 1[6] Galgo 2[5] Lebre[4] Galgo 3[3] Cutia[1]")}
      Galgo 1, Galgo 3 correm => refused not-your-turn
      Galgo* corre fa[2] fd[1] fa[3] fd[1] => Galgo 2 at 2; turn Lebre
      Galgo* corre; extra fa[2] fd[1] fa[2] fd[1] fa[2] fd[1] => Galgo 3 at 1; turn Lebre`,
    "one whose rival is already caught keeps its turn": `${pack(4)}
      Galgo* manobra Encurralar contra Cutia fa[1] fd[1] fa[2] fd[1] => Galgo 2 holding; turn Galgo 3`,
    "a condition that fells a third team as the round turns stops nobody's manoeuvre": `${hunt(9)}
      condição Veneno: perde 20 PV por rodada
      Galgo 2 fica Veneno
      ${fail("Galgo 1", "Galgo 2", "Lebre", "Cutia")}
      Galgo 1 corre fa[2] fd[1] => Galgo 2 down; Galgo 1 at 1; round 2; turn Lebre`,
  });
});

describe("a race", () => {
  scenes({
    "it needs two teams": `${cast}
      corrida Lebre, Cutia => refused too-few-racers`,
    "a racer moves 3 and its gain, with the manoeuvres of where it stands": `${race()}
      Lebre manobra Encurralar => refused wins-at-once
      Lebre manobra Pé na Tábua fa[2] fd[1] => Lebre at 6
      Cutia manobra Pé na Tábua contra Lebre => refused wrong-way
      Cutia manobra Emparelhar contra Lebre => refused gap-requirement
      Cutia manobra Arrancada contra Lebre fa[6] fd[1] => Cutia at 9
      ${fail("Galgo 1")} => Galgo 1 at 3
      Lebre manobra Ziguezague => refused wrong-way
      Lebre manobra Ziguezague contra Galgo 1 fa[2] fd[1] teste[6] distância[2 2] dano[1 1] fd[1] => Galgo 1 at -1`,
    "anybody may attack anybody, at the distance between them": `${race()}
      Lebre corre fa[6] fd[1]
      ${fail("Cutia", "Galgo 1")}
      Lebre ataca Cutia => refused out-of-reach
      Lebre atira em Cutia fa[1] fd[1] => Cutia 19 PV
      Cutia ataca Galgo 1 fa[1] fd[1] => Galgo 1 19 PV`,
    "the round is run to its end, and a tie is shared": `${race(5)}
      Lebre corre fa[4] fd[1] => goes on
      Cutia corre fa[3] fd[1] => goes on
      Galgo 1 corre fa[4] fd[1] => won by Lebre, Galgo 1`,
    "a team that is down does not finish, and the last one standing wins": `${race(5)}
      Lebre corre fa[6] fd[1]
      Lebre perde 20 PV
      ${fail("Cutia", "Galgo 1")} => goes on
      Galgo 1 perde 20 PV => won by Cutia`,
    "a latecomer is a side of its own": `${race()}
      ${fail("Lebre")}
      Galgo 2 entra com Lebre
      iniciativa Galgo 2[1]
      ${fail("Cutia", "Galgo 1", "Galgo 2")} => Galgo 2 at 6
      Galgo 2 ataca Lebre => refused out-of-reach`,
  });
});

const manoeuvres = [...currentRules.entries.values()].flatMap(({ id, kind }) => (kind === "manoeuvre" ? id : []));

/** Plays a seeded chase of "p" after "t", and gives all that came of each command. */
function duel({ seed, moves }, rulebook, withThirdTeam) {
  const dice = chance(seed);
  const input = {
    die: ({ count }) => ({ roll: 1, faces: Array.from({ length: count }, () => dice.int(1, 6)) }),
    reaction: () => "none",
  };
  let game = emptyGame();
  const send = (command) => {
    const outcome = decide(game, command, input, rulebook);
    if (!outcome.ok) return outcome.refusal;
    game = outcome.game;
    const { over, winners, toAct, round, teams } = game.encounter ?? {};
    return {
      ...{ over, winners, toAct, round, gap: teams && teams.at(-1).position - teams[0].position },
      rolls: outcome.events.filter(({ type }) => type === "RollMade" || type === "RollWaived"),
      pv: Object.values(game.characters).map(({ pv }) => pv),
    };
  };
  for (const name of ["p", "t", "rider", "car", "third"]) {
    const sheet = { name, F: 1, H: dice.int(2, 4), R: 3, A: 1, PdF: 1, traits: dice.some(["Dirigir"], 0.6) };
    send({ type: "AddCharacters", owner: "player", sheet, ids: [name] });
  }
  const [pursuers, targets] = [{ people: ["p", "rider"] }, { people: ["t"], vehicle: "car" }];
  const gap = dice.pick([undefined, 2, 5, 9, 20]);
  send({ type: "StartChase", pursuers, targets, gap, ...(withThirdTeam && { morePursuers: [{ people: ["third"] }] }) });
  if (withThirdTeam) send({ type: "LeaveFight", character: "third" });
  const results = [send({ type: "RollInitiative" })];
  for (const luck of moves.map(chance)) {
    if (game.encounter.over) break;
    const character = luck.pick([...game.encounter.toAct, "p", "t"]);
    const manoeuvre = { type: "DeclareManoeuvre", character, manoeuvre: luck.pick(manoeuvres) };
    const attack = {
      type: "Attack",
      character,
      stat: luck.pick(["F", "PdF"]),
      targets: [luck.pick(["p", "t", "car"])],
    };
    results.push(
      send(luck.odds(0.05) ? { type: "PlaceObstacle", character } : luck.pick([manoeuvre, manoeuvre, attack])),
    );
  }
  return results;
}

test("with one runner a side, the track gives the chase of the first rules, however many teams it began with", () =>
  forAll(25, [plans(60)], async (plan) => {
    const released = duel(plan, rulebookOf(1), false);
    expect(duel(plan, currentRules, false)).toEqual(released);
    expect(duel(plan, currentRules, true)).toEqual(released);
  }));
