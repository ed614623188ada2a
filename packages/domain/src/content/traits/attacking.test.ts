import { describe } from "vitest";
import { brawl, duel, woods } from "../../../../../test/support/cast.ts";
import { scenes } from "../../../../../test/support/scenes.ts";

describe("Ataque Especial", () => {
  scenes({
    "level n costs n PM and adds 2n, which a critical doubles": `${duel({ iara: "Ataque Especial III (F)" })}
      Iara ataca Urso com Ataque Especial fa[1] fd[6] => FA 12; Iara 12 PM; shows ataque-especial
      Urso passa
      Iara ataca Urso com Ataque Especial fa[6] fd[6] => FA 25
      Urso passa
      Iara ataca Urso fa[1] fd[6] => FA 6; Iara 9 PM`,
    "it may be used at a lower level, and never at a higher": `${duel({ iara: "Ataque Especial II" })}
      Iara ataca Urso com Ataque Especial III fa[1] fd[1] => refused too-many
      Iara ataca Urso com Ataque Especial I fa[1] fd[1] => FA 8; Iara 14 PM`,
    "it needs the trait, its characteristic and the PM": `${duel({ iara: "Ataque Especial II (PdF)" })}
      Iara ataca Urso com Ataque Especial fa[1] fd[1] => refused wrong-stat
      Iara perde 14 PM
      Iara atira em Urso com Ataque Especial fa[1] fd[1] => refused cannot-pay
      Iara passa
      Urso ataca Iara com Ataque Especial fa[1] fd[1] => refused trait-missing`,
    "a sheet that names neither F nor PdF allows both": `${duel({ iara: "Ataque Especial" })}
      Iara ataca Urso com Ataque Especial fa[1] fd[1] => FA 8
      Urso passa
      Iara atira em Urso com Ataque Especial fa[1] fd[1] => FA 7`,
    "of two on a sheet, the one for that characteristic is used": `${duel({ iara: "Ataque Especial (F), Ataque Especial III (PdF)" })}
      Iara atira em Urso com Ataque Especial fa[1] fd[1] => FA 11; Iara 12 PM`,
    "Perigoso is critical on a 5, for 1 PM more": `${duel({ iara: "Ataque Especial (F; perigoso)" })}
      Iara ataca Urso com Ataque Especial fa[5] fd[6] => FA 16; Iara 13 PM; shows perigoso
      Urso passa
      Iara ataca Urso com Ataque Especial fa[4] fd[6] => FA 11`,
    "Poderoso triples on a critical, for 1 PM more": `${duel({ iara: "Ataque Especial (F; poderoso)" })}
      Iara ataca Urso com Ataque Especial fa[6] fd[6] => FA 21; Iara 13 PM; shows poderoso`,
    "Penetrante takes 2 from A before a critical, for 1 PM more": `${duel({ iara: "Ataque Especial (F; penetrante)" })}
      Urso recebe A+1
      Iara ataca Urso com Ataque Especial fa[1] fd[6] => FD 9; Iara 13 PM; shows penetrante`,
    "Preciso takes 2 from H in the FD, down to 0": `${duel({ iara: "Ataque Especial (F; preciso)" })}
      Iara ataca Urso com Ataque Especial fa[1] fd[1] => FD 3; Iara 14 PM; shows preciso`,
    "Teleguiado takes 2 from H to dodge": `${duel({ rules: "esquiva", iara: "Ataque Especial (PdF; teleguiado)" })}
      Urso recebe H+4
      Iara atira em Urso com Ataque Especial fa[1] esquiva[1] => refused dodge-hopeless
      Urso recebe H+1
      Iara atira em Urso com Ataque Especial fa[1] esquiva[1] => against 1; Iara 14 PM; shows teleguiado`,
    "Lento adds 2 to H to dodge": `${duel({ rules: "esquiva", urso: "Ataque Especial (PdF; lento)" })}
      Iara passa
      Urso atira em Iara com Ataque Especial fa[1] esquiva[4] => against 4; Urso 29 PM; shows lento`,
    "Amplo makes one FA against every target, for 2 PM more, and only with PdF": `${brawl({ iara: "Ataque Especial (amplo)" })}
      Iara ataca Onça, Urso com Ataque Especial fa[1] fd[1] fd[1] => refused one-target
      Iara atira em Urso, Urso com Ataque Especial fa[1] fd[1] fd[1] => refused named-twice
      Iara atira em Onça, Urso com Ataque Especial fa[2] fd[1] fd[2] => FA 8; Onça 5 PV; Urso 27 PV; Iara 12 PM; shows amplo`,
    "Paralisante deals its damage and paralyses, with Paralisia paid on top": `${duel({ iara: "Ataque Especial (F; paralisante)" })}
      Iara ataca Urso com Ataque Especial fa[1] fd[1] teste[6] => Urso 26 PV; Iara 11 PM; Urso is paralisado; shows paralisante`,
    "Perto da Morte costs 1 PM less, at PV up to R": `${duel({ iara: "Ataque Especial III (F; perto da morte)" })}
      Iara perde 11 PV
      Iara ataca Urso com Ataque Especial fa[1] fd[1] => refused not-near-death
      Iara perde 1 PV
      Iara ataca Urso com Ataque Especial fa[1] fd[1] => Iara 13 PM; shows perto-da-morte`,
    "nobody is near death above 5 PV, and the cost is never below 1 PM": `${duel({ urso: "Ataque Especial (F; perto da morte)" })}
      Iara passa
      Urso perde 24 PV
      Urso ataca Iara com Ataque Especial fa[1] fd[1] => refused not-near-death
      Urso perde 1 PV
      Urso ataca Iara com Ataque Especial fa[1] fd[1] => Urso 29 PM`,
  });
});

describe("Ataque Múltiplo and Tiro Múltiplo", () => {
  scenes({
    "up to H blows, each with its own rolls and 1 PM": `${brawl({ iara: "Ataque Múltiplo" })}
      Iara ataca Urso, Urso, Urso, Urso com Ataque Múltiplo => refused too-many
      Iara atira em Urso, Urso com Ataque Múltiplo => refused wrong-stat
      Iara ataca Urso, Onça, Urso com Ataque Múltiplo fa[1] fd[1] fa[2] fd[2] fa[4] fd[3] => Urso 25 PV; Onça 7 PV; Iara 12 PM; shows ataque-multiplo`,
    "Tiro Múltiplo is the same with PdF": `${duel({ iara: "Tiro Múltiplo" })}
      Iara ataca Urso, Urso com Tiro Múltiplo => refused wrong-stat
      Iara atira em Urso, Urso com Tiro Múltiplo fa[1] fd[1] fa[2] fd[1] => FA 5 6; Iara 13 PM; shows tiro-multiplo`,
    "every declared blow must be payable": `${duel({ iara: "Ataque Múltiplo" })}
      Iara perde 14 PM
      Iara ataca Urso, Urso com Ataque Múltiplo fa[1] fd[1] fa[1] fd[1] => refused cannot-pay`,
    "Ataque Especial is paid for each blow": `${duel({ iara: "Ataque Múltiplo, Ataque Especial II" })}
      Iara ataca Urso, Urso com Ataque Especial, Ataque Múltiplo fa[1] fd[1] fa[2] fd[1] => FA 10 11; Iara 9 PM`,
    "blows at somebody at 0 PV are neither made nor paid": `${brawl({ iara: "Ataque Múltiplo" })}
      Iara ataca Onça, Onça, Urso com Ataque Múltiplo fa[6] fd[1] fa[1] fd[1] => Onça 0 PV; Urso 28 PV; Iara 13 PM`,
    "they never combine with a charge, or with Amplo": `${duel({ iara: "Tiro Múltiplo, Tiro Carregável, Ataque Especial (PdF; amplo)" })}
      Iara atira em Urso, Urso com Tiro Múltiplo, Ataque Especial => refused traits-clash
      Iara usa Tiro Carregável
      Urso passa
      Iara atira em Urso, Urso com Tiro Múltiplo => refused traits-clash`,
  });
});

describe("Tiro Carregável", () => {
  scenes({
    "2 PM and an action double the PdF of the next turn's shot": `${duel({ urso: "Tiro Carregável" })}
      Iara passa
      Urso usa Tiro Carregável => Urso 28 PM
      Iara passa
      Urso atira em Iara fa[1] fd[1] => FA 6; shows tiro-carregavel
      Iara ataca Urso fa[1] fd[1] => FD 4
      Urso atira em Iara fa[1] fd[1] => FA 4`,
    "with a critical it makes ×3": `${duel({ iara: "Tiro Carregável, Ataque Especial" })}
      Iara usa Tiro Carregável
      Urso passa
      Iara atira em Urso com Ataque Especial fa[6] fd[1] => FA 18`,
    "the shooter is helpless, and damage loses the charge and the PM": `${duel({ iara: "Tiro Carregável" })}
      Iara usa Tiro Carregável
      Urso ataca Iara fa[1] => FD 1
      Iara atira em Urso fa[1] fd[1] => FA 5; Iara 13 PM`,
    "a blow that does no damage, or the GM's adjustment, leaves the charge": `${duel({ iara: "Tiro Carregável" })}
      Iara recebe A+9
      Iara usa Tiro Carregável
      Iara perde 1 PV
      Urso ataca Iara fa[1]
      Iara atira em Urso fa[1] fd[1] => FA 6`,
    "a charge that is not shot is gone": `${duel({ iara: "Tiro Carregável" })}
      Iara usa Tiro Carregável
      Urso passa
      Iara ataca Urso fa[1] fd[1] => FA 6; Iara is not tiro-carregavel`,
    "it costs exactly 2 PM, and takes no target": `${duel({ iara: "Tiro Carregável" })}
      Iara usa Tiro Carregável 4 PM => refused pm-range
      Iara usa Tiro Carregável em Urso => refused trait-misused
      Iara perde 14 PM
      Iara usa Tiro Carregável => refused cannot-pay`,
  });
});

describe("Paralisia", () => {
  scenes({
    "it does no damage, and a failed R test costs an action for each PM": `${duel({ iara: "Paralisia" })}
      Iara ataca Urso com Paralisia 3 PM fa[5] fd[1] teste[6] => Urso 30 PV; Iara 12 PM; round 2; turn Iara; shows paralisia
      Iara passa => round 3; turn Iara
      Iara passa => round 4; Urso is not paralisado
      Iara passa => turn Urso`,
    "a victim who has already acted loses as many actions": `${duel({ urso: "Paralisia" })}
      Iara passa
      Urso ataca Iara com Paralisia fa[5] fd[1] teste[4] => round 2; turn Urso; Urso 28 PM
      Urso passa => round 3; turn Urso
      Urso passa => round 4; turn Iara`,
    "the victim is helpless, and damage ends it": `${duel({ iara: "Paralisia" })}
      Iara ataca Urso com Paralisia 5 PM fa[5] fd[1] teste[6]
      Iara ataca Urso fa[1] => Urso 26 PV; turn Urso`,
    "an FD that holds, or a passed test, does nothing": `${duel({ iara: "Paralisia" })}
      Iara ataca Urso com Paralisia fa[1] fd[3] => turn Urso; Iara 13 PM
      Urso passa
      Iara ataca Urso com Paralisia fa[5] fd[1] teste[5] => turn Urso`,
    "it costs at least 2 PM": `${duel({ iara: "Paralisia" })}
      Iara ataca Urso com Paralisia 1 PM => refused pm-range`,
  });
});

describe("Toque de Energia", () => {
  scenes({
    "its FA is A + 1d for each PM, up to A, against every target": `${brawl({ urso: "Toque de Energia, Ataque Especial" })}
      Iara passa
      Onça passa
      Urso usa Toque de Energia 3 PM em Iara => refused pm-range
      Urso ataca Iara com Toque de Energia, Ataque Especial => refused traits-clash
      Urso usa Toque de Energia 2 PM em Iara, Onça fa[3 4] fd[1] fd[1] => FA 9; Iara 11 PV; Onça 4 PV; Urso 28 PM; shows toque-de-energia`,
    "it has no critical": `${duel({ iara: "Toque de Energia" })}
      Iara ataca Urso com Toque de Energia fa[6] fd[1] => FA 7`,
  });
});

describe("Membros Extras", () => {
  scenes({
    "each limb makes one more attack, without H": `${duel({ iara: "Membros Extras, Membros Extras" })}
      Iara ataca Urso, Urso, Urso, Urso com Membros Extras => refused one-target
      Iara ataca Urso, Urso, Urso com Membros Extras fa[1] fd[1] fa[3] fd[1] fa[6] fd[1] => FA 6 5 10; Iara 15 PM; shows membros-extras
      Urso ataca Iara; Membros Extras fa[1] fd[1] => refused too-many`,
    "a limb that has not attacked gives FD+1 for the round": `${brawl({ iara: "Membros Extras, Membros Extras" })}
      Iara ataca Urso, Urso com Membros Extras fa[1] fd[1] fa[1] fd[1]
      Onça ataca Iara; Membros Extras fa[1] fd[1] => FD 6; shows membros-extras
      Urso ataca Iara fa[1] fd[1] => FD 6
      Iara passa
      Onça ataca Iara fa[1] fd[1] => FD 5`,
  });
});

describe("Munição Limitada", () => {
  scenes({
    "there are 3×PdF shots until the next rest": `${duel({ iara: "Munição Limitada, Tiro Múltiplo" })}
      Iara atira em Urso, Urso com Tiro Múltiplo fa[1] fd[5] fa[1] fd[5]
      Urso passa
      Iara atira em Urso, Urso com Tiro Múltiplo => refused too-many
      Iara atira em Urso fa[1] fd[5]
      fim
      combate Iara contra Urso
      iniciativa Iara[5] Urso[1]
      Iara atira em Urso fa[1] fd[5] => refused too-many
      Iara ataca Urso fa[1] fd[5]
      fim
      descanso 2 horas => Iara is not municao-limitada`,
  });
});

describe("damage types", () => {
  scenes({
    "another type than the sheet's is made at −1": `${duel({ urso: "Vulnerabilidade (frio)" })}
      altera Iara: F2 (corte), H3, R3, A1, PdF1
      Iara ataca Urso com corte fa[1] fd[1] => FA 6; FD 4
      Urso passa
      Iara ataca Urso com frio fa[6] fd[1] => FA 11; FD 2; shows damage-type`,
    "Adaptador changes the type for nothing": `${duel({ iara: "Adaptador" })}
      Iara ataca Urso com frio fa[1] fd[1] => FA 6; shows adaptador`,
  });
});

describe("any trait", () => {
  scenes({
    "one that is left to the table, or is no attack, is refused by name": `${duel({ iara: "Voo, Regeneração" })}
      Iara usa Voo => refused trait-not-automated
      Iara usa Regeneração => refused trait-misused
      Iara ataca Urso com Regeneração => refused trait-misused
      Iara usa Xilofone => refused unknown-word`,
    "one written twice counts once, at its higher level": `${woods({ iara: "Teleporte, Teletransporte, Ataque Especial, Ataque Especial II" })}
      combate Iara contra Urso
      iniciativa Iara[1] Urso[1] => initiative 6 2
      Iara ataca Urso com Ataque Especial fa[1] fd[1] => FA 10`,
  });
});
