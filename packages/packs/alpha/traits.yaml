traits:
  Visão Aguçada:
    en: Keen Sight
    about: { pt: Enxerga mais longe., en: Sees further. }
    support: story
  Magia Branca:
    en: White Magic
    about: { pt: Abre a escola branca., en: Opens the white school. }
    points: 2
    opens: [branca]
    example: |
      duelo F0 H3 R8 A1 PdF0; Magia Branca contra F2 H1 R2 A2 PdF0
      Iara conjura Arpão em Bruto => refused spell-unknown-to
  Arcano:
    en: Arcane
    about: { pt: Abre as três escolas., en: Opens all three schools. }
    points: 4
    opens: [branca, negra, elemental, água, ar, fogo, terra, espírito]
    example: |
      Iara conjura Arpão em Bruto fa[1 1 1 1 1 1] fd[1] => Iara 25 PM
  Morto-Vivo:
    en: Undead
    about:
      pt: Imune a veneno, doença, efeitos mentais e ao que pede um alvo vivo. A cura o fere.
      en: Immune to poison, disease, mind effects and whatever needs a living target. Healing harms it.
    doubtful: true
    tags: [youkai]
    immune: veneno | doença | mente | vivo
    modifiers: [{ change: healing x-1 }]
    example: |
      duelo F0 H3 R8 A1 PdF0; Arcano contra F2 H1 R2 A2 PdF0; Morto-Vivo
      Iara conjura Cura Mágica 4 PM em Bruto; extra dano[3 4] => Bruto 3 PV
      Iara conjura Ferrões Venenosos em Bruto fa[2 2] fd[2] => Bruto 1 PV; Bruto is not Envenenado
  Ataque Especial 0:
    en: Special Attack 0
    about:
      {
        pt: Qualquer um paga 1 PM por F+1 ou PdF+1 num ataque.,
        en: Anybody may pay 1 PM for F+1 or PdF+1 on one attack.,
      }
    everybody: true
    pm: 1
    attack:
      modifiers: [{ change: F+1 }, { change: PdF+1 }]
    example: |
      duelo F2 H2 R3 A1 PdF0 contra F1 H1 R6 A2 PdF0
      Iara ataca Bruto com Ataque Especial 0 fa[6] fd[1] => FA 14; Iara 14 PM
