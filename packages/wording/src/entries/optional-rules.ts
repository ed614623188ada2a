import type { Bilingual, OptionalRule } from "@sumula/domain";

export const ruleTexts: Record<OptionalRule, Bilingual> = {
  dodge: {
    pt: "Antes da FD, o defensor pode testar H − a H do atacante para evitar o ataque, até H vezes por rodada.",
    en: "Once the FA is known, a test of one's own H less the attacker's avoids the blow. A round allows H tries.",
  },
  death: {
    pt: "Com 0 PV, rola 1d: 1 Muito Fraco, 2 ou 3 Inconsciente, 4 ou 5 Quase Morto, 6 Morto. Novo dano traz nova rolagem, e vale a pior.",
    en: "At 0 PV, 1d: 1 Very Weak, 2 or 3 Unconscious, 4 or 5 Dying, 6 Dead. More damage brings a new roll, and the worse one stands.",
  },
  scales: {
    pt: "O dano é multiplicado pela escala do atacante e dividido pela do alvo: Ningen ×1, Sugoi ×10, Kiodai ×100, Kami ×1000.",
    en: "Damage is multiplied by the attacker's scale and divided by the target's: Ningen ×1, Sugoi ×10, Kiodai ×100, Kami ×1000.",
  },
  focus: {
    pt: "Cada ação gasta se concentrando, indefeso, dá F+1 ou PdF+1 no próximo ataque, até R. Sofrer dano desfaz o bônus.",
    en: "A character may stand helpless for an action to store +1 in F or PdF, as far as R, for the next attack. Being hurt wastes it.",
  },
  "alpha-initiative": {
    pt: "Aceleração dá +1 na iniciativa, sem somar com Teleporte. No empate age primeiro quem tem a maior H.",
    en: "Acceleration gives +1 initiative, not on top of Teleport. A tie goes to the higher H.",
  },
  errata: {
    pt: "Abalroar pede distância de até 5, Cavalo-de-pau de até 10, e pode-se atirar a qualquer distância numa perseguição.",
    en: "Ram needs a gap of 5 or less, Handbrake Turn 10 or less, and a shot in a chase is legal at any gap.",
  },
  basic: {
    pt: "Só Aceleração, Teleporte e as perícias de perseguição são automáticas. As outras vantagens e desvantagens ficam como texto.",
    en: "Only Acceleration, Teleport and the chase skills are automated. Every other trait is kept as text.",
  },
};
