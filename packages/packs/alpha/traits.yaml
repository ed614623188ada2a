traits:
  # Groups of races, and what comes with them
  Humano:
    en: Human
    about:
      pt: A raça de quem não tem outra.
      en: The race of whoever has no other.
    support: story
    points: 0
  Semi-Humano:
    en: Demihuman
    about:
      pt: O que afeta humanos também o afeta.
      en: Whatever affects humans affects it too.
    support: story
    doubtful: true
  Humanoide:
    en: Humanoid
    about:
      pt: Escapa do que só vale para humanos e semi-humanos.
      en: What is only for humans and demihumans passes it by.
    support: story
    doubtful: true
  Youkai:
    en: Youkai
    about:
      pt: Uma criatura sobrenatural. O grupo não tem regra própria.
      en: A supernatural creature. The group has no rule of its own.
    support: story
    doubtful: true
  Construto:
    en: Construct
    aliases: [Constructo]
    about:
      pt: >-
        Não come nem dorme. Imune a veneno, doença, efeitos mentais e ao que pede um alvo vivo. Descanso, magias de cura
        e poções não lhe dão PV: o mestre os dá por conserto, 1 por teste de Máquinas de meia hora, ou todos em 8 horas.
        Não ressuscita nem compra escola de magia.
      en: >-
        Neither eats nor sleeps. Immune to poison, disease, mind effects and whatever needs a living target. Rest,
        healing spells and potions give it no PV: the GM gives them for repairs, 1 for each half-hour Machines test, or
        all in 8 hours. It is never resurrected, and buys no school of magic.
    doubtful: true
    grants: [Mente Imune, Sem Vida]
    immune: veneno | doença
    modifiers:
      - { change: healing x0, self: not parte orgânica }
      - { change: rest x0, roll: PV, self: not parte orgânica }
    example: |
      ficha Iara: F2 H2 R3 A1 PdF2; Construto
      Iara perde 8 PV
      Iara ganha 1x Cura Menor
      Iara usa Cura Menor => Iara 7 PV
      descanso 8 horas => Iara 7 PV
  Mente Imune:
    en: Immune Mind
    about:
      pt: Imune a efeitos mentais e ao sono.
      en: Immune to mind effects and to sleep.
    immune: mente | sono
    example: |
      duelo F0 H3 R8 A1 PdF0; Arcano contra F2 H1 R2 A2 PdF0; Mente Imune
      Iara conjura Desmaio em Bruto => Iara 38 PM; Bruto is not Desmaio
  Sem Vida:
    en: Lifeless
    about:
      pt: Imune ao que pede um alvo vivo.
      en: Immune to whatever needs a living target.
    immune: vivo
    example: |
      duelo F0 H3 R8 A1 PdF0; Arcano contra F2 H1 R2 A2 PdF0; Sem Vida
      Iara conjura Desmaio em Bruto => Iara 38 PM; Bruto is not Desmaio
  Alma Humana:
    en: Human Soul
    about:
      pt: Um Androide sujeito a efeitos mentais.
      en: An Android on which mind effects work.
    doubtful: true
    points: -1
    cancels: [Mente Imune]
    example: |
      duelo F0 H3 R8 A1 PdF0; Arcano contra F2 H1 R2 A2 PdF0; Androide (Alma Humana)
      Iara conjura Sono em Bruto teste[5] => against 3
  Cérebro Orgânico:
    en: Organic Brain
    about:
      pt: Um Ciborgue que conta como alvo vivo.
      en: A Cyborg that counts as a living target.
    doubtful: true
    points: -1
    cancels: [Sem Vida]
    example: |
      duelo F2 H2 R3 A1 PdF2; Múmia contra F2 H1 R2 A2 PdF0; Ciborgue (Cérebro Orgânico)
      Iara ataca Bruto fa[1] fd[1] teste[3] => Bruto is Maldição da Múmia
  Morto-Vivo:
    en: Undead
    about:
      pt: >-
        Um youkai imune a veneno, doença, efeitos mentais e ao que pede um alvo vivo. Magias e poções de cura o ferem;
        recupera PV com descanso ou Cura para os Mortos. Só Desejo o ressuscita.
      en: >-
        A youkai that is immune to poison, disease, mind effects and whatever needs a living target. Healing spells and
        potions harm it; it regains PV by rest or Cura para os Mortos. Only Desejo resurrects it.
    doubtful: true
    tags: [youkai]
    grants: [Infravisão]
    immune: veneno | doença | mente | sono | vivo
    modifiers: [{ change: healing x-1 }]
    example: |
      duelo F0 H3 R8 A1 PdF0; Arcano, Clericato contra F2 H1 R2 A2 PdF0; Morto-Vivo
      Iara conjura Cura Mágica 4 PM em Bruto; extra dano[3 4] => Bruto 3 PV
      Iara conjura Ferrões Venenosos em Bruto fa[2 2] fd[2] => Bruto 1 PV; Bruto is not Envenenado
  Incorpóreo:
    en: Incorporeal
    about:
      pt: >-
        Só sofre dano de magia, de um Xamã ou de outro incorpóreo, e a sua F e o seu PdF só ferem estes dois. Um toque
        sem dano, como o da Paralisia, é o mestre que impede.
      en: >-
        Takes damage only from magic, a Shaman or another incorporeal being, and its F and PdF hurt only those two. A
        touch with no damage, such as that of Paralysis, is for the GM to rule out.
    modifiers:
      - { change: damage x0, roll: not magia, foe: not Xamã + not Incorpóreo }
    foeModifiers:
      - { change: damage x0, roll: F | PdF, foe: not Xamã + not Incorpóreo }
    example: |
      duelo F2 H2 R3 A1 PdF2; Arma +1 contra F2 H1 R6 A2 PdF1; Incorpóreo
      Iara atira em Bruto fa[5] fd[1] => Bruto 30 PV
      Bruto ataca Iara fa[5] fd[1] => Iara 15 PV
      Iara ataca Bruto fa[5] fd[1] => Bruto 24 PV
  Forma de Névoa:
    en: Mist Form
    about:
      pt: De um Vampiro. Enquanto o mestre a mantém ativa, é Incorpóreo e voa como se tivesse H1.
      en: A Vampire's. While the GM has it switched on, it is Incorporeal and flies as if it had H1.
    doubtful: true
    points: 1
    effect: { grants: [Incorpóreo, Voo] }
    example: |
      duelo F2 H2 R3 A1 PdF2 contra F2 H1 R6 A2 PdF1; Vampiro, Forma de Névoa
      Bruto ativa Forma de Névoa
      Iara ataca Bruto fa[5] fd[1] => Bruto 30 PV
  Orc:
    en: Orc
    about:
      pt: Um Anão tem H+1 contra ele.
      en: A Dwarf has H+1 against it.
    example: |
      duelo F2 H2 R3 A1 PdF2; Anão contra F2 H1 R6 A2 PdF1; Orc
      Iara ataca Bruto fa[1] fd[1] => FA 6
  Goblinoide:
    en: Goblinoid
    aliases: [Hobgoblin, Bugbear]
    about:
      pt: Um Anão tem H+1 contra ele.
      en: A Dwarf has H+1 against it.
    example: |
      duelo F2 H2 R3 A1 PdF2; Anão contra F2 H1 R6 A2 PdF1; Goblinoide
      Iara ataca Bruto fa[1] fd[1] => FA 6
  Troll:
    en: Troll
    about:
      pt: Um Anão tem H+1 contra ele.
      en: A Dwarf has H+1 against it.
    example: |
      duelo F2 H2 R3 A1 PdF2; Anão contra F2 H1 R6 A2 PdF1; Troll
      Iara ataca Bruto fa[1] fd[1] => FA 6
  Ataque Venenoso:
    en: Venomous Attack
    about:
      pt: De criaturas. Quem a sua F fere testa R, sem Resistência à Magia, ou fica Envenenado.
      en: A creature's. Whoever its F hurts tests R, with no Magic Resistance, or is Poisoned.
    triggers:
      hurts:
        - { test: R, plain: true, roll: F, target: not Envenenado }
        - { condition: Envenenado, roll: F }
    example: |
      duelo F2 H2 R3 A1 PdF2; Ataque Venenoso contra F2 H1 R2 A2 PdF0
      Iara ataca Bruto fa[1] fd[1] teste[3] => against 2; Bruto is Envenenado

  # Schools, and what changes a caster
  Magia Branca:
    en: White Magic
    about:
      pt: Conjura as magias da escola branca e as que toda escola tem.
      en: Casts the spells of the white school, and those that every school has.
    points: 2
    opens: [branca]
    example: |
      duelo F0 H3 R8 A1 PdF0; Magia Branca contra F2 H1 R6 A2 PdF1
      Iara conjura Arpão em Bruto => refused spell-unknown-to
      Iara conjura Desmaio em Bruto => Iara 38 PM
  Magia Elemental:
    en: Elemental Magic
    about:
      pt: Conjura as magias de água, ar, fogo, terra e espírito, e as que toda escola tem.
      en: Casts the spells of water, air, fire, earth and spirit, and those that every school has.
    points: 2
    opens: [elemental, água, ar, fogo, terra, espírito]
    example: |
      duelo F0 H3 R8 A1 PdF0; Magia Elemental contra F2 H1 R6 A2 PdF1
      Iara conjura Arpão em Bruto => refused spell-unknown-to
      Iara conjura Bola de Fogo 5 PM em Bruto fa[2] fd[1] => FA 10; Iara 35 PM
  Magia Negra:
    en: Black Magic
    about:
      pt: Conjura as magias da escola negra e as que toda escola tem.
      en: Casts the spells of the black school, and those that every school has.
    points: 2
    opens: [negra]
    example: |
      duelo F0 H3 R8 A1 PdF0; Magia Negra contra F2 H1 R6 A2 PdF1
      Iara conjura Arpão em Bruto fa[1 1 1 1 1 1] fd[1] => Iara 25 PM
  Arcano:
    en: Arcane
    about:
      pt: Abre as três escolas.
      en: Opens all three schools.
    points: 4
    opens: [branca, negra, elemental, água, ar, fogo, terra, espírito]
    example: |
      Iara conjura Arpão em Bruto fa[1 1 1 1 1 1] fd[1] => Iara 25 PM
  Clericato:
    en: Priesthood
    aliases: [Clérigo, Cleric]
    about:
      pt: Algumas magias o exigem, além da escola. Não abre escola nenhuma. Dá três magias iniciais a mais.
      en: Some spells need it as well as their school. It opens no school. It gives three more starting spells.
    points: 1
    example: |
      duelo F0 H3 R8 A1 PdF0; Clericato contra F2 H1 R6 A2 PdF1
      Iara conjura Ataque Mágico em Bruto => refused no-magic
  Paladino:
    en: Paladin
    about:
      pt: >-
        +1 nos testes de R. Conjura Cura Mágica e Detecção do Mal sem escola. Segue os Códigos dos Heróis e da
        Honestidade, e não compra Magia Negra.
      en: >-
        +1 to R tests. Casts Magic Healing and Detecção do Mal with no school. Keeps the Codes of Heroes and of Honesty,
        and may not buy Black Magic.
    points: 1
    grants: [Código de Honra (Heróis e Honestidade)]
    opens: [Cura Mágica, Detecção do Mal]
    modifiers:
      - { change: test+1, roll: R }
    example: |
      duelo F1 H2 R2 A1 PdF0; Paladino contra F2 H1 R6 A2 PdF1
      Iara testa R teste[3] => against 3; Iara 10 PV
      Iara conjura Bola de Fogo em Bruto => refused no-magic
      Iara perde 5 PV
      Iara conjura Cura Mágica 2 PM dano[4] => Iara 9 PV
  Elementalista:
    en: Elementalist
    about:
      pt: >-
        As magias do elemento que a ficha indica, e as de qualquer elemento, custam metade dos PM, arredondada para
        cima. Não abre escola.
      en: >-
        Spells of the element that the sheet names, and those of any element, cost half the PM, rounded up. It opens no
        school.
    points: 1
    choices:
      água | water: []
      ar | air: []
      fogo | fire: []
      terra | earth: []
      espírito | spirit: []
    modifiers:
      - { change: cost x0.5, roll: spell + água | spell + elemental, self: Elementalista água }
      - { change: cost x0.5, roll: spell + ar | spell + elemental, self: Elementalista ar }
      - { change: cost x0.5, roll: spell + fogo | spell + elemental, self: Elementalista fogo }
      - { change: cost x0.5, roll: spell + terra | spell + elemental, self: Elementalista terra }
      - { change: cost x0.5, roll: spell + espírito | spell + elemental, self: Elementalista espírito }
    example: |
      duelo F0 H3 R8 A1 PdF0; Magia Elemental, Elementalista (água), Elementalista (terra) contra F2 H1 R6 A2 PdF1
      Iara conjura Ferrões Venenosos em Bruto; extra fa[1 1] fd[5] => Iara 38 PM
      Iara conjura Ataque Mágico 3 PM em Bruto; extra fa[1] fd[5] => Iara 35 PM
      Iara conjura Armadura de Allihanna 4 PM => Iara 33 PM
  Alquimista:
    en: Alchemist
    about:
      pt: >-
        Uma ação de preparo, que o dano estraga: na rodada seguinte, uma magia ou vantagem custa metade dos PM,
        arredondada para cima. O mestre confere que é só a anunciada, e fora de luta a desativa depois.
      en: >-
        An action to prepare, which damage spoils: in the next round one spell or advantage costs half the PM, rounded
        up. The GM checks that it is only the one announced, and outside a fight switches it off afterwards.
    support: assisted
    points: 1
    targets: self
    do: [{ effect: true, rounds: 1 }]
    effect: { modifiers: [{ change: cost x0.5 }], endsOn: [hurt] }
    example: |
      duelo F0 H3 R8 A1 PdF0; Arcano, Alquimista contra F2 H1 R6 A2 PdF1
      Iara usa Alquimista
      Bruto passa
      Iara conjura Ataque Mágico 5 PM em Bruto fa[1] fd[1] => Iara 37 PM
      Bruto passa => Iara is not Alquimista
  Mentor:
    en: Mentor
    about:
      pt: Um mestre a quem recorrer, e três magias iniciais a mais.
      en: A teacher to turn to, and three more starting spells.
    support: story
    points: 1
  Magia Irresistível:
    en: Irresistible Magic
    about:
      pt: Quem resiste ao que ele lança tem −1 no teste de R por nível, até 3.
      en: Whoever resists what it casts has −1 to the R test for each level, up to 3.
    points: 1
    example: |
      duelo F0 H3 R8 A1 PdF0; Arcano, Magia Irresistível 2 contra F2 H1 R3 A2 PdF0
      Iara conjura Cegueira em Bruto teste[1] => against 1

  # Senses
  Sentidos Especiais:
    en: Special Senses
    about:
      pt: Três sentidos, que a ficha indica, ou todos os sete por 2 pontos.
      en: Three senses, which the sheet names, or all seven for 2 points.
    points: 1
    choices:
      audição | hearing: [Audição Aguçada]
      faro | olfato | smell: [Faro Aguçado]
      visão | sight: [Visão Aguçada]
      infravisão | infravision: [Infravisão]
      sonar | radar: [Radar]
      visão de raio x | raio x | x-ray: [Visão de Raio X]
      invisível | invisible: [Ver o Invisível]
      audição ruim: []
    example: |
      duelo F2 H3 R3 A1 PdF2; Sentidos Especiais (todos, exceto ver o invisível) contra F2 H1 R6 A2 PdF1; Invisibilidade
      Bruto ativa Invisibilidade
      Iara atira em Bruto fa[1] fd[1] => FA 4
      Bruto passa
      ajusta Iara: +Sentidos Especiais (faro, radar e ver o invisível)
      Iara atira em Bruto fa[1] fd[1] => FA 6
  Audição Aguçada:
    en: Keen Hearing
    about:
      pt: >-
        Contra um invisível, nenhuma penalidade no corpo a corpo, e H−2 à distância e nas esquivas. Cego, esquiva com
        H−1.
      en: Against the invisible, no penalty in melee, and H−2 at range and to dodge. When blind, it dodges at H−1.
    example: |
      duelo F2 H3 R3 A1 PdF2; Audição Aguçada contra F2 H1 R6 A2 PdF1; Invisibilidade
      Bruto ativa Invisibilidade
      Iara ataca Bruto fa[1] fd[1] => FA 6
  Faro Aguçado:
    en: Keen Smell
    aliases: [Olfato Aguçado]
    about:
      pt: >-
        Segue e reconhece cheiros: o mestre dá +2 para notar o que o faro revela. Falha sem teste contra o fedor de um
        Troglodita.
      en: >-
        Follows and knows scents: the GM gives +2 to notice what smell reveals. Fails with no test against a
        Troglodyte's stench.
    support: assisted
    doubtful: true
  Visão Aguçada:
    en: Keen Sight
    about:
      pt: "Enxerga mais longe: o mestre dá +2 para notar o que a vista revela."
      en: "Sees further: the GM gives +2 to notice what sight reveals."
    support: assisted
    doubtful: true
  Infravisão:
    en: Infravision
    aliases: [Visão no Escuro]
    about:
      pt: Enxerga no escuro, mas não o invisível.
      en: Sees in the dark, but not the invisible.
    support: story
  Radar:
    en: Radar
    about:
      pt: Percebe formas no escuro, mas não o invisível. Cego, esquiva com H−1.
      en: Senses shapes in the dark, but not the invisible. When blind, it dodges at H−1.
    example: |
      regras esquiva
      duelo F2 H4 R3 A1 PdF2; Cego, Radar contra F2 H1 R6 A2 PdF1
      Iara passa
      Bruto ataca Iara fa[1] esquiva[1] => against 2
  Visão de Raio X:
    en: X-Ray Vision
    about:
      pt: Enxerga através das coisas, mas não o invisível.
      en: Sees through things, but not the invisible.
    support: story
  Ver o Invisível:
    en: See Invisible
    about:
      pt: Nenhuma penalidade contra um invisível.
      en: No penalty against the invisible.
    example: |
      duelo F2 H3 R3 A1 PdF2; Ver o Invisível contra F2 H1 R6 A2 PdF1; Invisibilidade
      Bruto ativa Invisibilidade
      Iara atira em Bruto fa[1] fd[1] => FA 6

  # Advantages
  Aceleração:
    en: Acceleration
    about:
      pt: >-
        +1 nas esquivas e para fugir, bônus nas perseguições e, com a iniciativa alpha, +1 nela. Dá um movimento a mais,
        nunca uma ação.
      en: >-
        +1 to dodge and to flee, a bonus in chases and, with alpha initiative, +1 to that. It gives one more move, never
        an action.
    points: 1
    example: |
      regras esquiva
      duelo F2 H2 R3 A1 PdF2; Aceleração contra F2 H1 R6 A2 PdF1
      Iara passa
      Bruto ataca Iara fa[1] esquiva[1] => against 2
  Adaptador:
    en: Adaptor
    about:
      pt: Troca o tipo de dano de um ataque sem o −1.
      en: Changes an attack's damage type without the −1.
    points: 1
    example: |
      duelo F2 H2 R3 A1 PdF2; Adaptador contra F2 H1 R6 A2 PdF1; Vulnerabilidade (fogo)
      Iara ataca Bruto com fogo fa[1] fd[1] => FA 5; FD 2
  Aliado:
    en: Ally
    about:
      pt: >-
        Um companheiro de uma categoria abaixo, com 1 ponto a mais por ponto extra pago. O mestre vincula a ficha dele,
        e cuida de que comandá-lo gaste a ação do dono e use a H deste, se for maior.
      en: >-
        A companion one tier lower, with 1 more point for each further point paid. The GM links its sheet, and sees that
        commanding it takes the owner's action and uses the owner's H, if that is higher.
    support: assisted
    doubtful: true
    points: 1
  Aparência Inofensiva:
    en: Harmless Look
    about:
      pt: >-
        +1 em Lábia e Sedução, −2 em Interrogatório e Intimidação. Contra quem nunca o viu lutar, o mestre dá uma ação
        extra antes da primeira rodada. Não combina com Monstruoso.
      en: >-
        +1 to Fast Talk and Seduction, −2 to Interrogation and Intimidation. Against a foe who has never seen it fight,
        the GM gives an extra action before the first round. It does not go with Monstrous.
    support: assisted
    points: 1
    modifiers:
      - { change: test+1, roll: Lábia | Sedução }
      - { change: test-2, roll: Interrogatório | Intimidação }
    example: |
      ficha Iara: F0 H3 R1 A0 PdF0; Manipulação, Aparência Inofensiva
      Iara testa Sedução teste[1] => against 5
      Iara testa Intimidação teste[1] => against 2
  Área de Batalha:
    en: Battle Area
    about:
      pt: >-
        2 PM, e 2 por rodada, por até H rodadas: isola até H criaturas, menos quem resiste com R acima da sua H. O
        mestre aplica a escolha: H+1, A+2 e Ataques Especiais de graça; A+2 com F+2 ou PdF+2; ou magias pela metade.
      en: >-
        2 PM, and 2 a round, for up to H rounds: it shuts in up to H creatures, except an unwilling one whose R is above
        its H. The GM applies the choice: H+1, A+2 and free Special Attacks; A+2 with F+2 or PdF+2; or spells at half
        cost.
    support: assisted
    doubtful: true
    points: 2
    pm: 2
    perRound: true
    duration: sustained
    targets: self
    do: [{ effect: true, rounds: H }]
    example: |
      duelo F2 H2 R3 A1 PdF2; Área de Batalha contra F2 H1 R6 A2 PdF1
      Iara usa Área de Batalha => Iara 13 PM
      Bruto passa => Iara 11 PM
  Arena:
    en: Arena
    about:
      pt: H+2 no seu terreno, também nos testes de Sobrevivência. O mestre a ativa.
      en: H+2 on its own ground, in Survival tests too. The GM switches it on.
    points: 1
    example: |
      duelo F2 H2 R3 A1 PdF2; Arena contra F2 H1 R6 A2 PdF1
      Iara ativa Arena
      Iara ataca Bruto fa[1] fd[1] => FA 7
  Armadura Extra:
    en: Extra Armour
    about:
      pt: A em dobro contra o tipo indicado. Não se compra.
      en: Double A against the type named. It cannot be bought.
    example: |
      duelo F2 H2 R3 A1 PdF2 contra F2 H1 R6 A2 PdF1; Armadura Extra (Força)
      Iara ataca Bruto fa[1] fd[1] => FD 6
  Ataque Especial:
    en: Special Attack
    about:
      pt: >-
        Por nível, 1 PM dá +2 de F ou PdF num ataque. Em pontos: Amplo +2; Paralisante, Penetrante, Preciso, Teleguiado,
        Perigoso e Poderoso +1 (os dois últimos talvez +2); Lento −1; Perto da Morte −2; nunca menos de 1.
      en: >-
        For each level, 1 PM gives +2 F or PdF on one attack. In points: Wide +2; Paralysing, Penetrating, Precise,
        Homing, Dangerous and Powerful +1 (the last two perhaps +2); Slow −1; Near Death −2; never under 1.
    doubtful: true
    points: 1
    example: |
      duelo F2 H2 R3 A1 PdF2; Ataque Especial II (F) contra F2 H1 R6 A2 PdF1
      Iara ataca Bruto com Ataque Especial fa[1] fd[1] => FA 9; Iara 13 PM
  Ataque Múltiplo:
    en: Multiple Attack
    about:
      pt: Até H ataques de F numa ação, a 1 PM cada.
      en: Up to H attacks with F in one action, at 1 PM each.
    doubtful: true
    points: 1
    example: |
      duelo F2 H2 R3 A1 PdF2; Ataque Múltiplo contra F2 H1 R6 A2 PdF1
      Iara ataca Bruto, Bruto com Ataque Múltiplo fa[1] fd[1] fa[2] fd[1] => FA 5 6; Iara 13 PM
  Boa Fama:
    en: Good Reputation
    about:
      pt: "+1 em Lábia e Sedução, −2 em Interrogatório e Intimidação. Os inimigos conhecem o seu Ponto Fraco."
      en: "+1 to Fast Talk and Seduction, −2 to Interrogation and Intimidation. Foes know its Weak Spot."
    doubtful: true
    points: 1
    modifiers:
      - { change: test+1, roll: Lábia | Sedução }
      - { change: test-2, roll: Interrogatório | Intimidação }
    example: |
      ficha Iara: F0 H3 R1 A0 PdF0; Manipulação, Boa Fama
      Iara testa Sedução teste[1] => against 5
      Iara testa Intimidação teste[1] => against 2
  Deflexão:
    en: Deflection
    about:
      pt: "2 PM e uma das esquivas da rodada: H em dobro na FD contra um ataque de PdF."
      en: "2 PM and one of the round's dodges: double H in the FD against one PdF attack."
    points: 1
    example: |
      duelo F2 H2 R3 A1 PdF2; Deflexão contra F2 H1 R6 A2 PdF1
      Iara passa
      Bruto atira em Iara; Deflexão fa[1] fd[1] => FD 6; Iara 13 PM
  Energia Extra:
    en: Extra Energy
    about:
      pt: Uma ação indefeso e 2 PM devolvem todos os PV, se nenhum dano vier antes. No nível 1, só Perto da Morte.
      en: >-
        An action spent helpless and 2 PM bring all PV back, if no damage comes first. At level 1, only when near death.
    points: 1
    example: |
      duelo F2 H2 R3 A1 PdF2; Energia Extra 2 contra F2 H1 R6 A2 PdF1
      Iara perde 9 PV
      Iara usa Energia Extra
      Bruto passa => Iara 15 PV; Iara 13 PM
  Energia Vital:
    en: Life Force
    about:
      pt: Pode pagar 2 PV no lugar de cada PM.
      en: May pay 2 PV in place of each PM.
    points: 2
    example: |
      duelo F2 H2 R3 A1 PdF2; Energia Vital, Ataque Especial contra F2 H1 R6 A2 PdF1
      Iara ataca Bruto com Ataque Especial, Energia Vital fa[1] fd[1] => Iara 13 PV; Iara 15 PM
  Familiar:
    en: Familiar
    about:
      pt: >-
        Pede uma escola de magia. Um animal, cuja ficha o mestre vincula, que luta como Parceiro e tem Ligação Natural.
        Empresta Invisibilidade (camaleão), Voo (corvo), sentidos (gato, cão), Arena (macaco, sapo) ou Paralisia
        (serpente).
      en: >-
        Needs a school of magic. An animal, whose sheet the GM links, that fights as a Partner and has a Natural Bond.
        It lends Invisibility (chameleon), Flight (raven), senses (cat, dog), Arena (monkey, toad) or Paralysis (snake).
    support: assisted
    doubtful: true
    points: 1
    grants: [Parceiro, Ligação Natural]
    choices:
      camaleão | chameleon: [Invisibilidade]
      corvo | raven: [Voo]
      gato | cão | cat | dog: [Sentidos Especiais]
      macaco | sapo | monkey | toad: [Arena]
      serpente | cobra | snake: [Paralisia]
  Forma Alternativa:
    en: Alternative Form
    about:
      pt: >-
        Outra ficha de mesmos pontos, vinculada como forma, que deve repetir as desvantagens, perícias e magias. Mudar
        não gasta a ação; PV e PM podem cair ao novo máximo, e nunca sobem.
      en: >-
        Another sheet of the same points, linked as a form, which should repeat the disadvantages, skills and spells.
        Changing takes no action; PV and PM may fall to the new maximum, and never rise.
    points: 2
    example: |
      ficha Iara: F2 H2 R3 A1 PdF2; Forma Alternativa
      ficha Loba: F4 H3 R2 A1 PdF0
      vincula Loba a Iara como forma
      Iara vira Loba => Iara 10 PV
      Iara vira Iara => Iara 10 PV
  Genialidade:
    en: Genius
    about:
      pt: "+2 nos testes de perícia."
      en: "+2 to skill tests."
    points: 1
    example: |
      ficha Iara: F2 H2 R3 A1 PdF2; Genialidade, Ciência
      Iara testa História teste[1] => against 5
  Imortal:
    en: Immortal
    about:
      pt: >-
        O mestre o traz de volta da morte com 1 PV e 1 PM: na próxima aventura ou, por 2 pontos, depois da luta. Não
        ganha PE por essa aventura.
      en: >-
        The GM brings it back from death with 1 PV and 1 PM: for the next adventure or, at 2 points, after the fight. It
        earns no PE for that adventure.
    support: assisted
    doubtful: true
    points: 1
  Inimigo:
    en: Enemy
    about:
      pt: >-
        H+2 contra um grupo (humanos, semi-humanos, humanoides, youkai ou construtos), também nas perícias a respeito
        dele. O mestre o ativa.
      en: >-
        H+2 against one group (humans, demihumans, humanoids, youkai or constructs), in skills that concern it too. The
        GM switches it on.
    points: 1
    example: |
      duelo F2 H2 R3 A1 PdF2; Inimigo contra F2 H1 R6 A2 PdF1
      Iara ativa Inimigo
      Iara ataca Bruto fa[1] fd[1] => FA 7
  Invisibilidade:
    en: Invisibility
    about:
      pt: 1 PM por rodada. Os inimigos têm H−1 no corpo a corpo, e H−3 à distância e nas esquivas.
      en: 1 PM a round. Foes have H−1 in melee, and H−3 at range and to dodge.
    points: 2
    example: |
      duelo F2 H3 R3 A1 PdF2 contra F2 H1 R6 A2 PdF1; Invisibilidade
      Bruto ativa Invisibilidade
      Iara ataca Bruto fa[1] fd[1] => FA 5
  Invulnerabilidade:
    en: Invulnerability
    about:
      pt: O dano do tipo indicado é dividido por 10, para baixo. Não se compra.
      en: Damage of the type named is divided by 10, rounded down. It cannot be bought.
    doubtful: true
    example: |
      duelo F14 (fogo) H2 R3 A1 PdF0 contra F2 H1 R6 A2 PdF1; Invulnerabilidade (fogo)
      Iara ataca Bruto fa[3] fd[3] => Bruto 29 PV
  Ligação Natural:
    en: Natural Bond
    about:
      pt: >-
        Pede um Aliado. Sob comando, ele usa as vantagens de luta do dono, e o mestre tira do dono o dano que ele sofre,
        convertido pela escala.
      en: >-
        Needs an Ally. Under command it uses the owner's fighting advantages, and the GM takes from the owner the damage
        that it suffers, converted by scale.
    support: assisted
    doubtful: true
    points: 1
  Membros Elásticos:
    en: Elastic Limbs
    about:
      pt: Os ataques de F vão tão longe quanto um PdF igual, e seguem sendo corpo a corpo. O mestre julga a distância.
      en: F attacks go as far as an equal PdF, and are still melee. The GM judges the distance.
    support: assisted
    points: 1
  Membros Extras:
    en: Extra Limbs
    about:
      pt: Por membro e rodada, mais um ataque sem H, ou FD+1. Pode custar 2 pontos.
      en: For each limb and round, one more attack without H, or FD+1. It may cost 2 points.
    doubtful: true
    points: 1
    example: |
      duelo F2 H2 R3 A1 PdF2; Membros Extras contra F2 H1 R6 A2 PdF1
      Iara ataca Bruto, Bruto com Membros Extras fa[1] fd[1] fa[1] fd[1] => FA 5 3
  Memória Expandida:
    en: Expanded Memory
    about:
      pt: "Aprende uma perícia que viu em uso, uma por vez: o mestre a põe na ficha."
      en: "Learns a skill that it has seen in use, one at a time: the GM puts it on the sheet."
    support: assisted
    doubtful: true
    points: 2
  Paralisia:
    en: Paralysis
    about:
      pt: Um ataque sem dano, por 2 PM ou mais. Se passa a FD, o alvo testa R ou fica paralisado uma rodada por PM.
      en: >-
        An attack with no damage, for 2 PM or more. If it beats the FD, the target tests R or is paralysed for a round
        per PM.
    points: 1
    example: |
      duelo F2 H2 R3 A1 PdF2; Paralisia contra F2 H1 R2 A2 PdF0
      Iara ataca Bruto com Paralisia fa[3] fd[1] teste[3] => Bruto 10 PV; Bruto is paralisado; Iara 13 PM
  Parceiro:
    en: Partner
    about:
      pt: Pede um Aliado. Os dois agem como um, com a melhor de cada característica, e dividem o dano.
      en: Needs an Ally. The two act as one, with the better of each characteristic, and share damage.
    points: 1
    example: |
      ficha Iara: F2 H2 R3 A1 PdF2; Parceiro
      ficha Bento: F4 H1 R2 A0 PdF0
      pdm Bruto: F2 H1 R6 A2 PdF1
      combate Iara, Bento contra Bruto
      iniciativa Iara[6] Bento[3] Bruto[1]
      Iara ativa Parceiro com Bento
      Iara ataca Bruto fa[1] fd[1] => FA 7
  Patrono:
    en: Patron
    about:
      pt: 1 PM pede ajuda a quem o apoia, e o mestre decide o que vem. Dá três magias iniciais a mais.
      en: 1 PM asks its backer for help, and the GM decides what comes. It gives three more starting spells.
    support: assisted
    points: 1
    pm: 1
    targets: self
  Poder Oculto:
    en: Hidden Power
    about:
      pt: Cada ação indefeso e 1 PM dão +1 numa característica até o fim da luta, até +5 no total.
      en: Each action spent helpless and 1 PM give +1 to a characteristic for the fight, up to +5 in all.
    points: 1
    example: |
      duelo F2 H2 R3 A1 PdF2; Poder Oculto contra F2 H1 R6 A2 PdF1
      Iara usa Poder Oculto F => Iara 14 PM
      Bruto passa
      Iara ataca Bruto fa[1] fd[1] => FA 6
  Pontos de Magia Extras:
    en: Extra Magic Points
    about:
      pt: Cada compra calcula os PM com R+2.
      en: Each purchase works out PM with R+2.
    points: 1
    example: |
      ficha Iara: F2 H2 R3 A1 PdF2; Pontos de Magia Extras => Iara 25 PM; Iara 15 PV
  Pontos de Vida Extras:
    en: Extra Hit Points
    about:
      pt: Cada compra calcula os PV com R+2.
      en: Each purchase works out PV with R+2.
    points: 1
    example: |
      ficha Iara: F2 H2 R3 A1 PdF2; Pontos de Vida Extras => Iara 25 PV; Iara 15 PM
  Possessão:
    en: Possession
    about:
      pt: >-
        Toma o corpo de quem dorme ou desmaiou e tem R até a sua H. Paga, a cada hora, a R do alvo mais os bônus dele
        contra magia. O mestre lhe dá as características, os PV e as vantagens físicas do alvo; os PM e as perícias
        ficam.
      en: >-
        Takes the body of somebody asleep or unconscious whose R is no more than its H. Each hour it pays the target's R
        plus their bonuses against magic. The GM gives it the target's characteristics, PV and bodily advantages; its PM
        and skills stay.
    support: assisted
    doubtful: true
    points: 2
    pm: 0+
    targets: ally
    do: [{ immuneIf: target.R > H }]
  Reflexão:
    en: Reflection
    about:
      pt: Como Deflexão e, se a FD segura o ataque, ele volta contra quem atirou.
      en: As Deflection and, if the FD holds, the attack goes back at whoever shot it.
    points: 2
    example: |
      duelo F2 H2 R3 A1 PdF2; Reflexão contra F2 H1 R6 A2 PdF1
      Iara passa
      Bruto atira em Iara; Reflexão fa[4] fd[1] fd[1] => Iara 15 PV; Bruto 28 PV
  Regeneração:
    en: Regeneration
    about:
      pt: Recupera 1 PV no começo de cada turno seu.
      en: Regains 1 PV as each of its turns starts.
    points: 3
    example: |
      duelo F2 H2 R3 A1 PdF2 contra F2 H1 R6 A2 PdF1; Regeneração
      Bruto perde 5 PV
      Iara passa => Bruto 26 PV
  Resistência à Magia:
    en: Magic Resistance
    about:
      pt: "+2 nos testes de R contra magias e vantagens, mas não contra veneno."
      en: "+2 to R tests against spells and advantages, but not against poison."
    points: 1
    example: |
      ficha Iara: F2 H2 R3 A1 PdF2; Resistência à Magia
      Iara testa R contra magia teste[5] => against 5
  Riqueza:
    en: Wealth
    about:
      pt: 1 PM põe o dinheiro para resolver algo, e o mestre decide o que vem.
      en: 1 PM puts money to work, and the GM decides what comes.
    support: assisted
    points: 2
    pm: 1
    targets: self
  Separação:
    en: Splitting
    about:
      pt: >-
        4 PM por cópia, até R cópias. O mestre as cria com −1 em todas as características e os PV e PM que restam ao
        original. Não se copiam, e somem todas quando qualquer um fica Perto da Morte ou cai.
      en: >-
        4 PM for each copy, up to R copies. The GM adds them with −1 to every characteristic and the PV and PM that the
        original has left. They make no copies, and all vanish when any of them is near death or falls.
    support: assisted
    doubtful: true
    points: 2
    pm: 4+ by 4
    targets: self
    example: |
      ficha Iara: F2 H2 R3 A1 PdF2; Separação
      Iara usa Separação 8 PM => Iara 7 PM
  Telepatia:
    en: Telepathy
    about:
      pt: >-
        2 PM, sem ação, uma vez por rodada, num ser vivo à vista com R até a sua H. O mestre aplica um destes: +1 na
        iniciativa e nas esquivas contra ele nesta luta; +2 em Interrogatório, Intimidação e Lábia; ver a ficha dele;
        achar valores.
      en: >-
        2 PM, with no action, once a round, on a living being in sight whose R is no more than its H. The GM applies one
        of these: +1 to initiative and dodges against it for the fight; +2 to Interrogation, Intimidation and Fast Talk;
        seeing its sheet; finding valuables.
    support: assisted
    points: 1
    tags: [mente, vivo]
    pm: 2
    takesNoAction: true
    targets: foe
    do: [{ immuneIf: target.R > H }]
    example: |
      duelo F2 H3 R3 A1 PdF0; Telepatia contra F2 H1 R3 A2 PdF0
      Iara usa Telepatia em Bruto => Iara 13 PM; turn Iara
  Teleporte:
    en: Teleport
    about:
      pt: "+2 na iniciativa e nas esquivas, sem somar com Aceleração."
      en: "+2 to initiative and dodges, not on top of Acceleration."
    points: 2
    example: |
      regras esquiva
      duelo F2 H2 R3 A1 PdF2; Teleporte contra F2 H1 R6 A2 PdF1
      Iara passa
      Bruto ataca Iara fa[1] esquiva[1] => against 3
  Tiro Carregável:
    en: Charged Shot
    about:
      pt: Uma ação indefeso e 2 PM dobram o PdF do tiro do turno seguinte. O dano desfaz a carga.
      en: An action spent helpless and 2 PM double the PdF of the next turn's shot. Damage loses the charge.
    points: 1
    example: |
      duelo F2 H2 R3 A1 PdF2; Tiro Carregável contra F2 H1 R6 A2 PdF1
      Iara usa Tiro Carregável => Iara 13 PM
      Bruto passa
      Iara atira em Bruto fa[1] fd[1] => FA 7
  Tiro Múltiplo:
    en: Multiple Shot
    about:
      pt: Até H ataques de PdF numa ação, a 1 PM cada.
      en: Up to H attacks with PdF in one action, at 1 PM each.
    doubtful: true
    points: 2
    example: |
      duelo F2 H2 R3 A1 PdF2; Tiro Múltiplo contra F2 H1 R6 A2 PdF1
      Iara atira em Bruto, Bruto com Tiro Múltiplo fa[1] fd[1] fa[2] fd[1] => FA 5 6; Iara 13 PM
  Toque de Energia:
    en: Energy Touch
    about:
      pt: Um ataque de FA A + 1d por PM, até A PM, contra todos os alvos.
      en: An attack of FA A + 1d for each PM, up to A PM, against all its targets.
    doubtful: true
    points: 1
    example: |
      duelo F2 H2 R3 A1 PdF2; Toque de Energia contra F2 H1 R6 A2 PdF1
      Iara usa Toque de Energia 1 PM em Bruto fa[5] fd[1] => FA 6; Iara 14 PM
  Torcida:
    en: Cheering Crowd
    about:
      pt: Com público, H+1, e o inimigo que falha num teste de R tem H−1. O mestre a ativa.
      en: With an audience, H+1, and a foe who fails an R test has H−1. The GM switches it on.
    points: 1
    example: |
      duelo F2 H2 R3 A1 PdF2; Torcida contra F2 H1 R6 A2 PdF1
      Iara ativa Torcida teste[6]
      Iara ataca Bruto fa[1] fd[1] => FA 6; FD 3
  Voo:
    en: Flight
    aliases: [Levitação]
    about:
      pt: >-
        Voa a 10 m/s com H1, e o dobro a cada ponto a mais; com menos de H3 só flutua. É imune a magias que agem pelo
        chão. O mestre julga quem o alcança.
      en: >-
        Flies at 10 m/s with H1, and twice that for each further point; under H3 it only hovers. It is immune to spells
        that work through the ground. The GM judges who can reach it.
    support: assisted
    doubtful: true
    points: 2
    immune: chão
  Xamã:
    en: Shaman
    about:
      pt: Vê o invisível. Fere os incorpóreos, e é ferido por eles.
      en: Sees the invisible. Hurts the incorporeal, and is hurt by them.
    points: 1
    grants: [Ver o Invisível]
    example: |
      duelo F9 (corte) H2 R3 A1 PdF0; Xamã contra F2 H1 R6 A2 PdF1; Fantasma
      Iara ataca Bruto fa[4] fd[1] => FA 15; Bruto 19 PV
      Bruto ataca Iara fa[5] fd[1] => Iara 11 PV

  # Disadvantages
  Ambiente Especial:
    en: Special Environment
    about:
      pt: >-
        Depois de R dias longe dele, o mestre tira F−1 e R−1 da ficha por dia, até 0. Voltam após 24 horas lá, ou na
        hora por 1 PE. Lá, dá +2 em Sobrevivência.
      en: >-
        After R days away from it, the GM takes F−1 and R−1 a day off the sheet, down to 0. They return after 24 hours
        there, or at once for 1 PE. There, the GM gives +2 to Survival.
    support: assisted
    doubtful: true
    points: -1
  Assombrado:
    en: Haunted
    about:
      pt: "Ao entrar numa luta rola 1d: com 4 a 6, −1 em todas as características e magias pelo dobro."
      en: "Rolls 1d on entering a fight: on 4 to 6, −1 to every characteristic, and spells cost double."
    points: -2
    example: |
      ficha Iara: F2 H2 R3 A1 PdF2; Assombrado
      pdm Bruto: F2 H1 R6 A2 PdF1
      combate Iara contra Bruto teste[4]
      iniciativa Iara[6] Bruto[1]
      Iara ataca Bruto fa[1] fd[1] => FA 3
  Bateria:
    en: Battery
    about:
      pt: >-
        Depois de 2×R horas em atividade, o mestre tira F−1 e R−1 da ficha por hora. Com as duas em 0, desliga por 1d
        horas.
      en: >-
        After 2×R active hours, the GM takes F−1 and R−1 an hour off the sheet. With both at 0, it is off for 1d hours.
    support: assisted
    points: -1
  Código de Honra:
    en: Code of Honour
    aliases: [Código, Code of Honor, Lei de Asimov]
    about:
      pt: >-
        −1 ponto por código, até −4. O mestre tira 1 PE a cada violação. O da Honestidade dá −2 em Manipulação, e o do
        Cavalheiro +1 em Sedução. O do Combate proíbe atacar quem está indefeso ou em menor número.
      en: >-
        −1 point for each code, up to −4. The GM takes 1 PE for each breach. Honesty gives −2 to Manipulation, and the
        Gentleman's +1 to Seduction. Combat forbids attacking the helpless or the outnumbered.
    support: assisted
    points: -1
    choices:
      asimov: []
      arena: []
      caçador | hunter: []
      cavalheiro | gentleman: []
      combate | combat: []
      derrota | defeat: []
      gratidão | gratitude: []
      heróis | heroes: []
      honestidade | honesty: []
      redenção | redemption: []
    modifiers:
      - { change: test-2, roll: Manipulação, self: Código de Honra honestidade }
      - { change: test+1, roll: Sedução, self: Código de Honra cavalheiro }
    example: |
      ficha Iara: F0 H3 R1 A0 PdF0; Manipulação, Código de Honra dos Heróis, Código da Honestidade, Código de Honra (Cavalheiro)
      Iara testa Lábia teste[1] => against 2
      Iara testa Sedução teste[1] => against 3
  Dependência:
    en: Dependence
    about:
      pt: >-
        A cada dia sem o que precisa, o mestre tira R−1 da ficha; morre um dia depois de R0. Saciada, a R volta na hora.
      en: >-
        For each day without what it needs, the GM takes R−1 off the sheet; it dies a day after R0. Once fed, R returns
        at once.
    support: assisted
    doubtful: true
    points: -2
  Devoção:
    en: Devotion
    about:
      pt: −1 em todas as características enquanto se desvia da sua causa. O mestre a ativa.
      en: −1 to every characteristic while it strays from its cause. The GM switches it on.
    points: -1
    example: |
      duelo F2 H2 R3 A1 PdF2; Devoção contra F2 H1 R6 A2 PdF1
      Iara ativa Devoção
      Iara ataca Bruto fa[1] fd[1] => FA 3
  Fetiche:
    en: Focus Object
    about:
      pt: >-
        Ao sofrer dano testa H ou deixa cair o objeto, e não conjura até gastar uma ação usando Fetiche. Com outro
        objeto, o mestre lhe põe Fetiche Improvisado.
      en: >-
        On taking damage it tests H or drops the object, and casts nothing until it spends an action using Focus Object.
        With another object, the GM sets Makeshift Focus on it.
    doubtful: true
    points: -1
    triggers:
      hurt:
        - { test: H, target: not Sem Fetiche }
        - condition: Sem Fetiche
    targets: self
    do: [{ ends: Sem Fetiche }]
    example: |
      duelo F2 H2 R3 A1 PdF2; Arcano, Fetiche contra F2 H1 R6 A2 PdF1
      Iara passa
      Bruto ataca Iara fa[3] fd[1] teste[3] => against 2
      Iara conjura Ataque Mágico em Bruto => refused cannot-act
      Iara usa Fetiche => Iara is not Sem Fetiche; turn Bruto
  Fúria:
    en: Fury
    about:
      pt: >-
        Ao sofrer dano testa R ou, até o fim da luta, não esquiva nem gasta PM. Depois, −1 em todas as características
        até descansar.
      en: >-
        On taking damage it tests R or, for the rest of the fight, neither dodges nor spends PM. Then −1 to every
        characteristic until it rests.
    points: -1
    example: |
      duelo F2 H2 R3 A1 PdF2; Fúria contra F2 H1 R6 A2 PdF1
      Iara passa
      Bruto ataca Iara fa[3] fd[1] teste[4] => against 3; Iara is furia
  Inculto:
    en: Uneducated
    about:
      pt: −3 nos testes de perícia, menos em Animais, Esporte, Sobrevivência e nas especializações delas.
      en: −3 to skill tests, except Animals, Sports, Survival and their specialties.
    doubtful: true
    points: -1
    modifiers:
      - { change: test-3, roll: skill + not Animais + not Esporte + not Sobrevivência }
    example: |
      ficha Iara: F0 H3 R1 A0 PdF0; Inculto, Animais, Arte
      Iara testa Canto teste[1] => against 1
      Iara testa Montaria teste[1] => against 4
  Interferência:
    en: Interference
    about:
      pt: Até 10 m por PV que tem, o mestre impede rádio, Adaptador, Memória Expandida e Sentidos Especiais.
      en: Within 10 m for each PV that it has, the GM allows no radio, Adaptor, Expanded Memory or Special Senses.
    support: assisted
    points: 0
  Interferência Mágica:
    en: Magic Interference
    about:
      pt: >-
        Para cada magia a até 10 m, o mestre rola 1d em segredo: com 1 ou 2 ela falha, e os PM se perdem. Pagar 1 PM a
        mais dispensa o dado.
      en: >-
        For each spell within 10 m, the GM rolls 1d in secret: on 1 or 2 it fails, and the PM are lost. Paying 1 PM more
        spares the roll.
    support: assisted
    points: 0
  Má Fama:
    en: Bad Reputation
    about:
      pt: −1 em Lábia e Sedução, +1 em Interrogatório e Intimidação. Os inimigos conhecem o seu Ponto Fraco.
      en: −1 to Fast Talk and Seduction, +1 to Interrogation and Intimidation. Foes know its Weak Spot.
    doubtful: true
    points: -1
    modifiers:
      - { change: test-1, roll: Lábia | Sedução }
      - { change: test+1, roll: Interrogatório | Intimidação }
    example: |
      ficha Iara: F0 H3 R1 A0 PdF0; Manipulação, Má Fama
      Iara testa Sedução teste[1] => against 3
      Iara testa Intimidação teste[1] => against 5
  Maldição:
    en: Curse
    about:
      pt: Um mal combinado com o mestre, de −1 ou −2 pontos.
      en: An affliction agreed with the GM, of −1 or −2 points.
    support: story
    points: -1
  Modelo Especial:
    en: Special Build
    about:
      pt: O corpo não serve em equipamento feito para humanos.
      en: Its body does not fit gear made for humans.
    support: story
    points: -1
  Monstruoso:
    en: Monstrous
    about:
      pt: −2 em Lábia e Sedução, +1 em Interrogatório e Intimidação.
      en: −2 to Fast Talk and Seduction, +1 to Interrogation and Intimidation.
    points: -1
    modifiers:
      - { change: test-2, roll: Lábia | Sedução }
      - { change: test+1, roll: Interrogatório | Intimidação }
    example: |
      ficha Iara: F0 H3 R1 A0 PdF0; Manipulação, Monstruoso
      Iara testa Sedução teste[1] => against 2
      Iara testa Intimidação teste[1] => against 5
  Munição Limitada:
    en: Limited Ammunition
    about:
      pt: 3×PdF tiros até o próximo descanso.
      en: 3×PdF shots until the next rest.
    points: -1
    example: |
      duelo F2 H2 R3 A1 PdF2 contra F2 H1 R6 A2 PdF1; Munição Limitada
      Iara passa
      Bruto atira em Iara fa[1] fd[1]
      Iara passa
      Bruto atira em Iara fa[1] fd[1]
      Iara passa
      Bruto atira em Iara fa[1] fd[1]
      Iara passa
      Bruto atira em Iara => refused too-many
  Poder Vergonhoso:
    en: Embarrassing Power
    about:
      pt: >-
        Nas magias: Agradável dá A+1 e R+1 aos alvos; Constrangedor, FA−1; Exagerado, +1 para resistir e esquivar. O
        mestre aplica o mesmo às vantagens pagas em PM, e o Hentai (0 pontos): o alvo, ou quem errou, testa R ou tem H−1
        por uma rodada.
      en: >-
        On spells: Pleasant gives the targets A+1 and R+1; Awkward, FA−1; Showy, +1 to resist and to dodge. The GM
        applies the same to advantages paid in PM, and Hentai (0 points): the target, or whoever missed, tests R or has
        H−1 for a round.
    support: assisted
    doubtful: true
    points: -1
    choices:
      agradável | pleasant: []
      constrangedor | awkward: []
      exagerado | showy: []
      hentai: []
    modifiers:
      - { change: FA-1, roll: attack + spell, self: Poder Vergonhoso constrangedor }
    foeModifiers:
      - { change: A+1, roll: defence + spell, self: Poder Vergonhoso agradável }
      - { change: R+1, roll: resist + spell, self: Poder Vergonhoso agradável }
      - { change: test+1, roll: resist + spell | dodge + spell, self: Poder Vergonhoso exagerado }
    example: |
      duelo F0 H3 R8 A1 PdF0; Arcano, Poder Vergonhoso (Constrangedor), Poder Vergonhoso (Agradável) contra F2 H1 R6 A2 PdF1
      Iara conjura Ataque Mágico 2 PM em Bruto fa[1] fd[1] => FA 5; FD 5
  Poder Vingativo:
    en: Vengeful Power
    about:
      pt: Cada magia ou vantagem paga em PM também custa 1 PV.
      en: Each spell or advantage paid in PM costs 1 PV too.
    doubtful: true
    points: -1
    example: |
      duelo F2 H2 R3 A1 PdF2; Arcano, Poder Vingativo contra F2 H1 R6 A2 PdF1
      Iara conjura Ataque Mágico 2 PM em Bruto fa[1] fd[1] => Iara 14 PV; Iara 13 PM
  Ponto Fraco:
    en: Weak Spot
    about:
      pt: O inimigo que o conhece tem H+1. O mestre o ativa.
      en: A foe who knows it has H+1. The GM switches it on.
    points: -1
    example: |
      duelo F2 H2 R3 A1 PdF2 contra F2 H1 R6 A2 PdF1; Ponto Fraco
      Bruto ativa Ponto Fraco
      Iara ataca Bruto fa[1] fd[1] => FA 6
  Protegido Indefeso:
    en: Helpless Ward
    about:
      pt: H−1 enquanto o protegido corre perigo. O mestre o ativa.
      en: H−1 while the ward is in danger. The GM switches it on.
    doubtful: true
    points: -1
    example: |
      duelo F2 H2 R3 A1 PdF2; Protegido Indefeso contra F2 H1 R6 A2 PdF1
      Iara ativa Protegido Indefeso
      Iara ataca Bruto fa[1] fd[1] => FA 4
  Restrição de Poder:
    en: Power Restriction
    about:
      pt: >-
        Numa certa situação, tudo custa o dobro dos PM. O mestre a ativa. Vale de −1 a −3 pontos, conforme a frequência.
      en: >-
        In some circumstance, everything costs twice the PM. The GM switches it on. It is worth −1 to −3 points, by how
        often.
    points: -1
    example: |
      duelo F2 H2 R3 A1 PdF2; Arcano, Restrição de Poder contra F2 H1 R6 A2 PdF1
      Iara ativa Restrição de Poder
      Iara conjura Ataque Mágico 2 PM em Bruto fa[1] fd[1] => Iara 11 PM
  Vulnerabilidade:
    en: Vulnerability
    about:
      pt: A vale 0 contra o tipo indicado. Não rende pontos.
      en: A counts as 0 against the type named. It pays no points.
    example: |
      duelo F2 H2 R3 A1 PdF2 contra F2 H1 R6 A2 PdF1; Vulnerabilidade (Força)
      Iara ataca Bruto fa[1] fd[1] => FD 2

  # Deficiência Física. A sheet's `Deficiência Física (Surdo)` is read as Surdo.
  Deficiência Física:
    en: Physical Impairment
    about:
      pt: >-
        A ficha indica qual: Audição Ruim, Visão Ruim ou Sem Faro (0 pontos), Surdo ou Mudo (−1), Cego (−2). O mestre
        julga qualquer outra.
      en: >-
        The sheet names which: Poor Hearing, Poor Sight or No Smell (0 points), Deaf or Mute (−1), Blind (−2). The GM
        judges any other.
    support: assisted
    points: 0
    choices:
      poor hearing: [Audição Ruim]
      poor sight: [Visão Ruim]
      no smell: [Sem Faro]
      surdo | deaf: [Surdo]
      mudo | mute: [Mudo]
      cego | blind: [Cego]
  Audição Ruim:
    en: Poor Hearing
    about:
      pt: O mestre dá H−1 para notar o que está escondido.
      en: The GM gives H−1 to notice what is hidden.
    support: assisted
    points: 0
  Cego:
    en: Blind
    about:
      pt: >-
        H−1 no corpo a corpo, H−3 à distância e nas esquivas, e nenhum sentido da visão. O mestre dá H−1 para notar o
        que está escondido. Com Radar, rende só −1 ponto.
      en: >-
        H−1 in melee, H−3 at range and to dodge, and no sense of sight. The GM gives H−1 to notice what is hidden. With
        Radar, it pays only −1 point.
    doubtful: true
    points: -2
    cancels: [Visão Aguçada, Infravisão, Visão de Raio X, Ver o Invisível]
    example: |
      duelo F2 H2 R3 A1 PdF2; Deficiência Física (Cego) contra F2 H1 R6 A2 PdF1
      Iara ataca Bruto fa[1] fd[1] => FA 4
  Mudo:
    en: Mute
    about:
      pt: Não conjura. O mestre torna Difíceis os seus testes sociais.
      en: Casts no spells. The GM makes its social tests Hard.
    doubtful: true
    points: -1
    cannotCast: true
    example: |
      duelo F2 H2 R3 A1 PdF2; Arcano, Deficiência Física (Muda) contra F2 H1 R6 A2 PdF1
      Iara conjura Ataque Mágico em Bruto => refused cannot-act
  Sem Faro:
    en: No Smell
    about:
      pt: Anula Faro Aguçado, e ignora o fedor de um Troglodita.
      en: Cancels Keen Smell, and ignores a Troglodyte's stench.
    doubtful: true
    points: 0
    cancels: [Faro Aguçado]
    example: |
      duelo F2 H2 R3 A1 PdF2; Troglodita contra F2 H1 R6 A2 PdF1; Gnomo, Deficiência Física (Sem Faro)
      Iara usa Troglodita em Bruto => Bruto is not Nauseado
  Surdo:
    en: Deaf
    about:
      pt: Anula Audição Aguçada e Radar. O mestre dá H−1 para notar o que está escondido.
      en: Cancels Keen Hearing and Radar. The GM gives H−1 to notice what is hidden.
    support: assisted
    doubtful: true
    points: -1
    cancels: [Audição Aguçada, Radar]
    example: |
      duelo F2 H3 R3 A1 PdF2; Kemono (audição, faro), Deficiência Física (Surda) contra F2 H1 R6 A2 PdF1; Invisibilidade
      Bruto ativa Invisibilidade
      Iara ataca Bruto fa[1] fd[1] => FA 5
  Visão Ruim:
    en: Poor Sight
    about:
      pt: H−1 à distância e nas esquivas. O mestre dá H−1 para notar o que está escondido.
      en: H−1 at range and to dodge. The GM gives H−1 to notice what is hidden.
    doubtful: true
    points: 0
    modifiers:
      - { change: H-1, roll: attack + ranged | dodge }
    example: |
      duelo F2 H2 R3 A1 PdF2; Deficiência Física (Visão Ruim) contra F2 H1 R6 A2 PdF1
      Iara atira em Bruto fa[1] fd[1] => FA 4

  # Insano and its forms
  Insano:
    en: Insane
    aliases: [Insanidade]
    about:
      pt: >-
        −2 em Manipulação. A ficha indica a forma, que vale de 0 a −3 pontos. Numa crise, o mestre pede um teste de R−3,
        se a forma não tem o seu.
      en: >-
        −2 to Manipulation. The sheet names the form, which is worth 0 to −3 points. In a crisis the GM calls for a test
        of R−3, unless the form has its own.
    support: assisted
    doubtful: true
    choices:
      fobia | phobia: [Fobia]
      fúria | fury: [Fúria]
      paranoico | paranoid: [Paranoico]
      distraído | distracted: [Distraído]
      dupla personalidade | split personality: [Dupla Personalidade]
      depressivo | depressive: [Depressivo]
      histérico | hysterical: [Histérico]
      demente | demented: [Demente]
      obsessivo | obsessive: [Obsessivo]
      homicida | homicidal: [Homicida]
      cleptomaníaco | kleptomaniac: [Cleptomaníaco]
      compulsivo | compulsive: [Compulsivo]
      fantasia | delusion: [Fantasia]
      megalomaníaco | megalomaniac: [Megalomaníaco]
      mentiroso | liar: [Mentiroso]
      sonâmbulo | sleepwalker: [Sonâmbulo]
      suicida | suicidal: [Suicida]
    modifiers:
      - { change: test-2, roll: Manipulação }
    example: |
      ficha Iara: F0 H3 R1 A0 PdF0; Manipulação, Insana (Mentirosa), Insano (Fobia de aranhas)
      Iara testa Lábia teste[1] => against 2
  Fobia:
    en: Phobia
    about:
      pt: >-
        Diante do que teme, o mestre pede um teste de R contra fobia; quem falha fica Apavorado. Vale de −1 a −3 pontos.
      en: >-
        Facing what it fears, the GM calls for an R test against phobia; on a failure it is Terrified. It is worth −1 to
        −3 points.
    support: assisted
    points: -1
    tags: [Insano]
  Paranoico:
    en: Paranoid
    about:
      pt: Um descanso só devolve R PV e R PM. Não aceita ajuda, do que o mestre cuida.
      en: A rest gives back only R PV and R PM. It accepts no help, which the GM sees to.
    doubtful: true
    points: -1
    tags: [Insano]
    modifiers:
      - { change: rest<=R }
    example: |
      ficha Iara: F2 H2 R3 A1 PdF2; Insano (Paranoico)
      Iara perde 10 PV
      Iara perde 10 PM
      descanso 8 horas => Iara 8 PV; Iara 8 PM
  Distraído:
    en: Distracted
    about:
      pt: O mestre dá −1 nos testes do que não lhe interessa.
      en: The GM gives −1 to tests of what does not interest it.
    support: assisted
    points: 0
    tags: [Insano]
  Dupla Personalidade:
    en: Split Personality
    about:
      pt: "A cada hora, ou em perigo, o mestre rola 1d: com 4 a 6, vira a outra ficha, vinculada como forma."
      en: "Each hour, or in danger, the GM rolls 1d: on 4 to 6 it becomes its other sheet, linked as a form."
    support: assisted
    doubtful: true
    points: 0
    tags: [Insano]
  Depressivo:
    en: Depressive
    about:
      pt: Funciona como Assombrado.
      en: Works as Haunted does.
    points: -2
    tags: [Insano]
    grants: [Assombrado]
    example: |
      ficha Iara: F2 H2 R3 A1 PdF2; Insano (Depressivo)
      pdm Bruto: F2 H1 R6 A2 PdF1
      combate Iara contra Bruto teste[4] => Iara is assombrado
  Histérico:
    en: Hysterical
    about:
      pt: Funciona como Assombrado.
      en: Works as Haunted does.
    points: -2
    tags: [Insano]
    grants: [Assombrado]
    example: |
      ficha Iara: F2 H2 R3 A1 PdF2; Insano (Histérico)
      pdm Bruto: F2 H1 R6 A2 PdF1
      combate Iara contra Bruto teste[4] => Iara is assombrado
  Demente:
    en: Demented
    about:
      pt: Funciona como Inculto.
      en: Works as Uneducated does.
    points: -1
    tags: [Insano]
    grants: [Inculto]
    example: |
      ficha Iara: F0 H3 R1 A0 PdF0; Arte, Insano (Demente)
      Iara testa Canto teste[1] => against 1
  Obsessivo:
    en: Obsessive
    about:
      pt: Funciona como Devoção.
      en: Works as Devotion does.
    points: -1
    tags: [Insano]
    grants: [Devoção]
    example: |
      ficha Iara: F2 H2 R3 A1 PdF2; Insano (Obsessivo)
      Iara ativa Devoção
      Iara testa R teste[1] => against 2
  Homicida:
    en: Homicidal
    about:
      pt: Sente a necessidade de matar.
      en: Feels a need to kill.
    support: story
    points: -2
    tags: [Insano]
  Cleptomaníaco:
    en: Kleptomaniac
    about:
      pt: Furta sem precisar.
      en: Steals with no need.
    support: story
    points: -1
    tags: [Insano]
  Compulsivo:
    en: Compulsive
    about:
      pt: Precisa repetir um hábito.
      en: Must keep repeating a habit.
    support: story
    points: -1
    tags: [Insano]
  Fantasia:
    en: Delusion
    about:
      pt: Acredita ser o que não é.
      en: Believes itself to be what it is not.
    support: story
    points: -1
    tags: [Insano]
  Megalomaníaco:
    en: Megalomaniac
    about:
      pt: Julga-se invencível.
      en: Thinks itself invincible.
    support: story
    points: -1
    tags: [Insano]
  Mentiroso:
    en: Liar
    about:
      pt: Não consegue dizer a verdade.
      en: Cannot tell the truth.
    support: story
    points: -1
    tags: [Insano]
  Sonâmbulo:
    en: Sleepwalker
    about:
      pt: Anda enquanto dorme.
      en: Walks in its sleep.
    support: story
    points: 0
    tags: [Insano]
  Suicida:
    en: Suicidal
    about:
      pt: Não zela pela própria vida.
      en: Takes no care of its own life.
    support: story
    points: 0
    tags: [Insano]

  # What everybody may do, with PM or PE
  Ataque Especial 0:
    en: Special Attack 0
    about:
      pt: Qualquer um paga 1 PM por F+1 ou PdF+1 num ataque.
      en: Anybody may pay 1 PM for F+1 or PdF+1 on one attack.
    everybody: true
    pm: 1
    attack:
      modifiers: [{ change: F+1 }, { change: PdF+1 }]
    example: |
      duelo F2 H2 R3 A1 PdF2 contra F2 H1 R6 A2 PdF1
      Iara ataca Bruto com Ataque Especial 0 fa[6] fd[1] => FA 14; Iara 14 PM
  Sucesso Automático:
    en: Automatic Success
    about:
      pt: "1 PE, antes de rolar: passa no próximo teste sem dado. O mestre confere que o teste é possível."
      en: "1 PE, before rolling: the next test is passed with no die. The GM checks that the test is possible."
    support: assisted
    everybody: true
    pe: 1
    takesNoAction: true
    targets: self
    effect: { modifiers: [{ change: pass, roll: not dodge }], endsOn: [tests] }
    example: |
      ficha Iara: F2 H2 R3 A1 PdF2
      Iara ganha 3 PE
      Iara usa Sucesso Automático => Iara 2 PE
      Iara testa F => passes
      Iara testa F teste[3] => fails
  Tentar o Impossível:
    en: Attempt the Impossible
    about:
      pt: "1 PE, antes de rolar: +3 no próximo teste, para um que seria impossível. Um teste Difícil sem treino não é rolado, e fica com o mestre."
      en: "1 PE, before rolling: +3 to the next test, for one that would be impossible. A Hard test with no training is not rolled, and is left to the GM."
    doubtful: true
    everybody: true
    pe: 1
    takesNoAction: true
    targets: self
    effect: { modifiers: [{ change: test+3, roll: not dodge }], endsOn: [tests] }
    example: |
      ficha Iara: F2 H2 R3 A1 PdF2
      Iara ganha 3 PE
      Iara usa Tentar o Impossível => Iara 2 PE
      Iara testa Lábia teste[2] => against 2; passes
      Iara testa Lábia => fails
  Crítico Automático:
    en: Automatic Critical
    about:
      pt: "1 PE, antes de rolar: o dado de uma FA ou FD vale 6. O mestre informa esse 6."
      en: "1 PE, before rolling: the die of one FA or FD is a 6. The GM enters that 6."
    support: assisted
    everybody: true
    pe: 1
    takesNoAction: true
    targets: self
    example: |
      ficha Iara: F2 H2 R3 A1 PdF2
      Iara ganha 3 PE
      Iara usa Crítico Automático => Iara 2 PE
  Recuperar PV:
    en: Recover PV
    about:
      pt: 1 PE devolve 5 PV.
      en: 1 PE gives back 5 PV.
    doubtful: true
    everybody: true
    pe: 1
    takesNoAction: true
    targets: self
    do: [{ gain: 5 PV }]
    example: |
      ficha Iara: F2 H2 R3 A1 PdF2
      Iara perde 9 PV
      Iara usa Recuperar PV => refused too-few-points
      Iara ganha 3 PE
      Iara usa Recuperar PV => Iara 11 PV; Iara 2 PE
  Recuperar PM:
    en: Recover PM
    about:
      pt: 2 PE devolvem 5 PM.
      en: 2 PE give back 5 PM.
    doubtful: true
    everybody: true
    pe: 2
    takesNoAction: true
    targets: self
    do: [{ gain: 5 PM }]
    example: |
      ficha Iara: F2 H2 R3 A1 PdF2
      Iara perde 9 PM
      Iara ganha 3 PE
      Iara usa Recuperar PM => Iara 11 PM; Iara 1 PE
  Ponto de Personagem:
    en: Character Point
    about:
      pt: >-
        10 PE compram 1 ponto, que o mestre põe na ficha. Uma aventura rende de 1 a 10 PE: +1 por sobreviver, pela
        missão, por interpretar bem e por vitória justa; −1 por derrota justa, companheiro perdido ou Código violado.
      en: >-
        10 PE buy 1 point, which the GM puts on the sheet. An adventure earns 1 to 10 PE: +1 for surviving, for the
        mission, for good role-play and for each fair win; −1 for a fair defeat, a lost companion or a broken Code.
    support: assisted
    doubtful: true
    everybody: true
    pe: 10
    takesNoAction: true
    targets: self
    example: |
      ficha Iara: F2 H2 R3 A1 PdF2
      Iara ganha 11 PE
      Iara usa Ponto de Personagem => Iara 1 PE
