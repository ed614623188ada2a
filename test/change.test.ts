import { Adventure } from "@sumula/library/adventure";
import { expect, test } from "vitest";
import { gameAfter } from "../packages/journal/src/replay/timeline.ts";
import { randomGame } from "./support/random-game.ts";

test.each([1, 2, 3])(
  "game %i: a crowded table, which is drafted, changes as a small one, which is copied",
  async (seed) => {
    await randomGame(seed, {
      rulings: 0,
      after({ result, before, position }) {
        if (!result.ok) return;
        const [extra] = Object.values(before.game.characters);
        const crowd = Object.fromEntries(
          Array.from({ length: 40 }, (_, id) => [`extra ${id}`, { ...extra, id: `extra ${id}` }]),
        );
        const crowded = (game) => ({ ...game, characters: { ...game.characters, ...crowd } });
        const text = JSON.stringify(before.game);
        const [commit] = result.commits;
        const [small, large] = [gameAfter(before.game, commit), gameAfter(crowded(before.game), commit)];
        expect(small).toEqual(position.game);
        expect(large).toEqual(crowded(small));
        expect(large.characters["extra 0"]).toBe(crowd["extra 0"]);
        expect(JSON.stringify(before.game)).toBe(text);
      },
    });
  },
);

/** Empties every array and object in a value that lets itself be changed. */
function scribble(value) {
  if (typeof value !== "object" || value === null) return;
  for (const [key, part] of Object.entries(value)) {
    scribble(part);
    Reflect.set(value, key, null);
  }
}

test.each([1, 2, 3, 4, 5, 6])("game %i: a caller who changes what it is given changes no game", async (seed) => {
  await randomGame(seed, {
    rulings: 0.2,
    async after({ result, adventure }) {
      const reopened = new Adventure(adventure.store);
      const before = structuredClone(await reopened.position());
      scribble(result);
      for (const source of [adventure, reopened]) {
        for (const as of ["gm", "players"]) scribble(await source.state({ as }));
        scribble(await source.preview({ type: "Undo" }));
        expect(await source.position()).toEqual(before);
      }
    },
  });
});
