# Tables of both manuals. See README.md in this folder.

skills:
  - - ""
    - pt: Fácil
      en: Fácil (easy)
    - Normal
    - pt: Difícil
      en: Difícil (hard)
  - - pt: Com a perícia
      en: Trained
    - pt: passa sem rolar
      en: succeeds, no die
    - H+1
    - H−2
  - - pt: Sem a perícia
      en: Untrained
    - H−1
    - H−3
    - pt: falha sem rolar
      en: fails, no die

manoeuvres:
  - - pt: Manobra
      en: Manoeuvre
    - pt: Detalhe
      en: Detail
  - - Abalroar
    - pt: Um golpe de FA = H + (F+2) + 1d (`fa`), crítico com 5 ou 6, contra uma FD normal (`fd`). **Regra nossa:** o F+2; não custa PM, não permite reação e não sofre o redutor da perseguição; num veículo, o corredor usa a F e a A dele, e o dano vai para o veículo do fugitivo.
      en: One blow, FA = H + (F+2) + 1d (`fa`), critical on 5 or 6, against a normal FD (`fd`). **Ruling:** the F+2; it costs no PM, allows no reaction and takes no chase penalty; a runner in a vehicle uses its F and A, and the damage goes to the target's vehicle.
  - - Arrancada
    - pt: O −1 cai na próxima `fa` do corredor numa disputa, mesmo que ele só corra (**regra nossa**).
      en: The −1 falls on the runner's next `fa` in a contest, plain running included (**ruling**).
  - - Atropelar
    - pt: "**Regra nossa:** a batida dispensa o teste de colisão. Havendo veículo, o dano inteiro vai para ele e também para todos os que estão de pé nele; sem veículo, só para o corredor. As pessoas podem se esquivar de metade."
      en: "**Ruling:** the hit needs no crash check. With a vehicle, the whole damage goes to it and also to everybody standing in it; without one, to the runner only. People may dodge for half."
  - - Emparelhar, Pastorear
    - pt: "**Regra nossa:** a distância cai 1, seja qual for a margem."
      en: "**Ruling:** the gap closes by 1 whatever the margin."
  - - Encurralar
    - pt: Falhar no teste de H (`teste`) custa 1d PV (`dano`). Testa primeiro o corredor que persegue, e depois todos os fugitivos de pé (**regra nossa**).
      en: A failed H test (`teste`) costs 1d PV (`dano`). The pursuers' runner tests first, followed by all the targets who are standing (**ruling**).
  - - Fechada
    - pt: "**Regra nossa:** a distância publicada, 2, é lida como 2 ou menos. O fugitivo faz um teste difícil de perícia (`teste`). Se falhar, uma só rolagem de 2d+2 (`dano`) sai dos PV dos dois corredores, ou dos seus veículos, sem FD. O fugitivo e depois o perseguidor podem se esquivar de metade."
      en: "**Ruling:** the printed gap, 2, is read as 2 or less. The target makes a hard skill test (`teste`). If it fails, one roll of 2d+2 (`dano`) comes off the PV of both runners, or of their vehicles, and there is no FD. The target and then the pursuer may dodge for half."
  - - Pastorear
    - pt: "**Regra nossa:** o teste do fugitivo sofre −1 por ponto de margem acima de 3. O crítico aperta o terreno em um grau até o fim da rodada e dá mais −2 a esse teste, mesmo em terreno estreito, a não ser que o perseguidor tenha dito `sem mudar terreno`."
      en: "**Ruling:** the target's check takes −1 for each point of margin above 3. A critical tightens the terrain by a step until the round ends, and gives that check a further −2, even in tight terrain, unless the pursuer declared `keep terrain`."
  - - Cavalo-de-pau
    - pt: "**Regra nossa:** o corredor perde o ataque desta rodada, ou o que faria no lugar dele. Os companheiros não perdem os seus."
      en: "**Ruling:** the runner loses this round's attack, or whatever would take its place. Companions keep theirs."
  - - Curva Fechada
    - pt: "**Regra nossa:** o movimento que o fugitivo perde não tem efeito."
      en: "**Ruling:** the movement that the target loses has no effect."
  - - Desaparecer
    - pt: "**Regra nossa:** a distância publicada, 20, é lida como 20 ou mais."
      en: "**Ruling:** the printed gap, 20, is read as 20 or more."
  - - Emboscada
    - pt: "**Regra nossa:** cada golpe que causa dano ao corredor ou ao veículo que persegue força um teste de colisão."
      en: "**Ruling:** every blow that damages the pursuing runner or vehicle forces its own crash check."

collisions:
  - - pt: Evento
      en: Event
    - pt: O que acontece
      en: What happens
  - - pt: Obstáculo
      en: Obstacle
    - pt: Normal ou difícil. O mestre pode pôr um sempre que a iniciativa estiver definida e não houver ação em andamento. O corredor testa a perícia da locomoção (`teste`). Se passar, perde 1d − H (`distância`), quando isso der mais que 0. **Regra nossa:** se falhar, faz um teste de colisão.
      en: Normal or hard. The GM may place one whenever initiative is settled and no action is under way. The runner who meets it tests the skill of the travel (`teste`). On success it loses 1d − H (`distância`), if that is above 0. **Ruling:** on failure it makes a crash check.
  - - pt: Teste de colisão
      en: Crash check
    - pt: Um teste difícil de perícia (`teste`), em que sempre falha quem não a tem. Na falha, o corredor perde 2d (`distância`; não se rola se a perseguição já está decidida) e leva uma batida. Não faz o teste o corredor que caiu, ou cujo veículo caiu.
      en: A hard skill test (`teste`), which the untrained always fail. On failure the runner loses 2d (`distância`; skipped if the chase is already decided) and takes a hit. A runner who is out, or whose vehicle is, makes none.
  - - pt: Batida
      en: Hit
    - pt: FA = 2d (`dano`). Se veio de manobra ou ataque do outro lado, soma-se a H do outro corredor. **Regra nossa:** não tem crítico e enfrenta uma FD normal (`fd`), em que o 6 dobra a A. Num veículo, a A e os PV perdidos são os dele.
      en: FA = 2d (`dano`). When an opposing manoeuvre or attack brought it about, the opposing runner's H is added. **Ruling:** it has no critical and meets a normal FD (`fd`), where a 6 doubles A. In a vehicle, the A and the PV lost are the vehicle's.
  - - pt: Esquiva de metade
      en: Dodge for half
    - pt: "**Regra nossa:** um teste (`esquiva`) de H − a H do outro corredor, com +1 por Aceleração ou +2 por Teleporte. O sucesso corta o dano pela metade, arredondando para baixo. Não depende de regra opcional, e quem não está indefeso sempre tenta."
      en: "**Ruling:** a test (`esquiva`) of H − the other runner's H. Aceleração adds 1, or Teleporte 2. Success halves the damage, rounded down. It needs no optional rule, and is always tried by anybody who is not helpless."

reach:
  - - pt: Distância
      en: Gap
    - pt: Ataque
      en: Attack
  - - pt: 2 ou menos
      en: 2 or less
    - pt: Corpo a corpo
      en: Melee
  - - pt: 3 ou 4
      en: 3 or 4
    - pt: Nenhum. Com `errata`, pode-se atirar a qualquer distância
      en: None, except a shot with `errata`, which allows one at any gap
  - - pt: 5 a 14
      en: 5 to 14
    - pt: Tiro
      en: A shot
  - - pt: 15 ou mais
      en: 15 or more
    - pt: Tiro com FA−1, e mais −1 em 20, em 25 e assim por diante
      en: A shot at FA−1, and a further −1 at 20, 25 and so on

fates:
  - - pt: Destino
      en: Fate
    - pt: Quando
      en: When
  - - pt: "*não escapou* e *alcançou*, ou *escapou*"
      en: "*caught* and *holding*, or *escaped*"
    - pt: A manobra decisiva de um perseguidor alcança o seu rival. A de um fugitivo o livra de todos. As colisões que se seguem custam PV, mas não terreno
      en: A pursuer's winning manoeuvre catches its rival. A target's lets it escape from everybody. The crashes that follow cost PV and no ground
  - - pt: "*caiu*"
      en: "*down*"
    - pt: O corredor ou o veículo está com 0 PV
      en: Its runner or its vehicle is at 0 PV
  - - pt: "*não escapou* e *alcançou*"
      en: "*caught* and *holding*"
    - pt: "Um perseguidor está na mesma posição de um fugitivo: primeiro o corredor e o seu rival, depois na ordem em que foram citados. Os dois saem da pista"
      en: "A pursuer is level with a target: the runner and its rival first, and then as they were named. Both leave the track"
  - - pt: "*escapou*"
      en: "*escaped*"
    - pt: O fugitivo está à distância de fuga, ou mais, de todos os perseguidores, ou não resta perseguidor
      en: A target is at the escape distance or more from every pursuer, or no pursuer remains
