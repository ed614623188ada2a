import { expect, test } from "vitest";
import { duel, galgoFirst } from "../../../../test/support/cast.ts";
import { game } from "../../../../test/support/game.ts";

/** The last event of a type, as the GM and as the players get it. */
async function lastOf(type, script) {
  const { adventure } = await game(script);
  const last = {};
  for (const as of ["gm", "players"]) {
    for await (const { events } of adventure.feed({ as }))
      last[as] = events.findLast((event) => event.type === type) ?? last[as];
  }
  return last;
}

test("a contest shows its margin only when both dice are open", async () => {
  const contest = (screen) => lastOf("ContestDecided", `${screen}\n${galgoFirst(9)}\nGalgo corre fa[1] fd[4]`);
  const [open, hidden] = [await contest(""), await contest("escudo")];
  expect([open.players.margin, hidden.gm.margin, hidden.players.margin]).toEqual([-3, -3, undefined]);
});

test("an open blow from a GM's character shows its margin, and not what its sheet made of that", async () => {
  const { gm, players } = await lastOf("BlowResolved", `${duel()}\nIara passa\nUrso ataca Iara fa[5] fd[1]`);
  expect([gm.damage, players.margin, players.damage]).toEqual([4, 4, undefined]);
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
  const { gm, players } = await lastOf("RulingMade", script);
  expect([gm.ruling, gm.reason, players.reason]).toEqual(["drop", "foi engano", reason]);
});
