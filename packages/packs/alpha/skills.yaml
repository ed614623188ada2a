skills:
  Manipulação:
    en: Manipulation
    about: { pt: Treino em todas as suas especializações., en: Training in all its specialties. }
    points: 2
    covers:
      {
        Hipnose: Hypnosis,
        Interrogatório: Interrogation,
        Intimidação: Intimidation,
        Lábia: Fast Talk,
        Sedução: Seduction,
      }
    example: |
      ficha Iara: F0 H3 R1 A0 PdF0; Manipulação
      Iara testa Lábia teste[4] => against 4; passes
