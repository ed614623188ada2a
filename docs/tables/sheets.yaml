# Tables of both manuals. See README.md in this folder.

options:
  - - pt: Para
      en: To
    - pt: Com `sumula sheet`
      en: With `sumula sheet`
    - pt: Numa linha `ficha`, `pdm` ou `altera`
      en: On a `ficha`, `pdm` or `altera` line
  - - pt: Ficar com uma ponta de cada faixa, como `H1-2` ou `10 a 20 PVs`
      en: Take one end of every range, such as `H1-2` or `10 a 20 PVs`
    - "`--range min`, `--range max`"
    - pt: "`pdm Capanga: F1-2 H1 R1-2 A0 PdF0; mínimo` ou `; máximo`, também depois do nome de um arquivo"
      en: "`pdm Capanga: F1-2 H1 R1-2 A0 PdF0; mínimo` or `; máximo` (`min`, `max`), also after a file's name"
  - - pt: Ler as fichas boas de um arquivo e listar as outras
      en: Read the sound sheets of a file, and list the others
    - "`--skip`"
    - pt: "`pdm de bestiário.txt; pular`"
      en: "`pdm de bestiário.txt; pular` (`skip`)"

forms:
  - - pt: Parte
      en: Part
    - pt: Como pode vir
      en: Forms
  - - pt: As cinco características, obrigatórias
      en: Characteristics, all five required
    - pt: "`F2`, `f 2`, `Força: 2`, `Força (2)`, `Strength 2`, `2 de Força`, em qualquer ordem; ou uma linha de rótulos sobre uma de números"
      en: "`F2`, `f 2`, `Força: 2`, `Força (2)`, `Strength 2`, `2 de Força`, in any order; a row of labels over a row of numbers"
  - - pt: Tipo de dano
      en: Damage type
    - "`F2 (corte)`, `PdF1 [fogo]`, `Tipo de dano: corte (F), fogo (PdF)`"
  - - pt: Nome
      en: Name
    - pt: "`Nome: Zefa`; o que vem antes das características, na mesma linha; um título acima delas; `um ganso (F0, …)` no meio de uma frase"
      en: "`Nome: Zefa`; what precedes the characteristics on their line; a title above them; `um ganso (F0, …)` in a sentence"
  - - pt: Escala
      en: Scale
    - pt: "`9N`, `9S`, `9Ki`, `9Ka` (Ningen, Sugoi, Kiodai, Kami); `Escala: Sugoi`. O total de pontos não é conferido"
      en: "`9N`, `9S`, `9Ki`, `9Ka` (Ningen, Sugoi, Kiodai, Kami); `Escala: Sugoi`. The points total is not checked"
  - - pt: PV e PM
      en: PV and PM
    - pt: "`20 PVs`, `PV 20`, `Pontos de Vida: 1.200`, `PV/PM 20/15`, `HP`, `MP`, `PH`. Se faltarem, saem da R e das vantagens"
      en: "`20 PVs`, `PV 20`, `Pontos de Vida: 1.200`, `PV/PM 20/15`, `HP`, `MP`, `PH`. If absent, they follow from R and the traits"
  - - pt: Vantagens
      en: Traits
    - pt: Depois das características, ou sob `Vantagens`, `Desvantagens`, `Perícias`, `Kits` ou `Raça`. Separadas por vírgula, ponto e vírgula, `e`, linhas ou marcadores
      en: After the characteristics, or under `Vantagens`, `Desvantagens`, `Perícias`, `Kits`, `Raça` or their English names. Separated by commas, semicolons, `e`, lines or bullets
  - - pt: Magias
      en: Spells
    - pt: "Uma lista sob `Magias`. Ela não limita o mago: a página as oferece primeiro, e o jogador pode usar a magia de um [pacote](pacotes.md) secreto que esteja na sua lista"
      en: "A list under `Magias` or `Spells`. It limits no caster: the page offers these first, and players may use a private [pack](packs.md)'s spell that their sheet lists"

foundry:
  - - pt: Na ficha
      en: Sheet
    - pt: No ator
      en: From the actor
  - - pt: Características
      en: Characteristics
    - pt: "`system.abilities.*.value`, mais `bonus`, mais o que os efeitos ativos somam ou tiram (`changes`, ou `system.changes` desde a versão 14)"
      en: "`system.abilities.*.value`, plus `bonus`, plus what enabled effects add or subtract (`changes`, or `system.changes` since version 14)"
  - - pt: PV e PM
      en: PV and PM
    - pt: 5 × `resistencia.value` (1, se for 0), mais o bônus de `vida` ou `magia`. Como naquele sistema, um bônus de R não soma nada. O `max` gravado pode estar velho e não é usado
      en: 5 × `resistencia.value` (1 at 0) plus the bonus of `vida` or `magia`. As in that system, a bonus to R adds nothing. The stored `max` may be stale and is not used
  - - pt: Tipos de dano
      en: Damage types
    - "`system.attributes.tipoDeDano`"
  - - pt: Vantagens
      en: Traits
    - pt: "`items`, menos o equipamento e as magias, que são listadas à parte. Os `damageModifiers` viram `Armadura Extra (Fogo)` e afins"
      en: "`items`, except equipment, and spells, which are listed apart. Their `damageModifiers` become `Armadura Extra (Fogo)` and the like"

warnings:
  - - pt: O que veio
      en: Input
    - pt: O que acontece
      en: Result
  - - pt: Prosa, equipamento, `Dinheiro 30`, `Pontos de Herói 20`, número de página, coluna desconhecida
      en: Prose, equipment, `Dinheiro 30`, `Pontos de Herói 20`, a page number, an unknown column
    - pt: Fica de fora, com um aviso que cita o trecho (dez por ficha; depois, só a contagem). Numa linha `ficha`, tudo o que segue as características é vantagem
      en: Left out, with a warning that quotes it (ten a sheet, then a count). On a typed `ficha` line, all that follows the characteristics is a trait
  - - pt: "Um nome quase certo: `tiro carregavl`"
      en: "A near miss: `tiro carregavl`"
    - pt: Fica como texto, e o aviso sugere a vantagem
      en: Kept as text, with a warning that names the likely trait
  - - pt: "Uma quebra de linha que pode ou não separar duas vantagens: `Lanceira` sobre `Arcana`"
      en: "A line break that may or may not part two traits: `Lanceira` over `Arcana`"
    - pt: Um aviso diz como foi lida, se uma vantagem automática depender disso
      en: A warning says how it was read, if an automated trait depends on it
  - - pt: "`Vida Extra` ou `Pontos de Vida Extras (+20)`, numa ficha sem PV"
      en: "`Vida Extra`, `Pontos de Vida Extras (+20)`, on a sheet that gives no PV"
    - pt: Um aviso para conferir os PV
      en: A warning to check the PV
  - - pt: "Uma faixa: `H2-3`"
      en: "A range: `H2-3`"
    - pt: Recusada, se você não escolher uma ponta
      en: Refused, unless an end is chosen
  - - "`H2/5`, `R2+2`, `F2(4)`, `H2 (+1 VU)`, `F1,5`, `PV 10/15`"
    - pt: "Recusados: escreva o único valor que vale"
      en: "Refused: write the one value that holds"
  - - pt: "Letra no lugar de algarismo, num texto escaneado: `Fl`, `HO`, `1O PVs`"
      en: "A scan's letter for a digit: `Fl`, `HO`, `1O PVs`"
    - pt: Recusada, com a leitura provável
      en: Refused, with the likely reading
  - - pt: Um total de `84K`
      en: A total of `84K`
    - pt: "Recusado: escreva `84Ki` ou `84Ka`"
      en: "Refused: write `84Ki` or `84Ka`"
  - - pt: Uma característica que falta, ou que tem dois valores
      en: A missing characteristic, or two values for one
    - pt: Recusada, dizendo qual
      en: Refused, by name
  - - pt: Uma ficha de 3DeT Victory, em texto, CSV ou JSON
      en: A 3DeT Victory sheet, as text, CSV or JSON
    - pt: "Recusada: as características são outras"
      en: "Refused: it has other characteristics"
  - - pt: Mais de {participants} vantagens, ou algo além dos [limites](notacao.md#limites)
      en: More than {participants} traits, or anything past the [limits](notation.md#limits)
    - pt: Recusado, dizendo qual é o limite
      en: Refused, naming the limit
