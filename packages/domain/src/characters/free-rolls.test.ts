import { describe, expect, test } from "vitest";
import { duel, woods } from "../../../../test/support/cast.ts";
import { game } from "../../../../test/support/game.ts";
import { scenes } from "../../../../test/support/scenes.ts";

describe("a free roll", () => {
  scenes({
    "is any sum of dice and numbers, with its faces in the order written": `
      rola 1d6+2+3 teste[4] => test 9
      rola 5 + 1d [2] => test 7
      rola 2d-1d+1d teste[5 6 2 1] => test 10
      rola -1d teste[3] => test -3
      rola 2d-1d teste[5 6] => refused wrong-dice-count`,
    "takes the roller's characteristics as they stand": `${woods()}
      Iara recebe H+2
      Iara rola 1d+H+4 teste[1] => test 10; shows modifier
      Iara rola 1d+H+H-F teste[1] => test 9
      rola 1d+H teste[1] => refused needs-character`,
    "is repeated as separate rolls": `
      rola 3x 1d+4 teste[1] teste[2] teste[3] => test 5 6 7
      rola 2#1d teste[1] teste[2] => test 1 2
      rola 1001x 2d => refused over-limit
      rola 2001x 1d => refused over-limit`,
    "refuses another die, no die, and too many terms": `
      rola 1d20 teste[4] => refused line-other-die
      rola 1d+d% => refused line-other-die
      rola 5+2 => refused line-expected
      rola 1d 2 => refused line-expected
      rola 1d${"+1".repeat(99)} teste[1] => test 100
      rola 1d${"+1".repeat(100)} teste[1] => refused over-limit
      rola 2d: queda teste[3 3] => refused line-expected`,
  });

  test("is told with its label and its subtracted dice", async () => {
    const table = await game(
      `${woods()}\nrola 2d-1d+1 teste[5 6 2]: queda; de 10 m\nIara testa R-1 contra veneno teste[2]`,
    );
    expect((await table.story()).slice(-2)).toEqual([
      "#1 roll (queda; de 10 m): 1 modifier + [5][6] − [2] = 10",
      "#2 Iara's test (against veneno): [2] against 2 (R 3 − 1 modifier): success",
    ]);
    expect((await table.roll(1)).label).toBe("queda; de 10 m");
  });

  test("of a GM's character keeps its label from the players", async () => {
    const table = await game(`${duel()}\nUrso rola 1d+F teste[2]: emboscada\nUrso testa R contra prata teste[2]`);
    expect(JSON.stringify(await table.adventure.audit({ as: "players" }))).not.toMatch(/emboscada|prata/);
  });
});

describe("a test with a label", () => {
  scenes({
    "is a test of the characteristic, which a trait may match": `${woods({ iara: "Resistência à Magia" })}
      Iara testa R contra veneno teste[3] => against 3; passes
      Iara testa R contra magia -1 teste[4] => against 4; shows resistencia-a-magia`,
    "is not needed for a skill that the sheet lists in brackets": `${woods({ iara: "Especializações (Canto, Doma)" })}
      Iara testa Doma teste[4] => against 4; shows trained-normal`,
    "is not made of a skill whose name holds the word": `${woods({ iara: "Luta contra Feras" })}
      Iara testa Luta contra Feras teste[4] => against 4; shows trained-normal`,
  });
});
