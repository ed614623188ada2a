import { currentContext, isDeclaration, running } from "@sumula/domain";
import { History, LogReader } from "@sumula/journal";
import { makeLine, parseLine } from "@sumula/notation";
import { describeEvents, plainText } from "@sumula/wording";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { stillIn } from "../packages/domain/src/model/track.ts";
import { explain, openAdventure } from "../packages/library/src/index.ts";
import { chance, forAll, optionsIn, plans, randomGame } from "./support/random-game.ts";

const forAllGames = (check, steps) => forAll(12, [plans(steps)], check);

const accepted = async (adventure, command) => {
  const result = await adventure.send(command);
  expect(result, JSON.stringify(command)).toMatchObject({ ok: true });
  return result;
};

const finalGame = async (adventure) => (await adventure.position()).game;

/** Asks first those whose turn it is, since one is enough. */
async function somebodyCanAct(adventure, { toAct, participants }) {
  for (const id of new Set([...toAct, ...participants.map((one) => one.id)])) {
    const options = await optionsIn(adventure, id);
    if (options.some(({ refusal, command }) => !refusal && !command.type.startsWith("Switch"))) return true;
  }
  return false;
}

function expectTrackInOrder(chase, earlier) {
  const positions = (side) => stillIn(chase).flatMap(({ role, position }) => (role === side ? position : []));
  expect(Math.max(...positions("pursuer"))).toBeLessThanOrEqual(Math.min(...positions("target")));
  expect(new Set(chase.teams.map(({ id }) => id)).size).toBe(chase.teams.length);
  for (const { id, fate, heldWith } of chase.teams) {
    const partner = { caught: "holding", holding: "caught" }[fate];
    expect(chase.teams.find((team) => team.id === heldWith)).toEqual(
      partner && expect.objectContaining({ fate: partner, heldWith: id }),
    );
  }
  for (const [index, team] of (earlier?.teams ?? []).entries()) {
    if (team.fate && team.fate !== "left")
      expect(chase.teams[index]).toMatchObject({ fate: team.fate, position: team.position });
  }
  if (chase.winners.length > 0) expect(positions("target")).toEqual([]);
}

describe.each([
  ["fights", { chases: 0 }],
  ["chases", { chases: 1, teams: 0 }],
  ["chases of many teams and races", { chases: 1, teams: 1 }],
  ["encounters with the Alpha pack", { chases: 0.2, traits: "alpha" }],
])("in random %s, with traits and optional rules", (_, kind) => {
  test("PV and PM stay in range, nobody passes in a chase, a fate is final, somebody can always act, and a refusal changes nothing", () =>
    forAllGames(async (plan) => {
      await randomGame(plan, {
        ...kind,
        async after({ command, result, before, position: { game, seen, ledger }, adventure }) {
          for (const { pv, pm, profile, fallen } of Object.values(game.characters)) {
            expect(pv >= 0 && pv <= profile.maxPv && pm >= 0 && pm <= profile.maxPm).toBe(true);
            expect(fallen).toBe(pv === 0);
          }
          const encounter = running(game);
          if (game.encounter?.kind === "chase") {
            expectTrackInOrder(game.encounter, isDeclaration(command) && running(before.game));
            expect(seen.encounter.teams).toEqual(game.encounter.teams);
          }
          if (encounter && !game.due) expect(await somebodyCanAct(adventure, encounter)).toBe(true);
          expect([seen.phase, seen.encounter?.toAct]).toEqual([game.phase, game.encounter?.toAct]);
          if (result.ok) return;
          expect(game).toEqual(before.game);
          expect({ ...ledger, counters: 0 }).toEqual({ ...before.ledger, counters: 0 });
          expect(explain(result.problem, "pt") + explain(result.problem, "en")).not.toMatch(/undefined|NaN/);
        },
      });
    }));

  test("replay gives the live state at every commit", () =>
    forAllGames(async (plan) => {
      const live = [];
      const adventure = await randomGame(plan, { ...kind, after: ({ position }) => live.push(position) });
      const { store } = adventure;
      const bare = {
        where: "",
        read: (from, to) => store.read(from, to),
        snapshot: async () => undefined,
      };
      for (const position of live) {
        expect(await new LogReader(store).positionAt(position.n)).toEqual(position);
        if (position.n % 5 === 0) expect(await new LogReader(bare).positionAt(position.n)).toEqual(position);
      }
    }, 60));

  test("whatever is sent, the old log is a prefix of the new, byte for byte", () =>
    forAllGames(async (plan) => {
      let old = [];
      await randomGame(plan, {
        ...kind,
        async after({ adventure: { store } }) {
          const rows = (await store.read(1, await store.head())).map((row) => JSON.stringify(row));
          expect(rows.slice(0, old.length)).toEqual(old);
          old = rows;
        },
      });
    }));

  test("any action, done and undone, leaves the table as it was", () =>
    forAllGames(async (plan) => {
      await randomGame(plan, {
        ...kind,
        rulings: 0,
        async after({ command, result, before, position, adventure }) {
          if (!result.ok || !isDeclaration(command)) return;
          await accepted(adventure, { type: "Undo" });
          expect(await finalGame(adventure)).toEqual(before.game);
          await accepted(adventure, { type: "RestoreAction", action: position.ledger.actions });
          expect(await finalGame(adventure)).toEqual(position.game);
        },
      });
    }));

  test("correcting to the same face changes nothing, and A to B to A restores the state", () =>
    forAllGames(async (plan) => {
      const adventure = await randomGame(plan, { ...kind, rulings: 0 });
      const [luck, game, { rolls }] = [chance(plan.seed), await finalGame(adventure), await adventure.audit()];
      for (const { number: roll, faces } of rolls.length > 0 ? [luck.pick(rolls), luck.pick(rolls)] : []) {
        await accepted(adventure, { type: "CorrectRoll", roll, faces });
        expect(await finalGame(adventure)).toEqual(game);
        await accepted(adventure, { type: "CorrectRoll", roll, faces: faces.map((face) => 7 - face) });
        await accepted(adventure, { type: "CorrectRoll", roll, faces });
        expect(await finalGame(adventure)).toEqual(game);
        expect((await adventure.state()).held).toBe(0);
      }
    }));

  test("after any rulings, playing what still stands from scratch gives the same table", () =>
    forAllGames(async (plan) => {
      const adventure = await randomGame(plan, { ...kind, rulings: 0.25 });
      const [history, fresh] = [new History(adventure.log, await adventure.head()), await openAdventure()];
      await accepted(fresh, { type: "SetDice", physical: true });
      const actions = new Map();
      for await (const { kind: part, action, events } of adventure.story()) {
        if (part === "action") actions.set(action, [...(actions.get(action) ?? []), ...events]);
      }
      for (const [action, events] of actions) {
        const { declaration, choices } = await history.record(action);
        const dice = events.filter(({ type }) => type === "RollMade").map(({ purpose, faces }) => ({ purpose, faces }));
        const taken = events.some(({ type }) => type === "ReactionChosen");
        const reactions = taken ? reactionsIn(events, choices) : [];
        await accepted(fresh, {
          ...declaration,
          dice,
          reactions,
          pace: events.at(-1).type === "RollCalled" ? "given" : "whole",
        });
      }
      expect({ ...(await finalGame(fresh)), due: null }).toEqual({ ...(await finalGame(adventure)), due: null });
    }));

  test("every command is written as a line that reads back to the same effect, and every event has words", () =>
    forAllGames(async (plan) => {
      await randomGame(plan, {
        ...kind,
        async after({ command, result, before }) {
          const characters = Object.values(before.game.characters);
          const nameOf = (id) => before.game.characters[id].name;
          for (const lang of ["pt", "en"]) {
            const text = makeLine(command, nameOf, lang);
            const read = parseLine(text, {
              characters,
              rulebook: currentContext(before.game).rulebook,
              newId: () => "",
            });
            expect(read, text).toMatchObject({ ok: true, commands: [{ type: command.type }] });
            expect(makeLine(read.commands[0], nameOf, lang)).toBe(text);
            const told = describeEvents(result.ok ? result.commits.flatMap(({ events }) => events) : [], {}, lang);
            expect(told.map(({ line }) => plainText(line)).join()).not.toMatch(/undefined|NaN|object/);
          }
        },
      });
    }));
});

test("a failing game shrinks to the few commands that matter", async () => {
  const nobodyFights = fc.asyncProperty(plans(), async (plan) => !(await finalGame(await randomGame(plan))).encounter);
  const { counterexample, failures } = await fc.check(nobodyFights, { seed: 3, verbose: true });
  expect([failures[0][0].moves.length > 10, counterexample[0].moves.length]).toEqual([true, 1]);
});

/** The recorded choices that this run of the action really made. */
function reactionsIn(events, choices) {
  const made = events.filter(({ type }) => type === "ReactionChosen").length;
  return [...choices]
    .map(([step, reaction]) => ({ reaction, blow: Number(step.split(":")[1]) }))
    .filter(({ reaction }) => reaction !== "none")
    .sort((a, b) => a.blow - b.blow)
    .slice(0, made);
}
