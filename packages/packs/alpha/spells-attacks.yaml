spells:
  Ataque Mágico:
    en: Magic Attack
    about:
      pt: FA H+1d+PM, com 1 a 5 PM, que podem ser divididos entre alvos.
      en: FA H+1d+PM, for 1 to 5 PM, which may be split among targets.
    doubtful: true
    example: |
      Iara conjura Ataque Mágico 3 PM em Bruto fa[2] fd[1] => FA 8; Bruto 6 PV; Iara 37 PM
  Bola de Fogo:
    en: Fireball
    about:
      pt: Uma só FA H+1d+PM, de fogo, contra todos os alvos, com 1 a 10 PM.
      en: One FA of H+1d+PM, fire, against every target, for 1 to 10 PM.
    schools: fogo
    example: |
      Iara conjura Bola de Fogo 5 PM em Bruto fa[2] fd[1] => FA 10; Bruto 4 PV
  Explosão:
    en: Explosion
    about:
      pt: Uma só FA de H mais 1d a cada 2 PM, até 10 PM, contra todos os alvos. A esquiva só dá FD+2.
      en: One FA of H plus 1d for each 2 PM, up to 10 PM, against every target. A dodge only gives FD+2.
    schools: água | ar | fogo | terra | espírito | negra
    example: |
      Iara conjura Explosão 4 PM em Bruto fa[2 3] fd[1] => FA 8; Bruto 6 PV
  Lança Infalível de Talude:
    en: Unerring Spear
    about:
      pt: FA 2 para cada PM, até 5 PM. O alvo se defende só com a A.
      en: FA 2 for each PM, up to 5 PM. The target defends with its A alone.
    schools: branca | fogo
    example: |
      Iara conjura Lança Infalível de Talude 3 PM em Bruto => FA 6; FD 2; Bruto 6 PV
  Enxame de Trovões:
    en: Thunder Swarm
    about:
      pt: Por 4 PM, FA H+2d contra uma FD sem A.
      en: For 4 PM, FA H+2d against an FD with no A.
    schools: branca | ar
    example: |
      Iara conjura Enxame de Trovões em Bruto fa[2 3] fd[2] => FA 8; FD 3; Iara 36 PM
  Inferno de Gelo:
    en: Ice Inferno
    about:
      pt: Por 5 PM, FA H+2d, de frio, contra uma FD sem A. Quem se fere testa R ou passa uma rodada indefeso.
      en: For 5 PM, FA H+2d, cold, against an FD with no A. Whoever is hurt tests R or spends a round helpless.
    schools: branca | água
    do:
      - { attack: H+2d, types: [frio], defence: [{ change: A x0 }] }
      - { test: R, if: damage > 0 }
      - { condition: Indefeso, rounds: 1, if: damage > 0 }
    example: |
      Iara conjura Inferno de Gelo em Bruto fa[2 3] fd[2] teste[3] => Bruto 5 PV; Bruto is indefeso; Iara 35 PM
      ajusta Bruto: +Esqueleto
      Iara conjura Inferno de Gelo em Bruto; extra fa[2 3] => FA 8; FD 0; Bruto 5 PV
  Arpão:
    en: Harpoon
    about:
      pt: FA H+6d.
      en: FA H+6d.
    schools: negra
    pm: 15
    targets: foe
    do: [{ attack: H+6d }]
    example: |
      Iara conjura Arpão em Bruto fa[1 2 2 3 1 2] fd[4] => FA 14; Bruto 3 PV; Iara 25 PM
  Ataque Vibratório:
    en: Vibrating Attack
    about:
      pt: FA H+5d.
      en: FA H+5d.
    schools: ar
    pm: 10
    targets: foe
    do: [{ attack: H+5d }]
    example: |
      Iara conjura Ataque Vibratório em Bruto fa[1 2 2 3 1] fd[4] => FA 12; Bruto 5 PV; Iara 30 PM
  Bolas Explosivas:
    en: Exploding Balls
    about:
      pt: FA 1d+2, de fogo.
      en: FA 1d+2, fire.
    schools: fogo
    pm: 1
    targets: foe
    do: [{ attack: 1d+2, types: [fogo] }]
    example: |
      Iara conjura Bolas Explosivas em Bruto fa[6] fd[1] => FA 8; Bruto 6 PV; Iara 39 PM
  Bomba Aérea:
    en: Air Bomb
    about:
      pt: FA H+1d+PM. Para usá-la como defesa, gaste os PM, e o mestre os soma à FD contra um ataque antes do próximo turno.
      en: FA H+1d+PM. To use it as a defence, spend the PM, and the GM adds them to the FD against one attack before the next turn.
    doubtful: true
    schools: ar
    pm: 1-10
    targets: foe
    do: [{ attack: H+1d+PM }]
    example: |
      Iara conjura Bomba Aérea 4 PM em Bruto fa[2] fd[1] => FA 9; Bruto 5 PV; Iara 36 PM
  Bomba de Luz:
    en: Light Bomb
    about:
      pt: FA H+PM, sem dado, contra todos num raio de 3 m.
      en: FA H+PM, with no die, against everybody within 3 m.
    schools: fogo
    pm: 1-5
    do: [{ attack: H+PM }]
    example: |
      Iara conjura Bomba de Luz 5 PM em Bruto fd[2] => FA 8; Bruto 7 PV
  Bomba de Terra:
    en: Earth Bomb
    about:
      pt: FA H+15, sem dado. Pede chão natural.
      en: FA H+15, with no die. It needs natural ground.
    schools: terra
    pm: 10
    targets: foe
    do: [{ attack: H+15 }]
    example: |
      Iara conjura Bomba de Terra em Bruto fd[6] => FA 18; Bruto 3 PV; Iara 30 PM
  Brilho Explosivo:
    en: Explosive Flash
    about:
      pt: FA 10d, de fogo, contra uma FD sem A.
      en: FA 10d, fire, against an FD with no A.
    schools: fogo
    pm: 25
    targets: foe
    do: [{ attack: 10d, types: [fogo], defence: [{ change: A x0 }] }]
    example: |
      duelo F0 H12 R20 A1 PdF0; Arcano contra F2 H1 R20 A2 PdF0
      Iara conjura Brilho Explosivo em Bruto fa[1 2 3 4 5 1 2 3 4 5] fd[4] => FA 30; Bruto 75 PV; Iara 75 PM
  O Crânio Voador de Vladislav:
    en: Vladislav's Flying Skull
    about:
      pt: FA H+2d contra uma FD sem A. Quem tem Armadura Extra contra magia conta a A uma vez. Se ele está indefeso ou tem a A alterada, o mestre acerta a FD.
      en: FA H+2d against an FD with no A. One with Extra Armour against magia counts its A once. If it is helpless or its A is changed, the GM sets the FD right.
    schools: negra
    pm: 3
    targets: foe
    do:
      - attack: H+2d
        defence:
          - { change: A x0, self: not Armadura Extra magia }
          - { change: FD-A, self: Armadura Extra magia }
    example: |
      Iara conjura O Crânio Voador de Vladislav em Bruto fa[4 3] fd[6] => FA 10; FD 7; Bruto 7 PV
      ajusta Bruto: +Armadura Extra (magia)
      Iara conjura O Crânio Voador de Vladislav em Bruto; extra fa[4 3] fd[3] => FD 6
  A Erupção de Aleph:
    en: Aleph's Eruption
    about:
      pt: FA 1d+10, de fogo, contra uma FD sem A. Quem tem Armadura Extra contra fogo ou magia conta a A uma vez. Se ele está indefeso ou tem a A alterada, o mestre acerta a FD.
      en: FA 1d+10, fire, against an FD with no A. One with Extra Armour against fire or magia counts its A once. If it is helpless or its A is changed, the GM sets the FD right.
    doubtful: true
    schools: fogo | terra
    pm: 10
    targets: foe
    do:
      - attack: 1d+10
        types: [fogo]
        defence:
          - { change: A x0, self: not Armadura Extra fogo + not Armadura Extra magia }
          - { change: FD-A, self: Armadura Extra fogo | Armadura Extra magia }
    example: |
      Iara conjura A Erupção de Aleph em Bruto fa[1] fd[5] => FA 11; FD 6; Bruto 5 PV
      ajusta Bruto: +Armadura Extra (fogo)
      Iara conjura A Erupção de Aleph em Bruto; extra fa[1] fd[5] => FD 8
  Flecha de Vento:
    en: Wind Arrow
    about:
      pt: FA 2, sem dado e sem custo.
      en: FA 2, with no die and no cost.
    schools: ar
    pm: 0
    targets: foe
    do: [{ attack: 2 }]
    example: |
      duelo F0 H3 R8 A1 PdF0; Arcano contra F2 H0 R2 A0 PdF0
      Iara conjura Flecha de Vento em Bruto fd[1] => FA 2; Bruto 9 PV; Iara 40 PM
  Fome de Megalokk:
    en: Megalokk's Hunger
    about:
      pt: 1d ataques de FA 3d, repartidos entre os alvos, contra FD sem A.
      en: 1d attacks of FA 3d, shared among the targets, against FD with no A.
    schools: negra
    pm: 15
    do: [{ attack: 3d, count: 1d, defence: [{ change: A x0 }] }]
    example: |
      Iara conjura Fome de Megalokk em Bruto teste[2] fa[1 2 3] fd[2] fa[2 2 3] fd[4] => FA 6 7; Bruto 5 PV; Iara 25 PM
  Tempestade Explosiva:
    en: Explosive Storm
    about:
      pt: 2d ataques de FA 10d, de fogo, repartidos entre os alvos, contra FD sem A.
      en: 2d attacks of FA 10d, fire, shared among the targets, against FD with no A.
    schools: fogo
    pm: 60
    do: [{ attack: 10d, count: 2d, types: [fogo], defence: [{ change: A x0 }] }]
    example: |
      duelo F0 H12 R20 A1 PdF0; Arcano contra F2 H1 R20 A2 PdF0
      Iara conjura Tempestade Explosiva em Bruto teste[1 1] fa[1 1 1 1 1 1 1 1 1 1] fd[2] fa[2 2 2 2 2 2 2 2 2 2] fd[4] => FA 10 20; Bruto 78 PV; Iara 40 PM
  Ondas de Vento:
    en: Wind Waves
    about:
      pt: Um ataque de FA H+1d a cada 2 PM. Sem Audição Aguçada, Radar ou Ver o Invisível, o alvo conta como indefeso.
      en: One attack of FA H+1d for each 2 PM. Without Keen Hearing, Radar or See Invisible, the target counts as helpless.
    doubtful: true
    schools: ar
    pm: 2-10 by 2
    do:
      - { attack: H+1d, count: PM/2, helpless: not Audição Aguçada + not Radar + not Ver o Invisível }
    example: |
      Iara conjura Ondas de Vento 4 PM em Bruto fa[1] fa[2] => FA 4 5; FD 2 2; Bruto 5 PV
      ajusta Bruto: +Sentidos Especiais (radar)
      Iara conjura Ondas de Vento 2 PM em Bruto; extra fa[1] fd[1] => FD 4
  A Seta Infalível de Talude:
    en: Talude's Unerring Dart
    about:
      pt: Uma seta, mais uma por PM, somadas numa FA de 1 por seta. O alvo se defende só com a A.
      en: One dart, and one more for each PM, added into an FA of 1 a dart. The target defends with its A alone.
    schools: branca | fogo
    pm: 0-4
    targets: foe
    do: [{ attack: PM+1, helpless: true }]
    example: |
      Iara conjura A Seta Infalível de Talude 3 PM em Bruto => FA 4; FD 2; Bruto 8 PV
  Raio Espiritual:
    en: Spirit Ray
    about:
      pt: FA 6d. O alvo tem +2 para se esquivar.
      en: FA 6d. The target has +2 to dodge.
    schools: espírito
    tags: [mente, espírito]
    pm: 10
    targets: foe
    do: [{ attack: 6d, defence: [{ change: test+2 }] }]
    example: |
      Iara conjura Raio Espiritual em Bruto fa[1 2 2 3 1 2] fd[4] => FA 11; Bruto 6 PV; Iara 30 PM
  Terremoto:
    en: Earthquake
    about:
      pt: FA 2d+4 a cada 4 PM, em área; o mestre tira 1d+2 a cada 10 m. A esquiva só dá FD+1, e quem voa é imune.
      en: FA 2d+4 for each 4 PM, over an area; the GM takes off 1d+2 for each 10 m. A dodge only gives FD+1, and fliers are immune.
    schools: fogo | terra
    tags: [chão]
    pm: 4-40 by 4
    do: [{ attack: (PM/2)d+PM, dodgeGives: 1 }]
    example: |
      Iara conjura Terremoto 8 PM em Bruto fa[1 1 2 3] fd[3] => FA 15; Bruto 1 PV
      ajusta Bruto: +Voo
      Iara conjura Terremoto 4 PM em Bruto; extra fa[6 6] fd[1] => Bruto 1 PV
  Toque de Beluhga:
    en: Beluhga's Touch
    about:
      pt: FA F+H mais 1d a cada 2 PM, de frio, corpo a corpo.
      en: FA F+H plus 1d for each 2 PM, cold, in melee.
    doubtful: true
    schools: água
    pm: 2-10 by 2
    targets: foe
    do: [{ attack: F+H+(PM/2)d, types: [frio], melee: true }]
    example: |
      duelo F1 H3 R8 A1 PdF0; Arcano contra F2 H1 R2 A2 PdF0
      Iara conjura Toque de Beluhga 4 PM em Bruto fa[2 3] fd[1] => FA 9; Bruto 5 PV
  Força Mágica:
    en: Magic Force
    about:
      pt: Uma força de F1 a cada 2 PM, que ataca com F+1d, sem novo custo enquanto dura. Para só erguer algo, gaste os PM.
      en: A force of F1 for each 2 PM, which attacks at F+1d, at no further cost while it lasts. To lift something, just spend the PM.
    doubtful: true
    pm: 2-10 by 2
    duration: sustained
    targets: foe
    do: [{ attack: PM/2+1d }]
    afterwards: [{ effect: true }]
    effect:
      modifiers: [{ change: cost-PM, roll: Força Mágica }]
    example: |
      Iara conjura Força Mágica 6 PM em Bruto fa[4] fd[1] => FA 7; Bruto 7 PV; Iara 34 PM
      Bruto passa
      Iara conjura Força Mágica 6 PM em Bruto fa[2] fd[1] => Bruto 6 PV; Iara 34 PM
  A Aporrinhação de Nimb:
    en: Nimb's Nuisance
    about:
      pt: FA 1d a cada turno do alvo.
      en: FA 1d at each of the target's turns.
    schools: ar
    pm: 1
    perRound: true
    duration: sustained
    targets: foe
    effect:
      triggers:
        turnStarts: [{ attack: 1d }]
    example: |
      Iara conjura A Aporrinhação de Nimb em Bruto fa[6] fd[1] => Bruto 8 PV; turn Bruto
      Bruto passa => Iara 38 PM
  Armadura Elétrica:
    en: Electric Armour
    about:
      pt: Os alvos, que estão corpo a corpo com o mago, sofrem a cada turno uma FA elétrica de 1d+PM mais a A dele.
      en: At each of their turns the targets, who are in melee with the caster, meet an electric FA of 1d+PM plus the caster's A.
    doubtful: true
    schools: ar
    pm: 1-5
    perRound: true
    duration: sustained
    targets: foes
    effect:
      triggers:
        turnStarts: [{ attack: A+1d+PM, types: [elétrico], melee: true }]
    example: |
      Iara conjura Armadura Elétrica 3 PM em Bruto fa[4] fd[2] => FA 8; Bruto 7 PV
      Bruto passa => Iara 34 PM
  Chuva Congelante:
    en: Freezing Rain
    about:
      pt: FA 3d, de frio, a cada turno dos alvos, num raio de 5 m a cada 10 PM. O mestre a aplica também ao mago, e a encerra sob magia de fogo de 10 PM ou mais.
      en: FA 3d, cold, at each target's turn, within 5 m for each 10 PM. The GM applies it to the caster too, and ends it under a fire spell of 10 PM or more.
    support: assisted
    schools: água
    pm: 10+
    duration: lasting
    targets: foes
    effect:
      triggers:
        turnStarts: [{ attack: 3d, types: [frio] }]
  Bola de Lama:
    en: Mud Ball
    about:
      pt: FA de H dados, sem dano, contra uma FD sem A. Se acertar, o alvo fica Monstruoso por uma hora ou até se lavar.
      en: A harmless FA of H dice against an FD with no A. On a hit the target is Monstrous for an hour or until it washes.
    schools: terra
    pm: 1
    duration: lasting
    targets: foe
    do:
      - { attack: (H)d, harmless: true, defence: [{ change: A x0 }] }
      - effect: true
    effect: { grants: [Monstruoso], visible: true, endsOn: [rests] }
    example: |
      Iara conjura Bola de Lama em Bruto fa[1 2 3] fd[4] => FA 6; FD 5; Bruto 10 PV; Bruto is Bola de Lama
  Bola de Vento:
    en: Wind Ball
    about:
      pt: FA H+4d. O mestre pede F a todos num raio de 6 m; quem falha perde 1d PV e voa tantos metros quanto a FA.
      en: FA H+4d. The GM has everybody within 6 m test F; whoever fails loses 1d PV and flies as many metres as the FA.
    support: assisted
    schools: ar
    pm: 8
    targets: foe
    do: [{ attack: H+4d }]
  Brilho de Espírito:
    en: Spirit Flash
    about:
      pt: FA H+3d. O dano sai dos PV e também dos PM.
      en: FA H+3d. The damage comes off both PV and PM.
    schools: espírito
    tags: [mente, espírito]
    pm: 10
    targets: foe
    do: [{ attack: H+3d }, { lose: damage PM }]
    example: |
      Iara conjura Brilho de Espírito em Bruto fa[2 3 4] fd[5] => FA 12; Bruto 6 PV; Bruto 6 PM
  Dardos da Agonia:
    en: Darts of Agony
    about:
      pt: FA H+1d, de frio. Se acertar, o alvo tem R−1 até o fim da luta.
      en: FA H+1d, cold. On a hit the target has R−1 until the fight ends.
    doubtful: true
    schools: água
    pm: 5
    targets: foe
    do: [{ attack: H+1d, types: [frio] }, { effect: true }]
    effect:
      modifiers: [{ change: R-1 }]
    example: |
      Iara conjura Dardos da Agonia em Bruto fa[4] fd[1] => FA 7; Bruto 7 PV
      Bruto testa R teste[2] => against 1
  Ferrões Venenosos:
    en: Venomous Stings
    about:
      pt: FA H+2d. Se acertar, o alvo testa R−1 ou fica envenenado.
      en: FA H+2d. On a hit the target tests R−1 or is poisoned.
    schools: água | negra
    pm: 3
    targets: foe
    do:
      - attack: H+2d
      - { test: R-1, plain: true }
      - condition: Envenenado
    example: |
      Iara conjura Ferrões Venenosos em Bruto fa[2 3] fd[2] teste[2] => against 1; Bruto 6 PV; Bruto is Envenenado
  Fúria de Beluhga:
    en: Beluhga's Fury
    about:
      pt: FA 10d, de frio, contra todos num raio de 10 m. Quem chega a 0 PV morre. Com a regra morte, o teste ainda é rolado, e o seu resultado não vale.
      en: FA 10d, cold, against everybody within 10 m. Whoever reaches 0 PV dies. Under the death rule the test is still rolled, and its result does not count.
    schools: água
    pm: 30
    do:
      - { attack: 10d, types: [frio] }
      - { condition: Morto, if: target.PV = 0 }
    example: |
      regras morte
      duelo F0 H6 R8 A1 PdF0; Arcano contra F2 H1 R2 A2 PdF0
      Iara conjura Fúria de Beluhga em Bruto fa[2 2 2 2 2 2 2 2 2 2] fd[1] morte[2] => FA 20; Bruto is morto; Bruto is not inconsciente; Iara 10 PM
  Ilusão Total:
    en: Total Illusion
    about:
      pt: Custa o quádruplo de Ilusão. O mestre rola seus ataques, de FA PM+1d; o atingido ignora o dano se passar em R, e a 0 PV só desmaia.
      en: It costs four times Illusion. The GM rolls its attacks, of FA PM+1d; one who is hit ignores the damage by passing R, and at 0 PV only faints.
    support: assisted
    pm: 4-40 by 4
    duration: sustained
  Lâmina d'Água:
    en: Water Blade
    about:
      pt: FA H+1d+10, de corte, sem novo custo enquanto dura. Se acertar com um 6, o alvo testa A ou morre. Pede muita água por perto.
      en: FA H+1d+10, slashing, at no further cost while it lasts. If it hits with a 6, the target tests A or dies. It needs plenty of water at hand.
    schools: água | negra
    pm: 10
    duration: sustained
    targets: foe
    do:
      - { attack: H+1d+10, types: [corte], critical: true }
      - { test: A, if: critical = 1 }
      - { condition: Morto, if: critical = 1 }
    afterwards: [{ effect: true }]
    effect:
      modifiers: [{ change: cost x0, roll: Lâmina d'Água }]
    example: |
      duelo F0 H3 R8 A1 PdF0; Arcano contra F2 H1 R8 A2 PdF0
      Iara conjura Lâmina d'Água em Bruto fa[2] fd[2] => FA 15; Bruto 30 PV; Iara 30 PM
      Bruto passa
      Iara conjura Lâmina d'Água em Bruto fa[6] fd[2] teste[3] => FA 19; against 2; Bruto is morto; Iara 30 PM
  Mata-Dragão:
    en: Dragon Slayer
    about:
      pt: FA H+2d+30. Conjure-a no fim da segunda rodada de preparo, em que o mago fica indefeso e a perde, sem pagar, se atacado. O mestre aplica FA 20 aos demais num raio de 100 m.
      en: FA H+2d+30. Cast it at the end of a second round of preparing, in which the caster is helpless and loses it, unpaid, if attacked. The GM applies FA 20 to the others within 100 m.
    support: assisted
    schools: negra
    pm: 30
    targets: foe
    do: [{ attack: H+2d+30 }]
  Morte Estelar:
    en: Stellar Death
    about:
      pt: "Destrói o alvo, sem rolagem. Os PM são permanentes: o mestre baixa o máximo."
      en: "It destroys the target, with no roll. The PM are permanent: the GM lowers the maximum."
    schools: branca + elemental + negra
    pm: 5
    targets: foe
    do: [{ condition: Morto }]
    example: |
      Iara conjura Morte Estelar em Bruto => Bruto is morto; Bruto 0 PV; Iara 35 PM
  A Rocha Cadente de Vectorius:
    en: Vectorius's Falling Rock
    about:
      pt: FA 16, ao ar livre, com −2 na esquiva. Quem perde nela mais da metade dos PV máximos fica indefeso até conseguir Soltar-se.
      en: FA 16, outdoors, with −2 to dodge. One who loses over half its maximum PV to it is helpless until it can Break Free.
    doubtful: true
    schools: ar | terra
    pm: 5
    targets: foe
    do:
      - { attack: 16, defence: [{ change: test-2 }] }
      - { effect: true, if: damage*2 > target.maxPV }
    effect: { helpless: true, visible: true, grants: [Soltar-se] }
    example: |
      Iara conjura A Rocha Cadente de Vectorius em Bruto fd[5] => FA 16; FD 8; Bruto 2 PV; Bruto is A Rocha Cadente de Vectorius
      Bruto usa Soltar-se teste[2] => Bruto is not A Rocha Cadente de Vectorius
  O Soco de Arsenal:
    en: Arsenal's Punch
    about:
      pt: FA F mais 1d a cada 2 PM, corpo a corpo. Cada PV perdido empurra o alvo 1 m.
      en: FA F plus 1d for each 2 PM, in melee. Each PV lost knocks the target back 1 m.
    doubtful: true
    schools: água | ar | fogo | terra | espírito
    pm: 2-10 by 2
    targets: foe
    do: [{ attack: F+(PM/2)d, melee: true }]
    example: |
      duelo F1 H3 R8 A1 PdF0; Arcano contra F2 H1 R2 A2 PdF0
      Iara conjura O Soco de Arsenal 6 PM em Bruto fa[2 3 4] fd[1] => FA 10; Bruto 4 PV
  Socos Explosivos:
    en: Explosive Punches
    about:
      pt: O alvo fica cego, e a cada turno sofre FA 1d contra uma FD sem A.
      en: The target is blind, and at each of its turns meets FA 1d with no A in its FD.
    doubtful: true
    schools: fogo
    pm: 1
    perRound: true
    duration: sustained
    targets: foe
    effect:
      visible: true
      grants: [Cego]
      triggers:
        turnStarts: [{ attack: 1d, defence: [{ change: A x0 }] }]
    example: |
      Iara conjura Socos Explosivos em Bruto fa[5] fd[1] => Bruto 7 PV
      Bruto ataca Iara fa[3] fd[1] => FA 5; Iara 38 PM
  Vingança de Glórienn:
    en: Glórienn's Vengeance
    about:
      pt: FA 3d contra os inimigos num raio de 10 m. Depois o mago cai a 0 PV.
      en: FA 3d against the foes within 10 m. Then the caster falls to 0 PV.
    schools: negra
    pm: 10
    do: [{ attack: 3d }]
    afterwards: [{ lose: 1000000 PV }]
    example: |
      Iara ganha 5 PV temporários
      Iara conjura Vingança de Glórienn em Bruto fa[2 3 4] fd[1] => FA 9; Bruto 5 PV; Iara 0 PV

traits:
  Soltar-se:
    en: Break Free
    about:
      pt: Uma ação e um teste de F livram da Rocha Cadente ou da Teia de Megalokk.
      en: An action and a test of F free its user from the Falling Rock or Megalokk's Web.
    targets: self
    do:
      - { test: F, ifPassed: true }
      - ends: A Rocha Cadente de Vectorius | Teia de Megalokk
    example: |
      Iara conjura Teia de Megalokk em Bruto
      Bruto usa Soltar-se teste[3] => against 2; Bruto is Teia de Megalokk; turn Iara
