conditions:
  Doente:
    en: Diseased
    about:
      {
        pt: "Uma doença, cujos efeitos o mestre decide. Magias e antídotos a curam.",
        en: "A disease, whose effects the GM decides. Spells and antidotes cure it.",
      }
    support: story
    tags: [doença]
    duration: lasting
  Envenenado:
    en: Poisoned
    about:
      pt: −1 em todas as características e −1 PV por rodada, até ser curado.
      en: −1 to every characteristic and −1 PV a round, until cured.
    tags: [veneno]
    duration: lasting
    modifiers: [{ change: all-1 }]
    triggers:
      turnStarts: [{ lose: 1 PV }]
    example: |
      Bruto fica Envenenado
      Iara passa => Bruto 9 PV
      Bruto ataca Iara fa[3] fd[1] => FA 4
