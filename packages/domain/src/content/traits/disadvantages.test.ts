import { describe } from "vitest";
import { duel, woods } from "../../../../../test/support/cast.ts";
import { scenes } from "../../../../../test/support/scenes.ts";

describe("Assombrado", () => {
  scenes({
    "on 4 to 6 every characteristic is 1 lower for the fight": `${woods({ iara: "Assombrado" })}
      combate Iara contra Urso => refused die-missing
      combate Iara contra Urso teste[4] => shows assombrado; Iara 15 PV
      iniciativa Iara[5] Urso[1] => initiative 7 2
      Iara ataca Urso fa[6] fd[1] => FA 10; shows assombrado
      Urso ataca Iara fa[1] fd[6] => FD 8
      fim => Iara is not assombrado`,
    "on 1 to 3 nothing happens, and a chase calls for no roll": `${woods({ iara: "Assombrado" })}
      combate Iara contra Urso teste[3] => Iara is not assombrado
      fim
      perseguição Urso atrás de Iara teste[6] => refused die-unused`,
    "a latecomer rolls on joining": `${duel({ onca: "Assombrado" })}
      Onça entra com Urso teste[6] => Onça is assombrado`,
    "spells cost double, and traits do not": `${woods({ iara: "Assombrado, Arcano, Ataque Especial" })}
      combate Iara contra Urso teste[5]
      iniciativa Iara[5] Urso[1]
      Iara conjura Bola de Fogo 3 PM em Urso fa[1] fd[1] => FA 6; Iara 9 PM
      Urso passa
      Iara ataca Urso com Ataque Especial fa[1] fd[1] => Iara 8 PM`,
  });
});

describe("Fúria", () => {
  scenes({
    "damage calls for an R test, and a blow that does none does not": `${duel({ iara: "Fúria" })}
      Iara passa
      Urso ataca Iara fa[1] fd[1]
      Iara passa
      Urso ataca Iara fa[2] fd[1] teste[3] => Iara is not furia; shows furia`,
    "once it is failed there are no dodges, spells or PM spent, and no more tests": `${duel({ rules: "esquiva", iara: "Fúria, Arcano, Ataque Especial, Deflexão" })}
      Iara passa
      Urso ataca Iara fa[2] fd[1] teste[4] => Iara is furia
      Iara conjura Bola de Fogo em Urso => refused cannot-act
      Iara ataca Urso com Ataque Especial => refused cannot-act
      Iara ataca Urso fa[1] fd[1]
      Urso ataca Iara fa[2] esquiva[1] => refused cannot-act
      Urso atira em Iara; Deflexão fa[2] fd[1] => refused cannot-act
      Urso ataca Iara fa[2] fd[1] => Iara 13 PV`,
    "after the fight everything is 1 lower until a rest": `${duel({ iara: "Fúria" })}
      Iara passa
      Urso ataca Iara fa[2] fd[1] teste[6]
      fim => Iara is not furia
      Iara testa H teste[1] => against 2; shows esgotado
      descanso 2 horas
      Iara testa H teste[1] => against 3`,
  });
});

describe("Cego", () => {
  scenes({
    "H is 1 lower in melee, and 3 lower at range and to dodge": `${duel({ rules: "esquiva", iara: "Cego" })}
      Iara recebe H+2
      Iara ataca Urso fa[1] fd[1] => FA 7; shows cego
      Urso ataca Iara fa[1] esquiva[2] fd[1] => against 1; FD 7
      Iara atira em Urso fa[1] fd[1] => FA 4`,
    "Audição Aguçada makes it 1 lower to dodge": `${duel({ rules: "esquiva", iara: "Cego, Audição Aguçada" })}
      Iara passa
      Urso ataca Iara fa[1] esquiva[1] => against 1`,
    "so does Radar, also as one of the Sentidos Especiais": `${duel({ rules: "esquiva", iara: "Cego, Sentidos Especiais (faro, radar)" })}
      Iara passa
      Urso ataca Iara fa[1] esquiva[1] => against 1`,
    "the blind are not blinded again": `${duel({ iara: "Cego" })}
      Iara fica cego
      Iara ataca Urso fa[1] fd[1] => FA 5`,
  });
});

describe("Poder Vingativo", () => {
  scenes({
    "spending PM also takes 1 PV, once for each spell or trait, however many its blows": `${duel({ iara: "Poder Vingativo, Arcano, Ataque Especial, Ataque Múltiplo" })}
      Iara conjura Bola de Fogo 3 PM em Urso fa[1] fd[5] => Iara 14 PV; Iara 12 PM
      Urso passa
      Iara ataca Urso, Urso com Ataque Múltiplo, Ataque Especial fa[1] fd[5] fa[1] fd[5] => Iara 12 PV; Iara 8 PM
      Urso passa
      Iara perde 11 PV
      Iara ataca Urso com Ataque Especial => refused cannot-pay`,
  });
});

describe("skills", () => {
  scenes({
    "Genialidade adds 2 to skill tests, and to no other": `${woods({ iara: "Genialidade" })}
      Iara testa Idiomas teste[2] => against 2; shows genialidade
      Iara testa Idiomas difícil => fails
      Iara testa H teste[1] => against 3`,
    "Inculto takes 3, except from Animais, Esporte and Sobrevivência": `${woods({ iara: "Inculto, Idiomas, Animais, Esporte" })}
      Iara testa Idiomas teste[1] => against 1; shows inculto
      Iara testa Animais teste[1] => against 4
      Iara testa Acrobacia teste[1] => against 4
      Iara testa Sobrevivência fácil teste[1] => against 2`,
  });
});
