import fc from "fast-check";
import { expect, test } from "vitest";
import { chance } from "../../../../test/support/random-game.ts";
import { decide } from "../decide.ts";
import { entriesOf } from "../engine/lookup.ts";
import { emptyGame, running } from "../model/state.ts";
import { optionalRules } from "../model/vocabulary.ts";
import { currentRules } from "../versions/rulebooks.ts";
import { optionsOf } from "./options.ts";

const traits = [
  ...entriesOf(currentRules, "trait").map(({ name, read }) => (read ? `${name.pt} (Força, magia)` : name.pt)),
  "Ataque Especial II (PdF; amplo, paralisante, perigoso)",
];
const ids = ["a", "b", "c", "d", "e", "f"];

const small = fc.integer({ min: 0, max: 4 });
const sheet = fc.record({
  F: small,
  H: small,
  R: fc.integer({ min: 1, max: 4 }),
  A: small,
  PdF: small,
  traits: fc.subarray(traits, { minLength: 4, maxLength: 16 }),
});

const openings = [
  { type: "StartFight", sides: [ids.slice(0, 2), ids.slice(2, 5)] },
  ...[2, 7, 22].map((gap) => ({
    type: "StartChase",
    pursuers: { people: ["a", "b"], vehicle: "e" },
    targets: { people: ["c", "d"] },
    gap,
    escapeAt: 60,
  })),
  {
    type: "StartChase",
    pursuers: { people: ["a"], vehicle: "e" },
    morePursuers: [{ people: ["b"] }],
    targets: { people: ["c", "f"] },
    moreTargets: [{ people: ["d"] }],
    gap: 7,
  },
  { type: "StartRace", teams: [{ people: ["a", "b"], vehicle: "e" }, { people: ["c"] }, { people: ["d"] }] },
];

test("whatever is offered plays to its end, with a name of its own for each die, and somebody can always act", () => {
  const game = fc.record({
    rules: fc.subarray(optionalRules.filter((rule) => rule !== "basic")),
    sheets: fc.array(sheet, { minLength: ids.length, maxLength: ids.length }),
    opening: fc.constantFrom(...openings),
    luck: fc.noShrink(fc.nat()),
    turns: fc.noBias(fc.integer({ min: 0, max: 40 })),
  });
  const plays = fc.property(game, ({ rules, sheets, opening, luck, turns }) => {
    const { pick } = chance(luck);
    let table = emptyGame();
    const play = (command) => {
      const steps = [];
      const outcome = decide(
        table,
        command,
        {
          die({ step, count }) {
            steps.push(step);
            return { roll: 1, faces: Array.from({ length: count }, () => pick([1, 2, 3, 4, 5, 6])) };
          },
          reaction: ({ hindrances }) => pick(["none", ...[...hindrances.keys()].filter((id) => !hindrances.get(id))]),
        },
        currentRules,
      );
      expect(outcome.refusal, JSON.stringify(command)).toBeUndefined();
      expect(steps).toEqual([...new Set(steps)]);
      table = outcome.game;
    };
    play({ type: "ChooseRules", rules });
    for (const [i, id] of ids.entries()) {
      play({ type: "AddCharacters", owner: "player", ids: [id], sheet: { ...sheets[i], name: id } });
    }
    play(opening);
    play({ type: "RollInitiative" });
    for (let turn = 0; turn < turns && running(table); turn++) {
      const { toAct, teams = [] } = table.encounter;
      const actors = new Set([...toAct.slice(0, 1), ...teams.map(({ id }) => id)]);
      const options = [...actors].flatMap((id) => optionsOf(table, id, currentRules)).filter(({ refusal }) => !refusal);
      expect(options.some(({ command }) => !command.type.startsWith("Switch"))).toBe(true);
      const { command, targets, several } = pick(options);
      play(several ? { ...command, targets: [targets[0], targets[1] ?? targets[0]] } : command);
    }
  });
  fc.assert(plays, { seed: 3, numRuns: 20 });
});
