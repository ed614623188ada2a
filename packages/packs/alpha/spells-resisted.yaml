spells:
  Cegueira:
    en: Blindness
    about:
      pt: Por 3 PM, o alvo testa R ou fica cego.
      en: For 3 PM, the target tests R or is blinded.
    schools: branca | negra
    example: |
      Iara conjura Cegueira em Bruto teste[3] => against 2; Bruto is cegado; Iara 37 PM
  Paralisia:
    en: Paralysis
    about:
      pt: Por 2 PM cada, os alvos testam R ou ficam indefesos até serem atacados. É imune quem tem R acima da H do mago.
      en: For 2 PM each, the targets test R or are helpless until attacked. One whose R is above the caster's H is immune.
    schools: branca | negra
    example: |
      Iara conjura Paralisia em Bruto teste[3] => against 2; Bruto is paralisia-magica; Iara 38 PM
  Sono:
    en: Sleep
    about:
      pt: Por 3 PM cada, os alvos testam R+1 ou dormem até sofrer dano. É imune quem tem R acima da H do mago.
      en: For 3 PM each, the targets test R+1 or sleep until hurt. One whose R is above the caster's H is immune.
    schools: espírito
    tags: [sono, mente, espírito]
    example: |
      Iara conjura Sono em Bruto teste[4] => against 3; Bruto is dormindo; Iara 37 PM
  O Amor Incontestável de Raviollius:
    en: Raviollius's Undeniable Love
    about:
      pt: O alvo testa R ou passa a proteger a primeira criatura que vir, até ser atacado. É imune quem tem Devoção ou Protegido Indefeso.
      en: The target tests R or protects the first creature that it sees, until it is attacked. One with Devotion or a Helpless Ward is immune.
    schools: branca | espírito
    tags: [mente, controle, espírito]
    pm: 2
    duration: sustained
    targets: foe
    do:
      - only: not Devoção + not Protegido Indefeso
      - test: R
      - effect: true
    effect: { visible: true, endsOn: [attacked] }
    example: |
      Iara conjura O Amor Incontestável de Raviollius em Bruto teste[3] => against 2; Bruto is O Amor Incontestável de Raviollius
      Bruto passa
      Iara ataca Bruto fa[1] fd[1] => Bruto is not O Amor Incontestável de Raviollius
  Asfixia:
    en: Suffocation
    about:
      pt: Um alvo que respira testa R ou, passadas R rodadas (5×R minutos em repouso), perde 1 PV por rodada.
      en: A target that breathes tests R or, after R rounds (5×R minutes at rest), loses 1 PV a round.
    schools: ar | negra
    tags: [vivo]
    pm: 2
    duration: sustained
    targets: foe
    do:
      - test: R
      - effect: true
      - { condition: Prendendo o Fôlego, rounds: target.R }
    effect:
      visible: true
      triggers:
        turnStarts: [{ lose: 1 PV, target: not Prendendo o Fôlego }]
    example: |
      Iara conjura Asfixia em Bruto teste[4] => against 2; Bruto 10 PV
      Bruto passa
      Iara passa => Bruto 10 PV
      Bruto passa
      Iara passa => Bruto 9 PV
  Bomba de Vento:
    en: Wind Bomb
    about:
      pt: Todos num raio de 50 m testam F ou perdem 1d PV e são lançados a 1 m por PM. O mestre encerra o que o dano encerraria, como o sono.
      en: Everybody within 50 m tests F or loses 1d PV and is thrown 1 m for each PM. The GM ends whatever damage would end, such as sleep.
    schools: ar
    pm: 1-10
    do: [{ test: F }, { lose: 1d PV }]
    example: |
      Iara conjura Bomba de Vento 3 PM em Bruto teste[3] dano[4] => against 2; Bruto 6 PV; Iara 37 PM
  Buraco Negro:
    en: Black Hole
    about:
      pt: Por 3 rodadas o mestre pede a todos, e ao mago, F−1 a 90 m, F−2 a 60 m e F−3 a 30 m. Cada falha puxa 30 m, e a última faz sumir para sempre.
      en: For 3 rounds the GM has everybody, and the caster, test F−1 at 90 m, F−2 at 60 m and F−3 at 30 m. Each failure pulls 30 m, and the last is for ever.
    support: assisted
    schools: negra
    needs: Clericato
    pm: 60
    do: [{ effect: true, rounds: 3 }]
    effect: { visible: true }
  O Canto da Sereia:
    en: The Siren's Song
    about:
      pt: O alvo testa R+1 ou aceita sugestões inofensivas, até ser atacado. Quem tem Manipulação a conjura sem escola.
      en: The target tests R+1 or accepts harmless suggestions, until it is attacked. One with Manipulation casts it with no school.
    schools: espírito
    tags: [controle, mente, espírito]
    pm: 2
    perTarget: true
    duration: sustained
    do: [{ test: R+1 }, { effect: true }]
    effect: { visible: true, endsOn: [attacked] }
    example: |
      duelo F0 H3 R8 A1 PdF0; Manipulação contra F2 H1 R2 A2 PdF0
      Iara conjura O Canto da Sereia em Bruto teste[4] => against 3; Bruto is O Canto da Sereia; Iara 38 PM
  Coma:
    en: Coma
    about:
      pt: Tocado, o alvo testa R−1 ou cai a 0 PV, e dano não o acorda. É imune quem tem R acima da H do mago. Com a regra morte, o teste ainda é rolado, e o seu resultado não vale.
      en: Once touched, the target tests R−1 or falls to 0 PV, and damage does not wake it. One whose R is above the caster's H is immune. Under the death rule the test is still rolled, and its result does not count.
    doubtful: true
    schools: negra
    pm: 20
    duration: lasting
    targets: foe
    do:
      - { attack: F+H+1d, melee: true, harmless: true, defence: [{ change: A x0 }] }
      - immuneIf: target.R > H
      - test: R-1
      - effect: true
      - lose: 1000000 PV
      - ends: Muito Fraco | Inconsciente | Quase Morto | Morto
    effect: { helpless: true, losesTurn: true, visible: true }
    example: |
      regras morte
      duelo F0 H4 R8 A1 PdF0; Arcano contra F2 H1 R2 A2 PdF0
      Iara conjura Coma em Bruto fa[2] fd[4] teste[2] morte[6] => FA 6; FD 5; against 1; Bruto 0 PV; Bruto is Coma; Bruto is not morto
  Comando de Khalmyr:
    en: Khalmyr's Command
    about:
      pt: "O alvo testa R−1 ou gasta um turno cumprindo uma ordem: vir, largar, cair, fugir ou parar. Não fica indefeso."
      en: "The target tests R−1 or spends a turn on one order: come, drop, fall, flee or halt. It is not helpless."
    schools: espírito
    tags: [controle, mente, espírito]
    pm: 4
    targets: foe
    do: [{ test: R-1 }, { effect: true, rounds: 1 }]
    effect: { losesTurn: true, visible: true }
    example: |
      Iara conjura Comando de Khalmyr em Bruto teste[2] => against 1; turn Iara; round 2
      Iara passa => turn Bruto
  Controle de Mortos-Vivos:
    en: Control Undead
    about:
      pt: Um morto-vivo de R menor que a H do mago testa R ou passa a obedecê-lo.
      en: An undead whose R is below the caster's H tests R or obeys the caster.
    doubtful: true
    schools: negra
    tags: [controle]
    pm: 2
    perTarget: true
    duration: lasting
    do:
      - only: morto-vivo
      - immuneIf: target.R >= H
      - test: R
      - effect: true
    effect: { visible: true }
    example: |
      duelo F0 H3 R8 A1 PdF0; Arcano contra F2 H1 R2 A2 PdF0; Morto-Vivo
      Iara conjura Controle de Mortos-Vivos em Bruto teste[3] => against 2; Bruto is Controle de Mortos-Vivos
  Desmaio:
    en: Faint
    about:
      pt: O alvo vivo testa R+1 ou desmaia até sofrer dano, por 1 minuto a cada 2 PM. É imune quem tem R acima da H do mago.
      en: A living target tests R+1 or faints until it is hurt, for 1 minute for each 2 PM. One whose R is above the caster's H is immune.
    doubtful: true
    schools: branca | espírito | negra
    tags: [vivo, mente, espírito]
    pm: 2+
    perTarget: true
    do:
      - immuneIf: target.R > H
      - test: R+1
      - effect: true
    effect: { helpless: true, losesTurn: true, visible: true, endsOn: [hurt] }
    example: |
      Iara conjura Desmaio 4 PM em Bruto teste[5] => against 3; Bruto is Desmaio; turn Iara
  Destruição do Espírito:
    en: Spirit Destruction
    about:
      pt: O alvo testa R−3 ou morre, e só Desejo o traz de volta. É imune quem tem R acima da H do mago.
      en: The target tests R−3 or dies, and only Wish brings it back. One whose R is above the caster's H is immune.
    schools: espírito
    tags: [mente, espírito]
    pm: 40
    targets: foe
    do:
      - immuneIf: target.R > H
      - test: R-3
      - condition: Morto
    example: |
      duelo F0 H8 R8 A1 PdF0; Arcano contra F2 H1 R5 A2 PdF0
      Iara conjura Destruição do Espírito em Bruto teste[3] => against 2; Bruto is morto; Iara 0 PM
  Dominação Total:
    en: Total Domination
    about:
      pt: O alvo testa R−3 ou cumpre toda ordem do mago.
      en: The target tests R−3 or carries out the caster's every order.
    schools: branca + elemental + negra
    tags: [mente, controle]
    pm: 40
    duration: lasting
    targets: foe
    do: [{ test: R-3 }, { effect: true }]
    effect: { visible: true }
    example: |
      duelo F0 H8 R8 A1 PdF0; Arcano contra F2 H1 R5 A2 PdF0
      Iara conjura Dominação Total em Bruto teste[3] => against 2; Bruto is Dominação Total
  Esconjuro de Mortos-Vivos:
    en: Turn Undead
    about:
      pt: Um morto-vivo testa R, menos o quanto a H do mago a supera, ou foge de vez. Com 4 ou mais de diferença não há teste; com R acima da H, é imune.
      en: An undead tests R, less what the caster's H exceeds it by, or flees for good. At a gap of 4 or more there is no test; with R above that H, it is immune.
    schools: branca | espírito
    needs: Clericato
    tags: [espírito]
    pm: 1
    perTarget: true
    duration: lasting
    do:
      - only: morto-vivo
      - immuneIf: target.R > H
      - { test: R+target.R-H, if: H-target.R < 4 }
      - effect: true
    effect: { visible: true }
    example: |
      ficha Iara: F0 H3 R4 A1 PdF0; Arcano, Clericato
      pdm Fraco: F1 H1 R2 A0 PdF0; Morto-Vivo
      pdm Forte: F1 H1 R4 A0 PdF0; Morto-Vivo
      Iara conjura Esconjuro de Mortos-Vivos em Fraco, Forte teste[3] => against 1; Fraco is Esconjuro de Mortos-Vivos; Forte is not Esconjuro de Mortos-Vivos; Iara 18 PM
  Fascinação:
    en: Fascination
    about:
      pt: Os vivos de R até 2 que olham um objeto testam R+1 ou ficam absortos, até sofrerem dano ou serem sacudidos.
      en: The living of R up to 2 who look at an object test R+1 or stand entranced, until they are hurt or shaken.
    schools: branca | espírito
    tags: [vivo, mente, espírito]
    pm: 10
    duration: lasting
    do:
      - immuneIf: target.R > 2
      - test: R+1
      - effect: true
    effect: { losesTurn: true, visible: true, endsOn: [hurt] }
    example: |
      Iara conjura Fascinação em Bruto teste[4] => against 3; Bruto is Fascinação; turn Iara
  Fios de Gelo:
    en: Ice Threads
    about:
      pt: Todos sobre uma superfície, num raio de 10 m, testam R ou congelam, indefesos. O mestre os solta em 1d horas.
      en: Everybody on one surface, within 10 m, tests R or freezes, helpless. The GM frees them in 1d hours.
    schools: água
    pm: 10
    duration: lasting
    do: [{ test: R }, { effect: true }]
    effect: { helpless: true, losesTurn: true, visible: true }
    example: |
      Iara conjura Fios de Gelo em Bruto teste[3] => against 2; Bruto is Fios de Gelo; turn Iara
  A Gagueira de Raviollius:
    en: Raviollius's Stammer
    about:
      pt: O alvo testa R ou gagueja; se resistir, gagueja o mago. O mestre veta as perícias faladas e pede H a cada magia, que nada custa se falhar.
      en: The target tests R or stammers; if it resists, the caster does. The GM bars spoken skills and calls for H at each spell, which costs nothing if it fails.
    support: assisted
    schools: branca | água | ar
    pm: 2
    duration: sustained
    targets: foe
    do: [{ test: R }, { effect: true }]
    effect: { visible: true }
  Impulso:
    en: Impulse
    about:
      pt: O alvo testa R ou tem iniciativa +1, A−1 e −1 nos testes de R.
      en: The target tests R or has initiative +1, A−1 and −1 to tests of R.
    schools: espírito
    tags: [mente, espírito]
    pm: 2
    duration: sustained
    targets: foe
    do: [{ test: R }, { effect: true }]
    effect:
      modifiers: [{ change: initiative+1 }, { change: A-1 }, { change: test-1, roll: R }]
    example: |
      Iara conjura Impulso em Bruto teste[3] => against 2
      Bruto testa R teste[3] => against 1
      Iara ataca Bruto; extra fa[1] fd[2] => FD 4
  Lágrimas de Wynna:
    en: Wynna's Tears
    about:
      pt: Tocado, o alvo testa R−3 ou nunca mais conjura.
      en: Once touched, the target tests R−3 or never casts again.
    doubtful: true
    schools: negra
    pm: 25
    duration: lasting
    targets: foe
    do:
      - { attack: F+H+1d, melee: true, harmless: true, defence: [{ change: A x0 }] }
      - test: R-3
      - effect: true
    effect: { cannotCast: true }
    example: |
      duelo F0 H5 R8 A1 PdF0; Arcano contra F2 H1 R5 A2 PdF0; Arcano
      Iara conjura Lágrimas de Wynna em Bruto fa[2] fd[2] teste[3] => against 2; Bruto 25 PV
      Bruto conjura Bola de Fogo em Iara => refused cannot-act
  A Loucura de Atavus:
    en: Atavus's Madness
    about:
      pt: "Tocado, o alvo testa R−1 ou fica Insano por um dia. O mestre escolhe a forma: de 0, −1, −2 ou −3 pontos, por 2, 5, 10 ou 15 PM. Um custo entre dois desses vale como o menor."
      en: "Once touched, the target tests R−1 or is Insane for a day. The GM picks the form: of 0, −1, −2 or −3 points, for 2, 5, 10 or 15 PM. A cost between two of these counts as the lower."
    support: assisted
    doubtful: true
    schools: negra
    needs: Insano
    tags: [mente]
    pm: 2-15
    duration: lasting
    targets: foe
    do:
      - { attack: F+H+1d, melee: true, harmless: true, defence: [{ change: A x0 }] }
      - test: R-1
      - effect: true
    effect: { grants: [Insano] }
  Maldição das Trevas:
    en: Curse of Darkness
    about:
      pt: "Sem teste, o mestre dá ao alvo uma desvantagem de 0, −1 ou −2 pontos, por 5, 10 ou 15 PM. Os PM são permanentes: o mestre baixa o máximo."
      en: "With no test, the GM gives the target a disadvantage of 0, −1 or −2 points, for 5, 10 or 15 PM. The PM are permanent: the GM lowers the maximum."
    support: assisted
    doubtful: true
    schools: negra
    pm: 5-15 by 5
    duration: lasting
    targets: foe
  Marionete:
    en: Puppet
    about:
      pt: O alvo testa R−1 ou não conjura e só se move como o mago quer, à vista dele, por 10 PM a hora. Forçado contra um Código, testa de novo, e se livra a 0 PV.
      en: The target tests R−1 or cannot cast and moves only as the caster wills, in sight, for 10 PM an hour. Forced against a Code, it tests again, and is freed at 0 PV.
    doubtful: true
    schools: terra | negra
    tags: [controle]
    pm: 10
    duration: sustained
    targets: foe
    do: [{ test: R-1 }, { effect: true }]
    effect: { cannotCast: true, visible: true }
    example: |
      duelo F0 H3 R8 A1 PdF0; Arcano contra F2 H1 R2 A2 PdF0; Arcano
      Iara conjura Marionete em Bruto teste[2] => against 1; Iara 30 PM
      Bruto conjura Bola de Fogo em Iara => refused cannot-act
  Mikron:
    en: Mikron
    about:
      pt: O alvo testa R ou tem F, R e PdF −1 a cada 5 PM; o mestre baixa os PV e PM com a R. Num alvo sob Megalon, só a desfaz.
      en: The target tests R or has F, R and PdF −1 for each 5 PM; the GM lowers its PV and PM with its R. On a target under Megalon, it only undoes that.
    support: assisted
    schools: água | terra
    pm: 5+ by 5
    duration: lasting
    targets: foe
    do:
      - test: R
      - { ends: Megalon, target: Megalon, stop: true }
      - effect: true
    effect:
      visible: true
      modifiers: [{ change: F-PM/5 }, { change: R-PM/5 }, { change: PdF-PM/5 }]
  A Nulificação Total de Talude:
    en: Talude's Total Nullification
    about:
      pt: Tocado, o alvo testa R−4 ou deixa de existir.
      en: Once touched, the target tests R−4 or ceases to exist.
    doubtful: true
    schools: branca | negra
    pm: 50
    targets: foe
    do:
      - { attack: F+H+1d, melee: true, harmless: true, defence: [{ change: A x0 }] }
      - test: R-4
      - condition: Morto
    example: |
      duelo F0 H10 R10 A1 PdF0; Arcano contra F2 H1 R5 A2 PdF0
      Iara conjura A Nulificação Total de Talude em Bruto fa[1] fd[1] teste[2] => against 1; Bruto is morto; Iara 0 PM
  Pânico:
    en: Panic
    about:
      pt: O alvo testa R ou foge, e só gasta PM para escapar, até sair do alcance. É imune quem não sente medo.
      en: The target tests R or runs, and spends PM only on getting away, until it is out of range. One who feels no fear is immune.
    doubtful: true
    schools: negra
    tags: [mente, medo]
    pm: 2
    perTarget: true
    duration: sustained
    do: [{ test: R }, { effect: true }]
    effect: { visible: true }
    example: |
      Iara conjura Pânico em Bruto teste[3] => against 2; Bruto is Pânico; Iara 38 PM
  Petrificação:
    en: Petrification
    about:
      pt: O alvo vivo testa R ou vira pedra, que só magia fere; ferido, morre ao voltar. É imune quem tem R acima da H do mago.
      en: A living target tests R or turns to stone, which only magia harms; if harmed, it dies on turning back. One whose R is above the caster's H is immune.
    doubtful: true
    schools: terra
    tags: [vivo]
    pm: 5
    duration: lasting
    targets: foe
    do:
      - immuneIf: target.R > H
      - test: R
      - effect: true
    effect:
      helpless: true
      losesTurn: true
      visible: true
      modifiers: [{ change: damage x0, roll: not magia }]
    example: |
      Iara conjura Petrificação em Bruto teste[3] => against 2; turn Iara
      Iara ataca Bruto fa[5] => Bruto 10 PV
      Iara conjura Ataque Mágico 1 PM em Bruto fa[1] => Bruto 7 PV
  Raio Desintegrador:
    en: Disintegration Ray
    about:
      pt: O alvo testa R ou é destruído. Pague 10 PM por ponto da F que o ergueria.
      en: The target tests R or is destroyed. Pay 10 PM for each point of the F that would lift it.
    doubtful: true
    schools: ar | negra
    pm: 10-50 by 10
    targets: foe
    do: [{ test: R }, { condition: Morto }]
    example: |
      Iara conjura Raio Desintegrador 10 PM em Bruto teste[3] => against 2; Bruto is morto
  Silêncio:
    en: Silence
    about:
      pt: O alvo testa R+1 ou não fala, não ouve e não conjura. Lançada numa área, de 3 m a cada 2 PM, não há teste, e o mestre a aplica.
      en: The target tests R+1 or cannot speak, hear or cast. Cast on an area, of 3 m for each 2 PM, it has no test, and the GM applies it.
    schools: branca | ar
    pm: 2-10
    duration: lasting
    do: [{ test: R+1 }, { effect: true }]
    effect: { cannotCast: true, visible: true }
    example: |
      duelo F0 H3 R8 A1 PdF0; Arcano contra F2 H1 R2 A2 PdF0; Arcano
      Iara conjura Silêncio em Bruto teste[4] => against 3; Iara 38 PM
      Bruto conjura Bola de Fogo em Iara => refused cannot-act
  Teia de Megalokk:
    en: Megalokk's Web
    about:
      pt: Sem teste, o alvo fica indefeso até conseguir Soltar-se.
      en: With no test, the target is helpless until it can Break Free.
    doubtful: true
    schools: negra
    pm: 2
    perTarget: true
    duration: sustained
    targets: foes
    effect: { helpless: true, visible: true, grants: [Soltar-se] }
    example: |
      Iara conjura Teia de Megalokk em Bruto => Iara 38 PM
      Iara ataca Bruto; extra fa[1] => FD 2
      Bruto usa Soltar-se teste[2] => Bruto is not Teia de Megalokk
  Terreno Escorregadio de Neo:
    en: Neo's Slippery Ground
    about:
      pt: Quem está na área, de 1 m de largura por PM, testa H−2 (H+1 com Esporte) ou passa um turno indefeso.
      en: Whoever is in the area, 1 m wide for each PM, tests H−2 (H+1 with Sports) or spends a turn helpless.
    doubtful: true
    schools: água | terra
    pm: 1+
    duration: sustained
    do:
      - { test: H+1, target: Esporte }
      - { test: H-2, target: not Esporte }
      - { condition: Indefeso, rounds: 1 }
    afterwards: [{ effect: true }]
    example: |
      duelo F0 H3 R8 A1 PdF0; Arcano contra F2 H3 R2 A2 PdF0
      Iara conjura Terreno Escorregadio de Neo 2 PM em Bruto teste[2] => against 1; Bruto is indefeso
      ajusta Bruto: +Esporte
      Iara conjura Terreno Escorregadio de Neo 2 PM em Bruto; extra teste[2] => against 4
  Transformação:
    en: Transformation
    about:
      pt: Tocado, o alvo testa R+3 por 5 PM, com −1 a cada 5 PM até 30, e R−3 por 40; é imune de R1 a R7, na mesma escala. O mestre dá a nova ficha, que só Desejo ou um ponto fraco desfaz. 35 PM valem como 30.
      en: Once touched, the target tests R+3 for 5 PM, at −1 for each 5 PM up to 30, and R−3 for 40; it is immune from R1 to R7, on that scale. The GM gives the new sheet, which only Wish or a weak point undoes. 35 PM count as 30.
    support: assisted
    schools: branca | água | terra | negra
    pm: 5-40 by 5
    duration: lasting
    targets: foe
    do:
      - { attack: F+H+1d, melee: true, harmless: true, defence: [{ change: A x0 }] }
      - { immuneIf: target.R >= PM/5, if: PM <= 30 }
      - { immuneIf: target.R >= PM/5-1, if: PM > 30 }
      - { test: R+4-PM/5, if: PM <= 30 }
      - { test: R+5-PM/5, if: PM > 30 }
      - effect: true
    effect: { visible: true }
  Transformação em Orc:
    en: Transformation into an Orc
    about:
      pt: Tocado, o alvo testa R+2 ou passa a ter F2 H2 R2 A1 PdF0, com os mesmos PV e PM.
      en: Once touched, the target tests R+2 or has F2 H2 R2 A1 PdF0, with the same PV and PM.
    doubtful: true
    schools: branca | água | terra | negra
    pm: 10
    duration: lasting
    targets: foe
    do:
      - { attack: F+H+1d, melee: true, harmless: true, defence: [{ change: A x0 }] }
      - test: R+2
      - effect: true
    effect:
      visible: true
      modifiers: [{ change: F=2 }, { change: H=2 }, { change: R=2 }, { change: A=1 }, { change: PdF=0 }]
    example: |
      duelo F0 H3 R8 A1 PdF0; Arcano contra F5 H1 R2 A2 PdF0
      Iara conjura Transformação em Orc em Bruto fa[3] fd[1] teste[5] => against 4; Bruto 10 PV
      Bruto ataca Iara fa[1] fd[1] => FA 5

conditions:
  Prendendo o Fôlego:
    en: Holding Breath
    about:
      pt: Enquanto dura, Asfixia não tira PV.
      en: While it lasts, Suffocation takes no PV.
    example: |
      Iara conjura Asfixia em Bruto teste[4] => Bruto is Prendendo o Fôlego; Bruto 10 PV
