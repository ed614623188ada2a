# Tables of both manuals. See README.md in this folder.

checks:
  - - pt: O que se confere
      en: Check
    - pt: Aventura
      en: Adventure
    - pt: Exportação do mestre
      en: GM's export
    - pt: Cópia dos jogadores
      en: Players' copy
  - - pt: A cadeia de hashes, a numeração e a forma de cada registro
      en: The chain, the numbers and the shape of every commit
    - ✓
    - ✓
    - ✓
  - - pt: Os contadores dos dados e os números das rolagens não pulam nem se repetem
      en: Counters and roll numbers never skip or repeat
    - ✓
    - ✓
    - ✓
  - - pt: As sementes reveladas batem com os seus hashes e dão as faces anotadas, inclusive as gastas e as roladas de novo
      en: Revealed seeds match their hashes and give the recorded faces, spent and re-rolled ones too
    - ✓
    - ✓
    - pt: Dados abertos
      en: Open dice
  - - pt: Cada rolagem foi jogada com as faces do seu dado
      en: Each roll was played with its die's faces
    - ✓
    - ✓
    - pt: Dados abertos
      en: Open dice
  - - pt: O recibo e os [nonces](#nonces), se forem dados
      en: The receipt and [a player's nonces](#a-players-nonces), if they are given
    - ✓
    - ✓
    - ✓
  - - pt: Cada comando, resolvido de novo com as regras da época e os dados gravados, dá os mesmos registros
      en: Each command, decided again under its rules version with its stored dice, gives the same commits
    - ✓
    - ✓
    - ""
  - - pt: O que um jogador enviou é algo que um jogador pode enviar
      en: A player's commit is one that a player may send
    - ✓
    - ✓
    - ""
  - - pt: O que os jogadores veem é exatamente a parte pública do registro
      en: The public text is exactly the public part of the commit
    - ✓
    - ✓
    - ""
  - - pt: Os dados ainda não revelados batem com as sementes guardadas, e os caches, com a súmula
      en: Unrevealed dice match the seeds in the store, and the snapshots and the index match the replay
    - ✓
    - ""
    - ""

visibility:
  - - ""
    - pt: Veem
      en: Players see
    - pt: Não veem
      en: Players do not see
  - - pt: Os próprios personagens
      en: Their own characters
    - pt: Fichas, PV, PM, efeitos e contas
      en: Sheets, PV, PM, effects and arithmetic
    - pt: As parcelas que vêm de uma ficha do mestre
      en: Terms that come from a GM's sheet
  - - pt: Um personagem do mestre
      en: A GM's character
    - pt: O nome, depois que ele entra num encontro; as ações e magias; os efeitos visíveis; se caiu
      en: Its name once it enters an encounter, its actions and spells, visible effects, and whether it has fallen
    - pt: A ficha, os PV, os PM, os modificadores e as vantagens que usa
      en: Its sheet, PV, PM and modifiers, and the traits that it uses
  - - pt: As rolagens abertas dele
      en: Its open rolls
    - pt: Faces, totais e margens
      en: Faces, totals and margins
    - pt: As parcelas do total
      en: The terms of a total
  - - pt: As rolagens atrás do escudo
      en: Rolls behind the screen
    - pt: Quem rolou e para quê, se o golpe feriu, e o que eles mesmos perderam
      en: Who rolled and for what, whether a blow hurt, and what they themselves lost
    - pt: Faces, totais e margens, e os motivos das decisões sobre elas
      en: Faces, totals and margins, and the GM's reasons for rulings on them
  - - pt: A súmula
      en: The record
    - pt: A hora e o autor de cada registro, a narração, os ajustes, e que houve cada decisão
      en: Every commit's time and sender, narration, settings, and that each ruling was made
    - pt: Os comandos, e as sementes antes de reveladas
      en: Commands, and seeds before they are revealed
