import { Adventure } from "@sumula/library/adventure";
import { expect, test } from "vitest";
import { planOf, randomGame } from "./support/random-game.ts";

/** Empties every array and object in a value that lets itself be changed. */
function scribble(value) {
  if (typeof value !== "object" || value === null) return;
  for (const [key, part] of Object.entries(value)) {
    scribble(part);
    Reflect.set(value, key, null);
  }
}

test.each([1, 2, 3, 4, 5, 6])("game %i: a caller who changes what it is given changes no game", async (seed) => {
  await randomGame(planOf(seed), {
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
