import type { Bilingual } from "@sumula/domain";

type Row = [ptLine: string, ptMeaning: string, enLine: string, enMeaning: string];

export interface Topic {
  name: Bilingual;
  rows: Row[];
}

export const topics: Topic[] = [
  {
    name: { pt: "fichas", en: "sheets" },
    rows: [
      [
        "ficha Lia: F2 H3 R2 A1 PdF0; Aceleração",
        "personagem de jogador",
        "sheet Lia: F2 H3 R2 A1 PdF0; Acceleration",
        "a player's character",
      ],
      [
        "pdm 3x Rato: F0 H1 R1 A0 PdF0",
        "do mestre: Rato 1 a 3",
        "npc 3x Rat: F0 H1 R1 A0 PdF0",
        "the GM's: Rat 1 to 3",
      ],
      ["pdm de bestiário.csv", "lê um arquivo de fichas", "npc from bestiary.csv", "reads a file of sheets"],
      ["ficha", "sozinha: cole fichas de várias linhas", "sheet", "alone: paste sheets of several lines"],
      [
        "altera Lia: F3 H3 R2 A1 PdF0",
        "nova ficha daqui em diante",
        "change Lia: F3 H3 R2 A1 PdF0",
        "a new sheet from now on",
      ],
      ["ajusta Lia: F3; +Fúria, -Arena", "muda só isso", "adjust Lia: F3; +Fury, -Arena", "changes only that"],
      ["renomeia Rato 1 para Ratão", "outro nome", "rename Rat 1 to Big Rat", "another name"],
      ["entrega Troll aos jogadores", "ou: ao mestre", "hand Troll to the players", "or: to the GM"],
      ["vincula Lobo a Lia", "aliado; ou: … como forma", "link Wolf to Lia", "an ally; or: … as a form"],
      ["pacote alpha", "ou: pacote de casa.yaml", "pack alpha", "or: pack from house.yaml"],
      ["aposenta Rato 1", "sai das listas", "retire Rat 1", "leaves the lists"],
    ],
  },
  {
    name: { pt: "combate", en: "fight" },
    rows: [
      ["combate Lia, Bento contra Troll", "abre a luta", "fight Lia, Bento vs Troll", "opens the fight"],
      ["iniciativa", "de todos; ou iniciativa Lia[4]", "initiative", "everybody's; or initiative Lia[4]"],
      ["Lia ataca Troll", "também: atira em, passa", "Lia attacks Troll", "also: shoots, passes"],
      [
        "Lia ataca Troll fa[5] fd[3]",
        "com dados rolados na mesa",
        "Lia attacks Troll fa[5] fd[3]",
        "with dice thrown at the table",
      ],
      ["Troll ataca Lia; esquiva", "a reação de quem defende", "Troll attacks Lia; dodge", "the defender's reaction"],
      ["Lia espera", "age mais tarde; ou: Lia foge", "Lia waits", "acts later; or: Lia flees"],
      [
        "combate …; surpresa Troll",
        "indefeso no primeiro golpe",
        "fight …; surprise Troll",
        "helpless at the first blow",
      ],
      ["Rato* ataca Lia", "todos os ratos de uma vez", "Rat* attacks Lia", "all the rats at once"],
      ["Rato 1 entra com Troll", "também: Rato 1 sai", "Rat 1 joins Troll", "also: Rat 1 leaves"],
      ["fim", "encerra sem vencedor", "end", "ends it with no winner"],
    ],
  },
  {
    name: { pt: "perseguição", en: "chase" },
    rows: [
      [
        "perseguição Troll atrás de Lia em Moto",
        "abre a perseguição",
        "chase Troll after Lia in Bike",
        "opens the chase",
      ],
      [
        "…; terreno fechado; distância 12",
        "e: a pé, fuga em 30, ataques FA-2",
        "…; terrain closed; gap 12",
        "and: on foot, escape at 30, attacks FA-2",
      ],
      [
        "perseguição Lobo* atrás de Lia | Caio",
        "| separa as equipes",
        "chase Wolf* after Lia | Caio",
        "| divides the teams",
      ],
      ["Lia corre", "ou: Lia manobra Ziguezague", "Lia runs", "or: Lia tries Zigzag"],
      [
        "Lobo* corre contra Caio",
        "vários de uma vez; escolhe o rival",
        "Wolf* runs against Caio",
        "several at once; names the rival",
      ],
      ["Urso entra com Lobo 1", "também: Urso sai", "Bear joins Wolf 1", "also: Bear leaves"],
      ["obstáculo Lia difícil", "põe um obstáculo", "obstacle Lia hard", "puts an obstacle in the way"],
    ],
  },
  {
    name: { pt: "corrida", en: "race" },
    rows: [
      [
        "corrida Lia em Kart | Caio; chegada em 30",
        "todos largam do 0",
        "race Lia in Kart | Caio; finish at 30",
        "all start at 0",
      ],
      [
        "Lia manobra Arrancada contra Caio",
        "anda 3, mais o que ganhar",
        "Lia tries Burst against Caio",
        "moves 3, plus what it gains",
      ],
    ],
  },
  {
    name: { pt: "poderes", en: "powers" },
    rows: [
      [
        "Lia ataca Troll com Ataque Especial",
        "vantagem de ataque",
        "Lia attacks Troll with Special Attack",
        "an attacker's trait",
      ],
      ["Lia usa Tiro Carregável", "também: concentra PdF", "Lia uses Charged Shot", "also: focuses PdF"],
      ["Lia ganha 2x Cura Menor", "um item; depois: Lia usa …", "Lia gains 2x Cura Menor", "an item; then: Lia uses …"],
      ["Lia ativa Arena", "também: desativa", "Lia enables Arena", "also: disables"],
      ["Bento conjura Bola de Fogo 4 PM em Troll", "magia", "Bento casts Fireball 4 PM at Troll", "a spell"],
      [
        "magia Raio: 3 PM; FA H+2d; elétrico",
        "magia da casa; também: golpe",
        "spell Bolt: 3 PM; FA H+2d; electric",
        "the table's own; also: move",
      ],
    ],
  },
  {
    name: { pt: "mestre", en: "gm" },
    rows: [
      [
        "Lia recebe F+2, FD-1 por 2 rodadas",
        "também: Lia remove F+2",
        "Lia gets F+2, FD-1 for 2 rounds",
        "also: Lia removes F+2",
      ],
      ["Lia perde 3 PV", "também: recupera 2 PM", "Lia loses 3 PV", "also: regains 2 PM"],
      ["Lia fica indefesa", "também: Lia remove indefesa", "Lia is helpless", "also: Lia removes helpless"],
      [
        "Lia testa Acrobacia difícil",
        "também: testa H-1, rola 2d+2",
        "Lia tests Acrobatics hard",
        "also: tests H-1, roll 2d+2",
      ],
      ["descanso 8 horas", "entre encontros", "rest 8 hours", "between encounters"],
      ["regras esquiva, morte", "antes do primeiro encontro", "rules dodge, death", "before the first encounter"],
      ["dados físicos", "também: dados digitais", "physical dice", "also: digital dice"],
      ["escudo", "rolagens secretas; sem escudo", "screen", "secret rolls; no screen"],
      ["sessão A ponte", "começa uma sessão de jogo", "session The bridge", "starts a game session"],
      ["> Chove forte.", "narração", "> It is pouring.", "narration"],
    ],
  },
  {
    name: { pt: "improviso", en: "improvising" },
    rows: [
      ["Lia ataca Troll; FA+2, FD-1", "só nesta ação", "Lia attacks Troll; FA+2, FD-1", "for this action only"],
      ["…; FA=F+1d; dano 3", "outra fórmula; dano fixo", "…; FA=F+1d; damage 3", "another formula; set damage"],
      ["…; extra; sem custo", "fora da vez; sem pagar PM", "…; extra; free", "out of turn; at no cost"],
      ["rola 3x 2d-1d+4: queda", "qualquer soma, com rótulo", "roll 3x 2d-1d+4: fall", "any sum, with a label"],
      ["Lia testa R contra veneno", "teste com rótulo", "Lia tests R against poison", "a test with a label"],
      ["Lia, Bento perdem 1d PV", "ou: Rato* perde 2 PV", "Lia, Bento lose 1d PV", "or: Rat* loses 2 PV"],
      [
        "Lia ganha 5 PV temporários",
        "também: ganha 3 PE, gasta 2 PM",
        "Lia gains 5 temporary PV",
        "also: gains 3 PE, spends 2 PM",
      ],
      [
        "condição Veneno: perde 1 PV por rodada",
        "e: F-1, indefeso, sem ação",
        "condition Poison: loses 1 PV a round",
        "and: F-1, helpless, no action",
      ],
      [
        "Lia fica Veneno até o próximo turno",
        'ou só um rótulo: "Com medo"',
        "Lia is Poison until next turn",
        'or a label alone: "Afraid"',
      ],
    ],
  },
  {
    name: { pt: "disputas", en: "disputes" },
    rows: [
      [
        "contesta #7: o dado caiu",
        "registra; mantém #7 encerra",
        "dispute #7: the die fell",
        "records it; uphold #7 closes it",
      ],
      ["corrige #7 [3]", "o dado era um 3; ou rerrola #7", "correct #7 [3]", "it was a 3; or reroll #7"],
      [
        "corrige @12 Lia ataca Rato 2",
        "a linha estava errada",
        "correct @12 Lia attacks Rat 2",
        "the line was mistyped",
      ],
      ["desfaz", "também: anula @12, restaura @12", "undo", "also: void @12, restore @12"],
      ["restaura @12 tudo", "traz de volta um descarte", "restore @12 all", "takes back a drop"],
      ["retoma", "tenta as retidas; ou descarta", "resume", "tries the held actions; or drop"],
      ["revela", "abre a semente dos dados", "reveal", "opens the seed of the dice"],
    ],
  },
  {
    name: { pt: "prompt", en: "prompt" },
    rows: [
      ["mesa", "todos, com suas fichas", "table", "everybody, with their sheets"],
      ["opções", "o que dá para fazer, com as chances", "options", "what can be done, with the odds"],
      ["história", "as últimas ações", "story", "the latest actions"],
      ["auditoria #7", "de onde veio um número", "audit #7", "where a number came from"],
      ["prévia corrige #7 [3]", "mostra sem gravar", "preview correct #7 [3]", "shows it and stores nothing"],
      ["retidas", "a fila de ações retidas", "held", "the queue of held actions"],
      ["recibo", "para os jogadores guardarem", "receipt", "for the players to keep"],
      ["sair", "tudo já está gravado", "quit", "everything is already stored"],
    ],
  },
];
