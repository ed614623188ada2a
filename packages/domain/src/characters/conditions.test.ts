import { describe, expect, test } from "vitest";
import { brawl, duel, woods } from "../../../../test/support/cast.ts";
import { game } from "../../../../test/support/game.ts";
import { scenes } from "../../../../test/support/scenes.ts";

const poison = "condição Veneno: F-1, H-1; perde 2 PV por turno";

describe("a condition of the table's own", () => {
  scenes({
    "changes rolls, and acts as each of its holder's turns starts": `${poison}\n${duel()}
      Urso fica veneno por 2 rodadas => Urso 30 PV
      Iara passa => Urso 28 PV
      Urso ataca Iara fa[1] fd[1] => FA 3; shows Veneno
      Iara passa => Urso 26 PV
      Urso passa => Urso is not Veneno`,
    "may be rolled, and may heal": `condição Bênção: recupera 1d+1 PV por rodada, perde 1 PM por rodada\n${duel()}
      Urso perde 10 PV
      Urso fica Bênção
      Iara passa dano[3] => Urso 24 PV; Urso 29 PM
      corrige #3 [6] => Urso 27 PV`,
    "can fell its holder, who then does not act": `${poison}\n${brawl()}
      Onça perde 9 PV
      Urso perde 27 PV
      Onça, Urso ficam Veneno
      Iara passa => Onça 0 PV; turn Urso
      Urso passa
      Iara passa => won by Iara`,
    "acts in a chase too": `${poison}\n${woods()}
      perseguição Urso atrás de Iara; distância 10
      iniciativa Iara[5] Urso[1]
      Urso perde 29 PV
      Urso fica Veneno
      Iara corre fa[1] fd[6]
      Urso corre fa[1] fd[6]
      Iara corre => won by Iara`,
    "can leave one helpless or with no action": `condição Preso: indefeso; sem ação\n${duel()}
      Urso fica Preso
      Iara ataca Urso fa[1] => FD 2; round 2; turn Iara
      Urso remove preso => Urso is not Preso`,
    "is defined anew for those who have it, and cannot take a name of the rules": `${poison}\n${duel()}
      Iara fica Veneno
      condição veneno: FA+5
      Iara ataca Urso fa[1] fd[1] => FA 11
      condição Indefesa: F-1 => refused name-in-rules
      condição Lama: lento => refused line-expected`,
    "a name that nothing defines is a label only in quotes": `${duel({ iara: "Arena" })}
      Iara fica Medo => refused unknown-word
      Iara fica "Medo" => Iara is Medo
      Iara fica "arena" => Iara is Arena; Iara is not arena
      Iara fica "indefesa" => Iara is indefeso
      Iara remove medo => Iara is not Medo`,
  });

  test("is hidden from the players on a GM's character, and so is what it does", async () => {
    const table = await game(`${poison}\n${duel()}\nUrso fica Veneno\nUrso fica "Faminto"\nIara passa`);
    const view = { as: "players" };
    expect(JSON.stringify([await table.state(view), await table.story(view)])).not.toMatch(/Veneno|Faminto/);
    expect((await table.state()).conditions).toMatchObject([{ name: "Veneno" }]);
  });
});

describe("until the next turn", () => {
  scenes({
    "ends as the holder's next turn starts": `${duel()}
      Iara recebe A+5 até o próximo turno
      Iara passa
      Urso ataca Iara; extra fa[1] fd[1] => FD 10
      Urso passa
      Urso ataca Iara; extra fa[1] fd[1] => FD 5`,
    "or another's": `${brawl()}
      Onça fica indefesa até o próximo turno de Urso
      Iara passa => Onça is indefeso
      Onça passa => Onça is not indefeso`,
    "so what takes actions away does not cost that turn": `${brawl()}
      Onça fica paralisada até o próximo turno
      Urso fica paralisado até o próximo turno de Iara
      Iara passa => turn Onça; Onça is not paralisado
      Onça fica paralisada até o próximo turno => round 2; turn Iara; Onça is paralisado; Urso is not paralisado`,
    "nor the attack in a chase": `${woods()}
      perseguição Urso atrás de Iara; distância 2
      iniciativa Iara[5] Urso[1]
      Iara corre fa[1] fd[6]
      Urso corre fa[1] fd[6]
      Urso fica paralisado até o próximo turno => turn Urso, Iara
      Urso ataca Iara; extra fa[1] fd[6] => refused cannot-act
      Urso ataca Iara fa[1] fd[6] => Urso is not paralisado`,
    "or with the round, if that one is down": `${brawl()}
      Iara fica "Marcada" até o próximo turno de Onça
      Onça perde 10 PV
      Iara passa => Iara is Marcada
      Urso passa => Iara is not Marcada`,
  });
});
