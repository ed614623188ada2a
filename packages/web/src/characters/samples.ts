import type { Sheet } from "@sumula/domain";

export const samples: { owner: "player" | "gm"; sheet: Sheet }[] = [
  {
    owner: "player",
    sheet: { name: "Jaci", F: 2, H: 3, R: 3, A: 1, PdF: 0, traits: ["Aceleração", "Acrobacia", "Ataque Especial (F)"] },
  },
  {
    owner: "player",
    sheet: { name: "Kenji", F: 0, H: 2, R: 3, A: 1, PdF: 3, traits: ["Magia Elemental", "Deflexão"] },
  },
  {
    owner: "gm",
    sheet: { name: "Barão Ferrugem", F: 3, H: 2, R: 4, A: 2, PdF: 1, traits: ["Regeneração"] },
  },
  {
    owner: "gm",
    sheet: { name: "Ninja do Brejo", F: 1, H: 3, R: 2, A: 0, PdF: 2, traits: ["Acrobacia"] },
  },
];

const races = ["Elfo", "Anão", "Mecha", "Goblin"];

/** The same characters, each with a race of the Alpha pack. */
export const alphaSamples = samples.map(({ owner, sheet }, index) => ({
  owner,
  sheet: { ...sheet, traits: [...races.slice(index, index + 1), ...(sheet.traits ?? [])] },
}));
