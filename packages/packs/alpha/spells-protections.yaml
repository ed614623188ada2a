spells:
  Aumento de Dano:
    en: Damage Boost
    about:
      pt: F ou PdF +1 para cada PM pago por rodada, até 5.
      en: F or PdF +1 for each PM paid a round, up to 5.
    doubtful: true
    example: |
      Iara conjura Aumento de Dano 2 PM => Iara 38 PM
      Bruto passa => Iara 36 PM
      Iara ataca Bruto fa[1] fd[1] => FA 6
  Proteção Mágica:
    en: Magic Protection
    about:
      pt: A+1 para cada 2 PM pagos por rodada, até 10 PM.
      en: A+1 for each 2 PM paid a round, up to 10 PM.
    doubtful: true
    example: |
      Iara conjura Proteção Mágica 4 PM => Iara 36 PM
      Bruto ataca Iara fa[1] fd[2] => FD 8
  Arma de Allihanna:
    en: Allihanna's Weapon
    about:
      pt: Nos ataques do mago, a F ou o PdF passa a valer os PM pagos a cada rodada, e o dano é de magia. Custa o dobro em Terreno Estéril.
      en: In the caster's attacks, F or PdF becomes the PM paid each round, and the damage is magia. It costs double on Barren Ground.
    doubtful: true
    schools: água | terra
    pm: 1-5
    perRound: true
    duration: sustained
    targets: self
    effect:
      modifiers:
        - { change: F=PM, roll: attack + F }
        - { change: PdF=PM, roll: attack + PdF }
        - { change: type magia, roll: attack }
    example: |
      duelo F1 H3 R8 A1 PdF0; Arcano contra F2 H1 R2 A2 PdF0; Vulnerabilidade (magia)
      Iara conjura Arma de Allihanna 3 PM
      Bruto passa => Iara 34 PM
      Iara ataca Bruto fa[1] fd[1] => FA 7; FD 2
  Armadura de Allihanna:
    en: Allihanna's Armour
    about:
      pt: A Armadura do mago passa a valer os PM pagos a cada rodada. Custa o dobro em Terreno Estéril.
      en: The caster's A becomes the PM paid each round. It costs double on Barren Ground.
    doubtful: true
    schools: água | terra
    pm: 1-5
    perRound: true
    duration: sustained
    targets: self
    effect:
      modifiers: [{ change: A=PM }]
    example: |
      Iara conjura Armadura de Allihanna 3 PM => Iara 37 PM
      Bruto ataca Iara fa[1] fd[2] => FD 8; Iara 34 PM
  Armadura Espiritual:
    en: Spirit Armour
    about:
      pt: Nem magias de espírito nem Telepatia afetam o mago.
      en: Neither spells of espírito nor Telepathy affect the caster.
    schools: espírito
    tags: [mente, espírito]
    pm: 5
    duration: sustained
    targets: self
    effect: { immune: espírito | Telepatia }
    example: |
      duelo F0 H3 R8 A1 PdF0; Arcano contra F2 H3 R2 A2 PdF0; Arcano
      Iara conjura Armadura Espiritual => Iara 35 PM
      Bruto conjura Impulso em Iara => Iara is not Impulso; Bruto 8 PM
  Armadura Extra:
    en: Extra Armour
    about:
      pt: "O mestre dá ao alvo Armadura Extra contra um tipo: físico por 1 PM, de energia por 2, e magia, Força ou PdF por 3."
      en: "The GM gives the target Extra Armour against one type: a physical one for 1 PM, an energy for 2, and magia, F or PdF for 3."
    support: assisted
    pm: 1-3
    perRound: true
    duration: sustained
    targets: ally
  Invulnerabilidade:
    en: Invulnerability
    about:
      pt: "O mestre dá ao alvo Invulnerabilidade a um tipo: físico por 2 PM, de energia por 4, e magia, Força ou PdF por 6."
      en: "The GM gives the target Invulnerability to one type: a physical one for 2 PM, an energy for 4, and magia, F or PdF for 6."
    support: assisted
    doubtful: true
    pm: 2-6 by 2
    perRound: true
    duration: sustained
    targets: ally
  Ataque Vorpal:
    en: Vorpal Attack
    about:
      pt: Quem é ferido por um crítico do alvo testa A ou morre.
      en: Whoever is hurt by the target's critical tests A or dies.
    schools: branca | ar
    pm: 1
    perRound: true
    duration: sustained
    targets: ally
    effect:
      triggers:
        hurts:
          - { test: A, if: critical = 1 }
          - { condition: Morto, if: critical = 1 }
    example: |
      Iara conjura Ataque Vorpal; extra => Iara 39 PM
      Iara ataca Bruto; extra fa[5] fd[4] => Bruto 9 PV
      Iara ataca Bruto fa[6] fd[4] teste[3] => against 2; Bruto is morto
  Barreira de Vento:
    en: Wind Barrier
    about:
      pt: FD+10 para cada alvo, enquanto o mago não faz outra coisa. O mestre soma a barreira de um segundo mago.
      en: FD+10 for each target, while the caster does nothing else. The GM adds a second caster's barrier.
    schools: ar
    pm: 5
    perTarget: true
    perRound: true
    duration: sustained
    effect:
      modifiers: [{ change: FD+10, roll: defence }]
    example: |
      Iara conjura Barreira de Vento => Iara 35 PM
      Bruto ataca Iara fa[1] fd[2] => FD 16; Iara 30 PM
  Barreira Mística:
    en: Mystic Barrier
    about:
      pt: Contra magias, o mago tem A+2 para cada PM pago por rodada.
      en: Against spells, the caster has A+2 for each PM paid a round.
    doubtful: true
    schools: branca
    pm: 1-5
    perRound: true
    duration: sustained
    targets: self
    effect:
      modifiers: [{ change: A+PM*2, roll: defence + spell }]
    example: |
      duelo F0 H3 R8 A1 PdF0; Arcano contra F2 H1 R2 A2 PdF0; Arcano
      Iara conjura Barreira Mística 2 PM
      Bruto conjura Bolas Explosivas em Iara; extra fa[1] fd[2] => FD 10
      Bruto ataca Iara fa[1] fd[2] => FD 6
  Corpo Elemental:
    en: Elemental Body
    about:
      pt: "Por hora, sem veneno, doença ou respiração. O mestre dá Invulnerabilidade, salvo ao elemento oposto, e, conforme os PM: água, 1 PV a cada 2 rodadas (25) ou a cada uma (30); ar, Voo (25), invisível (30); espírito, imune a dano físico e de energia, sem F e PdF (25) ou com (35); fogo, FA+1 de perto, Voo (25), PdF5 (35); terra, lento, Armadura Extra a tudo, F+2 (30), F+4 (35)."
      en: "By the hour, with no poison, disease or breathing. The GM gives Invulnerability, except to the opposite element, and, by the PM: water, 1 PV every 2 rounds (25) or every one (30); air, Flight (25), invisible (30); spirit, immune to physical and energy damage, without F and PdF (25) or with (35); fire, FA+1 up close, Flight (25), PdF5 (35); earth, slow, Extra Armour to everything, F+2 (30), F+4 (35)."
    support: assisted
    doubtful: true
    schools: água | ar | fogo | terra | espírito
    pm: 20+ by 5
    duration: sustained
    targets: self
    effect: { immune: veneno | doença | Asfixia, visible: true }
  Criar Pântano:
    en: Create Swamp
    about:
      pt: Um pântano permanente, de 1 m de largura por PM. Nesta luta os alvos têm F−1, e H−1 para golpear de perto e se esquivar. Quem voa é imune.
      en: A permanent swamp, 1 m wide for each PM. In this fight the targets have F−1, and H−1 to strike in melee and to dodge. Fliers are immune.
    schools: água | terra | negra
    tags: [chão]
    pm: 1+
    targets: foes
    effect:
      visible: true
      modifiers: [{ change: F-1 }, { change: H-1, roll: attack + melee | dodge }]
    example: |
      Iara conjura Criar Pântano 3 PM em Bruto => Iara 37 PM
      Bruto ataca Iara fa[3] fd[1] => FA 4
  Criar Vento:
    en: Create Wind
    about:
      pt: "O mago tem FD+1 para cada PM pago por rodada. Vale contra um só inimigo: o mestre desconta o bônus contra os outros."
      en: "The caster has FD+1 for each PM paid a round. It is for one foe only: the GM takes the bonus off against the others."
    support: assisted
    schools: ar
    pm: 1-5
    perRound: true
    duration: sustained
    targets: self
    effect:
      modifiers: [{ change: FD+PM, roll: defence }]
  Desvio de Disparos:
    en: Deflect Shots
    about:
      pt: Ataques de PdF sem magia contra o mago têm FA−1 por PM.
      en: PdF attacks with no magia have FA−1 for each PM against the caster.
    doubtful: true
    schools: branca | ar
    pm: 1-5
    duration: sustained
    targets: self
    effect:
      foeModifiers: [{ change: FA-PM, roll: attack + PdF + not magia }]
    example: |
      duelo F0 H3 R8 A1 PdF0; Arcano contra F2 H1 R2 A2 PdF3
      Iara conjura Desvio de Disparos 2 PM
      Bruto ataca Iara; extra fa[3] fd[1] => FA 6
      Bruto atira em Iara fa[3] fd[1] => FA 5; Iara 38 PM
  Escuridão:
    en: Darkness
    about:
      pt: "Num raio de 6 m nenhuma luz ou visão serve: os alvos, que estão nele, ficam cegos."
      en: "Within 6 m no light or sight is of use: the targets, who are in it, are blind."
    doubtful: true
    schools: negra
    pm: 2
    duration: lasting
    effect: { grants: [Cego], visible: true }
    example: |
      Iara conjura Escuridão em Bruto => Iara 38 PM
      Bruto fica Cego
      Bruto ataca Iara fa[3] fd[1] => FA 5
  Fúria Guerreira:
    en: Battle Fury
    about:
      pt: F, H e PdF +1, sem esquivas, magias ou PM; finda a luta, −1 em tudo até descansar. Quem não a quer testa R antes.
      en: F, H and PdF +1, with no dodges, spells or PM; once the fight is over, −1 to everything until a rest. One who does not want it tests R first.
    schools: espírito
    tags: [mente, espírito]
    pm: 2
    duration: sustained
    targets: ally
    effect:
      visible: true
      cannotDodge: true
      cannotSpend: true
      modifiers: [{ change: F+1 }, { change: H+1 }, { change: PdF+1 }]
      triggers:
        encounterEnds: [{ condition: Esgotado }]
    example: |
      Iara conjura Fúria Guerreira em Bruto => Iara 38 PM
      Bruto ataca Iara fa[3] fd[1] => FA 8
      fim => Bruto is esgotado
  A Furtividade de Hyninn:
    en: Hyninn's Stealth
    about:
      pt: H+2 em Furtividade. O mestre deixa tentar um teste Difícil sem treino.
      en: H+2 in Stealth. The GM allows a Hard test with no training.
    schools: branca | negra
    pm: 1
    duration: sustained
    targets: ally
    effect:
      modifiers: [{ change: H+2, roll: Furtividade }]
    example: |
      Iara conjura A Furtividade de Hyninn => Iara 39 PM
      Iara testa Furtividade teste[2] => against 2; passes
  Garras de Atavus:
    en: Atavus's Claws
    about:
      pt: F+2, com dano de corte.
      en: F+2, with slashing damage.
    schools: água | terra
    pm: 5
    duration: sustained
    targets: ally
    effect:
      modifiers: [{ change: F+2 }, { change: type corte, roll: attack + F }]
    example: |
      duelo F0 H3 R8 A1 PdF0; Arcano contra F2 H1 R2 A2 PdF0; Vulnerabilidade (corte)
      Iara conjura Garras de Atavus; extra => Iara 35 PM
      Iara ataca Bruto fa[1] fd[1] => FA 6; FD 2
  Imagem Turva:
    en: Blurred Image
    about:
      pt: Quem não tem um dos Sentidos Especiais tem H−1 ao atacar o alvo e ao se defender dele.
      en: One with none of the Special Senses has H−1 to attack the target and to defend against it.
    schools: branca | negra
    pm: 3
    duration: sustained
    targets: ally
    effect:
      foeModifiers:
        - change: H-1
          roll: attack | defence
          foe: >-
            not Sentidos Especiais + not Audição Aguçada + not Faro Aguçado + not Visão Aguçada + not Infravisão +
            not Radar + not Visão de Raio X + not Ver o Invisível
    example: |
      Iara conjura Imagem Turva => Iara 37 PM
      Bruto ataca Iara fa[3] fd[1] => FA 5
      Iara ataca Bruto fa[1] fd[3] => FD 5
  Invisibilidade:
    en: Invisibility
    about:
      pt: Os PM vão pelo tamanho, 4 para uma pessoa. Sem Ver o Invisível, ataca-se o alvo com H−1. Acaba se ele ataca, conjura ou sofre dano.
      en: The PM go by size, 4 for a person. Without See Invisible, the target is attacked at H−1. It ends if the target attacks, casts or is hurt.
    pm: 1-10
    duration: sustained
    targets: ally
    effect:
      endsOn: [attacks, casts, hurt]
      foeModifiers: [{ change: H-1, roll: attack, foe: not Ver o Invisível }]
    example: |
      Iara conjura Invisibilidade 4 PM => Iara 36 PM
      Bruto ataca Iara fa[3] fd[1] => FA 5
      Iara ataca Bruto fa[1] fd[1] => Iara is not Invisibilidade
  Invisibilidade Superior:
    en: Greater Invisibility
    about:
      pt: Os PM vão pelo tamanho, 8 para uma pessoa. Sem Ver o Invisível, ataca-se o alvo com H−1, faça ele o que fizer.
      en: The PM go by size, 8 for a person. Without See Invisible, the target is attacked at H−1, whatever it does.
    pm: 2-20 by 2
    duration: sustained
    targets: ally
    effect:
      foeModifiers: [{ change: H-1, roll: attack, foe: not Ver o Invisível }]
    example: |
      Iara conjura Invisibilidade Superior 8 PM; extra => Iara 32 PM
      Iara ataca Bruto fa[1] fd[1]
      Bruto ataca Iara fa[3] fd[1] => FA 5
  Marcha da Batalha:
    en: Battle March
    about:
      pt: Os aliados têm FA+1 e FD+1 para cada 2 PM pagos por rodada.
      en: The allies have FA+1 and FD+1 for each 2 PM paid a round.
    doubtful: true
    schools: espírito
    tags: [mente, espírito]
    pm: 2-10 by 2
    perRound: true
    duration: sustained
    effect:
      modifiers: [{ change: FA+PM/2 }, { change: FD+PM/2 }]
    example: |
      Iara conjura Marcha da Batalha 4 PM
      Bruto ataca Iara fa[1] fd[2] => FD 8; Iara 32 PM
      Iara ataca Bruto fa[1] fd[1] => FA 6
  Marcha da Coragem:
    en: March of Courage
    about:
      pt: Tira o medo dos aliados, Pânico inclusive, e os deixa imunes a ele.
      en: It rids the allies of fear, Panic included, and makes them immune to it.
    doubtful: true
    schools: branca | espírito
    tags: [espírito]
    pm: 1
    duration: sustained
    do: [{ ends: medo }, { effect: true }]
    effect: { immune: medo }
    example: |
      Iara conjura Pânico em Bruto; extra teste[3] => Bruto is Pânico
      Iara conjura Marcha da Coragem em Bruto; extra => Bruto is not Pânico
      Iara conjura Pânico em Bruto => Bruto is not Pânico
  Megalon:
    en: Megalon
    about:
      pt: F, R e PdF +1 para cada 5 PM pagos por rodada; o mestre sobe os PV e PM com a R, e pede R a quem não a quer. Num alvo sob Mikron, só a desfaz.
      en: F, R and PdF +1 for each 5 PM paid a round; the GM raises PV and PM with R, and has the unwilling test R. On a target under Mikron, it only undoes that.
    support: assisted
    doubtful: true
    schools: água | terra
    pm: 5+ by 5
    perRound: true
    duration: sustained
    targets: ally
    do:
      - { ends: Mikron, target: Mikron, stop: true }
      - effect: true
    effect:
      visible: true
      modifiers: [{ change: F+PM/5 }, { change: R+PM/5 }, { change: PdF+PM/5 }]
  Um Momento de Tormenta:
    en: A Moment of Tormenta
    about:
      pt: Num raio de 100 m, todos menos o mago perdem 1 PV por rodada, por dano químico. O mestre poupa quem é invulnerável a ele.
      en: Within 100 m, everybody but the caster loses 1 PV a round, to chemical damage. The GM spares whoever is invulnerable to that.
    doubtful: true
    schools: negra
    pm: 10
    duration: sustained
    targets: foes
    effect:
      visible: true
      triggers:
        turnStarts: [{ lose: 1 PV }]
    example: |
      Iara conjura Um Momento de Tormenta em Bruto => Bruto 9 PV
      Bruto passa
      Iara passa => Bruto 8 PV; Iara 30 PM
  Nevasca:
    en: Blizzard
    about:
      pt: Num raio de 15 m, os alvos atiram e se esquivam como cegos, andam à metade e só voam com F5 ou mais.
      en: Within 15 m, the targets shoot and dodge as the blind do, move at half speed and fly only with F5 or more.
    schools: água
    pm: 5
    duration: sustained
    targets: foes
    effect:
      visible: true
      modifiers:
        - { change: H-3, roll: attack + ranged, self: not Cego }
        - { change: H-3, roll: dodge, self: not Cego + not Audição Aguçada + not Radar }
        - { change: H-1, roll: dodge, self: not Cego + Audição Aguçada | not Cego + Radar }
    example: |
      duelo F0 H3 R8 A1 PdF0; Arcano contra F2 H4 R2 A2 PdF2
      Iara conjura Nevasca em Bruto => Iara 35 PM
      Bruto ataca Iara; extra fa[1] fd[1] => FA 7
      Bruto atira em Iara fa[1] fd[1] => FA 4
  Nevoeiro de Hyninn:
    en: Hyninn's Fog
    about:
      pt: Num raio de 10 m, todos menos o mago ficam cegos.
      en: Within 10 m, everybody but the caster is blind.
    doubtful: true
    schools: água
    pm: 1
    perRound: true
    duration: sustained
    targets: foes
    effect: { grants: [Cego], visible: true }
    example: |
      Iara conjura Nevoeiro de Hyninn em Bruto
      Bruto ataca Iara fa[3] fd[1] => FA 5; Iara 38 PM
  Nevoeiro de Sszzaas:
    en: Sszzaas's Fog
    about:
      pt: Num raio de 10 m, todos menos o mago lutam como cegos, e o veneno tira 1 PV por rodada de cada vivo, até dele.
      en: Within 10 m, everybody but the caster fights as the blind do, and poison takes 1 PV a round from all who live, the caster too.
    doubtful: true
    schools: água | negra
    pm: 2
    perRound: true
    duration: sustained
    targets: foes
    afterwards: [{ effect: true }, { condition: Senhor do Nevoeiro }]
    effect:
      visible: true
      modifiers:
        - { change: H-1, roll: attack | dodge, self: not Senhor do Nevoeiro + not Cego }
        - { change: H-2, roll: attack + ranged, self: not Senhor do Nevoeiro + not Cego }
        - { change: H-2, roll: dodge, self: not Senhor do Nevoeiro + not Cego + not Audição Aguçada + not Radar }
      triggers:
        turnStarts: [{ lose: 1 PV, target: not construto + not morto-vivo }]
    example: |
      Iara conjura Nevoeiro de Sszzaas em Bruto => Bruto 9 PV
      Bruto ataca Iara fa[3] fd[1] => FA 5; Iara 39 PV; Iara 36 PM
  Proteção Mágica Superior:
    en: Greater Magic Protection
    about:
      pt: A+1 para cada PM pago por rodada.
      en: A+1 for each PM paid a round.
    doubtful: true
    schools: branca
    pm: 1-5
    perRound: true
    duration: sustained
    targets: ally
    effect:
      modifiers: [{ change: A+PM }]
    example: |
      Iara conjura Proteção Mágica Superior 3 PM
      Bruto ataca Iara fa[1] fd[2] => FD 9; Iara 34 PM
  Reflexos:
    en: Mirror Images
    about:
      pt: O mestre rola 1d cópias do mago e sorteia o alvo de cada ataque; a cópia atacada some.
      en: The GM rolls 1d copies of the caster and draws the target of each attack; a copy that is attacked vanishes.
    support: assisted
    doubtful: true
    schools: branca | negra
    pm: 2
    duration: sustained
    targets: self
  Sacrifício do Herói:
    en: Hero's Sacrifice
    about:
      pt: O paladino recupera todos os PV e tem F, H e A +3 por 1d+2 rodadas. Depois delas, ou da luta, morre para sempre.
      en: The paladin regains every PV and has F, H and A +3 for 1d+2 rounds. After those, or after the fight, it dies for good.
    doubtful: true
    schools: branca
    needs: Paladino
    pm: 0
    targets: self
    do:
      - gain: maxPV PV
      - { condition: Último Alento, rounds: 1d+2 }
      - effect: true
    effect:
      triggers:
        turnStarts: [{ condition: Morto, target: not Último Alento }]
        encounterEnds: [{ condition: Morto }]
    example: |
      duelo F0 H3 R8 A1 PdF0; Magia Branca, Paladino contra F2 H1 R8 A2 PdF0
      Iara perde 30 PV
      Iara conjura Sacrifício do Herói teste[1] => Iara 40 PV
      Bruto passa
      Iara ataca Bruto fa[1] fd[1] => FA 10
      Bruto passa
      Iara passa
      Bruto passa
      Iara passa => Iara is not morto
      Bruto passa => Iara is morto
  Cancelamento de Magia:
    en: Dispel Magic
    about:
      pt: Os PM são apostados às cegas. Se chegam ao dobro do custo de uma magia sustentada ou cancelável, o mestre a encerra; senão, perdem-se.
      en: The PM are staked unseen. If they come to twice the cost of a sustained or cancellable spell, the GM ends it; otherwise they are wasted.
    support: assisted
    doubtful: true
    pm: 2+
  Cancelamento Superior:
    en: Greater Dispel
    about:
      pt: Os PM são apostados às cegas. Se chegam ao custo de uma magia sustentada ou cancelável, o mestre a encerra; senão, perdem-se.
      en: The PM are staked unseen. If they come to the cost of a sustained or cancellable spell, the GM ends it; otherwise they are wasted.
    support: assisted
    schools: branca
    pm: 1+
  Contra-Ataque Mental:
    en: Mental Counterattack
    about:
      pt: Nem magias de espírito nem Telepatia afetam o mago. O mestre pede R a quem tenta; se falhar, perde 1d PV, e a 0 PV entra em Coma.
      en: Neither spells of espírito nor Telepathy affect the caster. The GM has whoever tries test R; on a failure it loses 1d PV, and at 0 PV is in a Coma.
    support: assisted
    doubtful: true
    schools: espírito
    tags: [mente, espírito]
    pm: 10
    duration: sustained
    targets: self
    effect: { immune: espírito | Telepatia }
  Enfraquecer Magia:
    en: Weaken Magic
    about:
      pt: Para os alvos, num raio de 10 m, toda magia que não é da escola branca custa o dobro.
      en: For the targets, within 10 m, every spell that is not of the white school costs double.
    schools: branca
    pm: 10
    duration: sustained
    targets: foes
    effect:
      modifiers: [{ change: cost x2, roll: spell + not branca }]
    example: |
      duelo F0 H3 R8 A1 PdF0; Arcano contra F2 H1 R2 A2 PdF0; Arcano
      Iara conjura Enfraquecer Magia em Bruto => Iara 30 PM
      Bruto conjura Bolas Explosivas em Iara; extra fa[1] fd[1] => Bruto 8 PM
      Bruto conjura Imagem Turva => Bruto 5 PM
  Permanência:
    en: Permanence
    about:
      pt: "Por metade do custo de uma magia sustentada, para cima (1 num item), o mestre a mantém sem prender PM; até R por criatura. Os PM são permanentes, como os de cancelá-la: o mestre baixa o máximo."
      en: "For half a sustained spell's cost, rounded up (1 on an item), the GM keeps it going with no PM held; up to R to a creature. The PM are permanent, as are those that cancel it: the GM lowers the maximum."
    support: assisted
    schools: terra
    pm: 1-5
    duration: lasting
  A Retribuição de Wynna:
    en: Wynna's Retribution
    about:
      pt: O mestre devolve ao autor toda magia mirada no mago, salvo as de área; o autor resiste como de costume.
      en: The GM turns every spell aimed at the caster, except those with an area, on its author, who resists as usual.
    support: assisted
    schools: branca
    pm: 4
    perRound: true
    duration: sustained
    targets: self

conditions:
  Terreno Estéril:
    en: Barren Ground
    about:
      pt: A Arma e a Armadura de Allihanna custam o dobro.
      en: Allihanna's Weapon and Armour cost double.
    modifiers: [{ change: cost x2, roll: Arma de Allihanna | Armadura de Allihanna }]
    example: |
      Iara fica Terreno Estéril
      Iara conjura Armadura de Allihanna 3 PM => Iara 34 PM
      Bruto passa => Iara 28 PM
  Senhor do Nevoeiro:
    en: Master of the Fog
    about:
      pt: Enxerga no Nevoeiro de Sszzaas.
      en: Sees in Sszzaas's Fog.
    example: |
      Iara conjura Nevoeiro de Sszzaas em Bruto; extra
      Iara ataca Bruto fa[1] fd[1] => FA 4
  Último Alento:
    en: Last Stand
    about:
      pt: F, H e A +3, nas rodadas que o Sacrifício do Herói concede.
      en: F, H and A +3, in the rounds that Hero's Sacrifice gives.
    visible: true
    modifiers: [{ change: F+3 }, { change: H+3 }, { change: A+3 }]
    example: |
      Iara fica Último Alento
      Iara ataca Bruto fa[1] fd[1] => FA 10
      Bruto ataca Iara fa[1] fd[1] => FD 11
