import { expect, test } from "vitest";
import { duelOdds, plainAttackOdds } from "./duel.ts";
import { fighter, sheet } from "./games.fixture.ts";

const faces = [1, 2, 3, 4, 5, 6];
const pairs = faces.flatMap((a) => faces.map((b) => [a, b]));

/** The chance that `one` wins, from the printed rules alone: round by round, until next to nothing is left. */
function byRounds(one, other) {
  const damages = (a, b) =>
    pairs.map(([fa, fd]) =>
      Math.max(0, a.H + Math.max(a.F, a.PdF) * (fa === 6 ? 2 : 1) + fa - b.H - b.A * (fd === 6 ? 2 : 1) - fd),
    );
  const [dealt, taken] = [damages(one, other), damages(other, one)];
  const result = { win: 0, lose: 0, draw: 0 };
  for (const lead of [-1, 0, 1]) {
    const chance = pairs.filter(([a, b]) => Math.sign(one.H + a - other.H - b) === lead).length / 36;
    let running = new Map([[`${5 * one.R} ${5 * other.R}`, chance]]);
    while ([...running.values()].reduce((sum, left) => sum + left, 0) > 1e-12) {
      const next = new Map();
      for (const [key, reached] of running) {
        const [a, b] = key.split(" ").map(Number);
        for (const [give, take] of dealt.flatMap((d) => taken.map((t) => [d, t]))) {
          const [falls, fells, share] = [take >= a, give >= b, reached / 36 ** 2];
          const after = `${a - take} ${b - give}`;
          if (falls && fells) result[["lose", "draw", "win"][lead + 1]] += share;
          else if (falls || fells) result[fells ? "win" : "lose"] += share;
          else next.set(after, (next.get(after) ?? 0) + share);
        }
      }
      running = next;
    }
  }
  return result;
}

const duel = (one, other, rules) => duelOdds(fighter(one), fighter(other), rules);

test.each([
  ["22110", "31200"],
  ["12102", "22110"],
  ["43100", "01210"],
])("%s against %s agrees with the rules worked round by round", (a, b) => {
  const odds = duel(sheet(a), sheet(b));
  for (const [result, chance] of Object.entries(byRounds(sheet(a), sheet(b))))
    expect(odds[result]).toBeCloseTo(chance, 9);
});

test("twins win equally often, and draw only by falling together on a tie", () => {
  const { win, lose, draw } = duel(sheet("22320", "Regeneração"), sheet("22320", "Regeneração"));
  expect(win).toBeCloseTo(lose, 10);
  expect(win + lose + draw).toBeCloseTo(1, 10);
  expect(draw).toBeGreaterThan(0);
  expect(draw).toBeLessThan(1 / 6);
});

test("two who cannot hurt each other draw, whatever the PV", () => {
  const wall = { ...sheet("00090"), pv: 1_000_000 };
  expect(duel(wall, wall)).toEqual({ win: 0, lose: 0, draw: 1 });
});

test("damage that always heals is a draw, and a slim chance that cannot be answered is a win", () => {
  expect(duel(sheet("00290"), sheet("00240", "Regeneração"))).toEqual({ win: 0, lose: 0, draw: 1 });
  expect(duel(sheet("00290"), sheet("00240"))).toEqual({ win: 1, lose: 0, draw: 0 });
});

test("huge figures are no obstacle when the duel is short", () => {
  const giant = { ...sheet("01000"), F: 9_999, pv: 9_000 };
  const { win, draw } = duel(giant, giant);
  expect([win, draw]).toEqual([expect.closeTo(15 / 36, 10), expect.closeTo(6 / 36, 10)]);
});

test("a duel past the limit has no odds", () => {
  const tough = { ...sheet("22220"), pv: 5_000 };
  expect(duel(tough, tough)).toBeUndefined();
});

test("the attack is the one that does more harm to this defender", () => {
  const attacker = fighter(sheet("32102"));
  expect(plainAttackOdds(attacker, fighter(sheet("11130"))).stat).toBe("F");
  expect(plainAttackOdds(attacker, fighter(sheet("11130", "Armadura Extra (Força)"))).stat).toBe("PdF");
});
