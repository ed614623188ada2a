import type { Bilingual, EntryId } from "@sumula/domain";

export const conditionTexts = {
  indefeso: {
    pt: "A FD é só a A: sem H, sem dado e sem esquiva.",
    en: "The FD is A alone: no H, no die and no dodge.",
  },
  paralisado: {
    pt: "Fica indefeso e perde as ações. Sofrer dano encerra a paralisia.",
    en: "Helpless, and loses its actions. Damage ends it.",
  },
  dormindo: {
    pt: "Fica indefeso e perde as ações, até sofrer dano.",
    en: "Helpless, and loses its actions, until damaged.",
  },
  cegado: {
    pt: "H−1 para atacar de perto, H−3 à distância e na esquiva.",
    en: "H−1 to attack in melee, H−3 at range and to dodge.",
  },
  surpreso: {
    pt: "Indefeso contra o primeiro golpe que receber. Age normalmente. Vinda de uma surpresa, acaba com a rodada 1.",
    en: "Helpless against the first blow at it. It acts as usual. When it comes from a surprise, it ends with round 1.",
  },
  preparando: {
    pt: "Fica indefeso até o próximo turno. Se sofrer dano, perde o que preparava.",
    en: "Helpless until the next turn. Damage loses what was being prepared.",
  },
  concentracao: {
    pt: "Cada ação gasta dá F+1 ou PdF+1 no próximo ataque, até R. Sofrer dano desfaz o bônus.",
    en: "Stores +1 in F or PdF for each action, as far as R, until the next attack. Being hurt wastes it.",
  },
  esgotado: {
    pt: "Passada a Fúria, −1 em todas as características até descansar.",
    en: "After Fury, −1 to every characteristic until a rest.",
  },
  vaiado: {
    pt: "H−1, por ter falhado no teste de R contra a Torcida de um adversário.",
    en: "H−1, from failing the R test against a foe's Cheering Crowd.",
  },
  "em-dupla": {
    pt: "Age junto com o Parceiro, no turno dele, e divide o dano com ele.",
    en: "Acts as one with its Partner, on the partner's turn, and shares the damage.",
  },
  "muito-fraco": {
    pt: "Está com 0 PV e consciente, mas fora de combate até ser curado.",
    en: "At 0 PV and conscious, but out until healed.",
  },
  inconsciente: {
    pt: "Está com 0 PV e desacordado até ser curado.",
    en: "At 0 PV and senseless until healed.",
  },
  "quase-morto": {
    pt: "Está com 0 PV e morre em 2d rodadas se não for curado.",
    en: "At 0 PV, and dies in 2d rounds unless healed.",
  },
  morto: {
    pt: "Não pode mais ser curado.",
    en: "Can no longer be healed.",
  },
} satisfies Partial<Record<EntryId, Bilingual>>;
