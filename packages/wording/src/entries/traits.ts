import type { Bilingual, EntryId } from "@sumula/domain";

export const traitTexts = {
  "ataque-especial": {
    pt: "Por 1 PM por nível, soma +2 por nível à F ou ao PdF de um ataque, e o crítico dobra o bônus. Aceita perigoso, poderoso, penetrante, preciso, teleguiado, lento, amplo, paralisante e perto da morte.",
    en: "For 1 PM a level, adds +2 a level to the F or PdF of one attack, and a critical doubles the bonus. It may be dangerous, powerful, penetrating, precise, homing, slow, wide, paralysing or near death.",
  },
  "ataque-multiplo": {
    pt: "Até H golpes com F numa só ação, a 1 PM cada, cada um com sua FA e sua FD. Golpes em quem já caiu não são feitos nem pagos.",
    en: "Up to H blows with F in one action, at 1 PM each, each with its own FA and FD. Blows at somebody who has fallen are neither made nor paid.",
  },
  "tiro-multiplo": {
    pt: "Até H tiros com PdF numa só ação, a 1 PM cada, cada um com sua FA e sua FD. Tiros em quem já caiu não são feitos nem pagos.",
    en: "Up to H shots with PdF in one action, at 1 PM each, each with its own FA and FD. Shots at somebody who has fallen are neither made nor paid.",
  },
  "tiro-carregavel": {
    pt: "Gasta uma ação e 2 PM e fica indefeso até o próximo turno, quando o tiro sai com PdF ×2. Sofrer dano desfaz a carga.",
    en: "Charging takes a turn and 2 PM and leaves the shooter helpless. A shot on the following turn doubles PdF, unless the shooter was hurt.",
  },
  paralisia: {
    pt: "Um ataque sem dano, por 2 PM ou mais. Se a FA vencer a FD, o alvo testa R ou fica paralisado uma rodada por PM, até sofrer dano.",
    en: "An attack that does no damage, for 2 PM or more. If the FA beats the FD, the target tests R or is paralysed for a round per PM, or until damaged.",
  },
  "toque-de-energia": {
    pt: "Um ataque de até A PM contra todos os alvos indicados, com FA = A + 1d por PM.",
    en: "An attack for up to A PM against every named target, with FA = A + 1d per PM.",
  },
  "membros-extras": {
    pt: "A cada rodada, cada membro dá mais um ataque (F ou PdF + 1d, sem H) ou FD+1.",
    en: "Each round, each limb gives one more attack (F or PdF + 1d, without H) or FD+1.",
  },
  adaptador: {
    pt: "Troca o tipo de dano de um ataque sem o redutor de −1.",
    en: "Changes the damage type of an attack without the −1 penalty.",
  },
  "municao-limitada": {
    pt: "Tem 3×PdF tiros até o próximo descanso.",
    en: "Has 3×PdF shots until the next rest.",
  },
  "armadura-extra": {
    pt: "A ×2 contra o tipo de dano indicado.",
    en: "A ×2 against the named damage type.",
  },
  vulnerabilidade: {
    pt: "A conta como 0 contra o tipo de dano indicado.",
    en: "A counts as 0 against the named damage type.",
  },
  invulnerabilidade: {
    pt: "O dano do tipo indicado que passa da FD é dividido por 10, arredondado para baixo.",
    en: "Damage of the named type that gets past the FD is divided by 10, rounded down.",
  },
  deflexao: {
    pt: "Por 2 PM, H ×2 na FD contra um ataque de PdF. Gasta uma das H esquivas da rodada.",
    en: "A reaction to a shot: 2 PM double H in that FD. It counts as one of the round's dodges.",
  },
  reflexao: {
    pt: "Como Deflexão, e se a FD igualar ou superar a FA o ataque volta contra quem atirou.",
    en: "As Deflection, and if the FD equals or beats the FA the attack returns to the shooter.",
  },
  "resistencia-a-magia": {
    pt: "+2 nos testes de R contra magias e vantagens, ou o bônus maior que a ficha trouxer: (+3).",
    en: "+2 to R tests against spells and traits, or the larger bonus that a sheet gives: (+3).",
  },
  "pontos-de-vida-extras": {
    pt: "Cada compra calcula os PV como se a R fosse 2 maior. Não se soma a um valor escrito na ficha.",
    en: "Each purchase computes PV as if R were 2 higher. It is not added to a value printed on the sheet.",
  },
  "pontos-de-magia-extras": {
    pt: "Cada compra calcula os PM como se a R fosse 2 maior. Não se soma a um valor escrito na ficha.",
    en: "Each purchase computes PM as if R were 2 higher. It is not added to a value printed on the sheet.",
  },
  "energia-extra": {
    pt: "Gasta uma ação e 2 PM e fica indefeso; no próximo turno recupera todos os PV, se não sofrer dano antes. No nível 1, só Perto da Morte.",
    en: "A helpless turn and 2 PM refill PV as the following turn starts, if nothing hurt in between. Level 1 works only near death.",
  },
  "energia-vital": {
    pt: "Paga 2 PV no lugar de cada PM: os que faltarem, ou todos, se a ação citar a vantagem.",
    en: "Pays 2 PV in place of each PM: those that are lacking, or all of them if the action names the trait.",
  },
  regeneracao: {
    pt: "Recupera 1 PV no começo de cada turno seu.",
    en: "Regains 1 PV at the start of each own turn.",
  },
  "poder-oculto": {
    pt: "Cada ação e 1 PM dão +1 numa característica até o fim do combate, até +5 no total. Fica indefeso enquanto se concentra, e o dano interrompe.",
    en: "A helpless turn and 1 PM raise one characteristic by 1 until the fight ends, five times at most. Being hurt loses the point under way.",
  },
  aceleracao: {
    pt: "+1 nas esquivas e, na disputa de uma perseguição, +2 em terreno aberto ou +1 nos outros. Com a iniciativa alpha, +1 na iniciativa.",
    en: "+1 to dodge and, in a chase's contest, +2 in open terrain or +1 in any other. With alpha initiative, +1 initiative.",
  },
  teleporte: {
    pt: "+2 na iniciativa e nas esquivas, no lugar do bônus de Aceleração.",
    en: "+2 to initiative and to dodge, in place of Acceleration's bonus.",
  },
  acrobacia: {
    pt: "A perícia das perseguições a pé: +1 na disputa e testes de colisão como treinado.",
    en: "The skill of a chase on foot: +1 in the contest, and trained crash checks.",
  },
  dirigir: {
    pt: "A perícia das perseguições ao volante: +1 na disputa e testes de colisão como treinado.",
    en: "The skill of a chase at the wheel: +1 in the contest, and trained crash checks.",
  },
  pilotagem: {
    pt: "A perícia das perseguições pilotando: +1 na disputa e testes de colisão como treinado.",
    en: "The skill of a piloted chase: +1 in the contest, and trained crash checks.",
  },
  esporte: {
    pt: "Inclui Acrobacia.",
    en: "Covers Acrobatics.",
  },
  maquinas: {
    pt: "Inclui Dirigir e Pilotagem.",
    en: "Covers Driving and Piloting.",
  },
  genialidade: {
    pt: "+2 nos testes de perícia.",
    en: "+2 to skill tests.",
  },
  inculto: {
    pt: "−3 nos testes de perícia, menos Animais, Esporte e Sobrevivência.",
    en: "−3 to skill tests, except Animals, Sports and Survival.",
  },
  "audicao-agucada": {
    pt: "Contra um inimigo invisível, ataca de perto sem redutor e tem só H−2 à distância e na esquiva. Cego, esquiva com H−1.",
    en: "Against an invisible foe, no penalty in melee and only H−2 at range and to dodge. When blind, dodges at H−1.",
  },
  radar: {
    pt: "Cego, esquiva com H−1 em vez de H−3.",
    en: "When blind, dodges at H−1 in place of H−3.",
  },
  "ver-o-invisivel": {
    pt: "Não sofre os redutores de Invisibilidade.",
    en: "Takes none of Invisibility's penalties.",
  },
  "sentidos-especiais": {
    pt: "Dos sentidos listados, contam Audição Aguçada, Radar e Ver o Invisível. Os outros ficam com a mesa.",
    en: "Of the senses listed, Keen Hearing, Radar and See Invisible count. The others are left to the table.",
  },
  "magia-branca": {
    pt: "Permite conjurar qualquer magia, gastando até 5×H PM em cada.",
    en: "Allows casting any spell, for up to 5×H PM each.",
  },
  "magia-elemental": {
    pt: "Permite conjurar qualquer magia, gastando até 5×H PM em cada.",
    en: "Allows casting any spell, for up to 5×H PM each.",
  },
  "magia-negra": {
    pt: "Permite conjurar qualquer magia, gastando até 5×H PM em cada.",
    en: "Allows casting any spell, for up to 5×H PM each.",
  },
  arcano: {
    pt: "Permite conjurar qualquer magia, gastando até 5×H PM em cada.",
    en: "Allows casting any spell, for up to 5×H PM each.",
  },
  "magia-irresistivel": {
    pt: "O teste de R do alvo sofre −1 por nível.",
    en: "The target's R test takes −1 a level.",
  },
  assombrado: {
    pt: "Ao entrar num combate, rola 1d. Com 4 a 6, tem −1 em todas as características e paga o dobro pelas magias.",
    en: "The ghost comes to a fight on 4 or more on 1d: all five characteristics drop by 1, and magic takes twice the PM.",
  },
  furia: {
    pt: "Ao sofrer dano, testa R ou passa o resto do combate sem esquivar, conjurar nem gastar PM. Depois fica com −1 em tudo até descansar.",
    en: "On taking damage, tests R or spends the rest of the fight with no dodges, spells or PM. Then −1 to everything until a rest.",
  },
  cego: {
    pt: "H−1 para atacar de perto, H−3 à distância e na esquiva.",
    en: "H−1 to attack in melee, H−3 at range and to dodge.",
  },
  "poder-vingativo": {
    pt: "Cada magia ou vantagem paga em PM custa também 1 PV.",
    en: "Whenever PM go into a spell or a trait, 1 PV goes with them.",
  },
  arena: {
    pt: "H+2 enquanto o mestre a mantiver ativa.",
    en: "H+2 while the GM has it switched on.",
  },
  inimigo: {
    pt: "H+2 enquanto o mestre o mantiver ativo.",
    en: "H+2 while the GM has it switched on.",
  },
  torcida: {
    pt: "H+1 enquanto o mestre a mantiver ativa, e cada adversário testa R ou fica com H−1.",
    en: "H+1 while the GM has it switched on, and each foe tests R or takes H−1.",
  },
  "ponto-fraco": {
    pt: "Enquanto o mestre o mantiver ativo, os adversários têm H+1 contra o personagem.",
    en: "While the GM has it switched on, foes get H+1 against the character.",
  },
  devocao: {
    pt: "−1 em todas as características enquanto o mestre a mantiver ativa.",
    en: "−1 to every characteristic while the GM has it switched on.",
  },
  "protegido-indefeso": {
    pt: "H−1 enquanto o mestre o mantiver ativo.",
    en: "H−1 while the GM has it switched on.",
  },
  "restricao-de-poder": {
    pt: "Todo custo em PM dobra enquanto o mestre a mantiver ativa.",
    en: "Every cost in PM is doubled while the GM has it switched on.",
  },
  invisibilidade: {
    pt: "Por 1 PM por rodada, os adversários têm H−1 para atacar de perto e H−3 à distância e na esquiva.",
    en: "For 1 PM a round, foes take H−1 to attack in melee, and H−3 at range and to dodge.",
  },
  parceiro: {
    pt: "Dois agem como um, com a melhor de cada característica. Cada um sofre metade do dano, arredondada para cima.",
    en: "A pair fights as a single character, using the higher of its two values in everything. Each takes half the damage, rounded up.",
  },
  "pedido-de-parceiro": {
    pt: "Quem tem Parceiro propõe a dupla. Nada muda até o mestre aceitar.",
    en: "One who has Partner proposes the pair. Nothing changes until the GM accepts.",
  },
} satisfies Partial<Record<EntryId, Bilingual>>;
