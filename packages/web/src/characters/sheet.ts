import type { SheetReading } from "@sumula/api";
import { limits, type Sheet } from "@sumula/domain";
import { makeLine, parseSheetLine, type SheetWarning } from "@sumula/notation";
import type { CharacterState } from "@sumula/projections";
import { explainNotation } from "@sumula/wording";
import { lang, say } from "../ui/words.tsx";

export const blankSheet: Sheet = { name: "", F: 1, H: 1, R: 1, A: 1, PdF: 0 };

/** A character's sheet, with no PV or PM. */
export function sheetOf({ name, stats: values, scale, damage, traits = [], spells }: CharacterState): Sheet {
  return { ...blankSheet, ...values, name, scale, damage, traits: traits.map(({ text }) => text), spells };
}

/** PV and PM are left out when they are the ones that R gives, so that they change when R is edited. */
export const printedPools = ({ maxPv, maxPm }: CharacterState, usual: SheetReading["usual"]): Partial<Sheet> => ({
  ...(usual.pv !== maxPv && { pv: maxPv }),
  ...(usual.pm !== maxPm && { pm: maxPm }),
});

/** Reads a list of traits as the sheet reader does. `refusal` is set if the text holds anything but traits. */
export function traitsIn(
  text: string,
  isFalse = (_: SheetWarning) => false,
): { traits: string[]; warnings: string[]; refusal?: string } {
  const read = parseSheetLine(`X: F0 H0 R0 A0 PdF0; ${text}`);
  const [found] = read.ok ? read.sheets : [];
  if (
    !found ||
    (found.sheet.pv ?? found.sheet.pm ?? found.sheet.scale ?? found.sheet.damage ?? found.sheet.spells) !== undefined
  ) {
    const refusal = say(
      "Escreva aqui só vantagens, desvantagens e perícias. Os números, a escala e as magias têm os seus campos.",
      "Write only advantages, disadvantages and skills here. The figures, the scale and the spells have their own fields.",
    );
    return { traits: [], warnings: [], refusal };
  }
  return {
    traits: found.sheet.traits ?? [],
    warnings: found.warnings.filter((one) => !isFalse(one)).map((one) => explainNotation(one, lang)),
  };
}

/** Quotes a name that the reader would take for a label, as it does the skill História. */
export const writtenTrait = (name: string): string => (traitsIn(name).traits[0] === name ? name : `"${name}"`);

/** Splits a typed list of spells at the commas and semicolons that are outside brackets. */
export const spellsIn = (text: string): string[] =>
  (text.match(/(?:\([^)]*\)|[^,;])+/g) ?? []).map((name) => name.trim()).filter(Boolean);

interface Addition {
  owner: "player" | "gm";
  sheet: Sheet;
  copies?: number;
  numbered?: boolean;
}

/** The server takes lines all together or not at all, so a batch that is sent as lines is never half added. */
export const linesAdding = (additions: Addition[]): string =>
  additions
    .map(({ copies = 1, ...addition }) => {
      const ids = Array.from({ length: Math.min(copies, limits.participants + 1) }, () => "");
      return makeLine({ type: "AddCharacters", ...addition, ids }, () => "", lang);
    })
    .join("\n");
