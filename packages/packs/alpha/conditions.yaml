conditions:
  Envenenado:
    en: Poisoned
    about:
      pt: −1 em todas as características e −1 PV por rodada, até um antídoto, uma magia de cura ou um teste de Medicina.
      en: −1 to every characteristic and −1 PV a round, until an antidote, a healing spell or a Medicine test.
    tags: [veneno]
    duration: lasting
    modifiers: [{ change: all-1 }]
    triggers:
      turnStarts: [{ lose: 1 PV }]
    example: |
      duelo F2 H2 R3 A1 PdF2 contra F2 H2 R2 A1 PdF0
      Bruto fica Envenenado
      Iara passa => Bruto 9 PV
      Bruto ataca Iara fa[1] fd[1] => FA 3
      Iara passa
      Bruto passa
      Iara passa => Bruto 7 PV
      ajusta Bruto: +Zumbi
      Bruto passa
      Iara passa => Bruto 6 PV
  Doente:
    en: Diseased
    about:
      pt: Uma doença, cujos efeitos o mestre decide. Magias e antídotos a curam.
      en: A disease, whose effects the GM decides. Spells and antidotes cure it.
    support: story
    tags: [doença]
    duration: lasting
  Luz do Dia:
    en: Daylight
    aliases: [Luz do Sol, Ao Sol, Sunlight]
    about:
      pt: O mestre a põe em quem está ao sol, e a remove depois. Enfraquece um Elfo Negro e queima um Vampiro.
      en: The GM sets it on whoever is in the sun, and removes it afterwards. It weakens a Dark Elf and burns a Vampire.
    duration: lasting
    visible: true
    example: |
      duelo F2 H2 R3 A1 PdF2; Elfo Negro contra F2 H1 R6 A2 PdF1
      Iara, Bruto ficam Luz do Dia
      Iara ataca Bruto fa[1] fd[1] => FA 3; FD 4
  Apavorado:
    en: Terrified
    about:
      pt: Foge do que teme, e só gasta PM para escapar. O mestre cuida disso.
      en: Flees from what it fears, and spends PM only to get away. The GM sees to it.
    support: assisted
    tags: [medo, mente]
    visible: true
  Nauseado:
    en: Nauseated
    about:
      pt: F−1 até o fim da luta, pelo fedor de um Troglodita.
      en: F−1 until the fight ends, from a Troglodyte's stench.
    doubtful: true
    modifiers: [{ change: F-1 }]
    example: |
      Bruto fica Nauseado
      Iara passa
      Bruto ataca Iara fa[1] fd[1] => FA 3
  Maldição da Múmia:
    en: Mummy's Curse
    about:
      pt: −1 em todas as características de um ser vivo, até a maldição ser desfeita.
      en: −1 to every characteristic of a living being, until the curse is lifted.
    doubtful: true
    tags: [maldição, vivo]
    duration: lasting
    modifiers: [{ change: all-1 }]
    example: |
      ficha Iara: F2 H2 R3 A1 PdF2
      Iara fica Maldição da Múmia
      descanso 8 horas
      Iara testa R teste[1] => against 2
  Sem Fetiche:
    en: Focus Dropped
    about:
      pt: Não conjura até gastar a ação com o seu Fetiche.
      en: Casts no spell until an action is spent on its Focus Object.
    doubtful: true
    cannotCast: true
    example: |
      Iara fica Sem Fetiche
      Iara conjura Ataque Mágico em Bruto => refused cannot-act
  Fetiche Improvisado:
    en: Makeshift Focus
    about:
      pt: As magias custam o dobro dos PM.
      en: Spells cost twice the PM.
    duration: lasting
    modifiers: [{ change: cost x2, roll: spell }]
    example: |
      Iara fica Fetiche Improvisado
      Iara conjura Ataque Mágico 3 PM em Bruto fa[1] fd[1] => Iara 34 PM

  # The program's own, with the tags by which cures and immunities find them
  Dormindo:
    en: Asleep
    about:
      pt: Indefeso e sem ação, até sofrer dano.
      en: Helpless and with no action, until it is hurt.
    tags: [sono]
    example: |
      Bruto fica Dormindo
      Iara conjura Ataque Mágico em Bruto fa[1] => FD 2; Bruto is not dormindo
  Paralisado:
    en: Paralysed
    about:
      pt: Indefeso e sem ação, até sofrer dano ou o prazo acabar.
      en: Helpless and with no action, until it is hurt or its time is up.
    tags: [paralisia]
    example: |
      Bruto fica Paralisado
      Iara conjura Ataque Mágico em Bruto fa[1] => FD 2; Bruto is not paralisado
  Cego:
    en: Blinded
    about:
      pt: H−1 no corpo a corpo, H−3 à distância e nas esquivas.
      en: H−1 in melee, H−3 at range and to dodge.
    tags: [cegueira]
    example: |
      duelo F2 H2 R3 A1 PdF2 contra F2 H1 R6 A2 PdF1
      Iara fica Cego
      Iara ataca Bruto fa[1] fd[1] => FA 4
