import { expect, test } from "vitest";
import { duel, woods } from "../../../test/support/cast.ts";
import { characterNamed, playScene } from "../../../test/support/scenes.ts";
import { decide } from "./decide.ts";
import { limits } from "./model/limits.ts";
import { currentRules } from "./versions/rulebooks.ts";

const dice = (...faces) => ({
  die: () => (faces.length > 0 ? { roll: 1, faces: [faces.shift()] } : undefined),
  reaction: () => "none",
});

async function opening(script = duel()) {
  const { table } = await playScene(script);
  const [iara, urso] = ["Iara", "Urso"].map((name) => characterNamed(table, name).id);
  return { table, iara, urso, attack: { type: "Attack", character: iara, stat: "F", targets: [urso] } };
}

test("an attack gives its events in order, with their arithmetic, and leaves the old table alone", async () => {
  const { table, iara, urso, attack } = await opening();
  const before = structuredClone(table);
  const own = (source, value) => ({ source, value });
  expect(decide(table, attack, dice(6, 2), currentRules).events).toEqual([
    { type: "AttackDeclared", character: iara, stat: "F", targets: [urso] },
    {
      type: "RollMade",
      roll: 1,
      by: iara,
      purpose: "fa",
      faces: [6],
      terms: [own("H", 3), own("F", 2), { source: "critical", on: "F", times: 2, value: 2 }],
      total: 13,
      critical: true,
    },
    { type: "RollMade", roll: 1, by: urso, purpose: "fd", faces: [2], terms: [own("H", 1), own("A", 2)], total: 5 },
    { type: "BlowResolved", attacker: iara, target: urso, outcome: "hurt", margin: 8, damage: 8 },
    { type: "PoolChanged", character: urso, pool: "pv", from: 30, to: 22, cause: "damage" },
    { type: "TurnGiven", toAct: [urso], step: urso },
  ]);
  expect(table).toEqual(before);
});

test("with no die, the action stops and says whose roll is due", async () => {
  const { table, urso, attack } = await opening();
  expect(decide(table, attack, dice(3), currentRules).game.due).toEqual({ by: urso, purpose: "fd", count: 1 });
});

test("an unknown character is refused", async () => {
  const { table, attack } = await opening();
  expect(decide(table, { ...attack, targets: ["nobody"] }, dice(), currentRules).refusal).toEqual({
    code: "unknown-character",
  });
});

test("an action of too many dice is refused before any is asked for", async () => {
  const { table, urso, attack } = await opening(`${duel({ iara: "Ataque Múltiplo" })}\nIara recebe H+9000`);
  const flurry = { ...attack, targets: Array(limits.dice / 2 + 1).fill(urso), using: [{ trait: "ataque-multiplo" }] };
  expect(decide(table, flurry, dice(), currentRules).refusal).toEqual({ code: "over-limit", limit: "dice" });
});

test("a fight needs two sides, and takes no more participants than the limit", async () => {
  const { table, iara } = await opening(`${woods()}\npdm ${limits.participants}x Saúva: F0 H0 R1 A0 PdF0`);
  const start = (...sides) => decide(table, { type: "StartFight", sides }, dice(), currentRules);
  const crowd = Object.keys(table.characters).slice(3);
  expect(start([iara]).refusal).toEqual({ code: "too-few-sides" });
  expect(start([iara], crowd).refusal).toEqual({ code: "over-limit", limit: "participants" });
  expect(start([iara], crowd.slice(1)).ok).toBe(true);
});

test("a refusal names whose roll is due, though the refused action has nothing to do with them", async () => {
  const { table, urso } = await opening(`${woods()}\nIara testa H; pendente`);
  const { refusal } = decide(table, { type: "RollDice", character: urso, count: 1 }, dice(), currentRules);
  expect(refusal).toEqual({ code: "roll-due", name: "Iara", purpose: "test" });
});
