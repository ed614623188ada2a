# Tables of both manuals. See README.md in this folder.

entry:
  - - pt: Campo
      en: Field
    - pt: O que é
      en: Meaning
  - - "`en`, `aliases`"
    - pt: O nome em inglês, e outras grafias
      en: Its name in English, and other spellings
  - - "`about`"
    - pt: "Uma linha sobre a mecânica: um texto, ou `{ pt, en }`"
      en: "A line of mechanics: one text, or `{ pt, en }`"
  - - "`support`"
    - pt: "`automated` (automático, o padrão); `assisted` (assistido): o custo é pago, a duração é contada, os passos são feitos, e o mestre vê o `about` para resolver o resto; ou `story` (só na história)"
      en: "`automated` (the default); `assisted`: the cost is paid, the duration kept and any steps done, and the GM is shown `about` to settle the rest; or `story`"
  - - "`doubtful`"
    - pt: Marca os números como duvidosos
      en: Marks its figures as uncertain
  - - "`tags`"
    - pt: Palavras pelas quais os filtros a encontram, como `veneno`. Um tipo de dano inventado pela mesa tem de estar nas `tags` de alguma entrada
      en: Words by which filters find it, such as `veneno`. A damage type of the table's own must be a tag of some entry
  - - "`example`"
    - pt: Um texto qualquer. Não é instalado
      en: Any text. It is not installed

holder:
  - - pt: Campo
      en: Field
    - pt: O que é
      en: Meaning
  - - "`grants`"
    - pt: As vantagens que vêm junto, escritas como numa ficha
      en: Traits that come with it, as a sheet would write them
  - - "`modifiers`, `foeModifiers`"
    - pt: Mudanças nas rolagens do dono, e nas de um inimigo contra ele
      en: Changes to the holder's rolls, and to a foe's rolls against the holder
  - - "`immune`"
    - pt: Um filtro das magias, vantagens e condições que não o afetam. O custo delas ainda é pago, e o ataque, rolado
      en: A filter of the spells, traits and conditions that do nothing to the holder. Their cost is still paid and their attack rolled
  - - "`cannotCast`, `cannotSpend`"
    - pt: Não conjura magias; não usa nada que custe PM
      en: No spells; nothing that costs PM
  - - "`triggers`"
    - pt: Passos aplicados ao dono em `turnStarts` (o turno começa), `hurt` (é ferido), `entersFight` (entra em combate) e `encounterEnds` (o encontro acaba), e a quem o golpe dele feriu, em `hurts`. Só `turnStarts` pode atacar, em combate e não em perseguição, e nenhum pode invocar
      en: Steps for `turnStarts`, `hurt`, `entersFight` and `encounterEnds`, done to the holder, and for `hurts`, done to whoever its blow damaged. Only `turnStarts` may attack, which it does in a fight and not in a chase, and none may summon

changes:
  - - "`change`"
    - pt: O que muda
      en: Meaning
  - - "`F+1`, `all-1`, `A=PM`, `A x2`, `A x0`"
    - pt: Uma característica, ou as cinco
      en: A characteristic, or all five
  - - "`FA+1`, `FD+PM`, `initiative-2`, `test+1`"
    - pt: Um total, ou o número-alvo de qualquer teste ou esquiva
      en: A total, or the target of any test or dodge
  - - "`pass`"
    - pt: O teste passa sem rolar
      en: The test succeeds with no die
  - - "`critical=5`, `type magia`"
    - pt: Os ataques do dono são críticos a partir dessa face; ganham esse tipo de dano
      en: The holder's attacks are critical from that face; they gain that damage type
  - - "`damage x0`, `cost x0.5`, `healing x-1`, `rest<=5`"
    - pt: O dano sofrido, os PM pagos, o que `heal` cura (um fator negativo fere) e o que o descanso devolve (PV e PM, a menos que `roll` seja `PV` ou `PM`). Todos aceitam `+`, `-`, `x` e `<=`, e arredondam para cima. Os fatores que aumentam um custo se somam, de modo que dois `x2` fazem ×3. Uma entrada faz a mesma mudança uma vez só, ainda que vários dos seus modificadores sirvam
      en: Damage taken, PM paid, what `heal` gives (a negative factor harms) and what a rest gives (both pools, unless `roll` is `PV` or `PM`). Each takes `+`, `-`, `x` and `<=`, and rounds up. Factors that raise a cost add, so two `x2` make ×3. An entry makes the same change once, however many of its modifiers match

used:
  - - pt: Campo
      en: Field
    - pt: O que é
      en: Meaning
  - - "`pm`"
    - pt: "`3`, `1-10`, `2+` ou `4-40 by 4` (de 4 em 4). Com `perTarget`, por alvo; com `perRound`, de novo a cada rodada"
      en: "`3`, `1-10`, `2+` or `4-40 by 4`. With `perTarget`, for each target; with `perRound`, again each round"
  - - "`targets`"
    - pt: "`foes` (inimigos), `foe` (um só), `allies` (aliados), `ally` (um só) ou `self` (quem usa). O padrão é inimigos, se ataca ou pede um teste, e aliados, se não. Sem alvo, o que é benéfico vai para quem usa"
      en: "`foes`, `foe`, `allies`, `ally` or `self`. By default foes if it attacks or calls for a test, and otherwise allies. With no target named, a friendly one is for its user"
  - - "`do`"
    - pt: Os passos, aplicados em ordem a cada alvo. Sem nenhum, só põe neles o `effect`
      en: Steps, done in order to each target. With none, it only puts its `effect` on them
  - - "`afterwards`"
    - pt: Passos aplicados uma vez a quem usa, seja qual for o resultado de `do`
      en: Steps done once, to its user, whatever came of `do`
  - - "`effect`"
    - pt: O que vale para o alvo enquanto durar. Numa vantagem que não se usa, o mestre o liga com `ativa`
      en: What holds for a target while it lasts. On a trait that is not used, the GM switches it with `enables`
  - - "`duration`"
    - pt: "`encounter` (o encontro, que é o padrão); `sustained` (sustentável), que também acaba quando quem usou a desativa ou cai, e cujos PM ele não recupera enquanto isso, a menos que seja paga por rodada; ou `lasting`, até que algo a encerre"
      en: "`encounter` (the default); `sustained`, which also ends when its user disables it or falls, who cannot regain its PM meanwhile unless it is paid by the round; or `lasting`, until something ends it"
  - - "`schools`, `needs`"
    - pt: "De uma magia: filtros das escolas que as vantagens do mago abrem, e do próprio mago. Sem `schools`, todo mago a conhece"
      en: "Of a spell: filters of the schools that the caster's traits open, and of the caster. With no `schools`, any caster knows it"

steps:
  - - pt: Passo
      en: Step
    - pt: O que faz
      en: Meaning
  - - "`attack: H+2d`"
    - pt: Um ataque. Se houver, é o primeiro passo, e os seguintes valem para quem ele atingir. Aceita `types` (tipos de dano), `count` (tantas FA, repartidas entre os alvos), `melee`, `harmless` (sem dano), `critical`, `helpless` (`true` ou um filtro), `dodgeGives` e `defence`, que são modificadores do alvo
      en: "First, if at all. The later steps are done to whoever it hits. It takes `types`, `count` (so many FA, shared among the targets), `melee`, `harmless`, `critical`, `helpless` (`true` or a filter), `dodgeGives`, and `defence`: modifiers of the target"
  - - "`test: R-1`"
    - pt: Os passos seguintes valem para quem falhar ou, com `ifPassed`, para quem passar. Um teste de R é de resistência, a menos que seja `plain`. Não há teste contra uma condição a que o alvo é imune
      en: The later steps are done to whoever fails it or, with `ifPassed`, passes it. A test of R is a resistance unless it is `plain`. None is made against a condition that the target is immune to
  - - pt: "`only: filtro`, `immuneIf: target.R > H`"
      en: "`only: filter`, `immuneIf: target.R > H`"
    - pt: Qualquer outro alvo é imune; um alvo assim é imune
      en: Any other target is immune; such a target is
  - - "`lose`, `gain`, `heal: 1d PV`"
    - pt: "Perde, ganha ou cura PV ou PM. Só `heal` passa por `healing`. Uma perda não é um golpe: não tem tipo de dano nem conta como `hurt`"
      en: "PV or PM. Only `heal` goes through `healing`. A loss is no blow: it has no type and is no `hurt`"
  - - pt: "`condition: nome`, `effect: true`"
      en: "`condition: name`, `effect: true`"
    - pt: Põe no alvo uma condição, ou o `effect` da entrada. `rounds` conta a partir da próxima ação dele
      en: Puts a condition, or the entry's `effect`, on the target. `rounds` counts from its next action
  - - pt: "`ends: filtro`"
      en: "`ends: filter`"
    - pt: Encerra os efeitos que o filtro encontrar
      en: Ends such effects
  - - pt: "`summon: nome`"
      en: "`summon: name`"
    - pt: Invoca `count` cópias de uma ficha de `sheets`, com `points` repartidos entre H, F e R. Elas são de quem invocou, entram no combate dele e somem quando a magia acaba, cujo efeito por isso não aceita `endsOn`. Se a magia acaba durante uma perseguição, a criatura que está nela fica, e o mestre a aposenta
      en: Adds `count` of one of the `sheets`, with `points` shared among H, F and R. They are their summoner's, join its fight, and go when the spell ends, so its effect takes no `endsOn`. One whose spell ends while it is in a chase stays, for the GM to retire

traits:
  - - pt: Campo
      en: Field
    - pt: O que é
      en: Meaning
  - - "`points`, `printed`, `apt`"
    - pt: "Para o conselho sobre o total da ficha: o custo, os bônus que as características escritas já incluem, e as vantagens que o dono compra por 1 ponto"
      en: "For the advice on a sheet's total: its cost, the bonuses that the printed characteristics already include, and the traits that its holder buys for 1 point"
  - - "`choices`"
    - pt: "Palavras que a ficha pode acrescentar, como em `Kemono (audição, faro)`, cada uma com as vantagens que concede. `fogo | fire` é uma escolha com duas grafias, e `todos`, na ficha, são todas. Se a ficha não escolhe nenhuma, a vantagem fica assistida, a menos que diga `support: automated`. Sem `points`, custa o que custam as vantagens escolhidas; uma escolha que não concede nada custa `points` de novo"
      en: "Words that a sheet may add, as in `Kemono (audição, faro)`, each with the traits that it grants. `fogo | fire` is one choice with two spellings, and `todos` on a sheet is all of them. A sheet that names none has the trait assisted, unless it says `support: automated`. With no `points`, it costs what the chosen traits do; a choice that grants nothing costs `points` again"
  - - "`cancels`"
    - pt: Vantagens que não fazem nada numa ficha que tem esta
      en: Traits that do nothing on a sheet that has this one
  - - "`opens`"
    - pt: As escolas, e as magias avulsas, que o dono pode conjurar
      en: The schools, and the single spells, that its holder may cast
  - - "`covers`"
    - pt: "De uma perícia: as especializações, cada uma com o seu nome em inglês"
      en: "Of a skill: its specialties, each with its name in English"
  - - "`attack`"
    - pt: É citada depois de `com`, custa `pm`, e dá ao ataque outra `fa`, `modifiers` ou até tantos golpes (`blows`)
      en: It is named after `with`, for `pm`, and gives the attack another `fa`, `modifiers`, or up to so many `blows`
  - - "`everybody`"
    - pt: Todo mundo a tem
      en: Everybody has it
  - - "`pe`, `takesNoAction`"
    - pt: Os PE que custa usá-la (de um item, o preço); usá-la não gasta a vez
      en: The PE that using it costs (of an item, its price); using it leaves the turn as it is

limits:
  - - pt: O quê
      en: What
    - pt: Até
      en: Up to
  - - pt: O texto de um pacote; as suas entradas
      en: A pack's text; its entries
    - "{packBytes}; {packEntries}"
  - - pt: Pacotes numa mesa
      en: Packs at a table
    - "{packs}"
  - - pt: Uma cadeia de vantagens que concedem outras
      en: A chain of traits that grant one another
    - pt: "{grants}, e sem ciclos"
      en: "{grants}, and no cycle"
  - - pt: Parcelas de uma fórmula; passos ou modificadores numa lista
      en: Terms of a formula; steps or modifiers in a list
    - "20"
  - - pt: Usos de apelidos (aliases) do YAML
      en: Uses of YAML aliases
    - pt: 100, contando os que estão dentro de outros
      en: 100, counting those inside others
