import { describe, expect, test } from "vitest";
import { initialTransition, transition } from "xstate";
import { duel, galgoFirst, road, woods } from "../../../../test/support/cast.ts";
import { forAll, plans, randomGame } from "../../../../test/support/random-game.ts";
import { playScene } from "../../../../test/support/scenes.ts";
import { isGameEvent } from "../model/evolve.ts";
import { gameAfter } from "../model/game-after.ts";
import { emptyGame, running } from "../model/state.ts";
import { currentRules } from "../versions/rulebooks.ts";
import { isTurnEvent, machines } from "./check-turn.ts";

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

const stateOf = ({ phase, due }) => ({ phase, roll: due ? "due" : "none" });

/** Replays a game's events. Before each one that a machine judges, it calls `visit` with the game and the machine. */
function replayed(events, visit) {
  let game = emptyGame();
  for (const event of events.filter(isGameEvent)) {
    const [before, after] = [game, gameAfter(game, [event])];
    if (isTurnEvent(event)) visit({ before, event, after, machine: machines[running(before)?.kind ?? "between"] });
    game = after;
  }
}

function expectReplayToFollowMachine({ before, event, after, machine }) {
  const snapshot = machine.resolveState({ value: stateOf(before), context: { game: before, rulebook: currentRules } });
  const starts = { FightStarted: machines.fight, ChaseStarted: machines.chase, RaceStarted: machines.chase }[
    event.type
  ];
  const [next] = starts ? initialTransition(starts, {}) : transition(machine, snapshot, event);
  expect(stateOf(after), `${event.type} in ${before.phase}`).toEqual(next.value);
}

describe.each(["fight", "chase"])("the %s machine", (kind) => {
  test("is taken through every state by a real game, with and without a roll due", async () => {
    const visited = new Set();
    replayed((await playScene(games[kind])).events, ({ after }) =>
      visited.add(`${after.phase} ${stateOf(after).roll}`),
    );
    const phases = ["idle", ...Object.keys(machines[kind].states.phase.states)];
    expect([...visited].sort()).toEqual(phases.flatMap((phase) => [`${phase} due`, `${phase} none`]).sort());
  });

  test("gives the same states as replay, which does not run it", async () => {
    replayed((await playScene(games[kind])).events, expectReplayToFollowMachine);
    await forAll(4, [plans()], async (plan) => {
      const adventure = await randomGame(plan, { chases: Number(kind === "chase"), rulings: 0 });
      const commits = await adventure.log.read(1, await adventure.head());
      replayed(
        commits.flatMap(({ events }) => events),
        expectReplayToFollowMachine,
      );
    });
  });
});

test("a guard that fails gives its own refusal", async () => {
  await playScene(`${woods()}
    Iara passa => refused no-encounter
    combate Iara contra Onça, Urso
    Iara passa => refused initiative-pending
    iniciativa Iara[5] Onça[2] Urso[1]
    iniciativa => refused initiative-done
    Urso passa => refused not-your-turn
    Onça sai
    Onça passa => refused not-in-encounter
    Iara fica paralisado
    Iara ataca Urso => refused cannot-act
    obstáculo Iara => refused only-in-chase
    descanso 2 horas => refused encounter-running
    regras esquiva => refused rules-fixed`);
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
