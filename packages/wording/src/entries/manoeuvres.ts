import type { Bilingual, EntryId } from "@sumula/domain";

export const manoeuvreTexts = {
  correr: {
    pt: "Move a distância a seu favor pela margem.",
    en: "Moves the gap your way by the margin.",
  },
  abalroar: {
    pt: "Alcança o alvo e dá um golpe com F+2, crítico com 5 ou 6.",
    en: "Catches the target and lands a blow at F+2, critical on 5 or 6.",
  },
  arrancada: {
    pt: "Aproxima a margem + 1; sua próxima manobra tem FA−1.",
    en: "Closes by the margin + 1; your next manoeuvre takes FA−1.",
  },
  atropelar: {
    pt: "Alcança o alvo; no crítico, o alvo leva uma batida.",
    en: "Catches the target; on a critical the target is hit.",
  },
  emparelhar: {
    pt: "Aproxima 1; nesta rodada você ataca com FA+1 por companheiro de pé.",
    en: "Closes by 1; this round you attack at FA+1 for each standing companion.",
  },
  encurralar: {
    pt: "Alcança o alvo; no crítico, você e os alvos testam H ou perdem 1d PV.",
    en: "Catches the target; on a critical you and the targets test H or lose 1d PV.",
  },
  fechada: {
    pt: "Alcança o alvo; se o alvo falhar no teste, os dois perdem 2d+2 PV.",
    en: "Catches the target; if the target fails its test, both lose 2d+2 PV.",
  },
  interceptar: {
    pt: "Aproxima o dobro da margem; você faz um teste de colisão.",
    en: "Closes by twice the margin; you make a crash check.",
  },
  pastorear: {
    pt: "Aproxima 1 e os dois testam colisão, o alvo em desvantagem; o crítico fecha o terreno.",
    en: "Closes by 1 and both make crash checks, the target's harder; a critical tightens the terrain.",
  },
  "cavalo-de-pau": {
    pt: "Afasta o dobro da margem; você não ataca nesta rodada.",
    en: "Opens twice the margin; you cannot attack this round.",
  },
  "curva-fechada": {
    pt: "Escapa; os dois fazem teste de colisão.",
    en: "Escapes; both make crash checks.",
  },
  desaparecer: {
    pt: "Escapa, sem risco nenhum.",
    en: "Escapes, at no risk.",
  },
  emboscada: {
    pt: "Afasta 1; nesta rodada seu lado ataca com FA+2, e ferir o perseguidor força um teste de colisão.",
    en: "Opens 1; this round your side attacks at FA+2, and hurting the pursuer forces a crash check.",
  },
  facanha: {
    pt: "Escapa; no crítico, o perseguidor faz um teste de colisão.",
    en: "Escapes; a critical also forces a crash check on the pursuer.",
  },
  isca: {
    pt: "Afasta 1 e os dois testam colisão, o perseguidor com a margem de redutor.",
    en: "Opens 1 and both make crash checks, the pursuer's at minus the margin.",
  },
  "obstaculo-a-frente": {
    pt: "Escapa; os dois fazem teste de colisão.",
    en: "Escapes; both make crash checks.",
  },
  "pe-na-tabua": {
    pt: "Afasta a margem + 2.",
    en: "Opens the margin + 2.",
  },
  ziguezague: {
    pt: "Afasta o dobro da margem; o perseguidor faz um teste de colisão.",
    en: "Opens twice the margin; the pursuer makes a crash check.",
  },
} satisfies Partial<Record<EntryId, Bilingual>>;
