# Tables of both manuals. See README.md in this folder.

prompt:
  - - pt: Digite
      en: Portuguese
    - en: English
    - pt: Para ver
      en: Shows
  - - "`ajuda`, `ajuda Paralisia`"
    - en: "`help`, `help Paralysis`"
    - pt: As linhas, ou uma vantagem, magia, manobra ou regra
      en: The lines, or one trait, spell, manoeuvre or rule
  - - "`mesa`"
    - en: "`table`"
    - pt: Todos, com as suas fichas
      en: Everybody, with their sheets
  - - "`opções`"
    - en: "`options`"
    - pt: Todas as opções de quem está na vez
      en: Every choice of whoever is to act
  - - "`história`, `história 30`"
    - en: "`story`, `story 30`"
    - pt: As últimas ações
      en: The latest actions
  - - "`auditoria`, `auditoria #7`"
    - en: "`audit`, `audit #7`"
    - pt: As últimas rolagens e decisões, ou uma rolagem
      en: The latest rolls and rulings, or one roll
  - - pt: "`prévia LINHA`"
      en: "`prévia LINE`"
    - en: "`preview LINE`"
    - pt: O que uma linha faria
      en: What a line would do
  - - "`retidas`"
    - en: "`held`"
    - pt: As ações retidas, e se a primeira já pode ser retomada
      en: The held actions, and whether the first can be resumed now
  - - "`recibo`"
    - en: "`receipt`"
    - pt: O recibo, para os jogadores guardarem
      en: The receipt, for players to keep
  - - pt: "`ficha` ou `pdm`, sem mais nada"
      en: "`ficha` or `pdm`, alone"
    - en: "`sheet` or `npc`, alone"
    - pt: Recebe fichas coladas, até uma linha com um ponto final
      en: Takes pasted stat blocks, up to a line with a full stop
  - - "`sair`"
    - en: "`quit`"
    - pt: Fecha. Cada linha já foi gravada ao ser jogada
      en: Closes. Every line is stored as it is played
