import { describe } from "vitest";
import { brawl, duel, galgoFirst, stalemate, woods } from "../../../../test/support/cast.ts";
import { scenes } from "../../../../test/support/scenes.ts";

describe("casting", () => {
  scenes({
    "it needs a school of magic, and takes the caster's action": `${duel({ iara: "Magia Negra" })}
      Iara conjura Bola de Fogo 1 PM em Urso fa[1] fd[1] => turn Urso
      Iara conjura Cura Mágica 2 PM dano[1] => refused not-your-turn
      Urso conjura Bola de Fogo 1 PM em Iara fa[1] fd[1] => refused no-magic`,
    "a spell costs at most 5×H, and no more than the caster has": `${duel({ iara: "Magia Elemental" })}
      Iara recebe H-2
      Iara conjura Bola de Fogo 6 PM em Urso => refused over-magic-limit
      Iara perde 11 PM
      Iara conjura Bola de Fogo 5 PM em Urso => refused cannot-pay`,
    "a harmful spell needs an encounter and another character": `${woods({ iara: "Arcano" })}
      Iara conjura Bola de Fogo 1 PM em Urso => refused no-encounter
      combate Iara contra Urso
      iniciativa Iara[5] Urso[1]
      Iara conjura Bola de Fogo 1 PM => refused needs-target
      Iara conjura Sono em Iara => refused self-target
      Iara conjura Chuva de Sapos em Urso => refused unknown-word`,
    "a spell's FA is of type magia": `${duel({ iara: "Arcano", urso: "Armadura Extra (magia)" })}
      Iara conjura Ataque Mágico 1 PM em Urso fa[1] fd[1] => FD 6`,
    "in a chase a spell has the reach of a shot": `${galgoFirst(4, { galgo: "Arcano" })}
      ${stalemate}
      Galgo conjura Sono em Lebre => refused out-of-reach`,
    "each spell keeps to its range of PM": `${brawl({ iara: "Arcano" })}
      Iara conjura Ataque Mágico 6 PM em Urso => refused pm-range
      Iara conjura Bola de Fogo 11 PM em Urso => refused pm-range
      Iara conjura Bola de Fogo 0 PM em Urso => refused pm-range
      Iara conjura Explosão 3 PM em Urso => refused pm-range
      Iara conjura Explosão 12 PM em Urso => refused pm-range
      Iara conjura Lança Infalível de Talude 6 PM em Urso => refused pm-range
      Iara conjura Enxame de Trovões 5 PM em Urso => refused pm-range
      Iara conjura Inferno de Gelo 4 PM em Urso => refused pm-range
      Iara conjura Cura Mágica 3 PM => refused pm-range
      Iara conjura Aumento de Dano 6 PM => refused pm-range
      Iara conjura Proteção Mágica 3 PM => refused pm-range
      Iara conjura Cegueira 4 PM em Urso => refused pm-range
      Iara conjura Paralisia 2 PM em Onça, Urso => refused pm-range
      Iara conjura Sono 3 PM em Onça, Urso => refused pm-range`,
  });
});

describe("spells that attack", () => {
  scenes({
    "Ataque Mágico is H + 1d + PM, with no critical": `${duel({ iara: "Arcano" })}
      Iara conjura Ataque Mágico 5 PM em Urso fa[6] fd[1] => FA 14; Iara 10 PM; shows ataque-magico`,
    "Ataque Mágico splits its PM, and rolls apart for each target": `${brawl({ iara: "Arcano" })}
      Iara conjura Ataque Mágico 1 PM em Onça, Urso => refused bad-shares
      Iara conjura Ataque Mágico 3 PM em Onça, Urso fa[1] fd[1] fa[4] fd[1] => FA 6 8; Iara 12 PM
      desfaz
      Iara conjura Ataque Mágico em Onça 1 PM, Urso 4 PM fa[1] fd[1] fa[1] fd[1] => FA 5 8; Iara 10 PM`,
    "Bola de Fogo is H + 1d + PM of fire, one FA for all": `${brawl({ iara: "Arcano", urso: "Vulnerabilidade (fogo)" })}
      Iara conjura Bola de Fogo 3 PM em Onça, Urso fa[2] fd[1] fd[1] => FA 8; Onça 5 PV; Urso 24 PV; shows bola-de-fogo`,
    "Explosão is H + 1d for each 2 PM, one FA for all": `${brawl({ iara: "Arcano" })}
      Iara conjura Explosão 6 PM em Onça, Urso fa[1 2 3] fd[1] fd[1] => FA 9; Onça 4 PV; Urso 25 PV; shows explosao`,
    "a dodge of Explosão gives only FD+2": `${duel({ rules: "esquiva", urso: "Arcano" })}
      Iara passa
      Urso conjura Explosão 4 PM em Iara fa[5 5] esquiva[1] fd[1] => FD 7; Iara 11 PV; shows dodge`,
    "Lança Infalível is FA 2 for each PM against A alone, with no die or dodge": `${duel({ rules: "esquiva", urso: "Arcano" })}
      Iara passa
      Urso conjura Lança Infalível de Talude 4 PM em Iara; esquiva => refused cannot-act
      Urso conjura Lança Infalível de Talude 4 PM em Iara => FA 8; FD 1; Iara 8 PV; shows lanca-infalivel`,
    "Enxame de Trovões is H + 2d, and ignores A": `${duel({ iara: "Arcano" })}
      Iara conjura Enxame de Trovões em Urso fa[6 6] fd[6] => FA 15; FD 7; Iara 11 PM; shows enxame-de-trovoes`,
    "Inferno de Gelo ignores A, and one who is hurt tests R or is helpless for a round": `${brawl({ iara: "Arcano" })}
      Iara conjura Inferno de Gelo em Urso fa[1 1] fd[1] teste[6] => Urso 27 PV; Iara 10 PM; shows inferno-de-gelo
      Onça ataca Urso fa[1] => FD 2; turn Urso
      Urso passa => Urso is not indefeso
      Iara conjura Inferno de Gelo em Urso fa[1 1] fd[4] => Urso is not indefeso`,
  });
});

describe("spells that help", () => {
  scenes({
    "Cura Mágica restores 1d for each 2 PM, also between encounters and from 0 PV": `${woods({ iara: "Magia Branca" })}
      Urso perde 30 PV
      Iara conjura Cura Mágica 2 PM em Urso, Onça => refused one-target
      Iara conjura Cura Mágica 4 PM em Urso dano[3 4] => Urso 7 PV; Iara 11 PM; shows cura-magica
      Iara perde 1 PV
      Iara conjura Cura Mágica dano[6] => Iara 15 PV
      Iara perde 15 PV
      Iara conjura Cura Mágica dano[6] => refused down`,
    "Aumento de Dano adds 1 for each PM, paid every round until it cannot be": `${duel({ iara: "Arcano" })}
      Iara conjura Aumento de Dano 5 PM => Iara 10 PM
      Urso passa => Iara 5 PM
      Iara ataca Urso fa[1] fd[6] => FA 11; shows aumento-de-dano
      Urso passa => Iara 0 PM
      Iara atira em Urso fa[1] fd[6] => FA 5
      Urso passa => Iara is not aumento-de-dano`,
    "Aumento de Dano raises F or PdF, as the caster says": `${duel({ iara: "Arcano" })}
      Iara conjura Aumento de Dano 2 PM com H => refused wrong-stat
      Iara conjura Aumento de Dano 2 PM com PdF
      Urso passa
      Iara atira em Urso fa[1] fd[6] => FA 7`,
    "Proteção Mágica adds 1 to A for each 2 PM, until its caster ends it": `${duel({ iara: "Arcano" })}
      Iara conjura Proteção Mágica 4 PM em Urso
      Urso passa => Iara 7 PM; Urso 30 PM
      Iara ataca Urso fa[1] fd[6] => FD 15; shows protecao-magica
      Iara desativa Proteção Mágica
      Urso passa => Iara 7 PM; Urso is not protecao-magica`,
    "one cast before the fight is paid again only from its second round": `${woods({ iara: "Arcano" })}
      Iara conjura Proteção Mágica 2 PM
      combate Iara contra Urso
      iniciativa Iara[1] Urso[6] => Iara 13 PM
      Urso ataca Iara fa[1] fd[1] => FD 6
      Iara passa => Iara 11 PM
      fim => Iara is not protecao-magica`,
  });
});

describe("spells that R resists", () => {
  scenes({
    "Cegueira blinds one target who fails": `${brawl({ iara: "Arcano" })}
      Iara conjura Cegueira em Onça, Urso => refused one-target
      Iara conjura Cegueira em Onça teste[3] => Iara 12 PM; shows cegueira
      Onça ataca Iara fa[1] fd[1] => FA 3; shows cegado`,
    "Paralisia holds until the target is attacked, and R above the caster's H is immune": `${brawl({ iara: "Arcano" })}
      Iara conjura Paralisia em Onça, Urso teste[3] => Iara 11 PM; turn Urso; shows paralisia-magica, immune
      Urso recebe FA-9
      Urso ataca Onça fa[1] => Onça 10 PV; Onça is not paralisia-magica`,
    "Sono is resisted at R+1, and holds until the target is damaged": `${brawl({ iara: "Arcano" })}
      Iara conjura Sono em Onça, Urso teste[4] => against 3; Iara 9 PM; turn Urso; shows sono
      Urso recebe FA-9
      Urso ataca Onça fa[1] => Onça is dormindo
      Iara ataca Onça fa[1] => Onça 4 PV; turn Onça`,
    "R equal to the caster's H is not immune, and a passed test does nothing": `${brawl({ iara: "Arcano" })}
      Onça recebe R+1
      Iara conjura Sono em Onça teste[4] => passes; turn Onça`,
  });
});

describe("a table's own", () => {
  scenes({
    "a spell has its cost, formula, type and resisted condition": `${duel({ iara: "Arcano", urso: "Vulnerabilidade (químico)" })}
      magia Bafo: 3 PM; FA H+2d+1; químico; resiste R-2 ou paralisado por 1 rodada
      Iara conjura Bafo 4 PM em Urso => refused pm-range
      Iara conjura Bafo em Urso fa[6 1] fd[1] teste[5] => FA 11; FD 2; against 4; Iara 12 PM; round 2; shows Bafo
      Iara passa => turn Urso
      Urso conjura Bafo em Iara => refused no-magic`,
    "with no formula the targets go straight to the test": `${brawl({ iara: "Arcano" })}
      magia Ninar: 1 PM; resiste R ou dormindo
      Iara conjura Ninar em Onça, Urso teste[3] teste[3] => Onça is dormindo; Urso is not dormindo; shows Ninar`,
    "an attack needs no magic, and has the critical and the type of its characteristic": `${duel({ urso: "Armadura Extra (corte)" })}
      altera Iara: F2 (corte), H3, R3, A1, PdF1
      golpe Rabanada: 2 PM; FA F+1d+2
      Iara usa Rabanada => refused needs-target
      Iara ataca Urso com Rabanada fa[6] fd[1] => FA 12; FD 6; Iara 13 PM; shows Rabanada`,
    "defining a name again replaces it, and one that does nothing is refused": `${duel()}
      golpe Grito: 1 PM => refused empty-power
      golpe Grito: FA R+1d
      golpe grito: FA R+2d
      Iara usa Grito em Urso fa[1 2] fd[1] => FA 6; Iara 15 PM`,
  });
});
