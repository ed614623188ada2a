spells:
  Cura Mágica:
    en: Magic Healing
    about:
      pt: 1d PV para cada 2 PM. Com 4 PM ou mais, num alvo envenenado, cura o veneno e nenhum PV.
      en: 1d PV for each 2 PM. With 4 PM or more, on a poisoned target, it cures the poison and no PV.
    schools: branca
    pm: 2+ by 2
    targets: ally
    do:
      - { ends: veneno, target: veneno, if: PM >= 4, stop: true }
      - heal: (PM/2)d PV
    example: |
      Iara perde 10 PV
      Iara fica Envenenado
      Iara conjura Cura Mágica 4 PM; extra => Iara is not Envenenado; Iara 30 PV
      Iara conjura Cura Mágica 4 PM dano[3 4] => Iara 37 PV
