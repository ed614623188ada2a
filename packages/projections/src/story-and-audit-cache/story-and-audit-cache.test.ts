import { openAdventure } from "@sumula/library";
import { expect, test, vi } from "vitest";
import { planOf, randomGame } from "../../../../test/support/random-game.ts";
import { StoryAndAuditCache } from "./story-and-audit-cache.ts";

const asJson = (value) => JSON.parse(JSON.stringify(value));

async function fresh(adventure, options) {
  const story = [];
  for await (const passage of adventure.story(options)) story.push(passage);
  return asJson([story.slice(-20), await adventure.audit(options)]);
}

const cached = async (cache, at) =>
  asJson(await Promise.all([cache.story(at, undefined, 20), cache.audit(at, undefined)]));

test.each([1, 2, 3, 4, 5, 6])("through random game %i, what is cached equals what is read anew", async (seed) => {
  const adventure = await openAdventure();
  const as = seed % 2 ? "gm" : "players";
  const cache = new StoryAndAuditCache(adventure.log, as);
  let step = 0;
  await randomGame(planOf(seed), {
    adventure,
    stepwise: 0.6,
    async after() {
      if (++step % 15 === 0) await adventure.send({ type: "StartSession" });
      const at = await adventure.head();
      if (step % 4 > 0) expect(await cached(cache, at)).toEqual(await fresh(adventure, { as }));
      if (step % 7 === 0) expect(await cached(cache, at - 3)).toEqual(await fresh(adventure, { as, at: at - 3 }));
    },
  });
  expect(step).toBeGreaterThan(30);
});

test("after a roll it reads the new commit alone", async () => {
  const adventure = await openAdventure();
  await adventure.play(
    "ficha Iara: F2 H3 R3 A1 PdF1\npdm Urso: F3 H1 R6 A2 PdF2\ncombate Iara contra Urso\niniciativa Iara[6] Urso[1]",
  );
  const cache = new StoryAndAuditCache(adventure.log, "gm");
  await cached(cache, 5);
  await adventure.play("Iara ataca Urso");
  const read = vi.spyOn(adventure.store, "read");
  await cached(cache, 6);
  expect(read.mock.calls).toEqual([[6, 6]]);
});
