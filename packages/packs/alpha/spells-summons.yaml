spells:
  Cajado em Cobra:
    en: Staff to Snake
    about:
      pt: Invoca uma cobra F0 H3 R1, que ataca com sua Picada.
      en: It summons a snake of F0 H3 R1, which attacks with its Snakebite.
    schools: terra | negra
    pm: 2
    duration: sustained
    do: [{ summon: Cobra }]
    example: |
      Iara conjura Cajado em Cobra => Cobra 1 5 PV
      iniciativa Cobra 1[1] => turn Cobra 1
      Iara recupera 9 PM => Iara 38 PM
      Iara desativa Cajado em Cobra => Cobra 1 has gone; turn Bruto
  Criatura Mágica:
    en: Magic Creature
    about:
      pt: Invoca um construto de 1 ponto por PM. Por 1 PM gasto à parte, o mestre lhe dá Aceleração, Aparência Inofensiva, Voo ou um sentido.
      en: It summons a construct of 1 point for each PM. For 1 PM spent apart, the GM gives it Acceleration, Harmless Looks, Flight or a sense.
    pm: 1-5
    duration: sustained
    do: [{ summon: Criatura, points: PM }]
    example: |
      Iara conjura Criatura Mágica 4 PM => Criatura 1 5 PV; Iara 36 PM
      iniciativa Criatura 1[1] => initiative 3
  Criatura Mágica Superior:
    en: Greater Magic Creature
    about:
      pt: Invoca um construto de 3 pontos a cada 2 PM.
      en: It summons a construct of 3 points for each 2 PM.
    doubtful: true
    pm: 2-10 by 2
    duration: sustained
    do: [{ summon: Criatura, points: PM/2*3 }]
    example: |
      Iara conjura Criatura Mágica Superior 4 PM => Criatura 1 10 PV; Iara 36 PM
  Criatura Mágica Suprema:
    en: Supreme Magic Creature
    about:
      pt: Invoca um construto de 2 pontos por PM.
      en: It summons a construct of 2 points for each PM.
    doubtful: true
    pm: 1-10
    duration: sustained
    do: [{ summon: Criatura, points: PM*2 }]
    example: |
      Iara conjura Criatura Mágica Suprema 6 PM => Criatura 1 20 PV; Iara 34 PM
  Criação de Mortos-Vivos:
    en: Create Undead
    about:
      pt: Ergue de um cadáver um morto-vivo de 1 ponto por PM.
      en: It raises from a corpse an undead of 1 point for each PM.
    schools: negra
    pm: 1-5
    duration: sustained
    do: [{ summon: Cadáver Animado, points: PM }]
    example: |
      Iara conjura Criação de Mortos-Vivos 3 PM => Cadáver Animado 1 5 PV; Iara 37 PM
  Feras de Tenebra:
    en: Tenebra's Beasts
    about:
      pt: Invoca 1d feras F2 H2 R1 A1, que só magias ferem. O mestre anula as que não são brancas, negras ou de espírito, e tira dos PM, não dos PV, o dano que elas causam.
      en: It summons 1d beasts of F2 H2 R1 A1, which only spells hurt. The GM voids those that are not white, black or of espírito, and takes the damage that the beasts deal from PM, not PV.
    support: assisted
    schools: negra
    pm: 2
    perRound: true
    duration: sustained
    do: [{ summon: Fera de Tenebra, count: 1d }]
  Invocação do Elemental:
    en: Summon Elemental
    about:
      pt: Invoca um elemental de 1 ponto a cada 2 PM.
      en: It summons an elemental of 1 point for each 2 PM.
    doubtful: true
    schools: água | ar | fogo | terra | espírito
    pm: 2-10 by 2
    duration: sustained
    do: [{ summon: Elemental, points: PM/2 }]
    example: |
      Iara conjura Invocação do Elemental 6 PM => Elemental 1 5 PV; Iara 34 PM
  Invocação do Elemental Superior:
    en: Summon Greater Elemental
    about:
      pt: Invoca um elemental de 1 ponto por PM.
      en: It summons an elemental of 1 point for each PM.
    doubtful: true
    pm: 2-10
    duration: sustained
    do: [{ summon: Elemental, points: PM }]
    example: |
      Iara conjura Invocação do Elemental Superior 6 PM => Elemental 1 10 PV
  Invocação do Elemental Supremo:
    en: Summon Supreme Elemental
    about:
      pt: Invoca um elemental de 3 pontos a cada 2 PM, que o mestre pode voltar contra o mago.
      en: It summons an elemental of 3 points for each 2 PM, which the GM may turn against the caster.
    doubtful: true
    pm: 2-10 by 2
    duration: sustained
    do: [{ summon: Elemental, points: PM/2*3 }]
    example: |
      Iara conjura Invocação do Elemental Supremo 6 PM => Elemental 1 15 PV
  Monstros do Pântano:
    en: Swamp Monsters
    about:
      pt: Invoca um monstro F2 H2 R3 A1 a cada 3 PM, que recupera 2 PV por rodada. O mestre não deixa voltar o dano de fogo ou químico.
      en: It summons a monster of F2 H2 R3 A1 for each 3 PM, which regains 2 PV a round. The GM keeps fire and chemical damage from healing.
    support: assisted
    doubtful: true
    schools: água | terra | negra
    pm: 3+ by 3
    duration: sustained
    do: [{ summon: Monstro do Pântano, count: PM/3 }]
    effect:
      triggers:
        turnStarts: [{ gain: 2 PV }]
  Nobre Montaria:
    en: Noble Steed
    about:
      pt: Invoca uma montaria F2 H4 R3 A1 a cada 5 PM, que ataca com Cascos ou Mordida de Montaria.
      en: It summons a steed of F2 H4 R3 A1 for each 5 PM, which attacks with Hooves or a Steed's Bite.
    doubtful: true
    schools: branca | ar
    pm: 5+ by 5
    duration: sustained
    do: [{ summon: Corcel, count: PM/5 }]
    example: |
      Iara conjura Nobre Montaria 10 PM => Corcel 1 15 PV; Corcel 2 15 PV; Iara 30 PM
  Pacto com a Serpente:
    en: Pact with the Serpent
    about:
      pt: Invoca uma serpente F2 H3 R2, que o mestre conduz e que, sem outro inimigo, ataca o mago.
      en: It summons a serpent of F2 H3 R2, which the GM plays and which attacks the caster if it has no other foe.
    doubtful: true
    schools: fogo | negra
    pm: 1
    duration: sustained
    do: [{ summon: Serpente }]
    example: |
      Iara conjura Pacto com a Serpente => Serpente 1 10 PV; Iara 39 PM
  Praga de Kobolds:
    en: Kobold Plague
    about:
      pt: Invoca 1d kobolds F1 A1 PdF1 a cada 5 PM.
      en: It summons 1d kobolds of F1 A1 PdF1 for each 5 PM.
    doubtful: true
    schools: terra | negra
    pm: 5-15 by 5
    duration: sustained
    do: [{ summon: Kobold da Praga, count: (PM/5)d }]
    example: |
      Iara conjura Praga de Kobolds 10 PM teste[1 2] => Kobold da Praga 3 1 PV; Kobold da Praga 4 has gone; Iara 30 PM
  Toque do Unicórnio:
    en: Unicorn's Touch
    about:
      pt: Invoca um unicórnio F2 H3 R3 A1 com Aceleração, que conjura Cura Mágica e Teleportação de graça.
      en: It summons a unicorn of F2 H3 R3 A1 with Acceleration, which casts Magic Healing and Teleportation for nothing.
    doubtful: true
    schools: branca
    needs: Animais + Código de Honra
    pm: 4
    duration: sustained
    do: [{ summon: Unicórnio }]
    example: |
      ficha Iara: F0 H3 R8 A1 PdF0; Magia Branca, Animais, Código de Honra (Heróis)
      Iara conjura Toque do Unicórnio => Unicórnio 1 15 PV; Iara 36 PM
  Muralha de Energia:
    en: Energy Wall
    about:
      pt: O mestre põe em cena uma parede indestrutível, de 3 m a cada 4 PM, que só o teleporte atravessa.
      en: The GM places an indestructible wall, 3 m long for each 4 PM, which only teleporting crosses.
    support: assisted
    doubtful: true
    schools: espírito
    tags: [mente, espírito]
    pm: 4+ by 4
    perRound: true
    duration: sustained
    targets: self

traits:
  Picada:
    en: Snakebite
    about:
      pt: Um ataque de F sem dano. Se acertar, o alvo testa R ou fica envenenado.
      en: An F attack that deals no damage. On a hit the target tests R or is poisoned.
    targets: foe
    do:
      - { attack: F+H+1d, melee: true, harmless: true }
      - { test: R, plain: true }
      - condition: Envenenado
    example: |
      duelo F0 H3 R1 A0 PdF0; Picada contra F2 H1 R2 A2 PdF0
      Iara usa Picada em Bruto fa[4] fd[1] teste[3] => FA 7; against 2; Bruto is Envenenado; Bruto 9 PV
  Cascos:
    en: Hooves
    about: { pt: Dois golpes de FA−1., en: Two blows at FA−1. }
    doubtful: true
    attack:
      blows: 2
      modifiers: [{ change: FA-1 }]
    example: |
      duelo F2 H4 R3 A1 PdF0; Cascos contra F2 H1 R2 A2 PdF0
      Iara ataca Bruto, Bruto com Cascos fa[1] fd[1] fa[2] fd[1] => FA 6 7
  Mordida de Montaria:
    en: Steed's Bite
    about: { pt: Um golpe de FA+1., en: One blow at FA+1. }
    doubtful: true
    attack:
      modifiers: [{ change: FA+1 }]
    example: |
      duelo F2 H4 R3 A1 PdF0; Mordida de Montaria contra F2 H1 R2 A2 PdF0
      Iara ataca Bruto com Mordida de Montaria fa[1] fd[1] => FA 8
  Corpo de Sombra:
    en: Shadow Body
    about: { pt: Só sofre dano de magias., en: It takes damage from spells alone. }
    modifiers: [{ change: damage x0, roll: not spell }]
    example: |
      duelo F0 H3 R8 A1 PdF0; Arcano contra F2 H2 R1 A1 PdF0; Corpo de Sombra
      Iara ataca Bruto; extra fa[5] fd[1] => Bruto 5 PV
      Iara conjura Crânio Voador de Vladislav em Bruto fa[1 1] fd[1] => Bruto 3 PV
  Dom do Unicórnio:
    en: Unicorn's Gift
    about:
      pt: Conjura Cura Mágica e Teleportação sem escola e sem custo.
      en: It casts Magic Healing and Teleportation with no school and at no cost.
    doubtful: true
    opens: [Cura Mágica, Teleportação]
    modifiers: [{ change: cost x0, roll: Cura Mágica | Teleportação }]
    example: |
      ficha Iara: F2 H3 R3 A1 PdF0; Dom do Unicórnio
      Iara perde 5 PV
      Iara conjura Cura Mágica 2 PM dano[4] => Iara 14 PV; Iara 15 PM

sheets:
  Cobra: { F: 0, H: 3, R: 1, A: 0, PdF: 0, traits: [Picada] }
  Criatura: { F: 0, H: 0, R: 0, A: 0, PdF: 0, traits: [Construto] }
  Cadáver Animado: { F: 0, H: 0, R: 0, A: 0, PdF: 0, traits: [Morto-Vivo] }
  Fera de Tenebra: { F: 2, H: 2, R: 1, A: 1, PdF: 0, traits: [Corpo de Sombra] }
  Elemental: { F: 0, H: 0, R: 0, A: 0, PdF: 0 }
  Monstro do Pântano: { F: 2, H: 2, R: 3, A: 1, PdF: 0 }
  Corcel: { F: 2, H: 4, R: 3, A: 1, PdF: 0, traits: [Cascos, Mordida de Montaria] }
  Serpente: { F: 2, H: 3, R: 2, A: 0, PdF: 0 }
  Kobold da Praga: { F: 1, H: 0, R: 0, A: 1, PdF: 1 }
  Unicórnio: { F: 2, H: 3, R: 3, A: 1, PdF: 0, traits: [Aceleração, Dom do Unicórnio] }
