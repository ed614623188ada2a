races:
  Elfo:
    en: Elf
    about:
      pt: FA+1 com F de corte ou PdF de perfuração.
      en: FA+1 with slashing F or piercing PdF.
    doubtful: true
    points: 1
    printed: H+1
    tags: [semi-humano]
    grants: [Visão Aguçada]
    apt: [Magia Elemental]
    modifiers:
      - { change: FA+1, roll: attack + F + corte | attack + PdF + perfuração }
    example: |
      duelo F2 (corte) H3 R2 A1 PdF0; Elfo contra F1 H1 R6 A2 PdF0
      Iara ataca Bruto fa[6] fd[1] => FA 14
