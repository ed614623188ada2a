spells:
  Desmaio:
    en: Faint
    about:
      pt: O alvo vivo testa R+1 ou desmaia até sofrer dano. É imune quem tem R acima da H do mago.
      en: A living target tests R+1 or faints until it is hurt. One whose R is above the caster's H is immune.
    doubtful: true
    schools: branca | espírito | negra
    tags: [vivo, mente]
    pm: 2+
    perTarget: true
    do:
      - immuneIf: target.R > H
      - test: R+1
      - effect: true
    effect: { helpless: true, losesTurn: true, visible: true, endsOn: [hurt] }
    example: |
      Iara conjura Desmaio 4 PM em Bruto teste[5] => against 3; Bruto is Desmaio; turn Iara
