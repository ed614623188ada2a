import { describe } from "vitest";
import { brawl, duel, woods } from "../../../../../test/support/cast.ts";
import { scenes } from "../../../../../test/support/scenes.ts";

describe("extra PV and PM", () => {
  scenes({
    "each purchase counts as R+2 for that pool": `${woods({ iara: "Pontos de Vida Extras x2, Pontos de Magia Extras" })}
      Iara testa R teste[1] => against 3; Iara 35 PV; Iara 25 PM`,
    "a printed value wins": `
      ficha Boi: F3 H0 R2 A0 PdF0; 12 PV; Pontos de Vida Extras => Boi 12 PV`,
  });
});

describe("Energia Extra", () => {
  scenes({
    "for an action and 2 PM, all PV return at the next turn": `${duel({ iara: "Energia Extra 2" })}
      Iara perde 5 PV
      Iara usa Energia Extra => Iara 10 PV; Iara 13 PM
      Urso passa => Iara 15 PV; turn Iara; shows energia-extra`,
    "the character is helpless, and damage loses it": `${duel({ iara: "Energia Extra 2" })}
      Iara usa Energia Extra
      Urso ataca Iara fa[1] => Iara 11 PV; turn Iara`,
    "level 1 works only near death, and between encounters at once": `${woods({ iara: "Energia Extra 1" })}
      Iara perde 11 PV
      Iara usa Energia Extra => refused not-near-death
      Iara perde 1 PV
      Iara usa Energia Extra => Iara 15 PV; Iara 13 PM`,
  });
});

describe("Energia Vital", () => {
  scenes({
    "named in the action, it pays 2 PV for each PM": `${duel({ iara: "Energia Vital, Ataque Especial II" })}
      Iara ataca Urso com Ataque Especial, Energia Vital fa[1] fd[1] => Iara 11 PV; Iara 15 PM`,
    "otherwise it pays what the PM do not cover, and never the last PV": `${duel({ iara: "Energia Vital, Ataque Especial III" })}
      Iara perde 14 PM
      Iara ataca Urso com Ataque Especial fa[1] fd[1] => Iara 11 PV; Iara 0 PM
      Urso passa
      Iara perde 5 PV
      Iara ataca Urso com Ataque Especial fa[1] fd[1] => refused cannot-pay`,
    "the attacker's choice binds neither the defender nor the upkeep": `${duel({ iara: "Energia Vital, Deflexão", urso: "Energia Vital, Ataque Especial, Invisibilidade" })}
      Urso ativa Invisibilidade
      Iara passa
      Urso atira em Iara com Ataque Especial, Energia Vital; Deflexão fa[1] fd[1] => Iara 13 PM; Iara 15 PV; Urso 28 PV; Urso 28 PM`,
  });
});

describe("Regeneração", () => {
  scenes({
    "1 PV returns as each own turn starts, once even across an undo": `${duel({ iara: "Regeneração" })}
      Iara perde 5 PV
      Iara passa => Iara 10 PV
      Urso passa => Iara 11 PV; shows regeneracao
      desfaz => Iara 10 PV
      Urso passa => Iara 11 PV`,
    "a latecomer does not start the turn again": `${duel({ iara: "Regeneração" })}
      Iara perde 5 PV
      Onça entra com Urso
      iniciativa Onça[6] => turn Iara, Onça; Iara 10 PV`,
    "it counts a lost turn, and does not raise the fallen": `${brawl({ onca: "Regeneração", urso: "Regeneração" })}
      Onça perde 10 PV
      Urso perde 5 PV
      Urso fica dormindo
      Iara passa => round 2; Onça 0 PV; Urso 26 PV`,
  });
});

describe("Poder Oculto", () => {
  scenes({
    "each action and PM gives +1 for the rest of the fight": `${duel({ iara: "Poder Oculto" })}
      Iara usa Poder Oculto => refused wrong-stat
      Iara usa Poder Oculto F
      Urso passa
      Iara usa Poder Oculto H => Iara 13 PM
      Urso passa
      Iara ataca Urso fa[6] fd[1] => FA 16; shows poder-oculto
      fim => Iara is not poder-oculto`,
    "damage interrupts it, and leaves what was already gained": `${duel({ iara: "Poder Oculto" })}
      Iara usa Poder Oculto F
      Urso passa
      Iara usa Poder Oculto F
      Urso ataca Iara fa[1] => FD 1
      Iara ataca Urso fa[1] fd[1] => FA 7`,
    "it goes up to +5 in all": `${woods({ iara: "Poder Oculto" })}
      ${"Iara usa Poder Oculto R\n".repeat(5)}
      Iara usa Poder Oculto F => refused too-many`,
  });
});
