import { currentRules, profileOf, type Sheet } from "@sumula/domain";
import type { CharacterState } from "@sumula/projections";

/** Splits at commas, semicolons and line ends, but not inside brackets: "Armadura Extra (fogo, frio)" is one trait. */
export const traitsIn = (text: string): string[] =>
  (text.match(/(?:\([^)]*\)|[^,;\n])+/g) ?? []).map((trait) => trait.trim()).filter(Boolean);

/** PV and PM are left out when they are the ones that R gives, so that they change when R is edited. */
export function sheetOf({ name, stats: values, scale, damage, traits = [], maxPv, maxPm }: CharacterState): Sheet {
  const sheet = { ...blankSheet, ...values, name, scale, damage, traits: traits.map(({ text }) => text) };
  const usual = profileOf(sheet, currentRules);
  return { ...sheet, ...(usual.maxPv !== maxPv && { pv: maxPv }), ...(usual.maxPm !== maxPm && { pm: maxPm }) };
}

export const blankSheet: Sheet = { name: "", F: 1, H: 1, R: 1, A: 1, PdF: 0 };

/** Builds a character that is not in the game, so that the editor can show a sheet as a card. */
export function previewOf(sheet: Sheet): CharacterState {
  const { maxPv, maxPm, traits } = profileOf(sheet, currentRules);
  const { F, H, R, A, PdF } = sheet;
  return {
    id: "",
    name: sheet.name,
    owner: "player",
    fallen: false,
    effects: [],
    stats: { F, H, R, A, PdF },
    pv: maxPv,
    pm: maxPm,
    maxPv,
    maxPm,
    traits: traits.map(({ text, id }) => ({ text, id, automated: id !== undefined })),
  };
}
