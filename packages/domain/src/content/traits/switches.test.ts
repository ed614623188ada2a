import { describe } from "vitest";
import { brawl, duel, woods } from "../../../../../test/support/cast.ts";
import { scenes } from "../../../../../test/support/scenes.ts";

describe("circumstances", () => {
  scenes({
    "Arena gives H+2 from when it is switched on until it is switched off": `${duel({ iara: "Arena (mata)" })}
      Iara desativa Arena => refused not-on
      Iara ativa Arena => turn Iara
      Iara ativa Arena => refused already-on
      Urso ativa Arena => refused trait-missing
      Iara ataca Urso fa[6] fd[1] => FA 15; shows arena
      fim => Iara is arena
      Iara desativa Arena
      Iara testa H teste[1] => against 3`,
    "a trait may be named as the sheet writes it": `${duel({ iara: "Arena (mata), Ataque Especial (F), Ataque Especial (F preciso), Energia Extra 2" })}
      Iara ativa Arena (mar) => refused unknown-word
      Iara ativa Arena (mata) => Iara is arena
      Iara desativa Arena (mata) => Iara is not arena
      Iara ataca Urso com Ataque Especial (F preciso) fa[1] fd[1] => shows preciso
      Urso passa
      Iara usa Energia Extra 2 => Iara is preparando`,
    "Inimigo gives H+2": `${duel({ iara: "Inimigo (ursos)" })}
      Iara ativa Inimigo
      Iara ataca Urso fa[1] fd[1] => FA 8; shows inimigo`,
    "Torcida gives H+1, and H−1 to each foe who fails an R test": `${brawl({ iara: "Torcida" })}
      Iara ativa Torcida teste[3] teste[3] => against 2 6; Urso is not vaiado
      Iara ataca Onça fa[1] fd[1] => FA 7; FD 2; shows torcida, vaiado
      Iara desativa Torcida => Onça is not vaiado`,
    "a Torcida that is already on is tested as the fight opens": `${woods({ iara: "Torcida" })}
      Iara ativa Torcida
      combate Iara contra Onça teste[6] => Onça is vaiado`,
    "Ponto Fraco gives the foe H+1": `${duel({ urso: "Ponto Fraco" })}
      Urso ativa Ponto Fraco
      Iara ataca Urso fa[1] fd[1] => FA 7; FD 4; shows ponto-fraco
      Urso ataca Iara fa[1] fd[1] => FD 6`,
    "Devoção takes 1 from everything": `${duel({ iara: "Devoção" })}
      Iara ativa Devoção
      Iara ataca Urso fa[1] fd[1] => FA 4; shows devocao
      Urso ataca Iara fa[1] fd[3] => FD 5`,
    "Protegido Indefeso takes 1 from H": `${duel({ iara: "Protegido Indefeso" })}
      Iara ativa Protegido Indefeso
      Iara ataca Urso fa[1] fd[1] => FA 5; shows protegido-indefeso`,
    "Restrição de Poder doubles costs in PM": `${duel({ iara: "Restrição de Poder, Ataque Especial IV" })}
      Iara ativa Restrição de Poder
      Iara ataca Urso com Ataque Especial fa[1] fd[6] => Iara 7 PM
      Urso passa
      Iara ataca Urso com Ataque Especial fa[1] fd[6] => refused cannot-pay`,
    "a trait with no switch is refused": `${duel({ iara: "Teleporte" })}
      Iara ativa Teleporte => refused trait-misused`,
  });
});

describe("Invisibilidade", () => {
  scenes({
    "foes have H−1 in melee, and H−3 at range and to dodge": `${duel({ rules: "esquiva", urso: "Invisibilidade" })}
      Urso ativa Invisibilidade
      Iara recebe H+2
      Iara ataca Urso fa[1] fd[1] => FA 7; shows invisibilidade
      Urso ataca Iara fa[1] esquiva[1] => against 1
      Iara atira em Urso fa[1] fd[1] => FA 4`,
    "Audição Aguçada makes that 0 and H−2": `${duel({ iara: "Audição Aguçada", urso: "Invisibilidade" })}
      Urso ativa Invisibilidade
      Iara ataca Urso fa[1] fd[1] => FA 6
      Urso passa
      Iara atira em Urso fa[1] fd[1] => FA 3`,
    "Ver o Invisível makes it nothing": `${duel({ iara: "Ver o Invisível", urso: "Invisibilidade" })}
      Urso ativa Invisibilidade
      Iara atira em Urso fa[1] fd[1] => FA 5`,
    "it costs 1 PM a round, once even across an undo, and ends with the PM": `${duel({ iara: "Invisibilidade" })}
      Iara perde 13 PM
      Iara usa Invisibilidade => Iara 1 PM; turn Urso
      Urso passa => Iara 0 PM
      desfaz => Iara 1 PM
      Urso passa => Iara 0 PM; Iara is invisibilidade
      Iara passa
      Urso passa => Iara is not invisibilidade
      Iara ativa Invisibilidade => refused cannot-pay`,
  });
});

describe("Parceiro", () => {
  scenes({
    "partners pool their best characteristics, and each takes half the damage rounded up": `${woods({ iara: "Parceiro" })}
      combate Iara, Urso contra Onça
      iniciativa Iara[5] Urso[4] Onça[1]
      Iara ativa Parceiro com Urso
      Iara ataca Onça fa[1] fd[5] => FA 7; turn Onça; shows parceiro
      Onça ataca Iara fa[6] fd[2] => FD 7; Iara 13 PV; Urso 28 PV
      Iara desativa Parceiro
      Iara ataca Onça fa[1] fd[5] => FA 6; turn Urso`,
    "the pair parts when either falls": `${duel({ iara: "Parceiro" })}
      Iara ativa Parceiro com Onça
      Onça perde 10 PV => Iara is not parceiro`,
    "it needs another character, standing and free": `${woods({ iara: "Parceiro", urso: "Parceiro" })}
      Iara ativa Parceiro => refused needs-target
      Iara ativa Parceiro com Iara => refused self-target
      Iara ativa Parceiro com Onça
      Urso ativa Parceiro com Onça => refused already-on`,
  });
});
