import { currentRules, entriesOf } from "@sumula/domain";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { duelOdds } from "../duel.ts";
import { begun, cast, chase, fight, fighter, played, sheet } from "../games.fixture.ts";
import { estimate, forecastOf } from "./forecast.ts";
import { Policy } from "./policy.ts";
import { mostRounds, Simulation } from "./simulation.ts";
import { addTally, emptyTally } from "./tally.ts";

const forecast = (table, runs, seed = 1) =>
  forecastOf(table.encounter, new Simulation({ game: table }, seed).play(0, runs));

test.each([
  ["plain sheets", sheet("22210"), sheet("31221"), []],
  ["dodges", sheet("13210", "Aceleração"), sheet("42220"), ["dodge"]],
  ["standing traits", sheet("22210", "Regeneração", "Teleporte"), sheet("02213", "Munição Limitada", "Assombrado"), []],
])("a duel with %s agrees with the exact odds within its interval", (_, iara, rui, rules) => {
  const exact = duelOdds(fighter(iara), fighter(rui), rules);
  const from = cast({ iara, rui }, rules);
  const actions = [{ type: "StartFight", sides: [["iara"], ["rui"]] }, { type: "RollInitiative" }];
  const table = played(from, ...actions);
  const { sides, draw } = forecastOf(
    table.encounter,
    new Simulation({ game: table, opening: { from, actions } }, 1).play(0, 3_000),
  );
  for (const [{ low, high }, chance] of [
    [sides[0].win, exact.win],
    [sides[1].win, exact.lose],
    [draw, exact.draw],
  ]) {
    expect(chance).toBeGreaterThanOrEqual(low);
    expect(chance).toBeLessThanOrEqual(high);
  }
});

test("initiative that the opening gives holds in every run", () => {
  const from = cast({ iara: sheet("99000"), rui: sheet("99000") });
  const dice = [{ purpose: "initiative", by: "rui", faces: [1] }];
  const actions = [
    { type: "StartFight", sides: [["iara"], ["rui"]] },
    { type: "RollInitiative", dice },
  ];
  const { wins, runs } = new Simulation({ game: played(from, ...actions), opening: { from, actions } }, 1).play(0, 60);
  expect(wins.get(0)).toBeGreaterThan(runs / 2);
  expect(wins.get(1)).toBeUndefined();
});

test("runs add up to the same however they are shared out, and another seed gives others", () => {
  const table = fight({ iara: sheet("13310", "Magia Elemental"), rui: sheet("22110"), teo: sheet("22110", "Fúria") });
  const shared = emptyTally();
  for (const from of [100, 0, 50]) addTally(shared, new Simulation({ game: table }, 7).play(from, from + 50));
  expect(forecastOf(table.encounter, shared)).toEqual(forecast(table, 150, 7));
  expect(forecast(table, 150, 8)).not.toEqual(forecast(table, 150, 7));
});

test.each([
  ["nobody can be hurt", sheet("00190"), 50],
  ["every wound heals", sheet("00240", "Regeneração"), 2],
])("a fight in which %s is a draw at the last round", (_, wall, runs) => {
  expect(forecast(fight({ iara: wall, rui: wall }), runs)).toMatchObject({
    draw: { rate: 1 },
    unfinished: runs,
    rounds: { mean: mostRounds },
  });
});

test("a fight that goes many rounds without a wound is still played out", () => {
  expect(forecast(fight({ iara: sheet("00190"), rui: sheet("00140") }), 20).sides[0].win.rate).toBe(1);
});

test("the faster runner wins most chases, from either side", () => {
  const [fast, slow] = [sheet("03210", "Aceleração"), sheet("01210")];
  expect(forecast(chase({ iara: fast, rui: slow }), 100).sides[0].win.rate).toBeGreaterThan(0.8);
  expect(forecast(chase({ iara: slow, rui: fast }), 100).sides[1].win.rate).toBeGreaterThan(0.8);
});

test("the interval is Wilson's", () => {
  expect(estimate(8, 10)).toEqual({ rate: 0.8, low: expect.closeTo(0.4902, 4), high: expect.closeTo(0.9433, 4) });
  expect(estimate(0, 100)).toEqual({ rate: 0, low: 0, high: expect.closeTo(0.037, 3) });
});

describe("the policy", () => {
  const choice = (table) => new Policy(table).choices(table, table.encounter).next().value;
  const hurt = (table, character, amount) => played(table, { type: "Adjust", character, pool: "pv", amount: -amount });

  test("attacks the weakest foe that it can hurt", () => {
    const table = begun(
      fight({ iara: sheet("13100"), rui: sheet("11300"), teo: sheet("11200"), wall: sheet("12090") }),
    );
    expect(choice(table)).toMatchObject({ type: "Attack", stat: "F", targets: ["teo"] });
  });

  test("pays for as many blows as it takes, and for none when a plain one should do", () => {
    const table = begun(fight({ iara: sheet("24200", "Ataque Múltiplo"), rui: sheet("11200") }));
    expect(choice(table)).toMatchObject({ targets: ["rui", "rui"], using: [{ trait: "ataque-multiplo" }] });
    expect(choice(hurt(table, "rui", 8)).using).toBeUndefined();
  });

  test("meets a crowd with an area spell", () => {
    const foe = sheet("11200");
    const table = begun(fight({ iara: sheet("03300", "Magia Elemental"), rui: foe, teo: foe, zeca: foe }));
    expect(choice(table)).toMatchObject({ type: "CastSpell", targets: ["rui", "teo", "zeca"] });
  });

  test("heals an ally at a third of their PV", () => {
    const table = cast({ iara: sheet("03300", "Magia Branca"), rui: sheet("11300"), ORC: sheet("11300") });
    const fighting = begun(played(table, { type: "StartFight", sides: [["iara", "rui"], ["ORC"]] }));
    expect(choice(hurt(fighting, "rui", 9)).targets).toEqual(["ORC"]);
    expect(choice(hurt(fighting, "rui", 10))).toMatchObject({ spell: "cura-magica", targets: ["rui"], pm: 6 });
  });

  test("takes a manoeuvre that wins at once, when the gap allows one", () => {
    const runners = { rui: sheet("01200"), iara: sheet("02200") };
    const wins = (gap) => currentRules.entries.get(choice(begun(chase(runners, gap))).manoeuvre).manoeuvre.wins;
    expect([wins(12), wins(20)]).toEqual([undefined, true]);
  });

  test("brings any encounter between any traits to an end", () => {
    const traits = entriesOf(currentRules, "trait").map(({ name }) => name.pt);
    const sheets = fc
      .tuple(
        fc.array(fc.integer({ min: 0, max: 3 }), { minLength: 5, maxLength: 5 }),
        fc.subarray(traits, { maxLength: 8 }),
      )
      .map(([digits, held]) => sheet(digits.join(""), ...held));
    const rules = fc.subarray(["dodge", "death", "focus", "alpha-initiative", "errata"]);
    const property = fc.property(sheets, sheets, sheets, sheets, rules, fc.boolean(), (a, b, c, d, chosen, runs) => {
      const start = runs
        ? { type: "StartChase", pursuers: { people: ["a", "b"] }, targets: { people: ["C"], vehicle: "D" } }
        : { type: "StartFight", sides: [["a", "b"], ["C"], ["D"]] };
      const { sides, draw } = forecast(played(cast({ a, b, C: c, D: d }, chosen), start), 8);
      expect(sides.reduce((sum, { win }) => sum + win.rate, draw.rate)).toBe(1);
    });
    fc.assert(property, { seed: 8, numRuns: 12 });
  });
});
