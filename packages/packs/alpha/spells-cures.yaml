spells:
  Cura Mágica:
    en: Magic Healing
    about:
      pt: 1d PV para cada 2 PM. Com 4 PM ou mais, num alvo envenenado, cura o veneno e nenhum PV. Se o alvo não a quer, o mestre pede antes um ataque de toque. Uma fonte exige Clericato, o que fica a critério do mestre.
      en: 1d PV for each 2 PM. With 4 PM or more, on a poisoned target, it cures the poison and no PV. If the target is unwilling, the GM first calls for an attack to touch it. One source requires Priesthood, which is left to the GM.
    doubtful: true
    schools: branca
    pm: 2+ by 2
    targets: ally
    do:
      - { ends: veneno, target: veneno, if: PM >= 4, stop: true }
      - heal: (PM/2)d PV
    example: |
      Iara perde 10 PV
      Iara fica Envenenado
      Iara conjura Cura Mágica 4 PM; extra => Iara is not Envenenado; Iara 30 PV
      Iara conjura Cura Mágica 4 PM dano[3 4] => Iara 37 PV
  Acordar:
    en: Awaken
    about:
      pt: Por 1 PM, desperta quem dorme; por 5, também quem está em Coma.
      en: For 1 PM it wakes a sleeper; for 5, also one who is in a Coma.
    schools: espírito
    tags: [mente, espírito]
    pm: 1-5 by 4
    perTarget: true
    do:
      - ends: sono | Dormindo
      - { ends: Coma, if: PM = 5 }
    example: |
      Bruto fica Dormindo
      Iara conjura Acordar em Bruto => Bruto is not dormindo; Iara 39 PM
  Consertar:
    en: Mend
    about:
      pt: Um construto recupera 1 PV por PM.
      en: A construct regains 1 PV for each PM.
    doubtful: true
    schools: terra
    pm: 1+
    targets: ally
    do: [{ only: construto }, { gain: PM PV }]
    example: |
      duelo F0 H3 R8 A1 PdF0; Arcano contra F2 H1 R2 A2 PdF0; Construto
      Bruto perde 6 PV
      Iara conjura Consertar 4 PM em Bruto => Bruto 8 PV; Iara 36 PM
  Cura Mágica Superior:
    en: Greater Magic Healing
    about:
      pt: 1d PV por PM. Num alvo envenenado, cura o veneno e nenhum PV. Se o alvo não a quer, o mestre pede antes um ataque de toque.
      en: 1d PV for each PM. On a poisoned target, it cures the poison and no PV. If the target is unwilling, the GM first calls for an attack to touch it.
    doubtful: true
    schools: branca
    needs: Clericato + Código de Honra
    pm: 1+
    targets: ally
    do:
      - { ends: veneno, target: veneno, stop: true }
      - heal: (PM)d PV
    example: |
      ficha Iara: F0 H3 R8 A1 PdF0; Magia Branca, Clericato, Código de Honra (Heróis)
      Iara perde 10 PV
      Iara conjura Cura Mágica Superior 2 PM dano[3 4] => Iara 37 PV; Iara 38 PM
  Cura Total:
    en: Full Healing
    about:
      pt: Por 10 PM devolve todos os PV; por 20, cura doença, veneno, cegueira e paralisia. Um morto-vivo testa R+2 ou é destruído. Se o alvo não a quer, o mestre pede antes um ataque de toque.
      en: For 10 PM it restores every PV; for 20, it cures disease, poison, blindness and paralysis. An undead tests R+2 or is destroyed. If the target is unwilling, the GM first calls for an attack to touch it.
    doubtful: true
    schools: branca
    needs: Clericato + Código de Honra
    pm: 10-20 by 10
    targets: ally
    do:
      - { test: R+2, target: morto-vivo }
      - { condition: Morto, target: morto-vivo, stop: true }
      - { ends: doença | veneno | Cego | Paralisado | Paralisia, if: PM = 20, stop: true }
      - heal: target.maxPV PV
    example: |
      duelo F0 H5 R8 A1 PdF0; Magia Branca, Clericato, Código de Honra (Heróis) contra F2 H1 R2 A2 PdF0; Morto-Vivo
      Iara perde 30 PV
      Iara conjura Cura Total; extra => Iara 40 PV; Iara 30 PM
      Iara fica Envenenado
      Iara conjura Cura Total 20 PM; extra => Iara is not Envenenado
      Iara conjura Cura Total em Bruto teste[5] => against 4; Bruto is morto
  Cura de Maldição:
    en: Remove Curse
    about:
      pt: Desfaz Petrificação. O mestre encerra efeitos parecidos e, por 20, 40, 60 ou 80 PM, uma maldição de 0, −1, −2 ou −3 pontos.
      en: It undoes Petrification. The GM ends effects of that kind and, for 20, 40, 60 or 80 PM, a curse of 0, −1, −2 or −3 points.
    support: assisted
    doubtful: true
    schools: branca
    needs: Clericato + Código de Honra
    pm: 10+
    targets: ally
    do: [{ ends: Petrificação }]
  Cura para o Mal:
    en: Cure for Evil
    about:
      pt: Livra de magias que controlam a mente ou o corpo, e um inimigo indefeso deixa de ser hostil. É imune quem tem R acima da H do mago.
      en: It ends spells that control mind or body, and a helpless foe is hostile no more. One whose R is above the caster's H is immune.
    doubtful: true
    schools: branca
    pm: 4
    targets: ally
    do: [{ immuneIf: target.R > H }, { ends: controle }]
    example: |
      Iara conjura Marionete em Bruto; extra teste[2] => Bruto is Marionete
      Iara conjura Cura para o Mal em Bruto => Bruto is not Marionete; Iara 26 PM
  Cura para os Mortos:
    en: Healing for the Dead
    about:
      pt: Um morto-vivo recupera 1d PV para cada 2 PM.
      en: An undead regains 1d PV for each 2 PM.
    schools: negra
    pm: 2+ by 2
    targets: ally
    do: [{ only: morto-vivo }, { gain: (PM/2)d PV }]
    example: |
      duelo F0 H3 R8 A1 PdF0; Arcano contra F2 H1 R2 A2 PdF0; Morto-Vivo
      Bruto perde 8 PV
      Iara conjura Cura para os Mortos 4 PM em Bruto dano[3 4] => Bruto 9 PV
  Recuperação:
    en: Recovery
    about:
      pt: O alvo perde 1d PM e recupera outros tantos PV. Se o alvo não a quer, o mestre pede antes um ataque de toque.
      en: The target loses 1d PM and regains as many PV. If the target is unwilling, the GM first calls for an attack to touch it.
    schools: branca
    pm: 5
    targets: ally
    do: [{ lose: 1d PM }, { heal: damage PV }]
    example: |
      Bruto perde 7 PV
      Iara conjura Recuperação em Bruto dano[4] => Bruto 7 PV; Bruto 6 PM; Iara 35 PM
  Recuperação Natural:
    en: Natural Recovery
    about:
      pt: A cada turno seu, se está ferido, o alvo perde 1d PM e recupera outros tantos PV. Se o alvo não a quer, o mestre pede antes um ataque de toque.
      en: At each of its turns, if it is wounded, the target loses 1d PM and regains as many PV. If the target is unwilling, the GM first calls for an attack to touch it.
    doubtful: true
    schools: branca
    pm: 5
    duration: sustained
    targets: ally
    effect:
      triggers:
        turnStarts:
          - { lose: 1d PM, if: target.PV < target.maxPV }
          - { heal: damage PV, if: damage > 0 }
    example: |
      Bruto perde 7 PV
      Iara conjura Recuperação Natural em Bruto dano[4] => Bruto 7 PV; Bruto 6 PM
  Ressurreição:
    en: Resurrection
    about:
      pt: Um morto que passe em R+2 volta com todos os PV e PM; um morto-vivo testa R−2 ou é destruído. O mestre só a permite uma vez por pessoa, e baixa o máximo de PM do mago, pois o custo é permanente. Se o alvo não a quer, o mestre pede antes um ataque de toque.
      en: One who is dead and passes R+2 returns with every PV and PM; an undead tests R−2 or is destroyed. The GM allows it once to a person, and lowers the caster's maximum PM, since the cost is permanent. If the target is unwilling, the GM first calls for an attack to touch it.
    support: assisted
    schools: branca
    needs: Clericato
    pm: 1
    targets: ally
    do:
      - { test: R-2, target: morto-vivo }
      - { condition: Morto, target: morto-vivo, stop: true }
      - only: Morto + not construto
      - { test: R+2, plain: true, ifPassed: true }
      - ends: Morto
      - gain: target.maxPV PV
      - gain: target.maxPM PM
    example: |
      duelo F0 H3 R8 A1 PdF0; Arcano, Clericato contra F2 H1 R2 A2 PdF0
      Iara conjura Morte Estelar em Bruto
      Iara conjura Ressurreição em Bruto teste[4] => against 4; Bruto is not morto; Bruto 10 PV
  Roubo de Magia:
    en: Steal Magic
    about:
      pt: Enquanto o mago toca o alvo, 2 PM passam deste para ele a cada turno do alvo, sem teste. O toque é um ataque sem dano, e o mestre a encerra quando o contato acaba.
      en: While the caster touches the target, 2 PM pass from it to the caster at each of its turns, with no test. The touch is an attack with no damage, and the GM ends the spell when contact does.
    doubtful: true
    schools: negra
    pm: 0
    duration: sustained
    targets: foe
    do:
      - { attack: F+H+1d, melee: true, harmless: true, defence: [{ change: A x0 }] }
      - effect: true
    effect:
      triggers:
        turnStarts: [{ lose: 2 PM }, { gain: damage PM, on: user }]
    example: |
      Iara perde 10 PM
      Iara conjura Roubo de Magia em Bruto; extra fa[1] fd[3] => FA 4; FD 4; Bruto is not Roubo de Magia
      Iara conjura Roubo de Magia em Bruto fa[2] fd[3] => Bruto 10 PV; Bruto 8 PM; Iara 32 PM
  Roubo de Vida:
    en: Steal Life
    about:
      pt: Enquanto o mago toca um alvo vivo, 1d PV passam deste para ele a cada turno do alvo. O toque é um ataque sem dano, e o mestre a encerra quando o contato acaba.
      en: While the caster touches a living target, 1d PV pass from it to the caster at each of its turns. The touch is an attack with no damage, and the GM ends the spell when contact does.
    schools: negra
    tags: [vivo]
    pm: 1
    perRound: true
    duration: sustained
    targets: foe
    do:
      - { attack: F+H+1d, melee: true, harmless: true, defence: [{ change: A x0 }] }
      - effect: true
    effect:
      triggers:
        turnStarts: [{ lose: 1d PV }, { gain: damage PV, on: user }]
    example: |
      Iara perde 10 PV
      Iara conjura Roubo de Vida em Bruto fa[2] fd[3] dano[4] => Bruto 6 PV; Iara 34 PV; Iara 39 PM
  Sacrifício de Marah:
    en: Marah's Sacrifice
    about:
      pt: Os aliados num raio de 10 m recuperam todos os PV. Depois o mago cai a 0 PV.
      en: The allies within 10 m regain every PV. Then the caster falls to 0 PV.
    doubtful: true
    schools: branca
    pm: 10
    do: [{ heal: target.maxPV PV }]
    afterwards: [{ lose: 1000000 PV }]
    example: |
      Bruto perde 8 PV
      Iara conjura Sacrifício de Marah em Bruto => Bruto 10 PV; Iara 0 PV; Iara 30 PM
  Sanidade:
    en: Sanity
    about:
      pt: Encerra A Loucura de Atavus. Por uma hora, o mestre ignora o Insano do alvo.
      en: It ends Atavus's Madness. For an hour, the GM ignores the target's being Insane.
    support: assisted
    doubtful: true
    schools: branca
    pm: 1
    duration: lasting
    targets: ally
    do: [{ ends: A Loucura de Atavus }, { effect: true }]
    effect: { endsOn: [rests] }
