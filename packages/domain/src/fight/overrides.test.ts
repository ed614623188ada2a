import { describe, expect, test } from "vitest";
import { brawl, duel, woods } from "../../../../test/support/cast.ts";
import { game } from "../../../../test/support/game.ts";
import { scenes } from "../../../../test/support/scenes.ts";

const chase = `${woods()}
  perseguição Urso atrás de Iara; distância 10
  iniciativa Iara[5] Urso[1]`;

describe("the GM's decisions for one action", () => {
  scenes({
    "modifiers are the actor's or the defender's, and last for that action": `${duel()}
      Iara ataca Urso; F+1, H+1, FD-1; A-1 fa[6] fd[2] => FA 16; FD 3; Urso 17 PV; shows decision
      Urso passa
      Iara ataca Urso fa[1] fd[1] => FA 6; FD 4`,
    "R is the defender's": `${duel({ iara: "Arcano" })}
      Iara conjura Cegueira em Urso; R-4 teste[3] => against 2; Urso is cegado`,
    "another formula keeps the critical of F with one die, and the traits that raise F": `${duel({ iara: "Ataque Especial" })}
      Iara ataca Urso; FA=F+1d; extra fa[6] fd[6] => FA 10
      Iara ataca Urso; FA = F+2d-1; extra fa[6 6] fd[6] => FA 13
      Iara ataca Urso com Ataque Especial; FA=F+1d; extra fa[1] fd[6] => FA 5
      Iara ataca Urso; FA=7; extra fd[6] => FA 7
      Iara ataca Urso; FA=F-1d => refused line-expected`,
    "another formula takes the place of a spell's own bonus": `${duel({ iara: "Arcano" })}
      Iara conjura Bola de Fogo 5 PM em Urso; FA=H+1d fa[6] fd[1] => FA 9; Iara 10 PM`,
    "set damage is lost whatever is rolled, once for each target": `${duel({ rules: "esquiva", iara: "Ataque Múltiplo", urso: "Invulnerabilidade (Força)" })}
      Iara ataca Urso; dano 3; extra fa[1] fd[6] => Urso 27 PV
      Iara ataca Urso, Urso com Ataque Múltiplo; dano 2; extra fa[6] fd[1] fa[6] fd[1] => Urso 25 PV
      Iara passa
      Urso ataca Iara; dano 4; extra fa[1] esquiva[1] => Iara 11 PV
      Urso ataca Iara; dano 0 fa[6] fd[1] => Iara 11 PV`,
    "damage cannot be set twice, or with no foe": `${duel({ iara: "Arcano" })}
      Iara ataca Urso; dano 3; dano 4 => refused line-expected
      Iara conjura Cura Mágica; dano 3 => refused damage-needs-foe`,
    "an extra action uses up no turn, and whoever it fells is down at once": `${brawl()}
      Urso ataca Iara; extra fa[1] fd[6] => turn Iara
      Iara ataca Onça; extra; dano 10 fa[1] fd[1] => turn Iara
      Onça ataca Iara; extra => refused down
      Iara ataca Urso; extra; dano 30 fa[1] fd[1] => won by Iara`,
    "a free action costs neither PM nor PV, but its upkeep is paid": `${duel({ iara: "Arcano, Poder Vingativo" })}
      Iara perde 13 PM
      Iara conjura Bola de Fogo 5 PM em Urso; sem custo; extra fa[1] fd[6] => Iara 2 PM; Iara 15 PV
      Iara conjura Proteção Mágica; sem custo => Iara 2 PM
      Urso passa => Iara 0 PM`,
    "they hold in a contest": `${chase}
      Urso corre; extra; FA+5, FD-1 fa[1] fd[1] => FA 7; FD 3; gap 6; turn Iara
      Iara atira em Urso; extra fa[1] fd[6] => turn Iara
      Iara corre; FA=F+2d; dano 2 fa[1 1] fd[3] => FA 4; gap 6; Urso 28 PV; turn Urso`,
  });

  test("a refusal tells the GM, and no player, which of them would let the action through", async () => {
    const table = await game(duel({ iara: "Arcano" }));
    await table.play("Iara perde 15 PM");
    expect(await table.refusal("Urso ataca Iara")).toMatchObject({ code: "not-your-turn", override: "extra" });
    expect(await table.refusal("Iara lança Bola de Fogo em Urso")).toMatchObject({
      code: "cannot-pay",
      override: "free",
    });
    expect(await table.refusal("Urso passa")).not.toHaveProperty("override");
    const sender = { role: "player", characters: [(await table.character("Iara")).id] };
    const asPlayer = async (line) => (await table.adventure.play(line, { sender })).problem;
    expect(await asPlayer("Iara lança Bola de Fogo em Urso")).not.toHaveProperty("override");
    expect(await asPlayer("Iara lança Bola de Fogo em Urso; sem custo")).toEqual({ code: "not-allowed" });
  });

  test("the audit says that the damage was set, and tells players no amount that a GM's character lost", async () => {
    const { adventure } = await game(`${duel()}\nIara ataca Urso; dano 3 fa[6] fd[1]`);
    const lastRoll = async (as) => (await adventure.audit({ as })).rolls.at(-1);
    expect([(await lastRoll("gm")).decidedDamage, (await lastRoll("players")).decidedDamage]).toEqual([3, null]);
    await adventure.play("corrige @6 Iara ataca Urso");
    expect(await lastRoll("gm")).not.toHaveProperty("decidedDamage");
  });

  test("players are told those on their own side alone", async () => {
    const table = await game(duel());
    await table.play("Iara ataca Urso; F+1, FD-7 fa[1] fd[1]\nUrso ataca Iara; H+9; dano 1; extra fa[1] fd[1]");
    const told = (await table.story({ as: "players" })).filter((line) => line.includes("decision:"));
    expect(told).toEqual(["the GM's decision: F+1", "the GM's decision: extra"]);
  });
});
