items:
  # Potions
  Cura Menor:
    en: Minor Healing Potion
    aliases: [Poção de Cura Menor]
    about:
      pt: Devolve 5 PV.
      en: Restores 5 PV.
    pe: 1
    do: [{ heal: 5 PV }]
    example: |
      ficha Iara: F2 H2 R3 A1 PdF2
      Iara perde 12 PV
      Iara ganha 1x Cura Menor
      Iara usa Cura Menor => Iara 8 PV
      Iara usa Cura Menor => refused trait-missing
  Magia Menor:
    en: Minor Magic Potion
    aliases: [Poção de Magia Menor]
    about:
      pt: Devolve 5 PM.
      en: Restores 5 PM.
    pe: 3
    do: [{ gain: 5 PM }]
    example: |
      ficha Iara: F2 H2 R3 A1 PdF2
      Iara perde 12 PM
      Iara ganha 1x Magia Menor
      Iara usa Magia Menor => Iara 8 PM
  Cura & Magia Menores:
    en: Minor Healing & Magic Potion
    aliases: [Poção de Cura & Magia Menores, Cura e Magia Menores, Poção de Cura e Magia Menores]
    about:
      pt: Devolve 5 PV e 5 PM.
      en: Restores 5 PV and 5 PM.
    pe: 5
    do: [{ heal: 5 PV }, { gain: 5 PM }]
    example: |
      ficha Iara: F2 H2 R3 A1 PdF2
      Iara perde 12 PV
      Iara perde 12 PM
      Iara ganha 1x Cura & Magia Menores
      Iara usa Cura & Magia Menores => Iara 8 PV; Iara 8 PM
  Cura Maior:
    en: Major Healing Potion
    aliases: [Poção de Cura Maior]
    about:
      pt: Devolve 10 PV.
      en: Restores 10 PV.
    pe: 3
    do: [{ heal: 10 PV }]
    example: |
      ficha Iara: F2 H2 R3 A1 PdF2
      Iara perde 12 PV
      Iara ganha 1x Cura Maior
      Iara usa Cura Maior => Iara 13 PV
  Magia Maior:
    en: Major Magic Potion
    aliases: [Poção de Magia Maior]
    about:
      pt: Devolve 10 PM.
      en: Restores 10 PM.
    pe: 10
    do: [{ gain: 10 PM }]
    example: |
      ficha Iara: F2 H2 R3 A1 PdF2
      Iara perde 12 PM
      Iara ganha 1x Magia Maior
      Iara usa Magia Maior => Iara 13 PM
  Cura & Magia Maiores:
    en: Major Healing & Magic Potion
    aliases: [Poção de Cura & Magia Maiores, Cura e Magia Maiores, Poção de Cura e Magia Maiores]
    about:
      pt: Devolve 10 PV e 10 PM.
      en: Restores 10 PV and 10 PM.
    pe: 15
    do: [{ heal: 10 PV }, { gain: 10 PM }]
    example: |
      ficha Iara: F2 H2 R3 A1 PdF2
      Iara perde 12 PV
      Iara perde 12 PM
      Iara ganha 1x Cura & Magia Maiores
      Iara usa Cura & Magia Maiores => Iara 13 PV; Iara 13 PM
  Cura Total:
    en: Full Healing Potion
    aliases: [Poção de Cura Total]
    about:
      pt: Devolve todos os PV.
      en: Restores all PV.
    pe: 5
    do: [{ heal: target.maxPV PV }]
    example: |
      ficha Iara: F2 H2 R3 A1 PdF2
      Iara perde 12 PV
      Iara ganha 1x Cura Total
      Iara usa Cura Total => Iara 15 PV
  Magia Total:
    en: Full Magic Potion
    aliases: [Poção de Magia Total]
    about:
      pt: Devolve todos os PM.
      en: Restores all PM.
    pe: 20
    do: [{ gain: target.maxPM PM }]
    example: |
      ficha Iara: F2 H2 R3 A1 PdF2
      Iara perde 12 PM
      Iara ganha 1x Magia Total
      Iara usa Magia Total => Iara 15 PM
  Cura & Magia Totais:
    en: Full Healing & Magic Potion
    aliases: [Poção de Cura & Magia Totais, Cura e Magia Totais, Poção de Cura e Magia Totais]
    about:
      pt: Devolve todos os PV e todos os PM.
      en: Restores all PV and all PM.
    pe: 30
    do: [{ heal: target.maxPV PV }, { gain: target.maxPM PM }]
    example: |
      ficha Iara: F2 H2 R3 A1 PdF2
      Iara perde 12 PV
      Iara perde 12 PM
      Iara ganha 1x Cura & Magia Totais
      Iara usa Cura & Magia Totais => Iara 15 PV; Iara 15 PM
  Antídoto Menor:
    en: Minor Antidote
    aliases: [Poção de Antídoto Menor]
    about:
      pt: Tira veneno, doença, cegueira e paralisia.
      en: Ends poison, disease, blindness and paralysis.
    pe: 3
    do: [{ ends: veneno | doença | cegueira | paralisia }]
    example: |
      ficha Iara: F2 H2 R3 A1 PdF2
      Iara fica Envenenado
      Iara fica Paralisado
      Iara ganha 1x Antídoto Menor
      Iara usa Antídoto Menor => Iara is not Envenenado; Iara is not paralisado

  # The same for a group, at four times the price
  Cura Menor em Grupo:
    en: Group Minor Healing Potion
    about:
      pt: Devolve 5 PV a cada alvo, até seis aliados.
      en: Restores 5 PV for each target, up to six allies.
    pe: 4
    targets: allies
    do: [{ heal: 5 PV }]
    example: |
      ficha Iara: F2 H2 R3 A1 PdF2
      ficha Bento: F2 H2 R3 A1 PdF2
      Bento perde 12 PV
      Iara ganha 1x Cura Menor em Grupo
      Iara usa Cura Menor em Grupo em Iara, Bento => Bento 8 PV
  Magia Menor em Grupo:
    en: Group Minor Magic Potion
    about:
      pt: Devolve 5 PM a cada alvo, até seis aliados.
      en: Restores 5 PM for each target, up to six allies.
    pe: 12
    targets: allies
    do: [{ gain: 5 PM }]
    example: |
      ficha Iara: F2 H2 R3 A1 PdF2
      ficha Bento: F2 H2 R3 A1 PdF2
      Bento perde 12 PM
      Iara ganha 1x Magia Menor em Grupo
      Iara usa Magia Menor em Grupo em Iara, Bento => Bento 8 PM
  Cura & Magia Menores em Grupo:
    en: Group Minor Healing & Magic Potion
    about:
      pt: Devolve 5 PV e 5 PM a cada alvo, até seis aliados.
      en: Restores 5 PV and 5 PM for each target, up to six allies.
    pe: 20
    targets: allies
    do: [{ heal: 5 PV }, { gain: 5 PM }]
    example: |
      ficha Iara: F2 H2 R3 A1 PdF2
      ficha Bento: F2 H2 R3 A1 PdF2
      Bento perde 12 PV
      Bento perde 12 PM
      Iara ganha 1x Cura & Magia Menores em Grupo
      Iara usa Cura & Magia Menores em Grupo em Iara, Bento => Bento 8 PV; Bento 8 PM
  Cura Maior em Grupo:
    en: Group Major Healing Potion
    about:
      pt: Devolve 10 PV a cada alvo, até seis aliados.
      en: Restores 10 PV for each target, up to six allies.
    pe: 12
    targets: allies
    do: [{ heal: 10 PV }]
    example: |
      ficha Iara: F2 H2 R3 A1 PdF2
      ficha Bento: F2 H2 R3 A1 PdF2
      Bento perde 12 PV
      Iara ganha 1x Cura Maior em Grupo
      Iara usa Cura Maior em Grupo em Iara, Bento => Bento 13 PV
  Magia Maior em Grupo:
    en: Group Major Magic Potion
    about:
      pt: Devolve 10 PM a cada alvo, até seis aliados.
      en: Restores 10 PM for each target, up to six allies.
    pe: 40
    targets: allies
    do: [{ gain: 10 PM }]
    example: |
      ficha Iara: F2 H2 R3 A1 PdF2
      ficha Bento: F2 H2 R3 A1 PdF2
      Bento perde 12 PM
      Iara ganha 1x Magia Maior em Grupo
      Iara usa Magia Maior em Grupo em Iara, Bento => Bento 13 PM
  Cura & Magia Maiores em Grupo:
    en: Group Major Healing & Magic Potion
    about:
      pt: Devolve 10 PV e 10 PM a cada alvo, até seis aliados.
      en: Restores 10 PV and 10 PM for each target, up to six allies.
    pe: 60
    targets: allies
    do: [{ heal: 10 PV }, { gain: 10 PM }]
    example: |
      ficha Iara: F2 H2 R3 A1 PdF2
      ficha Bento: F2 H2 R3 A1 PdF2
      Bento perde 12 PV
      Bento perde 12 PM
      Iara ganha 1x Cura & Magia Maiores em Grupo
      Iara usa Cura & Magia Maiores em Grupo em Iara, Bento => Bento 13 PV; Bento 13 PM
  Cura Total em Grupo:
    en: Group Full Healing Potion
    about:
      pt: Devolve todos os PV a cada alvo, até seis aliados.
      en: Restores all PV for each target, up to six allies.
    pe: 20
    targets: allies
    do: [{ heal: target.maxPV PV }]
    example: |
      ficha Iara: F2 H2 R3 A1 PdF2
      ficha Bento: F2 H2 R3 A1 PdF2
      Bento perde 12 PV
      Iara ganha 1x Cura Total em Grupo
      Iara usa Cura Total em Grupo em Iara, Bento => Bento 15 PV
  Magia Total em Grupo:
    en: Group Full Magic Potion
    about:
      pt: Devolve todos os PM a cada alvo, até seis aliados.
      en: Restores all PM for each target, up to six allies.
    pe: 80
    targets: allies
    do: [{ gain: target.maxPM PM }]
    example: |
      ficha Iara: F2 H2 R3 A1 PdF2
      ficha Bento: F2 H2 R3 A1 PdF2
      Bento perde 12 PM
      Iara ganha 1x Magia Total em Grupo
      Iara usa Magia Total em Grupo em Iara, Bento => Bento 15 PM
  Cura & Magia Totais em Grupo:
    en: Group Full Healing & Magic Potion
    about:
      pt: Devolve todos os PV e todos os PM a cada alvo, até seis aliados.
      en: Restores all PV and all PM for each target, up to six allies.
    pe: 120
    targets: allies
    do: [{ heal: target.maxPV PV }, { gain: target.maxPM PM }]
    example: |
      ficha Iara: F2 H2 R3 A1 PdF2
      ficha Bento: F2 H2 R3 A1 PdF2
      Bento perde 12 PV
      Bento perde 12 PM
      Iara ganha 1x Cura & Magia Totais em Grupo
      Iara usa Cura & Magia Totais em Grupo em Iara, Bento => Bento 15 PV; Bento 15 PM
  Antídoto Menor em Grupo:
    en: Group Minor Antidote
    about:
      pt: Tira veneno, doença, cegueira e paralisia de cada alvo, até seis aliados.
      en: Ends poison, disease, blindness and paralysis for each target, up to six allies.
    pe: 12
    targets: allies
    do: [{ ends: veneno | doença | cegueira | paralisia }]
    example: |
      ficha Iara: F2 H2 R3 A1 PdF2
      ficha Bento: F2 H2 R3 A1 PdF2
      Bento fica Envenenado
      Bento fica Paralisado
      Iara ganha 1x Antídoto Menor em Grupo
      Iara usa Antídoto Menor em Grupo em Iara, Bento => Bento is not Envenenado; Bento is not paralisado

  # Poison
  Dose de Veneno:
    en: Dose of Poison
    about:
      pt: O alvo testa R, sem Resistência à Magia, ou fica Envenenado.
      en: The target tests R, with no Magic Resistance, or is Poisoned.
    targets: foe
    do: [{ test: R, plain: true }, { condition: Envenenado }]
    example: |
      duelo F2 H2 R3 A1 PdF2 contra F2 H1 R2 A2 PdF0; Anão
      Iara ganha 1x Dose de Veneno
      Iara usa Dose de Veneno em Bruto teste[4] => against 3; Bruto is Envenenado

  # Weapons and armour. Of several of one kind, only the best counts.
  Arma +1:
    en: Weapon +1
    aliases: [Arma Mágica +1, Espada +1, Machado +1, Martelo +1, Adaga +1, Sword +1]
    about:
      pt: "F+1 ao atacar, e o dano também é de magia. A ficha pode juntar propriedades: Arma +1 (Afiada)."
      en: "F+1 in an attack, whose damage is magic too. A sheet may add properties: Weapon +1 (Keen)."
    support: automated
    doubtful: true
    pe: 10
    tags: [arma de F]
    choices: &properties
      afiada | keen: [Afiada]
      veloz | swift: [Veloz]
      vorpal: [Vorpal]
      flagelo | bane: [Flagelo]
    modifiers:
      - { change: F+1, roll: attack + F, self: not Arma +2 + not Arma +3 + not Arma +4 + not Arma +5 }
      - { change: type magia, roll: attack + F }
    example: |
      duelo F2 H2 R3 A1 PdF2; Arma +1 contra F2 H1 R6 A2 PdF1; Vulnerabilidade (magia)
      Iara ataca Bruto fa[6] fd[1] => FA 14; FD 2
  Arma +2:
    en: Weapon +2
    aliases: [Arma Mágica +2, Espada +2, Machado +2, Martelo +2, Adaga +2, Sword +2]
    about:
      pt: "F+2 ao atacar, e o dano também é de magia. A ficha pode juntar propriedades: Arma +2 (Afiada)."
      en: "F+2 in an attack, whose damage is magic too. A sheet may add properties: Weapon +2 (Keen)."
    support: automated
    doubtful: true
    pe: 30
    tags: [arma de F]
    choices: *properties
    modifiers:
      - { change: F+2, roll: attack + F, self: not Arma +3 + not Arma +4 + not Arma +5 }
      - { change: type magia, roll: attack + F }
    example: |
      duelo F2 H2 R3 A1 PdF2; Arma +2, Arma +1 contra F2 H1 R6 A2 PdF1; Vulnerabilidade (magia)
      Iara ataca Bruto fa[6] fd[1] => FA 16; FD 2
  Arma +3:
    en: Weapon +3
    aliases: [Arma Mágica +3, Espada +3, Machado +3, Martelo +3, Adaga +3, Sword +3]
    about:
      pt: "F+3 ao atacar, e o dano também é de magia. A ficha pode juntar propriedades: Arma +3 (Afiada)."
      en: "F+3 in an attack, whose damage is magic too. A sheet may add properties: Weapon +3 (Keen)."
    support: automated
    doubtful: true
    pe: 50
    tags: [arma de F]
    choices: *properties
    modifiers:
      - { change: F+3, roll: attack + F, self: not Arma +4 + not Arma +5 }
      - { change: type magia, roll: attack + F }
    example: |
      duelo F2 H2 R3 A1 PdF2; Arma +3 contra F2 H1 R6 A2 PdF1; Vulnerabilidade (magia)
      Iara ataca Bruto fa[6] fd[1] => FA 18; FD 2
  Arma +4:
    en: Weapon +4
    aliases: [Arma Mágica +4, Espada +4, Machado +4, Martelo +4, Adaga +4, Sword +4]
    about:
      pt: "F+4 ao atacar, e o dano também é de magia. A ficha pode juntar propriedades: Arma +4 (Afiada)."
      en: "F+4 in an attack, whose damage is magic too. A sheet may add properties: Weapon +4 (Keen)."
    support: automated
    doubtful: true
    pe: 70
    tags: [arma de F]
    choices: *properties
    modifiers:
      - { change: F+4, roll: attack + F, self: not Arma +5 }
      - { change: type magia, roll: attack + F }
    example: |
      duelo F2 H2 R3 A1 PdF2; Arma +4 contra F2 H1 R6 A2 PdF1; Vulnerabilidade (magia)
      Iara ataca Bruto fa[6] fd[1] => FA 20; FD 2
  Arma +5:
    en: Weapon +5
    aliases: [Arma Mágica +5, Espada +5, Machado +5, Martelo +5, Adaga +5, Sword +5]
    about:
      pt: "F+5 ao atacar, e o dano também é de magia. A ficha pode juntar propriedades: Arma +5 (Afiada)."
      en: "F+5 in an attack, whose damage is magic too. A sheet may add properties: Weapon +5 (Keen)."
    support: automated
    doubtful: true
    pe: 100
    tags: [arma de F]
    choices: *properties
    modifiers:
      - { change: F+5, roll: attack + F }
      - { change: type magia, roll: attack + F }
    example: |
      duelo F2 H2 R3 A1 PdF2; Arma +5 contra F2 H1 R6 A2 PdF1; Vulnerabilidade (magia)
      Iara ataca Bruto fa[6] fd[1] => FA 22; FD 2
  Arma de PdF +1:
    en: Ranged Weapon +1
    aliases: [Arco +1, Besta +1, Bow +1]
    about:
      pt: PdF+1 ao atirar, e o dano também é de magia.
      en: PdF+1 in a shot, whose damage is magic too.
    support: automated
    doubtful: true
    pe: 10
    tags: [arma de PdF]
    choices: &rangedProperties
      afiada | keen: [Afiada de PdF]
      veloz | swift: [Veloz]
      vorpal: [Vorpal de PdF]
      flagelo | bane: [Flagelo]
    modifiers:
      - change: PdF+1
        roll: attack + PdF
        self: not Arma de PdF +2 + not Arma de PdF +3 + not Arma de PdF +4 + not Arma de PdF +5
      - { change: type magia, roll: attack + PdF }
    example: |
      duelo F2 H2 R3 A1 PdF2; Arma +1 (PdF) contra F2 H1 R6 A2 PdF1; Vulnerabilidade (magia)
      Iara atira em Bruto fa[6] fd[1] => FA 14; FD 2
  Arma de PdF +2:
    en: Ranged Weapon +2
    aliases: [Arco +2, Besta +2, Bow +2]
    about:
      pt: PdF+2 ao atirar, e o dano também é de magia.
      en: PdF+2 in a shot, whose damage is magic too.
    support: automated
    doubtful: true
    pe: 30
    tags: [arma de PdF]
    choices: *rangedProperties
    modifiers:
      - { change: PdF+2, roll: attack + PdF, self: not Arma de PdF +3 + not Arma de PdF +4 + not Arma de PdF +5 }
      - { change: type magia, roll: attack + PdF }
    example: |
      duelo F2 H2 R3 A1 PdF2; Arco +2 contra F2 H1 R6 A2 PdF1; Vulnerabilidade (magia)
      Iara atira em Bruto fa[6] fd[1] => FA 16; FD 2
  Arma de PdF +3:
    en: Ranged Weapon +3
    aliases: [Arco +3, Besta +3, Bow +3]
    about:
      pt: PdF+3 ao atirar, e o dano também é de magia.
      en: PdF+3 in a shot, whose damage is magic too.
    support: automated
    doubtful: true
    pe: 50
    tags: [arma de PdF]
    choices: *rangedProperties
    modifiers:
      - { change: PdF+3, roll: attack + PdF, self: not Arma de PdF +4 + not Arma de PdF +5 }
      - { change: type magia, roll: attack + PdF }
    example: |
      duelo F2 H2 R3 A1 PdF2; Arco +3 contra F2 H1 R6 A2 PdF1; Vulnerabilidade (magia)
      Iara atira em Bruto fa[6] fd[1] => FA 18; FD 2
  Arma de PdF +4:
    en: Ranged Weapon +4
    aliases: [Arco +4, Besta +4, Bow +4]
    about:
      pt: PdF+4 ao atirar, e o dano também é de magia.
      en: PdF+4 in a shot, whose damage is magic too.
    support: automated
    doubtful: true
    pe: 70
    tags: [arma de PdF]
    choices: *rangedProperties
    modifiers:
      - { change: PdF+4, roll: attack + PdF, self: not Arma de PdF +5 }
      - { change: type magia, roll: attack + PdF }
    example: |
      duelo F2 H2 R3 A1 PdF2; Arco +4 contra F2 H1 R6 A2 PdF1; Vulnerabilidade (magia)
      Iara atira em Bruto fa[6] fd[1] => FA 20; FD 2
  Arma de PdF +5:
    en: Ranged Weapon +5
    aliases: [Arco +5, Besta +5, Bow +5]
    about:
      pt: PdF+5 ao atirar, e o dano também é de magia.
      en: PdF+5 in a shot, whose damage is magic too.
    support: automated
    doubtful: true
    pe: 100
    tags: [arma de PdF]
    choices: *rangedProperties
    modifiers:
      - { change: PdF+5, roll: attack + PdF }
      - { change: type magia, roll: attack + PdF }
    example: |
      duelo F2 H2 R3 A1 PdF2; Arco +5 contra F2 H1 R6 A2 PdF1; Vulnerabilidade (magia)
      Iara atira em Bruto fa[6] fd[1] => FA 22; FD 2
  Armadura +1:
    en: Armour +1
    aliases: [Armadura Mágica +1, Escudo +1, Armor +1]
    about:
      pt: A+1 na FD.
      en: A+1 in the FD.
    doubtful: true
    pe: 10
    modifiers:
      - { change: A+1, roll: defence, self: not Armadura +2 + not Armadura +3 + not Armadura +4 + not Armadura +5 }
    example: |
      duelo F2 H2 R3 A1 PdF2 contra F2 H1 R6 A2 PdF1; Armadura +1
      Iara ataca Bruto fa[1] fd[6] => FD 13
  Armadura +2:
    en: Armour +2
    aliases: [Armadura Mágica +2, Escudo +2, Armor +2]
    about:
      pt: A+2 na FD.
      en: A+2 in the FD.
    doubtful: true
    pe: 30
    modifiers:
      - { change: A+2, roll: defence, self: not Armadura +3 + not Armadura +4 + not Armadura +5 }
    example: |
      duelo F2 H2 R3 A1 PdF2 contra F2 H1 R6 A2 PdF1; Armadura +2
      Iara ataca Bruto fa[1] fd[6] => FD 15
  Armadura +3:
    en: Armour +3
    aliases: [Armadura Mágica +3, Escudo +3, Armor +3]
    about:
      pt: A+3 na FD.
      en: A+3 in the FD.
    doubtful: true
    pe: 50
    modifiers:
      - { change: A+3, roll: defence, self: not Armadura +4 + not Armadura +5 }
    example: |
      duelo F2 H2 R3 A1 PdF2 contra F2 H1 R6 A2 PdF1; Armadura +3
      Iara ataca Bruto fa[1] fd[6] => FD 17
  Armadura +4:
    en: Armour +4
    aliases: [Armadura Mágica +4, Escudo +4, Armor +4]
    about:
      pt: A+4 na FD.
      en: A+4 in the FD.
    doubtful: true
    pe: 70
    modifiers:
      - { change: A+4, roll: defence, self: not Armadura +5 }
    example: |
      duelo F2 H2 R3 A1 PdF2 contra F2 H1 R6 A2 PdF1; Armadura +4
      Iara ataca Bruto fa[1] fd[6] => FD 19
  Armadura +5:
    en: Armour +5
    aliases: [Armadura Mágica +5, Escudo +5, Armor +5]
    about:
      pt: A+5 na FD.
      en: A+5 in the FD.
    doubtful: true
    pe: 100
    modifiers:
      - { change: A+5, roll: defence }
    example: |
      duelo F2 H2 R3 A1 PdF2 contra F2 H1 R6 A2 PdF1; Armadura +5
      Iara ataca Bruto fa[1] fd[6] => FD 21
  Arma de Prata:
    en: Silver Weapon
    aliases: [Espada de Prata]
    about:
      pt: Os ataques de F também são de prata, contra a qual um Licantropo em fera não tem A.
      en: F attacks are silver too, against which a Lycanthrope as a beast has no A.
    doubtful: true
    tags: [prata]
    modifiers:
      - { change: type prata, roll: attack + F }
    example: |
      duelo F2 H2 R3 A1 PdF2; Arma de Prata contra F2 H1 R6 A2 PdF1; Licantropo
      Bruto ativa Licantropo
      Iara ataca Bruto fa[1] fd[3] => FD 4

  # Properties of a weapon
  Veloz:
    en: Swift
    aliases: [Arma Veloz]
    about:
      pt: Iniciativa +2.
      en: Initiative +2.
    modifiers:
      - { change: initiative+2 }
    example: |
      ficha Iara: F2 H2 R3 A1 PdF2; Arma +1 (Veloz)
      pdm Bruto: F2 H1 R6 A2 PdF1
      combate Iara contra Bruto
      iniciativa Iara[1] Bruto[1] => initiative 5 2
  Afiada:
    en: Keen
    aliases: [Arma Afiada]
    about:
      pt: Crítico com 5 ou 6 nos ataques de F, ou nos de PdF se a única arma mágica é de PdF.
      en: Critical on 5 or 6 in F attacks, or in PdF ones if the only magic weapon is ranged.
    doubtful: true
    modifiers:
      - { change: critical=5, roll: attack + F, self: arma de F | not arma de PdF }
      - { change: critical=5, roll: attack + PdF, self: arma de PdF + not arma de F }
    example: |
      duelo F2 H2 R3 A1 PdF2; Espada +1 Afiada contra F2 H1 R6 A2 PdF1; Vulnerabilidade (magia)
      Iara ataca Bruto fa[5] fd[1] => FA 13; FD 2
  Vorpal:
    en: Vorpal
    aliases: [Arma Vorpal]
    about:
      pt: "Quem é ferido por um crítico de F testa A ou morre. Uma arma de PdF traz o seu: Arco +1 (Vorpal)."
      en: "Whoever a critical with F hurts tests A or dies. A ranged weapon brings its own: Bow +1 (Vorpal)."
    doubtful: true
    triggers:
      hurts:
        - { test: A, roll: F, if: critical = 1 }
        - { condition: Morto, roll: F, if: critical = 1 }
    example: |
      duelo F2 H2 R3 A1 PdF2; Arma +1 (Vorpal) contra F2 H1 R6 A2 PdF1
      Iara ataca Bruto fa[5] fd[1] => Bruto 24 PV
      Bruto passa
      Iara ataca Bruto fa[6] fd[1] teste[3] => against 2; Bruto 0 PV; Bruto is morto
  Afiada de PdF:
    en: Ranged Keen
    about:
      pt: Crítico com 5 ou 6 nos ataques de PdF. Vem com uma arma de PdF Afiada.
      en: Critical on 5 or 6 in PdF attacks. It comes with a Keen ranged weapon.
    doubtful: true
    modifiers:
      - { change: critical=5, roll: attack + PdF }
    example: |
      duelo F2 H2 R3 A1 PdF2; Arma +1, Arco +1 (Afiada) contra F2 H1 R6 A2 PdF1
      Iara atira em Bruto; extra fa[5] fd[1] => FA 13
      Iara ataca Bruto fa[5] fd[1] => FA 10
  Vorpal de PdF:
    en: Ranged Vorpal
    about:
      pt: Quem é ferido por um crítico de PdF testa A ou morre. Vem com uma arma de PdF Vorpal.
      en: Whoever a critical with PdF hurts tests A or dies. It comes with a Vorpal ranged weapon.
    doubtful: true
    triggers:
      hurts:
        - { test: A, roll: PdF, if: critical = 1 }
        - { condition: Morto, roll: PdF, if: critical = 1 }
    example: |
      duelo F2 H2 R3 A1 PdF2; Arco +1 (Vorpal) contra F2 H1 R9 A2 PdF1
      Iara ataca Bruto; extra fa[6] fd[1] => Bruto 37 PV
      Iara atira em Bruto fa[6] fd[1] teste[3] => against 2; Bruto is morto
  Flagelo:
    en: Bane
    aliases: [Arma Flagelo]
    about:
      pt: >-
        Mais +1 de F ou PdF contra o grupo que a ficha indica: Flagelo (mortos-vivos). Com armas mágicas de F e de
        PdF, vale nas duas. Contra outro tipo de criatura, o mestre aplica.
      en: >-
        A further +1 to F or PdF against the group that the sheet names: Bane (undead). With magic weapons for F and
        for PdF, it counts for both. Against another kind of creature, the GM applies it.
    choices:
      humano | human: []
      semi-humano | demihuman: []
      humanoide | humanoid: []
      youkai: []
      construto | construct: []
      morto-vivo | undead: []
    modifiers:
      - change: F+1
        roll: attack + F
        self: Flagelo humano + arma de F | Flagelo humano + not arma de PdF
        foe: not Semi-Humano + not Humanoide + not Youkai + not Construto
      - change: PdF+1
        roll: attack + PdF
        self: Flagelo humano + arma de PdF
        foe: not Semi-Humano + not Humanoide + not Youkai + not Construto
      - change: F+1
        roll: attack + F
        self: Flagelo semi-humano + arma de F | Flagelo semi-humano + not arma de PdF
        foe: semi-humano
      - { change: PdF+1, roll: attack + PdF, self: Flagelo semi-humano + arma de PdF, foe: semi-humano }
      - change: F+1
        roll: attack + F
        self: Flagelo humanoide + arma de F | Flagelo humanoide + not arma de PdF
        foe: humanoide
      - { change: PdF+1, roll: attack + PdF, self: Flagelo humanoide + arma de PdF, foe: humanoide }
      - change: F+1
        roll: attack + F
        self: Flagelo youkai + arma de F | Flagelo youkai + not arma de PdF
        foe: youkai
      - { change: PdF+1, roll: attack + PdF, self: Flagelo youkai + arma de PdF, foe: youkai }
      - change: F+1
        roll: attack + F
        self: Flagelo construto + arma de F | Flagelo construto + not arma de PdF
        foe: construto
      - { change: PdF+1, roll: attack + PdF, self: Flagelo construto + arma de PdF, foe: construto }
      - change: F+1
        roll: attack + F
        self: Flagelo morto-vivo + arma de F | Flagelo morto-vivo + not arma de PdF
        foe: morto-vivo
      - { change: PdF+1, roll: attack + PdF, self: Flagelo morto-vivo + arma de PdF, foe: morto-vivo }
    example: |
      duelo F2 H2 R3 A1 PdF2; Arma +1, Flagelo (mortos-vivos) contra F2 H1 R6 A2 PdF1; Zumbi
      Iara ataca Bruto; extra fa[1] fd[1] => FA 7
      altera Iara: F2 H2 R3 A1 PdF2; Arma +1 (Flagelo (mortos-vivos))
      Iara ataca Bruto fa[1] fd[1] => FA 7
