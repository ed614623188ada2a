spells:
  Arpão:
    en: Harpoon
    about: { pt: FA H+6d., en: FA H+6d. }
    schools: negra
    pm: 15
    targets: foe
    do: [{ attack: H+6d }]
    example: |
      Iara conjura Arpão em Bruto fa[1 2 2 3 1 2] fd[4] => FA 14; Bruto 3 PV; Iara 25 PM
  A Aporrinhação de Nimb:
    en: Nimb's Nuisance
    about: { pt: FA 1d a cada turno do alvo., en: FA 1d at each of the target's turns. }
    schools: ar
    pm: 1
    perRound: true
    duration: sustained
    targets: foe
    effect:
      triggers:
        turnStarts: [{ attack: 1d }]
    example: |
      Iara conjura Aporrinhação de Nimb em Bruto fa[6] fd[1] => Bruto 8 PV; turn Bruto
      Bruto passa => Iara 38 PM
  Ferrões Venenosos:
    en: Venomous Stings
    about:
      {
        pt: "FA H+2d. Se acertar, o alvo testa R−1 ou fica envenenado.",
        en: "FA H+2d. On a hit the target tests R−1 or is poisoned.",
      }
    schools: água | negra
    pm: 3
    targets: foe
    do:
      - attack: H+2d
      - { test: R-1, plain: true }
      - condition: Envenenado
    example: |
      Iara conjura Ferrões Venenosos em Bruto fa[2 3] fd[2] teste[2] => against 1; Bruto 6 PV; Bruto is Envenenado
