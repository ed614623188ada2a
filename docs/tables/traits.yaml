# Tables of both manuals. See README.md in this folder.

rules:
  - - pt: Regra
      en: Rule
    - pt: Detalhe
      en: Detail
  - - "`esquiva`"
    - pt: Aceleração dá +1, ou Teleporte +2, nunca os dois. No sucesso o ataque erra, e não há FD†. Uma tentativa sem chance de sucesso é recusada.
      en: Aceleração adds +1 or Teleporte +2, never both. On a success the attack misses, with no FD†. A try that cannot succeed is refused.
  - - "`morte`"
    - pt: Quem fica Quase Morto faz uma segunda rolagem de `morte`, de 2d, para saber quantas rodadas lhe restam†. Quem está com 0 PV pode ser atacado como indefeso, e fica com o pior dos dois resultados†. Nada cura os mortos. **Regra nossa:** o ajuste do mestre que leva a 0 PV também pede a rolagem, um veículo não a faz, e as rodadas só correm enquanto o personagem está num encontro.
      en: Quase Morto makes a second `morte` roll, of 2d, for the rounds left†. Somebody at 0 PV can be attacked as helpless, and keeps the worse of the two results†. No healing works on the dead. **Ruling:** the GM's adjustment to 0 PV also brings the roll, a vehicle makes none, and the rounds are counted only while the character is in an encounter.
  - - "`escalas`"
    - pt: O resultado é arredondado para baixo†. **Regra nossa:** a escala não vale nas colisões, e é aplicada antes da Invulnerabilidade.
      en: The result is rounded down†. **Ruling:** a crash is not scaled, and the scale applies before Invulnerabilidade.
  - - "`concentrado`"
    - pt: Não é certo que se fique indefeso, nem que o dano desfaça o bônus†. **Regra nossa:** concentrar além da R é recusado, trocar entre F e PdF recomeça a conta, e qualquer ataque gasta o bônus.
      en: Helplessness, and the loss of the bonus to damage, are uncertain†. **Ruling:** concentrating beyond R is refused, changing between F and PdF starts again, and any attack spends the bonus.
  - - "`iniciativa alpha`"
    - pt: O empate só é simultâneo se a H também empatar†. **Regra nossa:** vale a H do momento da rolagem.
      en: A tie is simultaneous only if H ties too†. **Ruling:** it is the H at the time of the roll.

special-attack:
  - - pt: Modificador
      en: Modifier
    - PM
    - pt: Efeito
      en: Effect
  - - Perigoso
    - +1†
    - pt: Crítico com 5 ou 6
      en: Critical on 5 or 6
  - - Poderoso
    - +1†
    - pt: O crítico triplica
      en: A critical triples
  - - Penetrante
    - "+1"
    - pt: O alvo tem A−2†
      en: The target has A−2†
  - - Preciso
    - ""
    - pt: O alvo tem H−2† na FD
      en: The target has H−2† in its FD
  - - Teleguiado (PdF)
    - ""
    - pt: O alvo tem H−2† na esquiva
      en: The target has H−2† to dodge
  - - Lento (PdF)
    - ""
    - pt: O alvo tem H+2 na esquiva
      en: The target has H+2 to dodge
  - - Amplo (PdF)
    - "+2"
    - pt: Uma só FA contra todos os alvos indicados
      en: One FA against every named target
  - - Paralisante
    - "+1"
    - pt: Causa o dano e funciona também como Paralisia, que é paga à parte
      en: Deals its damage and also works as Paralisia, which is paid on top
  - - Perto da Morte
    - −1
    - pt: Só quando Perto da Morte
      en: Only when near death

rulings:
  - - pt: Vantagem
      en: Trait
    - pt: Regra
      en: Ruling
  - - pt: Todas
      en: Any
    - pt: Um número entre parênteses é o custo. Em Energia Extra, Magia Irresistível e nos PV e PM extras, que custam um ponto por nível, ele dá também o nível.
      en: A number in brackets is its cost. For Energia Extra, Magia Irresistível and the extra PV and PM, which cost a point a level, it gives the level too.
  - - pt: Todas
      en: Any
    - pt: Escrita duas vezes com os mesmos detalhes, conta uma vez, no nível maior. Em Membros Extras e nos PV e PM extras, cada compra conta.
      en: Written twice with the same details, it counts once, at the higher level. Membros Extras and the extra PV and PM count every purchase.
  - - pt: As pagas em PV
      en: Any paid in PV
    - pt: Ninguém paga com o seu último PV.
      en: Nobody pays their last PV.
  - - pt: As que levam um turno de preparo
      en: Any that takes a turn to prepare
    - pt: Entre encontros, o efeito é imediato.
      en: Between encounters it takes effect at once.
  - - Aceleração, Teleporte
    - pt: Os bônus não custam PM. No livro, usá-las para se mover custa 1 PM.
      en: Their bonuses cost no PM. In the book, using them to move costs 1 PM.
  - - Ataque Especial
    - pt: Se a ficha não diz F nem PdF, valem os dois. Pode ser usado num nível menor.
      en: A sheet that names neither F nor PdF allows both. It may be used at a lower level.
  - - Ataque Múltiplo, Tiro Múltiplo
    - pt: O atacante precisa poder pagar todos os golpes declarados, mas só paga os que der.
      en: The attacker must be able to pay for every declared blow, though only those made are paid.
  - - Armadura Extra, Invulnerabilidade, Vulnerabilidade
    - pt: A que traz uma exceção (`tudo menos magia`) fica por conta da mesa.
      en: One that makes an exception (`tudo menos magia`) is left to the table.
  - - Assombrado, Restrição de Poder
    - pt: Dois custos dobrados se somam como os multiplicadores, e dão ×3.
      en: Doublings of a cost add up as multipliers do, to ×3.
  - - Deflexão, Reflexão
    - pt: Não dependem de regra opcional, e não valem contra magias. O ataque devolvido não permite reação.
      en: They need no optional rule, and do not meet spells. A returned attack allows no reaction.
  - - Energia Vital
    - pt: Paga o que os PM não cobrem, ou o custo inteiro, se a ação a citar.
      en: It pays for what the PM do not cover, or for the whole cost when the action names it.
  - - Fúria
    - pt: Só é testada em combate, por quem ainda tem PV. O −1 dura até o próximo descanso; no livro, é uma hora.
      en: It is tested only in a fight, by somebody still above 0 PV. The −1 lasts until the next rest; the book says an hour.
  - - Invisibilidade
    - pt: É paga ao ser ativada, e de novo no começo de cada rodada depois da primeira. Não atrapalha uma FA única contra vários alvos.
      en: It is paid when switched on, and again as each round after the first starts. It does not hinder one FA against several targets.
  - - Membros Extras
    - pt: Os golpes depois do primeiro são dos membros, enquanto houver. Como reação, todos os membros ainda livres defendem pelo resto da rodada.
      en: The blows after the first are the limbs', as far as they go. As a reaction, every limb still free guards for the rest of the round.
  - - Munição Limitada
    - pt: Cada FA gasta um tiro, e vale o PdF da ficha.
      en: Each FA is one shot, and PdF is the sheet's.
  - - Paralisia
    - pt: As rodadas contam a partir da próxima ação da vítima, e assim cada PM lhe custa uma ação.
      en: Its rounds start with the victim's next action, so each PM costs the victim one action.
  - - Parceiro
    - pt: A dupla age no turno de quem a formou, e se desfaz quando um dos dois cai ou sai, ou no fim do encontro.
      en: The pair acts on the turn of the one who forms it, and parts when either falls or leaves, or the encounter ends.
  - - Poder Vingativo
    - pt: Uma vantagem custa 1 PV pela ação, tenha quantos golpes tiver, e a manutenção não custa nenhum.
      en: A trait costs 1 PV for the action however many blows it has, and upkeep costs none.
  - - Ponto Fraco
    - pt: Enquanto está ativo, todos os inimigos o conhecem.
      en: While it is on, every foe knows it.
  - - Regeneração
    - pt: Não levanta quem está com 0 PV.
      en: It does not raise somebody from 0 PV.
  - - Torcida
    - pt: Os inimigos presentes testam R quando ela é ativada, ou quando o dono entra num combate.
      en: The foes present test R when it is switched on, or when its holder enters a fight.
  - - pt: As que o mestre ativa
      en: Those the GM switches on
    - pt: Continuam ativas de um encontro para outro, até serem desativadas.
      en: They stay on across encounters, until switched off.
