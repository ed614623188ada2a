import { openAdventure } from "@sumula/library";
import { expect, test, vi } from "vitest";
import { Chronicle } from "../../packages/server/src/chronicle.ts";
import { planOf, randomGame } from "../support/random-game.ts";
import { fight } from "./table.ts";

const asJson = (value) => JSON.parse(JSON.stringify(value));

async function fresh(adventure, options) {
  const story = [];
  for await (const passage of adventure.story(options)) story.push(passage);
  return asJson([story.slice(-20), await adventure.audit(options)]);
}

const keptUp = async (chronicle, at) =>
  asJson(await Promise.all([chronicle.story(at, undefined, 20), chronicle.audit(at, undefined)]));

test.each([1, 2, 3, 4, 5, 6])("through random game %i, what is kept up equals what is read anew", async (seed) => {
  const adventure = await openAdventure();
  const as = seed % 2 ? "gm" : "players";
  const chronicle = new Chronicle(adventure, as);
  let step = 0;
  await randomGame(planOf(seed), {
    adventure,
    stepwise: 0.6,
    async after() {
      if (++step % 15 === 0) await adventure.send({ type: "StartSession" });
      const at = await adventure.head();
      if (step % 4 > 0) expect(await keptUp(chronicle, at)).toEqual(await fresh(adventure, { as }));
      if (step % 7 === 0) expect(await keptUp(chronicle, at - 3)).toEqual(await fresh(adventure, { as, at: at - 3 }));
    },
  });
  expect(step).toBeGreaterThan(30);
});

test("after a roll it reads the new commit alone", async () => {
  const adventure = await openAdventure();
  await adventure.play(fight);
  const chronicle = new Chronicle(adventure, "gm");
  await keptUp(chronicle, 6);
  await adventure.play("Iara ataca Urso");
  const read = vi.spyOn(adventure.store, "read");
  await keptUp(chronicle, 7);
  expect(read.mock.calls).toEqual([[7, 7]]);
});
