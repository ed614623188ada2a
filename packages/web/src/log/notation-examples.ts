import type { Bilingual } from "@sumula/domain";

export const asksForHelp = (line: string): boolean => /^(ajuda|help|\?)$/i.test(line.trim());

export const exampleLines: Bilingual[] = [
  { pt: "> A ponte range.", en: "> The bridge creaks." },
  { pt: "pdm 3x Sapo: F1 H1 R1 A0 PdF0", en: "npc 3x Toad: F1 H1 R1 A0 PdF0" },
  { pt: "combate Jaci, Kenji contra Barão", en: "fight Jaci, Kenji vs Barão" },
  { pt: "iniciativa", en: "initiative" },
  { pt: "Jaci ataca Barão fa[5] fd[3]", en: "Jaci attacks Barão fa[5] fd[3]" },
  { pt: "Jaci recebe F+2 por 2 rodadas", en: "Jaci gets F+2 for 2 rounds" },
  { pt: "Kenji perde 3 PV", en: "Kenji loses 3 PV" },
  { pt: "Jaci testa Acrobacia difícil", en: "Jaci tests Acrobatics hard" },
  { pt: "rola 2d+1", en: "roll 2d+1" },
  { pt: "contesta #7: o dado caiu", en: "dispute #7: the die fell" },
  { pt: "corrige #7 [3]", en: "correct #7 [3]" },
  { pt: "revela escudo", en: "reveal screen" },
];
