import { isGameEvent } from "@sumula/journal";
import { describe, expect, test } from "vitest";
import { transition } from "xstate";
import { getShortestPaths } from "xstate/graph";
import { duel, galgoFirst, road, woods } from "../../../../test/support/cast.ts";
import { playScene } from "../../../../test/support/scenes.ts";
import { nextPhase } from "../encounter/phases.ts";
import { GameEvent } from "../model/events.ts";
import { evolve } from "../model/evolve.ts";
import { emptyGame } from "../model/state.ts";
import { allows, machines } from "./check-turn.ts";

const types = GameEvent.options.map(({ shape }) => shape.type.value);

const games = {
  fight: `${woods()}
    rola 1d; pendente
    continua teste[1]
    combate Iara contra Urso
    iniciativa; pendente
    continua iniciativa[5] iniciativa[1]
    Iara testa H; pendente
    continua teste[1]
    Iara ataca Urso fa[1]; pendente
    continua fd[1]
    fim
    rola 1d; pendente`,
  chase: `${road()}
    rola 1d; pendente
    continua teste[1]
    perseguição Galgo atrás de Lebre; distância 9
    iniciativa; pendente
    continua iniciativa[5] iniciativa[1]
    obstáculo Lebre; pendente
    continua teste[1] distância[1]
    Galgo corre fa[1]; pendente
    continua fd[1]
    Lebre corre fa[1] fd[1]
    obstáculo Lebre; pendente
    continua teste[1] distância[1]
    Galgo atira em Lebre fa[1]; pendente
    continua fd[1]
    fim
    rola 1d; pendente`,
};

describe.each(Object.entries(machines))("the %s machine", (kind, machine) => {
  const states = Object.keys(machine.states).sort();
  const paths = (from = "idle") =>
    getShortestPaths(machine, { fromState: machine.resolveState({ value: from, context: {} }) });

  test("has a path to every state", () => {
    expect([...new Set(paths().map(({ state }) => state.value))].sort()).toEqual(states);
  });

  test("can end from every state", () => {
    for (const from of states) expect(paths(from).map(({ state }) => state.value)).toContain("over");
  });

  test("is taken through every state by a real game", async () => {
    const table = emptyGame();
    const visited = new Set();
    for (const event of (await playScene(games[kind])).events.filter(isGameEvent)) {
      evolve(table, event);
      visited.add(table.phase);
    }
    expect([...visited].sort()).toEqual(states);
  });

  test("takes only an answer, narration or the encounter's end while a roll is due", () => {
    for (const phase of states.filter((state) => state.endsWith("Due"))) {
      const taken = types.filter((type) => nextPhase({ encounter: { kind }, phase }, type));
      const ends = phase === "idleDue" || phase === "overDue" ? [] : ["EncounterEnded"];
      expect(taken, phase).toEqual(["Narrated", "RollAnswered", ...ends]);
    }
  });
});

test.each(Object.entries(machines))("replay follows the %s machine's own transitions", (kind, machine) => {
  const opening = { fight: "ChaseStarted", chase: "FightStarted" }[kind];
  for (const phase of Object.keys(machine.states)) {
    const [table, snapshot] = [{ encounter: { kind }, phase }, machine.resolveState({ value: phase })];
    for (const type of types.filter((one) => one !== opening)) {
      const next = allows(table, type) ? transition(machine, snapshot, { type })[0].value : null;
      expect(nextPhase(table, type), `${phase} ${type}`).toBe(next);
    }
  }
});

test("every event has a place in one of the machines", () => {
  const placed = Object.values(machines).flatMap(({ events }) => events);
  expect(types.filter((type) => !placed.includes(type))).toEqual([]);
});

test("actions never interleave, and the end of the encounter drops the roll that was due", async () => {
  await playScene(`${duel()}
    Iara ataca Urso fa[5]; pendente
    Urso passa => refused roll-due
    Urso recebe FD+9 => refused roll-due
    > O urso rosna.
    continua fd[1] => Urso 24 PV; turn Urso
    Urso ataca Iara fa[5]; pendente
    fim => won by nobody; Iara 15 PV
    continua fd[1] => refused nothing-due`);
});

test("a manoeuvre that has won counts for nothing if the chase is ended before its rolls", async () => {
  await playScene(`${galgoFirst(2)}
    Galgo manobra Fechada fa[2] fd[1]; pendente => goes on
    fim => won by nobody`);
});
