spells:
  Armadura de Allihanna:
    en: Allihanna's Armour
    about:
      {
        pt: A Armadura do mago passa a valer os PM pagos a cada rodada.,
        en: The caster's A becomes the PM paid each round.,
      }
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
