spells:
  Ao Alcance da Mão:
    en: Within Reach
    about:
      pt: Alcança o que está longe. O mestre decide o efeito.
      en: It reaches what is far off. The GM decides the effect.
    support: story
    schools: água | terra | negra
    pm: 2
    duration: sustained
  Anfíbio:
    en: Amphibious Breath
    about:
      pt: Adapta os alvos à água. O mestre decide o efeito.
      en: It suits the targets to water. The GM decides the effect.
    support: story
    schools: água | ar
    pm: 1
    perTarget: true
    duration: sustained
  O Apavorante Gás de Luigi:
    en: Luigi's Dreadful Gas
    about:
      pt: Um gás que dura 1d minutos. O mestre decide o efeito.
      en: A gas that lasts 1d minutes. The GM decides the effect.
    support: story
    schools: ar
    pm: 1
    perTarget: true
    duration: encounter
  Chuva Quente:
    en: Warm Rain
    about:
      pt: Faz chover água quente. O mestre decide o efeito.
      en: It brings down warm rain. The GM decides the effect.
    support: story
    doubtful: true
    schools: água | fogo
    pm: 0
    duration: sustained
  Desejo:
    en: Wish
    about:
      pt: Realiza um desejo. Os PM são permanentes, e saem do máximo. O mestre decide o efeito.
      en: It grants a wish. The PM are permanent, and come off the maximum. The GM decides the effect.
    support: story
    doubtful: true
    schools: branca + elemental + negra
    needs: Arcano | Clericato
    pm: 5
    duration: lasting
  Destrancar:
    en: Unlock
    about:
      pt: Abre o que está trancado. O mestre decide o efeito.
      en: It opens what is locked. The GM decides the effect.
    support: story
    schools: branca
    pm: 1
  Detecção de Magia:
    en: Detect Magic
    about:
      pt: Revela magia. O mestre decide o efeito.
      en: It reveals magic. The GM decides the effect.
    support: story
    pm: 1
    duration: sustained
  Detecção do Mal:
    en: Detect Evil
    about:
      pt: Revela o mal. O mestre decide o efeito.
      en: It reveals evil. The GM decides the effect.
    support: story
    doubtful: true
    schools: branca
    pm: 1
    duration: sustained
    aliases: [Detectar o Mal]
  Encontro Aleatório:
    en: Random Encounter
    about:
      pt: Atrai um encontro. O mestre decide o efeito.
      en: It draws an encounter. The GM decides the effect.
    support: story
    schools: negra
    pm: 4
  A Escapatória de Valkaria:
    en: Valkaria's Escape
    about:
      pt: Uma fuga, por 1 PM a cada quatro alvos. O mestre decide o efeito.
      en: An escape, for 1 PM for each four targets. The GM decides the effect.
    support: story
    schools: branca | negra
    pm: 1+
  Fada Servil:
    en: Servant Fairy
    about:
      pt: Chama uma fada ajudante. O mestre decide o efeito.
      en: It calls a fairy to help. The GM decides the effect.
    support: story
    schools: branca | espírito
    tags: [espírito]
    pm: 1
    duration: sustained
  Farejar Tesouro:
    en: Sniff Out Treasure
    about:
      pt: Procura tesouros. O mestre decide o efeito.
      en: It looks for treasure. The GM decides the effect.
    support: story
    schools: branca | espírito
    tags: [espírito]
    pm: 1
  A Flor Perene de Milady "A":
    en: Milady A's Everlasting Flower
    about:
      pt: Uma flor que não murcha. O mestre decide o efeito.
      en: A flower that does not wilt. The GM decides the effect.
    support: story
    schools: branca | água
    pm: 0
    duration: lasting
    aliases: [A Flor Perene de Milady]
  Ilusão:
    en: Illusion
    about:
      pt: Cria uma ilusão. O mestre decide o efeito.
      en: It makes an illusion. The GM decides the effect.
    support: story
    pm: 1-10
    duration: sustained
  Ilusão Avançada:
    en: Advanced Illusion
    about:
      pt: Cria uma ilusão mais completa. O mestre decide o efeito.
      en: It makes a fuller illusion. The GM decides the effect.
    support: story
    pm: 2-20
    duration: sustained
  Invocação do Dragão:
    en: Summon Dragon
    about:
      pt: "O custo vai pela escola do dragão: branca ou negra 5, terra 7, ar 8, água 9, fogo 10. O mestre decide o efeito."
      en: "The cost goes by the dragon's school: white or black 5, earth 7, air 8, water 9, fire 10. The GM decides the effect."
    support: story
    doubtful: true
    schools: branca | negra | terra | ar | água | fogo
    pm: 5-10
  Lágrimas de Hyninn:
    en: Hyninn's Tears
    about:
      pt: Dura até ser cancelada. O mestre decide o efeito.
      en: It lasts until it is cancelled. The GM decides the effect.
    support: story
    doubtful: true
    schools: branca
    pm: 3
    duration: lasting
  Leitura de Lábios:
    en: Lip Reading
    about:
      pt: Entende uma fala só de vê-la. O mestre decide o efeito.
      en: It follows speech by sight. The GM decides the effect.
    support: story
    schools: branca | ar
    pm: 1
    duration: sustained
  Luz:
    en: Light
    about:
      pt: Ilumina. O mestre decide o efeito.
      en: It gives light. The GM decides the effect.
    support: story
    schools: branca | fogo
    pm: 1
    duration: sustained
  Magia Perdida:
    en: Lost Magic
    about:
      pt: É permanente. O mestre decide o efeito.
      en: It is permanent. The GM decides the effect.
    support: story
    doubtful: true
    schools: branca | espírito
    tags: [espírito]
    pm: 1
    duration: lasting
  A Mágica Silenciosa de Talude:
    en: Talude's Silent Magic
    about:
      pt: Magia sem som. O mestre decide o efeito.
      en: Magic with no sound. The GM decides the effect.
    support: story
    schools: ar
    pm: 1
    duration: sustained
  Mundo dos Sonhos:
    en: Dream World
    about:
      pt: Leva os alvos aos sonhos, por até uma hora. O mestre decide o efeito.
      en: It takes the targets into dreams, for up to an hour. The GM decides the effect.
    support: story
    doubtful: true
    schools: espírito
    tags: [mente, espírito]
    pm: 2
    perTarget: true
    duration: sustained
  Paz de Marah:
    en: Marah's Peace
    about:
      pt: Impõe a paz. O mestre decide o efeito.
      en: It imposes peace. The GM decides the effect.
    support: story
    doubtful: true
    schools: branca
    pm: 10
    duration: sustained
  Pequenos Desejos:
    en: Small Wishes
    about:
      pt: Pequenos truques, sustentados ou por uma hora. O mestre decide o efeito.
      en: Small tricks, sustained or for an hour. The GM decides the effect.
    support: story
    pm: 0
    duration: sustained
  Poder Telepático:
    en: Telepathic Power
    about:
      pt: Dá poderes telepáticos. O mestre decide o efeito.
      en: It gives telepathic powers. The GM decides the effect.
    support: story
    schools: espírito
    tags: [mente, espírito]
    pm: 5
    duration: sustained
  Porta Dimensional:
    en: Dimension Door
    about:
      pt: Abre uma passagem. O mestre decide o efeito.
      en: It opens a passage. The GM decides the effect.
    support: story
    schools: espírito
    tags: [mente, espírito]
    pm: 5
  Presença Distante:
    en: Distant Presence
    about:
      pt: Leva o mago em mente a outro lugar, e paga-se de novo a cada minuto. O mestre decide o efeito.
      en: It takes the caster's mind elsewhere, and is paid again each minute. The GM decides the effect.
    support: story
    doubtful: true
    schools: espírito
    tags: [mente, espírito]
    pm: 1-10
    duration: sustained
  Proteção Contra a Tormenta:
    en: Protection from the Tormenta
    about:
      pt: Resguarda da Tormenta. O mestre decide o efeito.
      en: It shelters from the Tormenta. The GM decides the effect.
    support: story
    doubtful: true
    schools: branca | fogo | negra
    pm: 2
    duration: sustained
  Proteção Superior Contra a Tormenta:
    en: Greater Protection from the Tormenta
    about:
      pt: Resguarda melhor da Tormenta. O mestre decide o efeito.
      en: It shelters better from the Tormenta. The GM decides the effect.
    support: story
    doubtful: true
    schools: branca
    pm: 4
    duration: sustained
  A Resistência de Helena:
    en: Helena's Endurance
    about:
      pt: Uma proteção paga a cada rodada. O mestre decide o efeito.
      en: A protection that is paid each round. The GM decides the effect.
    support: story
    doubtful: true
    schools: branca | terra
    pm: 2
    perRound: true
    duration: sustained
  Sentidos Especiais:
    en: Special Senses
    about:
      pt: Aguça os sentidos. O mestre decide o efeito.
      en: It sharpens the senses. The GM decides the effect.
    support: story
    schools: branca | ar
    pm: 2
    duration: sustained
  Teleportação:
    en: Teleportation
    about:
      pt: Leva os alvos a outro lugar. O mestre decide o efeito.
      en: It takes the targets elsewhere. The GM decides the effect.
    support: story
    schools: branca | ar | negra
    pm: 2
    perTarget: true
  A Teleportação Aprimorada de Vectorius:
    en: Vectorius's Improved Teleportation
    about:
      pt: Uma Teleportação melhor. O mestre decide o efeito.
      en: A better Teleportation. The GM decides the effect.
    support: story
    doubtful: true
    schools: branca | ar | negra
    pm: 3
    perTarget: true
  Teleportação Planar:
    en: Planar Teleportation
    about:
      pt: Leva os alvos a outro plano. O mestre decide o efeito.
      en: It takes the targets to another plane. The GM decides the effect.
    support: story
    doubtful: true
    schools: branca | ar | negra
    pm: 5
    perTarget: true
  Trancar:
    en: Lock
    about:
      pt: Mantém algo trancado. O mestre decide o efeito.
      en: It keeps something locked. The GM decides the effect.
    support: story
    schools: branca
    pm: 2
    duration: lasting
  Transporte:
    en: Transport
    about:
      pt: Carrega gente ou carga. O mestre decide o efeito.
      en: It carries people or goods. The GM decides the effect.
    support: story
    pm: 2-10
    duration: sustained
  Túnel:
    en: Tunnel
    about:
      pt: Abre um túnel. O mestre decide o efeito.
      en: It opens a tunnel. The GM decides the effect.
    support: story
    schools: terra
    pm: 2+
    duration: lasting
  Verter Água de Pedra:
    en: Water from Stone
    about:
      pt: Faz brotar água. O mestre decide o efeito.
      en: It makes water spring. The GM decides the effect.
    support: story
    schools: água | terra
    pm: 2
  Visão do Passado Recente:
    en: Vision of the Recent Past
    about:
      pt: Mostra o que houve há pouco. O mestre decide o efeito.
      en: It shows what happened lately. The GM decides the effect.
    support: story
    schools: branca
    pm: 1+
  Visão do Passado Remoto:
    en: Vision of the Distant Past
    about:
      pt: Mostra o que houve há muito. O mestre decide o efeito.
      en: It shows what happened long ago. The GM decides the effect.
    support: story
    schools: branca
    pm: 2+
  Transformação em Outro:
    en: Transformation into Another
    about:
      pt: Só se conhece o nome. O mestre decide escola, custo e efeito.
      en: Only its name is known. The GM decides its school, cost and effect.
    support: story
    doubtful: true
    pm: 0+
  Transformação em Pudim de Ameixa:
    en: Transformation into Plum Pudding
    about:
      pt: Só se conhece o nome. O mestre decide escola, custo e efeito.
      en: Only its name is known. The GM decides its school, cost and effect.
    support: story
    doubtful: true
    pm: 0+
  Tropas de Ragnar:
    en: Ragnar's Troops
    about:
      pt: Só se conhece o nome. O mestre decide escola, custo e efeito.
      en: Only its name is known. The GM decides its school, cost and effect.
    support: story
    doubtful: true
    pm: 0+
  Vazio:
    en: Void
    about:
      pt: Só se conhece o nome. O mestre decide escola, custo e efeito.
      en: Only its name is known. The GM decides its school, cost and effect.
    support: story
    doubtful: true
    pm: 0+
  Vento Espiritual:
    en: Spirit Wind
    about:
      pt: Só se conhece o nome. O mestre decide escola, custo e efeito.
      en: Only its name is known. The GM decides its school, cost and effect.
    support: story
    doubtful: true
    pm: 0+
