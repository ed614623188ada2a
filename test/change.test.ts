import { tableAfter } from "@sumula/domain";
import { expect, test } from "vitest";
import { randomGame } from "./support/random-game.ts";

test.each([1, 2, 3])(
  "game %i: a crowded table, which is drafted, changes as a small one, which is copied",
  async (seed) => {
    await randomGame(seed, {
      rulings: 0,
      after({ result, before, position }) {
        if (!result.ok) return;
        const [extra] = Object.values(before.table.characters);
        const crowd = Object.fromEntries(
          Array.from({ length: 40 }, (_, id) => [`extra ${id}`, { ...extra, id: `extra ${id}` }]),
        );
        const crowded = (table) => ({ ...table, characters: { ...table.characters, ...crowd } });
        const text = JSON.stringify(before.table);
        const [commit] = result.commits;
        const [small, large] = [tableAfter(before.table, commit), tableAfter(crowded(before.table), commit)];
        expect(small).toEqual(position.table);
        expect(large).toEqual(crowded(small));
        expect(large.characters["extra 0"]).toBe(crowd["extra 0"]);
        expect(JSON.stringify(before.table)).toBe(text);
        for (const table of [small, large])
          expect(() => Object.values(table.characters)[0].modifiers.push({})).toThrow(TypeError);
      },
    });
  },
);
