import { describe } from "vitest";
import { brawl, duel } from "../../../../../test/support/cast.ts";
import { scenes } from "../../../../../test/support/scenes.ts";

describe("protections", () => {
  scenes({
    "Armadura Extra doubles A against its type alone, and a critical makes ×3": `${duel({ urso: "Armadura Extra (corte)" })}
      altera Iara: F2 (corte), H3, R3, A1, PdF1 (fogo)
      Iara ataca Urso fa[1] fd[1] => FD 6; shows armadura-extra
      Urso passa
      Iara ataca Urso fa[1] fd[6] => FD 13
      Urso passa
      Iara atira em Urso fa[1] fd[1] => FD 4`,
    "a protection may name PdF as a whole, which is not fire": `${duel({ urso: "Armadura Extra (Poder de Fogo)" })}
      Iara atira em Urso fa[1] fd[1] => FD 6
      Urso passa
      Iara ataca Urso com fogo fa[1] fd[1] => FD 4`,
    "two that meet the same attack count once": `${duel({ urso: "Armadura Extra (Força), Armadura Extra (fogo), Invulnerabilidade (Força), Invulnerabilidade (fogo)" })}
      Iara recebe FA+30
      Iara ataca Urso com fogo fa[1] fd[1] => FD 6; Urso 28 PV`,
    "Vulnerabilidade makes A count as 0, modifiers and critical included": `${duel({ urso: "Vulnerabilidade (Força)" })}
      Urso recebe A+4
      Iara ataca Urso fa[1] fd[6] => FD 7; shows vulnerabilidade
      Urso passa
      Iara atira em Urso fa[1] fd[1] => FD 8`,
    "Invulnerabilidade divides the damage by 10, rounded down": `${duel({ urso: "Invulnerabilidade (Força)" })}
      Iara ataca Urso fa[6] fd[1] => Urso 30 PV; shows invulnerabilidade
      Urso passa
      Iara recebe FA+1
      Iara ataca Urso fa[6] fd[1] => Urso 29 PV
      Urso passa
      Iara atira em Urso fa[1] fd[1] => Urso 27 PV`,
  });
});

describe("Deflexão and Reflexão", () => {
  scenes({
    "Deflexão doubles H in the FD against one shot, for 2 PM": `${duel({ iara: "Deflexão" })}
      Iara passa
      Urso ataca Iara; Deflexão fa[1] fd[1] => refused wrong-stat
      Urso atira em Iara; Deflexão fa[1] fd[1] => FD 8; Iara 13 PM; Urso 30 PV; shows deflexao
      Iara passa
      Urso atira em Iara fa[1] fd[1] => FD 5; Iara 13 PM`,
    "it needs the trait and the PM": `${duel({ iara: "Deflexão" })}
      Iara atira em Urso; Deflexão fa[1] fd[1] => refused trait-missing
      Iara passa
      Iara perde 14 PM
      Urso atira em Iara; Deflexão fa[1] fd[1] => refused cannot-pay`,
    "it uses up one of the round's dodges": `${brawl({ rules: "esquiva", iara: "Deflexão, Teleporte" })}
      Iara recebe H-2
      Iara passa
      Onça atira em Iara; Deflexão fa[1] fd[1]
      Urso atira em Iara fa[1] esquiva[1] => refused no-dodges-left
      Urso atira em Iara; Deflexão fa[1] fd[1] => refused no-dodges-left`,
    "Reflexão returns the attack when the FD equals the FA": `${duel({ iara: "Reflexão" })}
      Iara passa
      Urso atira em Iara; Reflexão fa[5] fd[1] fd[2] => FD 8 5; Urso 27 PV; Iara 13 PM; shows reflexao`,
    "Reflexão returns nothing that gets through": `${duel({ iara: "Reflexão" })}
      Iara passa
      Urso atira em Iara; Reflexão fa[6] fd[1] => Iara 12 PV; Urso 30 PV`,
    "a shooter can fall to its own returned shot": `${duel({ iara: "Reflexão" })}
      Urso perde 29 PV
      Iara passa
      Urso atira em Iara; Reflexão fa[5] fd[1] fd[1] => won by Iara`,
  });
});

describe("R tests", () => {
  scenes({
    "Resistência à Magia adds 2 against spells and traits, and to no other test": `${duel({ iara: "Resistência à Magia", urso: "Paralisia, Magia Negra" })}
      Iara testa R teste[1] => against 3
      Iara passa
      Urso ataca Iara com Paralisia fa[5] fd[1] teste[5] => against 5; shows resistencia-a-magia
      Iara passa
      Urso conjura Cegueira em Iara teste[5] => against 5`,
    "Resistência à Magia adds the bonus that the sheet prints": `${duel({ iara: "Arcano", urso: "Resistência à Magia (+3)" })}
      Iara conjura Cegueira em Urso teste[5] => against 9`,
    "Magia Irresistível takes its level from the target's test": `${duel({ iara: "Arcano, Magia Irresistível 2" })}
      Iara conjura Cegueira em Urso teste[5] => against 4; shows magia-irresistivel`,
  });
});
