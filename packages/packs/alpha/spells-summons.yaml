spells:
  Cajado em Cobra:
    en: Staff to Snake
    about: { pt: Invoca uma cobra F0 H3 R1., en: Summons a snake of F0 H3 R1. }
    schools: terra | negra
    pm: 2
    duration: sustained
    do: [{ summon: Cobra }]
    example: |
      Iara conjura Cajado em Cobra => Cobra 1 5 PV
      iniciativa Cobra 1[1] => turn Cobra 1
      Iara recupera 9 PM => Iara 38 PM
      Iara desativa Cajado em Cobra => Cobra 1 has gone; turn Bruto

sheets:
  Cobra: { F: 0, H: 3, R: 1, A: 0, PdF: 0 }
