import { describe, expect, test } from "vitest";
import { brawl, duel, woods } from "../../../../test/support/cast.ts";
import { game } from "../../../../test/support/game.ts";
import { scenes } from "../../../../test/support/scenes.ts";

describe("surprise", () => {
  const ambush = `${woods()}
    combate Iara contra Onça, Urso; surpresa Onça, Urso
    iniciativa Iara[5] Onça[2] Urso[1]`;
  scenes({
    "leaves one helpless against the first blow, and acting as usual": `${ambush}
      Iara ataca Urso fa[1] => FD 2; Urso is not surpreso; turn Onça
      Iara ataca Urso; extra fa[1] fd[1] => FD 4`,
    "ends with round 1": `${ambush}
      Iara passa
      Onça passa => Onça is surpreso
      Urso passa => Onça is not surpreso`,
    "is for those in the fight": `${woods()}
      combate Iara contra Onça; surpresa Urso => refused not-in-encounter`,
  });
});

describe("waiting", () => {
  scenes({
    "lets one act between any two later actions, once": `${brawl()}
      Iara espera => turn Onça
      Iara espera => refused already-waiting
      Onça passa => turn Urso
      Iara ataca Urso fa[1] fd[6] => turn Urso
      Iara passa => refused not-your-turn
      Urso passa => round 2; turn Iara`,
    "gives the turn back when nobody else is left, without starting it again": `${brawl({ iara: "Regeneração" })}
      Iara perde 5 PV
      Iara espera
      Onça espera
      Urso passa => round 1; turn Iara, Onça; Iara 10 PV
      Iara ataca Onça; dano 10 fa[1] fd[1] => round 2; Iara 11 PV`,
    "is lost by one who can no longer act": `${duel()}
      Iara espera
      Iara fica paralisada por 1 rodada
      Urso passa => round 2; turn Iara`,
    "is for one's own turn, in a fight": `${duel()}
      Urso espera => refused not-your-turn
      fim
      Urso espera => refused no-encounter
      perseguição Urso atrás de Iara
      Iara espera => refused only-in-fight`,
  });
});

describe("fleeing", () => {
  scenes({
    "is an action and a test of H, at −2 before a quicker foe who stands": `${brawl()}
      Onça recebe H+2
      Iara foge teste[2] => against 1; turn Onça; shows quicker-foe
      Onça perde 10 PV
      Urso passa
      Iara foge teste[3] => against 3; won by Onça, Urso`,
    "is easier with Aceleração": `${brawl({ onca: "Aceleração" })}
      Iara passa
      Onça foge teste[1] => against 1; turn Urso; goes on`,
  });

  test("and waiting are open to a player", async () => {
    const table = await game(duel());
    const sender = { role: "player", characters: [(await table.character("Iara")).id], tableDice: true };
    for (const line of ["Iara espera", "Iara foge teste[1]"])
      expect((await table.adventure.play(line, { sender })).ok).toBe(true);
    expect((await table.encounter()).winners).toEqual(["Urso"]);
  });
});
