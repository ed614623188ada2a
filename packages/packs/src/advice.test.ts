import { adviceOn, currentContext, emptyGame } from "@sumula/domain";
import { expect, test } from "vitest";
import { bundledPacks, readPack } from "./index.ts";

const content = JSON.stringify(readPack(bundledPacks.alpha).pack);
const { rulebook: alpha } = currentContext({ ...emptyGame(), packs: [{ name: "Alpha", hash: "", content }] });

test.each([
  ["Meio-Golem", 1, 0],
  ["Meio-Golem (negra); Insano (Fobia)", 1, 0],
  ["Meio-Golem; Magia Negra; Paranoico", 1, 0],
  ["Meio-Golem (negra); Magia Branca; Paranoico; Homicida", 1 + 2 - 2, -2],
  ["Anão; Resistência à Magia; Infravisão", 1, 0],
  ["Meio-Orc; Má Fama", -1, 0],
  ["Alien; Armadura Extra (frio)", 2 - 1, 0],
  ["Androide (alma humana)", 1 - 1, -1],
  ["Androide; Alma Humana", 1 - 1, -1],
  ["Paladino; Código de Honra (Heróis, Honestidade e Caçador)", 1 - 1, -1],
  ["Insano (Depressivo, Mentiroso)", -2 - 1, -3],
  ["Insano (Mentiroso); Mentiroso", -1, -1],
  ["Familiar (corvo); Sentidos Especiais (radar)", 1 + 1, 0],
  ["Halfling; Crime; Arma +1 (Afiada)", 1 - 2 + 1, 0],
])(
  "with five points of characteristics, %s adds %i, and its disadvantages give %i",
  (traits, points, disadvantages) => {
    const sheet = { name: "Lia", F: 1, H: 1, R: 1, A: 1, PdF: 1, traits: traits.split("; ") };
    expect(adviceOn(sheet, alpha)).toMatchObject({ points: 5 + points, disadvantages, uncounted: [] });
  },
);
