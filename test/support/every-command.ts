/** An evening, with the program's dice, in which every line is accepted and every type of command is sent. */
export const everyCommand = `regras concentrado, morte
sem regras morte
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
anula @11
restaura @11
corrige @11 Iara recebe F+1, A+1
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
anula @33
retoma
descarta tudo
revela
fim
pacote alpha
Iara ganha 1x Cura Menor
vincula Onça a Iara como forma
Iara vira Onça
Iara vira Iara
desvincula Onça
entrega Onça ao mestre
condição Peçonha: F-1; perde 1 PV por rodada
ajusta Iara: H+1; +Aceleração
renomeia Onça para Pintada
entrega Pintada aos jogadores
Iara ganha 1d PV temporários
Iara rola 2x 2d-1d+H "queda"
combate Iara, Pintada contra Urso; surpresa Urso
iniciativa Iara[6] Pintada[1] Urso[1]
Iara espera
Iara ataca Urso; FA+1; extra
Iara, Pintada ficam Peçonha até o próximo turno de Iara
Iara foge
fim
pdm 2x Cão: F1 H2 R2 A0 PdF0
corrida Cão*
dados físicos`.split("\n");
