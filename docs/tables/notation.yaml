# Tables of both manuals. See README.md in this folder.

characters:
  - - pt: Linha
      en: Portuguese
    - en: English
    - pt: O que faz
      en: Meaning
  - - "`regras esquiva, morte`"
    - en: "`rules dodge, death`"
    - pt: "[Regras opcionais](vantagens.md#regras-opcionais), antes do primeiro encontro. Várias linhas se somam"
      en: "[Optional rules](traits.md#optional-rules), before the first encounter. Several lines add up"
  - - "`sem regras morte`"
    - en: "`no rules death`"
    - pt: Retira uma, também antes do primeiro encontro
      en: Takes one back, also before the first encounter
  - - "`ficha Lia: F2 H3 R2 A1 PdF0; Aceleração`"
    - en: "`sheet Lia: F2 H3 R2 A1 PdF0; Acceleration`"
    - pt: Um personagem de jogador. Veja os [formatos de ficha](fichas.md)
      en: A player's character. [Sheets](sheets.md) has the forms that are read
  - - "`pdm 3x Rato: F0 H1 R1 A0 PdF0`"
    - en: "`npc 3x Rato: F0 H1 R1 A0 PdF0`"
    - pt: "Personagens do mestre: Rato 1 a 3. A próxima cópia seria o Rato 4"
      en: "The GM's: Rato 1 to 3. The next copy would be Rato 4"
  - - "`pdm de bichos.csv`"
    - en: "`npc from bichos.csv`"
    - pt: Todas as fichas de um arquivo, procurado na pasta do roteiro. Só no terminal
      en: Every sheet in a file, found beside the script. Only at the command line
  - - "`altera Lia: F3 H3 R3 A1 PdF0`"
    - en: "`change Lia: F3 H3 R3 A1 PdF0`"
    - pt: Uma ficha nova daqui em diante. A história diz que vantagens saíram
      en: A new sheet from now on. The story says which traits it drops
  - - "`ajusta Lia: F3 H+1; 20 PV; +Fúria, -Aceleração`"
    - en: "`adjust Lia: F3 H+1; 20 PV; +Fury, -Acceleration`"
    - pt: Muda só o que foi citado. Também aceita `F3 (corte)` e `escala sugoi`
      en: Changes what it names and keeps the rest. It also takes `F3 (corte)` and `escala sugoi`
  - - "`renomeia Rato 1 para Ratão`"
    - en: "`rename Rato 1 to Ratão`"
    - pt: Troca o nome
      en: Another name
  - - "`entrega Troll aos jogadores`, `entrega Lia ao mestre`"
    - en: "`hand Troll to the players`, `hand Lia to the GM`"
    - pt: Daí em diante, os jogadores veem tudo de um personagem de jogador
      en: Players see all of a player's character from then on
  - - "`vincula Moto a Lia`, `desvincula Moto`"
    - en: "`link Moto to Lia`, `unlink Moto`"
    - pt: "Um aliado: quem joga com Lia joga com ele também"
      en: "An ally: whoever plays Lia plays it too"
  - - "`vincula Troll a Lia como forma`, `Lia vira Troll`, `Lia vira Lia`"
    - en: "`link Troll to Lia as a form`, `Lia becomes Troll`, `Lia becomes Lia`"
    - pt: Outra forma. Ela assume a ficha sem gastar ação; os PV e PM podem baixar até o novo máximo, mas nunca sobem
      en: Another form. She takes its sheet, with no action; her PV and PM may fall to its maximum, and never rise
  - - "`pacote alpha`, `pacote de casa.yaml`"
    - en: "`pack alpha`, `pack from casa.yaml`"
    - pt: Instala um [pacote](pacotes.md), entre encontros. Depois, `pdm Jacaré` põe na mesa uma ficha dele
      en: Installs a [pack](packs.md), between encounters. `pdm Jacaré` then adds one of its sheets
  - - "`aposenta Rato 1`"
    - en: "`retire Rato 1`"
    - pt: Sai das listas e continua na súmula
      en: Leaves the lists and stays in the log
  - - "`sessão A ponte`"
    - en: "`session A ponte`"
    - pt: Abre uma sessão de jogo
      en: Starts a game session
  - - "`dados físicos`, `dados digitais`"
    - en: "`physical dice`, `digital dice`"
    - pt: "Quem rola: só a mesa, ou o programa"
      en: "Who rolls: the table alone, or the program"
  - - "`escudo`, `sem escudo`"
    - en: "`screen`, `no screen`"
    - pt: Esconde as rolagens do mestre, ou as mostra (o padrão)
      en: Hides the GM's rolls, or shows them (the default)
  - - "`> Chove.`"
    - en: "`> Chove.`"
    - pt: Narração. Os jogadores a veem
      en: Narration. Players see it

encounters:
  - - pt: Linha
      en: Portuguese
    - en: English
    - pt: O que faz
      en: Meaning
  - - "`combate Lia, Bento contra Troll`"
    - en: "`fight Lia, Bento vs Troll`"
    - pt: Com quantos lados você quiser
      en: Any number of sides
  - - "`combate Lia contra Troll; surpresa Troll`"
    - en: "`fight Lia vs Troll; surprise Troll`"
    - pt: Fica indefeso contra o primeiro golpe que receber na rodada 1, e age normalmente
      en: Helpless against the first blow at it in round 1. It acts as usual
  - - "`iniciativa`, `iniciativa Lia[4] Troll`"
    - en: "`initiative`, `initiative Lia[4] Troll`"
    - pt: De todos os que ainda não rolaram, ou só dos citados
      en: All who have not rolled, or those named
  - - "`Lia ataca Troll`, `Lia atira em Troll`, `Lia passa`"
    - en: "`Lia attacks Troll`, `Lia shoots Troll`, `Lia passes`"
    - pt: Ataca com F, ataca com PdF, ou não faz nada
      en: With F, with PdF, or nothing
  - - "`Lia espera`, `Lia foge`"
    - en: "`Lia waits`, `Lia flees`"
    - pt: Veja [esperar e fugir](regras.md#esperar-e-fugir)
      en: See [turns](rules.md#waiting-and-fleeing)
  - - "`Bento entra com Lia`, `Bento sai`"
    - en: "`Bento joins Lia`, `Bento leaves`"
    - pt: Num combate, ou quando há mais de duas equipes
      en: In a fight, or among more than two teams
  - - "`perseguição Troll atrás de Lia em Moto, Bento`"
    - en: "`chase Troll after Lia in Moto, Bento`"
    - pt: O primeiro de cada lado é quem corre, e pode ter um veículo
      en: The first of each side runs, and may have a vehicle
  - - "`perseguição Troll atrás de Lia; a pé; terreno fechado`"
    - en: "`chase Troll after Lia; on foot; terrain closed`"
    - pt: Ou `dirigindo`, `pilotando`; `aberto`, `estreito`
      en: Or dirigindo, pilotando (driving, piloting); aberto, estreito (open, tight)
  - - "`perseguição Troll atrás de Lia; distância 9; fuga em 40; ataques FA-2`"
    - en: "`chase Troll after Lia; gap 9; escape at 40; attacks FA-2`"
    - pt: A distância inicial, a de fuga e um redutor nos ataques
      en: The gap, the escape distance and a penalty on attacks
  - - "`perseguição Troll | Rato* atrás de Lia em Moto | Bento`"
    - en: "`chase Troll | Rato* after Lia in Moto | Bento`"
    - pt: "[Várias equipes](regras.md#várias-equipes). Um bando sozinho vira uma equipe por membro"
      en: "[Many teams](rules.md#many-teams). A group alone is a team for each member"
  - - "`corrida Lia em Moto | Bento | Troll; chegada em 40`"
    - en: "`race Lia in Moto | Bento | Troll; finish at 40`"
    - pt: Uma [corrida](regras.md#a-corrida). Também aceita a locomoção, o terreno e `ataques`
      en: A [race](rules.md#the-race). It also takes the travel, the terrain and `ataques`
  - - "`Troll corre contra Bento`, `Rato* manobra Arrancada contra Lia`"
    - en: "`Troll runs against Bento`, `Rato* tries Burst against Lia`"
    - pt: Escolhe o rival; sem isso, é o mais próximo
      en: Names the rival, who is otherwise the nearest
  - - "`Lia corre`, `Lia manobra Ziguezague`"
    - en: "`Lia runs`, `Lia tries Zigzag`"
    - pt: Veja as [manobras](regras.md#manobras)
      en: See the [manoeuvres](rules.md#manoeuvres)
  - - "`Troll manobra Pastorear; sem mudar terreno`"
    - en: "`Troll tries Herd; keep terrain`"
    - pt: Abre mão da mudança de terreno
      en: Declines the change of terrain
  - - "`obstáculo Lia`, `obstáculo Lia difícil`"
    - en: "`obstacle Lia`, `obstacle Lia hard`"
    - pt: Põe um [obstáculo](regras.md#obstáculos-e-colisões) no caminho
      en: Puts an [obstacle](rules.md#obstacles-and-collisions) in the way
  - - "`fim`"
    - en: "`end`"
    - pt: Encerra o encontro sem vencedor
      en: Ends the encounter with no winner

powers:
  - - pt: Linha
      en: Portuguese
    - en: English
    - pt: O que faz
      en: Meaning
  - - "`Lia ataca Troll com Ataque Especial II`"
    - en: "`Lia attacks Troll with Special Attack II`"
    - pt: O nível é opcional, e pode ser menor que o da ficha. `Ataque Especial (2º)` é o segundo da ficha
      en: The level is optional, and may be below the sheet's. `Ataque Especial (2º)` is the sheet's second
  - - "`Lia ataca Troll, Troll, Rato 1 com Ataque Múltiplo`"
    - en: "`Lia attacks Troll, Troll, Rato 1 with Multiple Attack`"
    - pt: Um golpe para cada nome
      en: One blow for each name
  - - "`Lia ataca Troll com Paralisia 3 PM`"
    - en: "`Lia attacks Troll with Paralysis 3 PM`"
    - pt: Uma vantagem cujo custo se escolhe
      en: A trait whose cost is chosen
  - - "`Lia ataca Troll; tipo fogo`"
    - en: "`Lia attacks Troll; type fire`"
    - pt: Outro tipo de dano
      en: Another damage type
  - - "`Troll ataca Lia; esquiva`"
    - en: "`Troll attacks Lia; dodge`"
    - pt: A reação de quem defende, em todo golpe que a permita
      en: The defender's reaction, at every blow that allows it
  - - "`Troll atira em Lia, Bento com Tiro Múltiplo; Lia Deflexão; esquiva 2`"
    - en: "`Troll shoots Lia, Bento with Multiple Shot; Lia Deflection; dodge 2`"
    - pt: Só para um defensor, ou só para um golpe
      en: For one defender, or for one blow
  - - "`Lia usa Tiro Carregável`, `Lia usa Poder Oculto F`"
    - en: "`Lia uses Charged Shot`, `Lia uses Hidden Power F`"
    - pt: Uma vantagem que gasta a ação
      en: A trait that takes the action
  - - "`Lia concentra PdF`"
    - en: "`Lia focuses PdF`"
    - pt: Ataque concentrado, com a regra `concentrado`
      en: A focused attack, under the rule `focus`
  - - "`Lia ativa Arena`, `Lia desativa Arena`"
    - en: "`Lia enables Arena`, `Lia disables Arena`"
    - pt: Não gasta ação. Também encerra uma magia sustentada
      en: Takes no action. It also ends a spell that is kept up
  - - "`Lia ativa Parceiro com Bento`"
    - en: "`Lia enables Partner with Bento`"
    - pt: O jogador pede a dupla ativando Pedido de Parceiro
      en: A player asks for it by enabling Pedido de Parceiro
  - - "`Bento conjura Bola de Fogo 4 PM em Troll, Rato 1`"
    - en: "`Bento casts Fireball 4 PM at Troll, Rato 1`"
    - pt: Sem PM, usa o mínimo; sem alvo, vale para quem conjura
      en: With no PM, the least; with no target, the caster
  - - "`Bento conjura Ataque Mágico em Troll 3 PM, Rato 1 1 PM`"
    - en: "`Bento casts Magic Attack at Troll 3 PM, Rato 1 1 PM`"
    - pt: PM repartidos de forma desigual
      en: Uneven shares
  - - "`Bento conjura Aumento de Dano PdF 2 PM em Lia`"
    - en: "`Bento casts Damage Boost PdF 2 PM at Lia`"
    - pt: Escolhe o que a magia aumenta
      en: Chooses what the spell raises
  - - "`magia Raio: 3 PM; FA H+2d; elétrico`"
    - en: "`spell Raio: 3 PM; FA H+2d; electric`"
    - pt: Cria uma magia da mesa, que depois se conjura pelo nome
      en: A spell of the table's own, then cast by name
  - - "`golpe Rede: 1 PM; resiste R-1 ou indefeso por 2 rodadas`"
    - en: "`move Rede: 1 PM; resist R-1 or helpless for 2 rounds`"
    - pt: Cria um golpe da mesa
      en: An attack of the table's own
  - - "`Lia usa Rede em Troll`"
    - en: "`Lia uses Rede at Troll`"
    - pt: Usa esse golpe
      en: Uses that attack

overrides:
  - - pt: Linha
      en: Portuguese
    - en: English
    - pt: O que faz
      en: Meaning
  - - "`Lia ataca Troll; F+1, FD-1`"
    - en: "`Lia attacks Troll; F+1, FD-1`"
    - pt: F, PdF, H e FA são de quem age; A, R e FD, de quem defende
      en: F, PdF, H and FA are the actor's; A, R and FD are the defender's
  - - "`Troll ataca Lia; FA=F+1d`"
    - en: "`Troll attacks Lia; FA=F+1d`"
    - pt: Outra fórmula. Se ela tem um só dado, o 6 ainda dobra a F ou o PdF
      en: Another formula. With a single die, a 6 still doubles F or PdF
  - - "`Lia ataca Troll; dano 3`"
    - en: "`Lia attacks Troll; damage 3`"
    - pt: Os dados são rolados, mas cada alvo perde exatamente isso, mesmo que se esquive
      en: The rolls are made, and each target loses exactly this, even if it dodges
  - - "`Troll ataca Lia; extra`"
    - en: "`Troll attacks Lia; extra`"
    - pt: Fora da vez, e sem gastar o turno. Quem for derrubado cai na hora
      en: Out of turn, and uses up no turn. Whoever it fells is down at once
  - - "`Bento lança Bola de Fogo em Troll; sem custo`"
    - en: "`Bento casts Fireball at Troll; free`"
    - pt: Não paga nada agora. A manutenção das rodadas seguintes continua sendo paga
      en: Nothing is paid. The upkeep of later rounds still is

rolls:
  - - pt: Linha
      en: Portuguese
    - en: English
    - pt: O que faz
      en: Meaning
  - - "`rola 2d+2`, `rola 5+2d-1d`, `Lia rola 1d+H`"
    - en: "`roll 2d+2`, `roll 5+2d-1d`, `Lia rolls 1d+H`"
    - pt: Qualquer soma de dados de seis faces, números e características de quem rola. É uma rolagem só, com as faces na ordem em que foram escritas
      en: Any sum of six-sided dice, numbers and the roller's characteristics. It is one roll, with its faces in the order written
  - - "`rola 3x 1d+4`"
    - en: "`roll 3x 1d+4`"
    - pt: Três rolagens. `3#1d+4` dá no mesmo
      en: Three rolls. `3#1d+4` is the same
  - - '`rola 2d teste[3 4]: queda`, `rola 2d "queda"`'
    - en: '`roll 2d test[3 4]: queda`, `roll 2d "queda"`'
    - pt: Com um rótulo. Depois de `corrige @12`, os dois-pontos abrem o motivo, então use as aspas
      en: With a label. After `corrige @12`, where a colon opens the reason, use the quotes
  - - "`Lia testa H-1`, `Lia testa Acrobacia difícil`"
    - en: "`Lia tests H-1`, `Lia tests Acrobacia hard`"
    - pt: Qualquer perícia escrita na ficha conta como treinada
      en: Any skill that a sheet lists counts as trained
  - - "`Lia testa R contra magia`"
    - en: "`Lia tests R against magia`"
    - pt: Com um rótulo, que pode acionar o bônus de uma vantagem
      en: With a label, which a trait's bonus may match

adjustments:
  - - pt: Linha
      en: Portuguese
    - en: English
    - pt: O que faz
      en: Meaning
  - - "`Lia recebe F+2, FD-1 por 2 rodadas`, `Lia remove F+2`"
    - en: "`Lia gets F+2, FD-1 for 2 rounds`, `Lia removes F+2`"
    - pt: Modificadores. Como as condições, duram o encontro se você não der um prazo. `turnos` é o mesmo que `rodadas`
      en: Modifiers. Like conditions, with no duration they last for the encounter. `turnos` means `rodadas`
  - - "`Lia recebe H+2 até o próximo turno`, `Troll fica cego até o próximo turno de Lia`"
    - en: "`Lia gets H+2 until next turn`, `Troll is blinded until next turn of Lia`"
    - pt: Acaba quando esse turno começa. Se o dono do turno caiu ou saiu, acaba com a rodada
      en: Ends as that turn starts. If its owner is down or gone, it ends with the round
  - - "`Lia perde 3 PV`, `Lia recupera 1d+2 PM`"
    - en: "`Lia loses 3 PV`, `Lia regains 1d+2 PM`"
    - pt: O rótulo dos dados é `dano`
      en: Dice are labelled `dano`
  - - "`Lia gasta 2 PM`"
    - en: "`Lia spends 2 PM`"
    - pt: Como `perde`, mas com um valor fixo, e é recusado se ela tiver menos
      en: As `perde`, of a fixed amount, and refused if she has less
  - - "`Lia ganha 5 PV temporários`"
    - en: "`Lia gains 5 temporary PV`"
    - pt: São perdidos primeiro e não contam nos PV dela. Vale o maior valor, e um descanso acaba com eles
      en: Lost first, and not counted in her PV. The higher amount stands, and a rest ends them
  - - "`Lia ganha 3 PE`, `Lia gasta 2 PE`"
    - en: "`Lia gains 3 PE`, `Lia spends 2 PE`"
    - pt: Pontos de Experiência. O jogador pode gastar os seus
      en: Experience points. A player may spend their own
  - - "`Lia ganha 2x Cura Menor`, `Lia usa Cura Menor em Bento`, `Lia perde 1x Cura Menor`"
    - en: "`Lia gains 2x Cura Menor`, `Lia uses Cura Menor at Bento`, `Lia loses 1x Cura Menor`"
    - pt: Os itens de um pacote
      en: A pack's items
  - - "`Lia fica indefeso por 1 rodada`, `Lia remove indefeso`"
    - en: "`Lia is helpless for 1 round`, `Lia removes helpless`"
    - pt: Ou `paralisado`, `dormindo`, `cego`, `surpreso`
      en: Or paralisado, dormindo, cego, surpreso (paralysed, asleep, blinded, surprised)
  - - "`condição Veneno: F-1, H-1; perde 1 PV por rodada`"
    - en: "`condition Veneno: F-1, H-1; loses 1 PV a round`"
    - pt: Cria uma condição da mesa, que depois se impõe pelo nome. Pode ter modificadores, uma perda ou cura no começo de cada turno de quem a tem, `indefeso` e `sem ação`. Defini-la de novo muda a condição de quem já a tem
      en: The table's own, then set by name. It may have modifiers, a loss or gain as each of its holder's turns starts, `indefeso` and `sem ação` (`helpless`, `no action`). Defining it again changes it for those who have it
  - - '`Lia fica "Com medo"`'
    - en: '`Lia is "Com medo"`'
    - pt: Um nome entre aspas que ninguém definiu é só um rótulo, sem efeito
      en: A quoted name that nothing defines is a label, with no effect
  - - "`descanso 8 horas`, `descanso 2 horas: Lia, Bento`"
    - en: "`rest 8 hours`, `rest 2 hours: Lia, Bento`"
    - pt: Para todos, ou só para os citados
      en: Everybody, or those named

groups:
  - - pt: Linha
      en: Portuguese
    - en: English
    - pt: O que faz
      en: Meaning
  - - "`Lia, Bento perdem 3 PV`"
    - en: "`Lia, Bento lose 3 PV`"
    - pt: Uma só ação para a lista toda, com o verbo no singular ou no plural. É recusada se não servir para um deles
      en: One action for all of a list, with the verb in either number. It is refused if it cannot apply to one of them
  - - "`Rato* ataca Lia`"
    - en: "`Rato* attacks Lia`"
    - pt: "Um bando: todos cujo nome começa assim e para quem a linha vale agora, na ordem em que entraram na mesa"
      en: "A group: everybody whose name starts so and for whom the line would be accepted now, in the order in which they were added"
  - - "`combate Lia contra Rato*`, `aposenta Rato*`"
    - en: "`fight Lia vs Rato*`, `retire Rato*`"
    - pt: Um bando cabe em qualquer lista. Entre alvos e lados, os caídos ficam de fora
      en: A group may stand in any list. Among targets and sides, the fallen are left out
  - - "`iniciativa Lia[4] Rato*[3]`"
    - en: "`initiative Lia[4] Rato*[3]`"
    - pt: Uma rolagem só, cujo dado vale para o bando inteiro
      en: One roll, whose die counts for the whole group

dice:
  - - pt: Linha
      en: Portuguese
    - en: English
    - pt: O que faz
      en: Meaning
  - - "`Lia ataca Troll fa[5] fd[3]`"
    - en: "`Lia attacks Troll fa[5] fd[3]`"
    - pt: Os dados da FA e da FD
      en: The dice of the FA and the FD
  - - "`Troll ataca Lia fa[5] esquiva[2]`"
    - en: "`Troll attacks Lia fa[5] dodge[2]`"
    - pt: O dado da esquiva já declara a esquiva
      en: A dodge die implies the dodge
  - - "`obstáculo Lia teste[6] distância[3 4] dano[2 2] fd[1]`"
    - en: "`obstacle Lia test[6] gap[3 4] damage[2 2] fd[1]`"
    - pt: Duas faces no mesmo colchete são uma rolagem só
      en: Two faces in one bracket are one roll
  - - "`Lia perde 9 PV morte[4] morte[3 3]`"
    - en: "`Lia loses 9 PV death[4] death[3 3]`"
    - pt: Dados de mesmo rótulo são usados na ordem em que as regras os pedem
      en: Dice with the same label are taken as the rules come to them
  - - "`Troll ataca Lia; pendente fa[5]`"
    - en: "`Troll attacks Lia; pending fa[5]`"
    - pt: Usa os dados informados e deixa a próxima rolagem pendente
      en: Uses the dice given and leaves the next roll due
  - - "`continua`, `continua; esquiva`"
    - en: "`continue`, `continue; dodge`"
    - pt: Faz a rolagem pendente e o resto da ação
      en: Makes the roll that is due, and the rest of its action

rulings:
  - - pt: Linha
      en: Portuguese
    - en: English
    - pt: O que faz
      en: Meaning
  - - "`contesta #7: o dado caiu`"
    - en: "`dispute #7: o dado caiu`"
    - pt: Fica anotado, e o jogo segue
      en: Goes on record; play goes on
  - - "`mantém #7`"
    - en: "`uphold #7`"
    - pt: "Encerra a contestação: a rolagem vale"
      en: Closes the dispute; the roll stands
  - - "`corrige #7 [3]`"
    - en: "`correct #7 [3]`"
    - pt: O dado, na verdade, deu 3
      en: The die really showed 3
  - - "`corrige #7 [6] teste[3]`"
    - en: "`correct #7 [6] test[3]`"
    - pt: Já com um dado que a correção torna necessário
      en: With a die that the correction makes necessary
  - - "`rerrola #7`"
    - en: "`reroll #7`"
    - pt: Rola outras faces no lugar
      en: Draws new faces for it
  - - "`corrige @12 Lia ataca Rato 2`"
    - en: "`correct @12 Lia attacks Rato 2`"
    - pt: A linha estava errada. Os dados dela ficam onde ainda couberem. Os da linha nova os substituem, ou só completam os que faltam, se a substituição deixasse um dado físico faltando. As reações têm de ser escritas de novo
      en: The line was mistyped. Its dice stay where they still fit. Dice on the new line replace them, or fill the gaps if replacing would leave a physical die missing. Reactions must be typed again
  - - "`anula #7`, `anula @12`, `desfaz`"
    - en: "`void #7`, `void @12`, `undo`"
    - pt: Risca uma ação, ou a última que vale. Se nada que ainda valha foi jogado depois de um `descarta`, `desfaz` traz de volta o que ele descartou
      en: Strikes out an action, or the last that stands. If nothing that still counts was played after a `descarta`, `desfaz` restores what that dropped instead
  - - "`restaura @12`"
    - en: "`restore @12`"
    - pt: Devolve a ação ao seu lugar, com os seus dados
      en: Puts it back in its place, with its dice
  - - "`restaura @12 tudo`"
    - en: "`restore @12 all`"
    - pt: Também as que foram descartadas com ela
      en: Also those that were dropped with it
  - - "`retoma`"
    - en: "`resume`"
    - pt: Tenta de novo as ações retidas e, se a primeira ainda for recusada, diz por quê
      en: Tries the held actions again, and says why if the first is still refused
  - - "`descarta`, `descarta 3`, `descarta tudo`"
    - en: "`drop`, `drop 3`, `drop all`"
    - pt: Risca a primeira ação retida, as três primeiras ou todas, e tenta as outras
      en: Strikes out the first held action, the first three or all, and tries the rest again
  - - "`desfaz; refazer`, `desfaz; sem refazer`"
    - en: "`undo; replay`, `undo; record only`"
    - pt: Mexe numa sessão passada, ou fica só em registro
      en: Reaches into a past session, or only goes on record
  - - "`revela`, `revela escudo`"
    - en: "`reveal`, `reveal screen`"
    - pt: Publica a [semente](conferir.md#sementes) dos dados abertos, ou a dos secretos
      en: Publishes the open dice's [seed](log.md#the-programs-dice), or the secret dice's

limits:
  - - pt: O quê
      en: What
    - pt: Até
      en: Up to
  - - pt: Uma característica
      en: A characteristic
    - "{characteristic}"
  - - pt: PV e PM
      en: PV and PM
    - "{pool}"
  - - pt: Caracteres de um nome; de uma linha
      en: Characters in a name; in a line
    - "{name}; {line}"
  - - pt: Participantes de um encontro, ou cópias de uma vez
      en: Size of an encounter, or of a batch of copies
    - "{participants}"
  - - pt: Dados numa ação, mesmo na de um bando
      en: Dice in an action, also in that of a group
    - "{dice}"
  - - pt: Parcelas de uma soma; modificadores numa linha
      en: Terms of a sum; modifiers on a line
    - "{terms}"
  - - pt: Um roteiro ou um arquivo de fichas
      en: A script or a file of sheets
    - "{fileBytes}"
  - - pt: Contestações de um jogador à espera de decisão; caracteres do motivo
      en: A player's disputes that await a ruling; characters in the reason of one
    - "{disputes}; {reason}"
