items:
  Cura Menor:
    en: Minor Healing Potion
    about: { pt: Devolve 5 PV., en: Restores 5 PV. }
    pe: 1
    do: [{ heal: 5 PV }]
    example: |
      ficha Iara: F2 H2 R3 A1 PdF0
      Iara perde 12 PV
      Iara ganha 1x Cura Menor
      Iara usa Cura Menor => Iara 8 PV
      Iara usa Cura Menor => refused trait-missing
  Arma +1:
    en: Weapon +1
    about: { pt: "F+1 ao atacar, e o dano também é de magia.", en: "F+1 in an attack, whose damage is magia too." }
    doubtful: true
    pe: 10
    modifiers:
      - { change: F+1, roll: attack }
      - { change: type magia, roll: attack + F }
    example: |
      duelo F2 H2 R3 A1 PdF0; Arma +1 contra F1 H1 R6 A2 PdF0; Vulnerabilidade (magia)
      Iara ataca Bruto fa[6] fd[1] => FA 14; FD 2
