import { expect, test } from "vitest";
import { parseSheetLine, parseSheets } from "./read.ts";
import { makeSheet } from "./write.ts";

const S = "F0 H3 R2 A1 PdF0";

test.each([
  [`Zefa\n${S}\nMagias: Sono, Bola de Fogo (2 PM) e Cura Mágica.`, ["Sono", "Bola de Fogo (2 PM)", "Cura Mágica"]],
  [`Zefa\n${S}\nMagias Conhecidas:\n• Sono\n• Arpão\n\nEla vive no brejo.`, ["Sono", "Arpão"]],
  [`Zefa\n${S}\nSpells: Sleep; Harpoon\nItens: Corda`, ["Sleep", "Harpoon"]],
  [`Zefa\n${S}\nMagias: ela conhece todas as que o mestre quiser.`, undefined],
  [`Zefa\n${S}\nMagias: nenhuma`, undefined],
  ["Nome;F;H;R;A;PdF;Magias\nZefa;0;3;2;1;0;Sono, Arpão", ["Sono", "Arpão"]],
])("a list of spells is kept apart from the traits: %j", (text, spells) => {
  const [{ sheet }] = parseSheets(text).sheets;
  expect(sheet).toEqual({ name: "Zefa", F: 0, H: 3, R: 2, A: 1, PdF: 0, spells });
});

test.each([[["Sono", "Ferro e Fogo"]], [["F1 H1 R1 A1 PdF1", 'O "Dom", 3 PM']]])(
  "a line keeps the spells %j",
  (spells) => {
    const sheet = { name: "Zefa", F: 0, H: 3, R: 2, A: 1, PdF: 0, traits: ["Arcano"], spells };
    expect(parseSheetLine(makeSheet(sheet)).sheets).toEqual([{ sheet, warnings: [] }]);
  },
);
