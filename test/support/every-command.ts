/** An evening, with the program's dice, in which every line is accepted and every type of command is sent. */
export const everyCommand = `regras concentrado
ficha Iara: F2 H3 R9 A1 PdF1; Arcano, Arena, Energia Extra 2
ficha Tatu: F0 H0 R1 A0 PdF0
pdm Urso: F3 H1 R9 A2 PdF2
pdm Onça: F1 H2 R9 A0 PdF1
altera Tatu: F1 H0 R2 A0 PdF0
aposenta Tatu
golpe Rede: 0 PM; FA H+1d
sessão A trilha
> Anoitece.
Iara recebe F+1
Iara remove F+1
Iara perde 4 PV
Iara ativa Arena
Iara desativa Arena
descanso 2 horas
Iara testa H
Iara testa Acrobacia
Iara usa Energia Extra
Iara conjura Cura Mágica 2 PM
rola 2d
contesta #1
mantém #1
rerrola #1
corrige #1 [2]
anula #1
anula @10
restaura @10
corrige @10 Iara recebe F+1, A+1
escudo
combate Iara contra Urso
iniciativa Iara[6] Urso[1]
Iara ataca Urso; pendente fa[3]
continua
Urso passa
Iara concentra F
Onça entra com Urso
iniciativa Onça[1]
Onça sai
Urso fica indefeso por 1 rodada
fim
perseguição Urso atrás de Iara; distância 30
iniciativa Urso[6] Iara[1]
Urso corre
obstáculo Iara
desfaz
anula @32
retoma
descarta tudo
revela
dados físicos`.split("\n");
