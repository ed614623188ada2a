races:
  # Semi-humanos
  Anão:
    en: Dwarf
    aliases: [Anã, Dwarves]
    about:
      pt: >-
        +1 nos testes de R, além da Resistência à Magia. H+1 contra quem tem Orc, Goblinoide ou Troll na ficha, e contra
        meio-orcs e goblins.
      en: >-
        +1 to R tests, on top of Magic Resistance. H+1 against anybody whose sheet says Orc, Goblinoid or Troll, and
        against half-orcs and goblins.
    points: 1
    grants: [Semi-Humano, Infravisão, Resistência à Magia]
    modifiers:
      - { change: test+1, roll: R }
      - { change: H+1, foe: Orc | Goblinoide | Troll }
    example: |
      duelo F2 H2 R2 A1 PdF0; Anã contra F2 H1 R6 A2 PdF1; Goblin
      Iara testa R contra magia teste[5] => against 5; Iara 10 PV
      Iara testa R contra veneno teste[3] => against 3
      Iara ataca Bruto fa[1] fd[1] => FA 6
  Elfo:
    en: Elf
    aliases: [Elves]
    about:
      pt: FA+1 com F de corte ou PdF de perfuração. Pode custar 2 pontos.
      en: FA+1 with slashing F or piercing PdF. It may cost 2 points.
    doubtful: true
    points: 1
    printed: H+1
    grants: [Semi-Humano, Visão Aguçada]
    apt: [Magia Elemental]
    modifiers:
      - { change: FA+1, roll: attack + F + corte | attack + PdF + perfuração }
    example: |
      duelo F2 (corte) H3 R2 A1 PdF0; Elfa contra F2 H1 R6 A2 PdF1
      Iara ataca Bruto fa[6] fd[1] => FA 14
  Elfo Negro:
    en: Dark Elf
    about:
      pt: >-
        Tem Magia Branca ou Negra, conforme a ficha. Sob Luz do Dia, −1 em todas as características e magias pelo dobro
        dos PM.
      en: >-
        Has White or Black Magic, as the sheet says. In Daylight, −1 to every characteristic, and spells cost twice the
        PM.
    support: automated
    points: 2
    printed: H+1
    grants: [Semi-Humano, Infravisão, Resistência à Magia]
    choices:
      branca | white: [Magia Branca]
      negra | black: [Magia Negra]
    opens: [Ataque Mágico, Cancelamento de Magia, Detecção de Magia, Força Mágica, Pequenos Desejos, Proteção Mágica]
    modifiers:
      - { change: all-1, self: Luz do Dia }
      - { change: cost x2, roll: spell, self: Luz do Dia }
    example: |
      duelo F0 H3 R3 A1 PdF0; Elfa Negra (Magia Negra) contra F2 H1 R6 A2 PdF1
      Iara fica Luz do Dia
      Iara conjura Ataque Mágico 3 PM em Bruto fa[1] fd[1] => Iara 9 PM
      Bruto ataca Iara fa[1] fd[4] => FD 6
  Gnomo:
    en: Gnome
    about:
      pt: Tem Genialidade e conjura Pequenos Desejos sem escola.
      en: Has Genius, and casts Pequenos Desejos with no school.
    points: 2
    printed: H+1
    grants: [Semi-Humano, Genialidade, Faro Aguçado, Modelo Especial]
    opens: [Pequenos Desejos]
    example: |
      ficha Iara: F2 H2 R3 A1 PdF2; Gnomo, Crime
      Iara testa Punga teste[5] => against 5
  Halfling:
    en: Halfling
    about:
      pt: "Pequeno, ágil e bom de mira: os bônus já estão na ficha."
      en: "Small, nimble and a good shot: the bonuses are on the sheet already."
    points: 1
    printed: H+1, PdF+1
    grants: [Semi-Humano, Modelo Especial]
    apt: [Crime]
    example: |
      duelo F0 H3 R1 A0 PdF2; Halfling contra F2 H1 R6 A2 PdF1
      Iara atira em Bruto fa[1] fd[1] => FA 6
  Meio-Elfo:
    en: Half-Elf
    about:
      pt: Tem Visão Aguçada, mas não o bônus dos elfos na FA.
      en: Has Keen Sight, but not the elves' bonus to FA.
    points: 0
    grants: [Semi-Humano, Visão Aguçada]
    apt: [Arte, Manipulação]
    example: |
      duelo F2 (corte) H3 R2 A1 PdF0; Meia-Elfa contra F2 H1 R6 A2 PdF1
      Iara ataca Bruto fa[6] fd[1] => FA 13
  Meio-Orc:
    en: Half-Orc
    about:
      pt: Tem Má Fama e conta como orc. Não compra Genialidade nem Memória Expandida.
      en: Has Bad Reputation and counts as an orc. May not buy Genius or Expanded Memory.
    points: 0
    printed: F+1
    grants: [Semi-Humano, Infravisão, Má Fama]
    tags: [Orc]
    example: |
      ficha Iara: F2 H2 R3 A1 PdF2; Meio-Orc, Manipulação
      Iara testa Lábia teste[1] => against 2

  # Humanoides
  Alien:
    en: Alien
    aliases: [Alienígena]
    about:
      pt: >-
        Armadura Extra contra a energia que a ficha indica. A ficha já traz +1 numa característica, e uma vantagem (não
        uma perícia) sai 1 ponto mais barata.
      en: >-
        Extra Armour against the energy that the sheet names. The sheet already has +1 to one characteristic, and one
        advantage (not a skill) is 1 point cheaper.
    points: 2
    printed: "+1"
    grants: [Humanoide, Inculto]
    choices:
      fogo | calor | fire: [Armadura Extra (fogo)]
      frio | gelo | cold | ice: [Armadura Extra (frio)]
      elétrico | eletricidade | electric | lightning: [Armadura Extra (elétrico)]
      químico | ácido | chemical | acid: [Armadura Extra (químico)]
      sônico | som | sonic: [Armadura Extra (sônico)]
    example: |
      duelo F2 (frio) H2 R3 A1 PdF0 contra F2 H1 R6 A2 PdF0; Alien (frio)
      Iara ataca Bruto fa[3] fd[3] => FD 8
  Anfíbio:
    en: Amphibian
    about:
      pt: "Vulnerável a fogo. Debaixo d'água respira, nada sem perder velocidade e tem Radar: o mestre o ativa."
      en: "Vulnerable to fire. Under water it breathes, swims at full speed and has Radar: the GM switches it on."
    points: 0
    printed: R+1
    grants: [Humanoide, Ambiente Especial (água), Vulnerabilidade (fogo)]
    effect: { grants: [Radar] }
    example: |
      duelo F2 (fogo) H2 R3 A1 PdF0 contra F2 H1 R6 A2 PdF0; Anfíbio
      Iara ataca Bruto fa[3] fd[3] => FD 4
  Centauro:
    en: Centaur
    about:
      pt: H+1 para correr, fugir e perseguir. Atacando com Centauro, dá dois coices de FA F+1d.
      en: H+1 to run, flee and pursue. An attack with Centaur is two kicks of FA F+1d.
    points: 1
    printed: F+1
    grants: [Humanoide, Modelo Especial]
    modifiers:
      - { change: H+1, roll: flight | contest | Corrida }
    attack: { fa: F+1d, blows: 2 }
    example: |
      duelo F3 H4 R2 A1 PdF0; Centauro contra F2 H1 R6 A2 PdF1
      Iara ataca Bruto, Bruto com Centauro fa[2] fd[1] fa[5] fd[1] => FA 5 8
      Iara testa Corrida teste[1] => against 2
  Goblin:
    en: Goblin
    aliases: [Goblins]
    about:
      pt: "+1 nos testes de R. Cada escola de magia lhe custa 3 pontos (a Branca 2, com Clericato)."
      en: "+1 to R tests. Each school of magic costs it 3 points (White 2, with Priesthood)."
    doubtful: true
    points: -1
    grants: [Humanoide, Infravisão, Má Fama]
    apt: [Crime]
    tags: [Goblinoide]
    modifiers:
      - { change: test+1, roll: R }
    example: |
      ficha Iara: F2 H2 R3 A1 PdF2; Goblin
      Iara testa R teste[4] => against 4; Iara 15 PV
  Kemono:
    en: Kemono
    about:
      pt: Tem dois sentidos aguçados, que a ficha escolhe entre audição, faro e visão.
      en: Has two keen senses, which the sheet chooses among hearing, smell and sight.
    points: 1
    printed: H+1
    grants: [Humanoide]
    choices:
      audição | hearing: [Audição Aguçada]
      faro | olfato | smell: [Faro Aguçado]
      visão | sight: [Visão Aguçada]
    example: |
      duelo F2 H2 R3 A1 PdF2; Kemono (audição e faro) contra F2 H1 R6 A2 PdF1; Invisibilidade
      Bruto ativa Invisibilidade
      Iara ataca Bruto fa[1] fd[1] => FA 5
  Meio-Dragão:
    en: Half-Dragon
    aliases: [Meio-Dragoa]
    about:
      pt: Tem Arcano e Invulnerabilidade ao tipo que a ficha indica. Se for à Magia Negra, o mestre a aplica.
      en: Has Arcane, and Invulnerability to the type that the sheet names. If that is Black Magic, the GM applies it.
    doubtful: true
    points: 4
    grants: [Humanoide, Arcano]
    choices:
      fogo | calor | fire: [Invulnerabilidade (fogo)]
      frio | gelo | cold | ice: [Invulnerabilidade (frio)]
      elétrico | eletricidade | electric | lightning: [Invulnerabilidade (elétrico)]
      químico | ácido | chemical | acid: [Invulnerabilidade (químico)]
    example: |
      duelo F14 (fogo) H2 R3 A1 PdF0 contra F2 H1 R6 A2 PdF0; Meio-Dragão (fogo)
      Iara ataca Bruto fa[3] fd[3] => FD 6; Bruto 29 PV
  Minotauro:
    en: Minotaur
    about:
      pt: Nunca se perde em labirintos. Teme alturas, e tem +2 no teste de R contra fobia.
      en: Never gets lost in a maze. Fears heights, and has +2 to an R test against phobia.
    doubtful: true
    points: 0
    printed: F+2, R+1
    grants: [Humanoide, Código de Honra (Combate), Má Fama, Fobia (altura)]
    modifiers:
      - { change: test+2, roll: R + fobia | R + phobia }
    example: |
      ficha Iara: F4 H1 R2 A0 PdF0; Minotauro
      Iara testa R contra fobia teste[4] => against 4; Iara 10 PV
  Ogre:
    en: Ogre
    aliases: [Ogro]
    about:
      pt: >-
        Somado tudo o que a raça dá, +2 em Interrogatório e Intimidação e −2 em Lábia e Sedução. Não compra Genialidade,
        Memória Expandida nem magia.
      en: >-
        With all that the race grants, +2 to Interrogation and Intimidation, and −2 to Fast Talk and Seduction. May not
        buy Genius, Expanded Memory or magic.
    points: 2
    printed: F+3, R+3
    grants: [Humanoide, Inculto, Má Fama, Modelo Especial, Monstruoso]
    # These bring Inculto, Má Fama and Monstruoso to the race's totals.
    modifiers:
      - { change: test+3, roll: Interrogatório | Intimidação }
      - { change: test+4, roll: Lábia | Sedução }
    example: |
      ficha Iara: F2 H2 R3 A1 PdF2; Ogro, Manipulação
      Iara testa Intimidação teste[1] => against 5
      Iara testa Lábia teste[1] => against 1
  Troglodita:
    en: Troglodyte
    about:
      pt: >-
        Vulnerável a frio. Por 2 PM, exala um fedor: os alvos, todos os que estão ao alcance da mão, testam R ou têm F−1
        na luta. Quem tem Faro Aguçado falha sem teste, e quem passa não deve ser alvo por 24 horas.
      en: >-
        Vulnerable to cold. For 2 PM it gives off a stench: the targets, everybody within reach, test R or have F−1 for
        the fight. Keen Smell fails with no test, and whoever passes should not be a target for 24 hours.
    doubtful: true
    points: 2
    printed: F+1, A+1
    grants: [Humanoide, Infravisão, Furtividade, Monstruoso, Vulnerabilidade (frio)]
    pm: 2
    do:
      - only: not Sem Faro
      - { condition: Nauseado, target: Faro Aguçado, stop: true }
      - test: R
      - condition: Nauseado
    example: |
      duelo F2 H2 R3 A1 PdF2; Troglodita contra F2 H1 R2 A2 PdF0
      Iara usa Troglodita em Bruto teste[3] => against 2; Iara 13 PM; Bruto is Nauseado
      Bruto ataca Iara fa[1] fd[1] => FA 3

  # Youkai
  Anjo:
    en: Angel
    about:
      pt: >-
        Invulnerável a dano elétrico e sônico, vulnerável a fogo. Conjura Teleportação Planar sem escola. Se destruído,
        é banido.
      en: >-
        Invulnerable to electric and sonic damage, vulnerable to fire. Casts Teleportação Planar with no school. If
        destroyed, it is banished.
    points: 2
    grants:
      - Youkai
      - Boa Fama
      - Infravisão
      - Visão Aguçada
      - Ver o Invisível
      - Vulnerabilidade (fogo)
      - Invulnerabilidade (elétrico e sônico)
      - Maldição
    apt: [Voo, Magia Branca]
    opens: [Teleportação Planar]
    example: |
      duelo F14 (sônico) H2 R3 A1 PdF0 contra F2 H1 R6 A2 PdF0; Anjo
      Iara ataca Bruto fa[3] fd[3] => FD 6; Bruto 29 PV
  Demônio:
    en: Demon
    about:
      pt: >-
        Invulnerável a fogo, vulnerável a dano elétrico e sônico. Conjura Teleportação Planar sem escola. Se destruído,
        é banido.
      en: >-
        Invulnerable to fire, vulnerable to electric and sonic damage. Casts Teleportação Planar with no school. If
        destroyed, it is banished.
    points: 1
    grants:
      - Youkai
      - Má Fama
      - Infravisão
      - Faro Aguçado
      - Ver o Invisível
      - Vulnerabilidade (elétrico e sônico)
      - Invulnerabilidade (fogo)
      - Maldição
    apt: [Voo, Magia Negra]
    opens: [Teleportação Planar]
    example: |
      duelo F2 (elétrico) H2 R3 A1 PdF0 contra F2 H1 R6 A2 PdF0; Demônio
      Iara ataca Bruto fa[3] fd[3] => FD 4
  Fada:
    en: Fairy
    about:
      pt: >-
        Voa, é vulnerável a magia e tem Magia Elemental, além da Branca ou da Negra, conforme a ficha. Sem asas custa 2;
        em tamanho humano perde H+1 e Modelo Especial. Não compra Monstruoso nem Resistência à Magia.
      en: >-
        Flies, is vulnerable to magic, and has Elemental Magic as well as White or Black, as the sheet says. With no
        wings it costs 2; at human size it loses H+1 and Special Build. May not buy Monstrous or Magic Resistance.
    support: automated
    doubtful: true
    points: 3
    printed: H+1
    grants: [Youkai, Aparência Inofensiva, Voo, Magia Elemental, Modelo Especial, Vulnerabilidade (magia)]
    choices:
      branca | white: [Magia Branca]
      negra | black: [Magia Negra]
    example: |
      duelo F0 H3 R8 A1 PdF0; Fada contra F2 H1 R6 A2 PdF1; Fada
      Iara conjura Bola de Fogo 2 PM em Bruto fa[1] fd[3] => FA 6; FD 4
  Licantropo:
    en: Lycanthrope
    aliases: [Lobisomem, Werewolf]
    about:
      pt: >-
        O mestre ativa a fera quando vem o gatilho (Fúria, lua cheia, Perto da Morte ou um Protegido em perigo): mais
        F+1 e A+1, dois sentidos aguçados, Monstruoso, e A nula contra magia e prata.
      en: >-
        The GM switches the beast on when its trigger comes (Fury, a full moon, being near death or a Ward in danger): a
        further F+1 and A+1, two keen senses, Monstrous, and no A against magic or silver (prata).
    doubtful: true
    points: 0
    printed: F+1, A+1
    grants: [Youkai]
    effect:
      grants: [Modelo Especial, Monstruoso, Vulnerabilidade (magia)]
      modifiers:
        - { change: F+1 }
        - { change: A+1 }
        - { change: A x0, roll: defence + prata }
    example: |
      duelo F3 H2 R3 A2 PdF0; Licantropo contra F2 (prata) H1 R6 A2 PdF1
      Iara ativa Licantropo
      Iara ataca Bruto fa[1] fd[1] => FA 7
      Bruto ataca Iara fa[1] fd[3] => FD 5
      Iara passa
      Bruto atira em Iara fa[1] fd[3] => FD 8
  Meio-Abissal:
    en: Half-Fiend
    about:
      pt: Armadura Extra contra fogo, vulnerável a dano elétrico e sônico, com os sentidos de um demônio.
      en: Extra Armour against fire, vulnerable to electric and sonic damage, with a demon's senses.
    points: 2
    grants:
      - Youkai
      - Infravisão
      - Faro Aguçado
      - Ver o Invisível
      - Vulnerabilidade (elétrico e sônico)
      - Armadura Extra (fogo)
    apt: [Voo, Magia Negra]
    example: |
      duelo F2 (fogo) H2 R3 A1 PdF0 contra F2 H1 R6 A2 PdF0; Meio-Abissal
      Iara ataca Bruto fa[3] fd[3] => FD 8
  Meio-Celestial:
    en: Half-Celestial
    about:
      pt: Armadura Extra contra dano elétrico e sônico, vulnerável a fogo, com os sentidos de um anjo.
      en: Extra Armour against electric and sonic damage, vulnerable to fire, with an angel's senses.
    points: 2
    grants:
      - Youkai
      - Infravisão
      - Visão Aguçada
      - Ver o Invisível
      - Vulnerabilidade (fogo)
      - Armadura Extra (elétrico e sônico)
    apt: [Voo, Magia Branca]
    example: |
      duelo F2 (elétrico) H2 R3 A1 PdF0 contra F2 H1 R6 A2 PdF0; Meio-Celestial
      Iara ataca Bruto fa[3] fd[3] => FD 8
  Meio-Gênio:
    en: Half-Genie
    about:
      pt: >-
        Tem Arcano e Armadura Extra contra o tipo que a ficha indica. Enquanto o mestre o mantém ativo, conjura a pedido
        de alguém, pela metade dos PM.
      en: >-
        Has Arcane, and Extra Armour against the type that the sheet names. While the GM has it switched on, it casts at
        somebody's request, for half the PM.
    doubtful: true
    points: 4
    grants: [Youkai, Arcano, Código de Honra (Gratidão)]
    apt: [Voo]
    choices:
      químico | ácido | chemical | acid: [Armadura Extra (químico)]
      sônico | som | sonic: [Armadura Extra (sônico)]
      fogo | calor | fire: [Armadura Extra (fogo)]
      esmagamento | contusão | crushing: [Armadura Extra (esmagamento)]
      elétrico | eletricidade | electric | lightning: [Armadura Extra (elétrico)]
      magia | magic: [Armadura Extra (magia)]
    effect:
      modifiers: [{ change: cost x0.5, roll: spell }]
    example: |
      duelo F0 H3 R8 A1 PdF0; Meio-Gênio (fogo) contra F2 (fogo) H1 R6 A2 PdF0
      Iara ativa Meio-Gênio
      Iara conjura Bola de Fogo 5 PM em Bruto fa[1] fd[1] => Iara 37 PM
      Bruto ataca Iara fa[1] fd[1] => FD 6

  # Construtos
  Androide:
    en: Android
    aliases: [Ginoide]
    about:
      pt: Um construto com jeito de gente. Custa 1 a menos se é visivelmente uma máquina, e 1 a menos com Alma Humana.
      en: >-
        A construct that passes for a person. It costs 1 less if it is plainly a machine, and 1 less with a Human Soul.
    support: automated
    doubtful: true
    points: 1
    grants: [Construto]
    choices:
      alma humana | human soul: [Alma Humana]
    example: |
      ficha Iara: F2 H2 R3 A1 PdF2; Androide
      Iara perde 12 PV
      Iara perde 5 PM
      descanso 8 horas => Iara 3 PV; Iara 15 PM
  Ciborgue:
    en: Cyborg
    about:
      pt: >-
        Um construto a quem cada descanso ou cura devolve no máximo metade dos PV totais, arredondada para cima. Com
        Cérebro Orgânico custa −1.
      en: >-
        A construct to which each rest or cure gives back at most half its full PV, rounded up. With an Organic Brain it
        costs −1.
    support: automated
    doubtful: true
    points: 0
    grants: [Construto]
    tags: [parte orgânica]
    choices:
      cérebro orgânico | organic brain: [Cérebro Orgânico]
    modifiers:
      - { change: rest<=maxPV-maxPV/2, roll: PV }
      - { change: healing<=maxPV-maxPV/2 }
    example: |
      ficha Iara: F2 H2 R3 A1 PdF2; Ciborgue
      Iara perde 15 PV
      Iara perde 5 PM
      descanso 8 horas => Iara 8 PV; Iara 15 PM
  Golem:
    en: Golem
    about:
      pt: Um construto com Armadura Extra contra magia, que passa sem dado em todo teste de R contra magias.
      en: A construct with Extra Armour against magic, which passes any R test against a spell with no die.
    points: 3
    grants: [Construto, Armadura Extra (magia), Furtividade, Monstruoso]
    modifiers:
      - { change: pass, roll: R + spell | R + magia }
    example: |
      duelo F0 H3 R8 A1 PdF0; Arcano, Clericato contra F2 H1 R6 A2 PdF1; Golem
      Iara conjura Cegueira em Bruto => passes; Bruto is not cegado
      Bruto perde 10 PV
      Iara conjura Cura Mágica 4 PM em Bruto; extra dano[3 4] => Bruto 20 PV
      Iara conjura Ataque Mágico em Bruto; extra fa[1] fd[1] => FD 6
  Mecha:
    en: Mecha
    about:
      pt: Um construto que é claramente uma máquina.
      en: A construct that is plainly a machine.
    points: 0
    grants: [Construto, Modelo Especial]
    apt: [Forma Alternativa]
    example: |
      ficha Iara: F2 H2 R3 A1 PdF2; Mecha
      Iara perde 12 PV
      Iara perde 5 PM
      descanso 8 horas => Iara 3 PV; Iara 15 PM
  Meio-Golem:
    en: Half-Golem
    about:
      pt: >-
        Um construto que conta como alvo vivo e se cura como um Ciborgue. A ficha indica a sua escola de magia e uma
        forma de Insano de −1 ponto.
      en: >-
        A construct that counts as a living target and heals as a Cyborg does. The sheet names its school of magic and a
        −1 form of Insane.
    support: automated
    doubtful: true
    points: 1
    grants: [Construto, Insano]
    tags: [parte orgânica]
    cancels: [Sem Vida]
    choices:
      branca | white: [Magia Branca]
      negra | black: [Magia Negra]
      elemental: [Magia Elemental]
    opens: [Ataque Mágico, Cancelamento de Magia, Detecção de Magia, Força Mágica, Pequenos Desejos, Proteção Mágica]
    modifiers:
      - { change: rest<=maxPV-maxPV/2, roll: PV }
      - { change: healing<=maxPV-maxPV/2 }
    example: |
      ficha Iara: F2 H2 R3 A1 PdF2; Meio-Golem
      Iara perde 12 PV
      Iara perde 5 PM
      descanso 8 horas => Iara 11 PV; Iara 15 PM
  Nanomorfo:
    en: Nanomorph
    about:
      pt: >-
        +2 em Crime e Máquinas. Copia aparências, e o seu Adaptador vale para dano físico. Não tem conserto: regenera, e
        a 0 PV o mestre lhe devolve 1 PV após 1d×10 minutos.
      en: >-
        +2 to Crime and Machines. It copies appearances, and its Adaptor is for physical damage. It takes no repair: it
        regenerates, and at 0 PV the GM gives it 1 PV after 1d×10 minutes.
    doubtful: true
    points: 3
    grants: [Construto, Adaptador, Membros Elásticos, Regeneração]
    apt: [Separação]
    modifiers:
      - { change: test+2, roll: Crime | Máquinas }
    example: |
      duelo F2 H2 R3 A1 PdF2; Nanomorfo contra F2 H1 R6 A2 PdF1
      Iara testa Disfarce teste[1] => against 1
      Iara perde 5 PV
      Iara passa
      Bruto passa => Iara 11 PV
  Robô Positrônico:
    en: Positronic Robot
    about:
      pt: Um construto preso às três leis da robótica.
      en: A construct bound by the three laws of robotics.
    points: -2
    grants: [Construto, Código de Honra (Leis de Asimov)]
    example: |
      ficha Iara: F2 H2 R3 A1 PdF2; Robô Positrônico
      Iara perde 12 PV
      Iara perde 5 PM
      descanso 8 horas => Iara 3 PV; Iara 15 PM

  # Mortos-vivos
  Esqueleto:
    en: Skeleton
    about:
      pt: Armadura Extra contra corte e perfuração, invulnerável a frio.
      en: Extra Armour against slashing and piercing, invulnerable to cold.
    points: 0
    grants:
      - Morto-Vivo
      - Armadura Extra (corte e perfuração)
      - Invulnerabilidade (frio)
      - Devoção
      - Inculto
      - Monstruoso
    example: |
      duelo F3 (corte) H3 R2 A1 PdF11 (frio); Adaptador contra F2 H1 R6 A2 PdF1; Esqueleto
      Iara ataca Bruto fa[1] fd[3] => FD 8
      Bruto passa
      Iara atira em Bruto fa[5] fd[3] => FA 19; FD 6; Bruto 29 PV
  Fantasma:
    en: Ghost
    about:
      pt: É Incorpóreo e Imortal, e conjura Pânico sem escola. Pode custar 5 pontos.
      en: It is Incorporeal and Immortal, and casts Pânico with no school. It may cost 5 points.
    doubtful: true
    points: 3
    grants: [Morto-Vivo, Incorpóreo, Imortal, Devoção]
    apt: [Invisibilidade, Possessão]
    opens: [Pânico]
    example: |
      duelo F9 (corte) H2 R3 A1 PdF0 contra F2 H1 R6 A2 PdF1; Fantasma
      Iara ataca Bruto fa[4] fd[1] => FA 15; Bruto 30 PV
      Bruto ataca Iara fa[5] fd[1] => Iara 15 PV
  Múmia:
    en: Mummy
    about:
      pt: >-
        A em dobro contra tudo, menos fogo e magia. O vivo que a sua F fere testa R ou pega a Maldição da Múmia; é imune
        quem tem R acima da H dela. Conjura Pânico sem escola. Pode custar 5 pontos.
      en: >-
        Double A against all but fire and magic. A living target that its F hurts tests R or takes the Mummy's Curse;
        one whose R is above its H is immune. Casts Pânico with no school. It may cost 5 points.
    doubtful: true
    points: 3
    grants: [Morto-Vivo, Ambiente Especial]
    opens: [Pânico]
    modifiers:
      - { change: A x2, roll: defence + not fogo + not magia }
    triggers:
      hurts:
        - { immuneIf: target.R > H, roll: F, target: not Maldição da Múmia }
        - { test: R, roll: F, target: not Maldição da Múmia }
        - { condition: Maldição da Múmia, roll: F, target: not Maldição da Múmia }
    example: |
      duelo F2 (elétrico) H2 R2 A1 PdF2 (fogo); Anã contra F2 H2 R6 A3 PdF0; Múmia
      Iara ataca Bruto fa[1] fd[2] => FD 10
      Bruto ataca Iara fa[2] fd[1] teste[6] => against 5; Iara is Maldição da Múmia
      Iara atira em Bruto fa[1] fd[2] => FA 3; FD 7
  Vampiro:
    en: Vampire
    about:
      pt: >-
        Perde 1 PV por rodada sob Luz do Dia (à sombra, o mestre tira 1 por minuto). Opções, que vão na ficha: Forma de
        Névoa, de lobo ou de morcego, Imortal e Magia Negra, 1 cada; Invulnerabilidade a tudo menos fogo e magia, 3, que
        o mestre aplica; Monstruoso, Fobia e Vulnerabilidade a químico, −1 cada.
      en: >-
        Loses 1 PV a round in Daylight (in the shade, the GM takes 1 a minute). Options, which go on the sheet: Mist
        Form, a wolf's or a bat's, Immortal and Black Magic, 1 each; Invulnerability to all but fire and magic, 3, which
        the GM applies; Monstrous, Phobia and Vulnerability to chemical, −1 each.
    doubtful: true
    points: -1
    grants: [Morto-Vivo, Dependência, Maldição]
    triggers:
      turnStarts: [{ lose: 1 PV, target: Luz do Dia }]
    example: |
      duelo F2 H2 R3 A1 PdF2 contra F2 H1 R6 A2 PdF1; Vampira
      Iara passa => Bruto 30 PV
      Bruto fica Luz do Dia
      Bruto passa
      Iara passa => Bruto 29 PV
  Zumbi:
    en: Zombie
    about:
      pt: >-
        −2 na iniciativa e nas esquivas. Aceleração só anula isso, sem os seus bônus em luta. Livrar-se de Inculto ou de
        Monstruoso custa 1 ponto cada.
      en: >-
        −2 to initiative and to dodges. Acceleration only cancels that, without its bonuses in a fight. Being rid of
        Uneducated or Monstrous costs 1 point each.
    doubtful: true
    points: -2
    grants: [Morto-Vivo, Dependência, Inculto, Monstruoso]
    modifiers:
      - { change: initiative-2, self: not Aceleração }
      - { change: test-2, roll: dodge, self: not Aceleração }
      - { change: initiative-1, roll: alpha-initiative, self: Aceleração + not Teleporte }
      - { change: test-1, roll: dodge, self: Aceleração + not Teleporte }
      - { change: test-1, roll: flight, self: Aceleração }
    example: |
      regras iniciativa alpha
      ficha Iara: F1 H3 R2 A0 PdF0; Zumbi
      pdm Bruto: F1 H3 R2 A0 PdF0; Zumbi, Aceleração
      combate Iara contra Bruto
      iniciativa Iara[4] Bruto[4] => initiative 5 7
