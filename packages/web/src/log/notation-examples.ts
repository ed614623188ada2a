import type { Bilingual } from "@sumula/domain";

export const asksForHelp = (line: string): boolean => /^(ajuda|help|\?)$/i.test(line.trim());

export const exampleLines: Bilingual[] = [
  { pt: "> A ponte range.", en: "> The bridge creaks." },
  { pt: "pdm 3x Sapo: F1 H1 R1 A0 PdF0", en: "npc 3x Toad: F1 H1 R1 A0 PdF0" },
  { pt: "combate Jaci, Kenji contra Barão", en: "fight Jaci, Kenji vs Barão" },
  { pt: "combate Jaci contra Barão; surpresa Barão", en: "fight Jaci vs Barão; surprise Barão" },
  { pt: "perseguição Sapo* atrás de Jaci | Kenji", en: "chase Toad* after Jaci | Kenji" },
  { pt: "corrida Jaci | Kenji | Barão; chegada em 20", en: "race Jaci | Kenji | Barão; finish at 20" },
  { pt: "iniciativa", en: "initiative" },
  { pt: "Jaci ataca Barão fa[5] fd[3]", en: "Jaci attacks Barão fa[5] fd[3]" },
  { pt: "Barão ataca Jaci; FA+2; extra", en: "Barão attacks Jaci; FA+2; extra" },
  { pt: "Sapo* ataca Kenji", en: "Toad* attacks Kenji" },
  { pt: "Kenji espera", en: "Kenji waits" },
  { pt: "Barão foge", en: "Barão flees" },
  { pt: "condição Veneno: H-1; perde 1 PV por rodada", en: "condition Poison: H-1; loses 1 PV a round" },
  { pt: "Kenji fica cego até o próximo turno", en: "Kenji is blinded until next turn" },
  { pt: "Jaci recebe F+2 por 2 rodadas", en: "Jaci gets F+2 for 2 rounds" },
  { pt: "Jaci, Kenji perdem 1d+2 PV", en: "Jaci, Kenji lose 1d+2 PV" },
  { pt: "Jaci testa Acrobacia difícil", en: "Jaci tests Acrobatics hard" },
  { pt: "rola 3x 2d+1: queda", en: "roll 3x 2d+1: fall" },
  { pt: "contesta #7: o dado caiu", en: "dispute #7: the die fell" },
  { pt: "corrige #7 [3]", en: "correct #7 [3]" },
  { pt: "revela escudo", en: "reveal screen" },
];
