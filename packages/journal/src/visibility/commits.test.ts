import { expect, test } from "vitest";
import { duel, galgoFirst } from "../../../../test/support/cast.ts";
import { game } from "../../../../test/support/game.ts";

/** The last event of a type, as the GM and as the players get it. */
async function lastRoundOf(type, script) {
  const { adventure } = await game(script);
  const last = {};
  for (const as of ["gm", "players"]) {
    for await (const { events } of adventure.feed({ as }))
      last[as] = events.findLast((event) => event.type === type) ?? last[as];
  }
  return last;
}

test("a contest shows its margin only when both dice are open", async () => {
  const contest = (screen) => lastRoundOf("ContestDecided", `${screen}\n${galgoFirst(9)}\nGalgo corre fa[1] fd[4]`);
  const [open, hidden] = [await contest(""), await contest("escudo")];
  expect([open.players.margin, hidden.gm.margin, hidden.players.margin]).toEqual([-3, -3, undefined]);
});

test("an open blow from a GM's character shows its margin, and not what its sheet made of that", async () => {
  const { gm, players } = await lastRoundOf("BlowResolved", `${duel()}\nIara passa\nUrso ataca Iara fa[5] fd[1]`);
  expect([gm.damage, players.margin, players.damage]).toEqual([4, 4, undefined]);
});

test.each([
  ["AttackDeclared", "using", "Urso ataca Iara com Ataque Especial fa[1] fd[1]"],
  ["TraitUsed", "trait", "Urso usa Poder Oculto F"],
])("the %s of a GM's character is seen without its %s", async (type, field, line) => {
  const { gm, players } = await lastRoundOf(
    type,
    `${duel({ urso: "Ataque Especial, Poder Oculto" })}\nIara passa\n${line}`,
  );
  expect(gm).toHaveProperty(field);
  expect(players.character).toBe(gm.character);
  expect(players).not.toHaveProperty(field);
});

test("players see that a GM's character is helpless, and not that it is in its Arena", async () => {
  const script = `${duel({ urso: "Arena" })}\nUrso fica indefeso\nUrso ativa Arena`;
  const { gm, players } = await lastRoundOf("EffectStarted", script);
  expect([gm.effect.id, players.effect.id]).toEqual(["arena", "indefeso"]);
});

test("a player's dodge hides the number to beat, which would give away the attacker's H", async () => {
  const script = `${duel({ rules: "esquiva" })}\nIara passa\nUrso ataca Iara fa[1] esquiva[1]`;
  const { gm, players } = await lastRoundOf("RollMade", script);
  expect([gm.target, players.success, players.target]).toEqual([2, true, undefined]);
  expect(players.terms).toEqual([{ source: "H", value: 3 }]);
});

test("players are told that a GM's character must defend, and not how it could", async () => {
  const script = `${duel({ urso: "Deflexão" })}\nIara atira em Urso; pendente fa[1]`;
  const { gm, players } = await lastRoundOf("RollCalled", script);
  expect(JSON.stringify(gm.due.reactions)).toContain("deflexao");
  expect(players.due).toEqual({ by: gm.due.by, purpose: "fd" });
});

test.each([
  ["Urso perde 1 PV", undefined],
  ["Iara perde 1 PV", "foi engano"],
])("the reason for dropping `%s` is as secret as the action", async (line, reason) => {
  const script = `${duel()}
    Iara passa
    Urso passa
    Iara passa
    ${line}
    anula @7
    descarta tudo: foi engano`;
  const { gm, players } = await lastRoundOf("RulingMade", script);
  expect([gm.ruling, gm.reason, players.reason]).toEqual(["drop", "foi engano", reason]);
});
