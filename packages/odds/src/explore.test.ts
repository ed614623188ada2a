import { currentRules, decide, gapOf, isDeclaration, optionsOf } from "@sumula/domain";
import { describe, expect, test } from "vitest";
import { forAll, plans, randomGame } from "../../../test/support/random-game.ts";
import { attackOdds } from "./attack.ts";
import { oddsOf } from "./choice.ts";
import { throwsOf } from "./dice.ts";
import { begun, chase, fight, played, sheet } from "./games.fixture.ts";
import { manoeuvreOdds } from "./manoeuvre.ts";
import { dodges } from "./reactions.ts";
import { trial } from "./trial.ts";

/** The mean of each measure over every sum of every roll, with no path merged and no die left out. */
function byBruteForce(table, declaration, measure, dice = []) {
  let [thrown, next] = [0, undefined];
  const die = (call) => {
    next = dice[thrown] ? undefined : call;
    return next ? undefined : { roll: 0, faces: dice[thrown++] };
  };
  const outcome = trial(table, declaration, { die, reaction: dodges });
  if (!next) return measure(outcome);
  const means = {};
  for (const { faces, chance } of throwsOf(next.count)) {
    for (const [name, value] of Object.entries(byBruteForce(table, declaration, measure, [...dice, faces]))) {
      means[name] = (means[name] ?? 0) + chance * value;
    }
  }
  return means;
}

const closeTo = (figures) =>
  Object.fromEntries(Object.entries(figures).map(([name, value]) => [name, expect.closeTo(value, 10)]));

const attack = (targets, ...traits) => ({
  type: "Attack",
  character: "iara",
  stat: "F",
  targets,
  using: traits.map((trait) => ({ trait })),
});
const spell = (name, targets, pm) => ({ type: "CastSpell", character: "iara", spell: name, targets, pm });

describe("an attack", () => {
  test("between equals with no F or A is won by the higher die", () => {
    const odds = attackOdds(begun(fight({ iara: sheet("02100"), rui: sheet("02100") })), attack(["rui"]));
    expect(odds).toMatchObject(closeTo({ hit: 15 / 36, meanDamage: 35 / 36, knockOut: 1 / 36, afflict: 0 }));
    expect(odds.histogram).toEqual([21, 5, 4, 3, 2, 1].map((ways, damage) => closeTo({ damage, chance: ways / 36 })));
  });

  const iara = sheet("23410", "Ataque Múltiplo", "Ataque Especial (F; paralisante)", "Magia Elemental", "Paralisia");
  test.each([
    ["a dodge", attack(["rui"]), sheet("13110", "Teleporte"), ["dodge"]],
    ["a death test", attack(["rui"]), sheet("11110"), ["death"]],
    ["two blows, the second spared after a fall", attack(["rui", "rui"], "Ataque Múltiplo"), sheet("11110"), []],
    ["two blows that can enrage", attack(["rui", "rui"], "Ataque Múltiplo"), sheet("11310", "Fúria"), []],
    ["a paralysing blow", attack(["rui"], "Ataque Especial"), sheet("11330"), []],
    ["a harmless touch", attack(["rui"], "Paralisia"), sheet("12210"), []],
    ["one FA at two targets", spell("Explosão", ["rui", "teo"], 4), sheet("12110", "Teleporte"), ["dodge"]],
    ["two dice and a test", spell("Inferno de Gelo", ["rui", "teo"]), sheet("12210"), []],
    ["a spell with no blow", spell("Sono", ["rui"]), sheet("11210"), []],
  ])("with %s agrees with going through every die", (_, declaration, foe, rules) => {
    const table = begun(fight({ iara: { ...iara, H: 4 }, rui: foe, teo: foe }, rules));
    const atTurn = table.encounter.toAct.includes("iara")
      ? table
      : played(table, { type: "Pass", character: "rui" }, { type: "Pass", character: "teo" });
    const expected = byBruteForce(atTurn, declaration, ({ events }) => {
      const damage = events.reduce((total, event) => total + (event.damage ?? 0), 0);
      return {
        hit: damage > 0,
        meanDamage: damage,
        knockOut: events.some(({ type }) => type === "CharacterFell"),
        afflict: events.some(({ type, effect }) => type === "EffectStarted" && effect.by === "iara"),
      };
    });
    expect(expected.hit + expected.afflict).toBeGreaterThan(0);
    expect(attackOdds(atTurn, declaration)).toMatchObject(closeTo(expected));
  });

  test("of four blows has four times the mean of one, on a target that outlasts them", () => {
    const table = begun(fight({ iara: { ...iara, H: 4 }, rui: { ...sheet("12220"), pv: 200 } }));
    const four = attackOdds(table, attack(["rui", "rui", "rui", "rui"], "Ataque Múltiplo"));
    expect(four.meanDamage).toBeCloseTo(4 * attackOdds(table, attack(["rui"])).meanDamage, 10);
  });

  test("takes the reaction that the declaration names", () => {
    const table = begun(fight({ iara: sheet("23200"), rui: sheet("12200", "Aceleração") }, ["dodge"]));
    const hindered = played(table, { type: "AddModifiers", character: "rui", modifiers: [{ on: "H", amount: 2 }] });
    const standing = attackOdds(hindered, { ...attack(["rui"]), reactions: [{ reaction: "none" }] });
    expect(attackOdds(hindered, attack(["rui"])).hit).toBeCloseTo((standing.hit * 4) / 6, 10);
  });

  test("has no odds when it is refused, friendly or too large", () => {
    const table = begun(fight({ iara: { ...iara, H: 60, R: 60 }, rui: { ...sheet("11110"), pv: 9000 } }));
    expect(attackOdds(table, attack(["iara"]))).toBeUndefined();
    expect(attackOdds(table, spell("Cura Mágica", ["rui"], 2))).toBeUndefined();
    expect(attackOdds(table, attack(Array(60).fill("rui"), "Ataque Múltiplo"))).toBeUndefined();
  });
});

describe("a manoeuvre", () => {
  const runner = (digits, ...traits) => ({ ...sheet(digits, ...traits), pv: 500 });
  const declare = (character, manoeuvre) => ({ type: "DeclareManoeuvre", character, manoeuvre });

  test("between equals is won by the higher die", () => {
    const table = begun(chase({ rui: runner("02100"), iara: runner("02100") }, 2));
    expect(manoeuvreOdds(table, declare("iara"))).toMatchObject(
      closeTo({ success: 15 / 36, gapChange: 35 / 36, win: 3 / 36, crash: 0, foeCrash: 0 }),
    );
  });

  test.each(["ziguezague", "pe-na-tabua", "emboscada"])("%s agrees with going through every die", (manoeuvre) => {
    const table = begun(chase({ rui: runner("03110", "Acrobacia"), iara: runner("03110") }, 6));
    const expected = byBruteForce(table, declare("iara", manoeuvre), ({ events, game: { encounter } }) => ({
      success: events.some(({ type, success }) => type === "ContestDecided" && success),
      gapChange: gapOf(encounter) - 6,
      win: encounter.winners.includes("iara"),
      foeCrash: events.some(({ type }) => type === "RunnerCollided"),
    }));
    expect(manoeuvreOdds(table, declare("iara", manoeuvre))).toMatchObject(closeTo(expected));
  });

  test("with two crash checks carries its margin to the second", () => {
    const table = begun(chase({ rui: runner("06110", "Acrobacia"), iara: runner("06110", "Acrobacia") }, 40));
    // A margin of m comes in 6 − m ways of 36, and leaves the pursuer a test against 4 − m.
    const foeCrash = [1, 2, 3, 4, 5].reduce((sum, m) => sum + ((6 - m) / 36) * (1 - Math.max(0, 4 - m) / 6), 0);
    const crash = (15 / 36) * (2 / 6);
    expect(manoeuvreOdds(table, declare("iara", "isca"))).toMatchObject(
      closeTo({ crash, foeCrash, gapChange: 15 / 36 + 7 * (foeCrash - crash) }),
    );
  });

  test.each([2, 5, 10, 25])("has odds whenever it is legal, at a gap of %i", (gap) => {
    for (const [rui, iara] of [
      [runner("25110", "Acrobacia"), runner("24110", "Acrobacia")],
      [runner("24110"), runner("29110")],
      [runner("29110"), runner("22110", "Acrobacia")],
    ]) {
      const table = begun(chase({ rui, iara }, gap));
      const options = optionsOf(table, table.encounter.toAct[0], currentRules).filter(({ entry }) => entry);
      expect(options.length).toBeGreaterThan(5);
      for (const { command, refusal } of options) {
        expect(oddsOf(table, command, "gm")?.kind, command.manoeuvre).toBe(refusal ? undefined : "manoeuvre");
      }
    }
  });
});

describe("a manoeuvre among many teams", () => {
  const runner = { ...sheet("06110", "Acrobacia"), pv: 500 };
  const cast = { a: runner, b: runner, c: runner, d: runner, e: runner, f: runner, g: runner, ORC: runner };
  const teams = Object.keys(cast).map((id) => ({ people: [id] }));
  const started = (command) => begun(played(chase(cast, 9), { type: "EndEncounter" }, command));
  const race = () => started({ type: "StartRace", teams });

  test("in a race gives the runner's own move, and its lead over the rival", () => {
    const table = race();
    const odds = (manoeuvre) => manoeuvreOdds(table, { type: "DeclareManoeuvre", character: "a", manoeuvre });
    expect(odds("correr")).toMatchObject(closeTo({ advance: 3 + 35 / 36, gapChange: 3 + 35 / 36, win: 0 }));
    const { advance, gapChange, crash, foeCrash } = odds("isca");
    expect({ advance, gapChange }).toMatchObject(
      closeTo({ advance: 3 + 15 / 36 - 7 * crash, gapChange: advance + 7 * foeCrash }),
    );
  });

  test("counts a catch as a win, though the chase goes on", () => {
    const [pursuers, targets, ...moreTargets] = teams;
    const table = started({
      type: "StartChase",
      pursuers,
      morePursuers: moreTargets.splice(3),
      targets,
      moreTargets,
      gap: 2,
    });
    const command = { type: "DeclareManoeuvre", character: "a", rival: "c", overrides: { extra: true } };
    expect(manoeuvreOdds(table, command)).toMatchObject(closeTo({ win: 10 / 36, gapChange: -25 / 36 }));
  });

  test("is shown to players against each other, and not against the GM's runner", () => {
    const against = (rival) => oddsOf(race(), { type: "DeclareManoeuvre", character: "a", rival }, "players");
    expect([against("b")?.kind, against("ORC")]).toEqual(["manoeuvre", undefined]);
  });
});

describe("players", () => {
  test("get the odds between their own characters, and none against the GM's", () => {
    const table = begun(fight({ iara: sheet("23200"), rui: sheet("11200"), ORC: sheet("11200") }));
    expect(oddsOf(table, attack(["rui"]), "players")).toEqual(oddsOf(table, attack(["ORC"]), "gm"));
    expect(oddsOf(table, attack(["rui"]), "players").hit).toBeGreaterThan(0);
    expect(oddsOf(table, attack(["ORC"]), "players")).toBeUndefined();
  });

  test("get none in a chase with the GM's runner, or against a character paired with the GM's", () => {
    const running = begun(chase({ ORC: sheet("11200"), iara: sheet("23200") }, 8));
    const paired = played(
      begun(fight({ iara: sheet("23200"), rui: sheet("11200", "Parceiro"), ORC: sheet("11230") })),
      {
        type: "SwitchOn",
        character: "rui",
        trait: "Parceiro",
        partner: "ORC",
      },
    );
    for (const [table, command] of [
      [running, { type: "DeclareManoeuvre", character: "iara" }],
      [paired, attack(["rui"])],
    ]) {
      expect(oddsOf(table, command, "gm")).toBeDefined();
      expect(oddsOf(table, command, "players")).toBeUndefined();
    }
  });
});

test("three dice make each sum in the known number of ways", () => {
  const ways = throwsOf(3).map(({ faces, chance }) => [faces[0] + faces[1] + faces[2], Math.round(chance * 216)]);
  expect(ways).toEqual([1, 3, 6, 10, 15, 21, 25, 27, 27, 25, 21, 15, 10, 6, 3, 1].map((n, index) => [index + 3, n]));
});

test("a trial comes to what the command would, and leaves its game alone", () =>
  forAll(6, [plans()], async (plan) => {
    const fours = { die: ({ count }) => ({ roll: 1, faces: Array(count).fill(4) }), reaction: dodges };
    await randomGame(plan, {
      after({ command, before: { game } }) {
        if (!isDeclaration(command)) return;
        const copy = structuredClone(game);
        expect(trial(copy, command, fours)).toEqual(decide(game, command, fours, currentRules));
        expect(copy).toEqual(game);
      },
    });
  }));
