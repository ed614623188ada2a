import { currentRules, limits, profileOf, type Sheet } from "@sumula/domain";
import { makeLine, parseSheetLine } from "@sumula/notation";
import type { CharacterState, State } from "@sumula/projections";
import { explainNotation } from "@sumula/wording";
import { lang, say } from "../ui/words.tsx";

export const blankSheet: Sheet = { name: "", F: 1, H: 1, R: 1, A: 1, PdF: 0 };

/** The PV and PM that the rules give to a sheet which prints none. */
export function usualPools(sheet: Sheet, { rules }: Pick<State, "rules">) {
  const { maxPv, maxPm } = profileOf({ ...sheet, pv: undefined, pm: undefined }, currentRules, rules.includes("basic"));
  return { pv: maxPv, pm: maxPm };
}

/** PV and PM are left out when they are the ones that R gives, so that they change when R is edited. */
export function sheetOf(who: CharacterState, state: Pick<State, "rules">): Sheet {
  const { name, stats: values, scale, damage, traits = [], maxPv, maxPm } = who;
  const sheet = { ...blankSheet, ...values, name, scale, damage, traits: traits.map(({ text }) => text) };
  const usual = usualPools(sheet, state);
  return { ...sheet, ...(usual.pv !== maxPv && { pv: maxPv }), ...(usual.pm !== maxPm && { pm: maxPm }) };
}

/** Reads a list of traits as the sheet reader does. `refusal` is set if the text holds anything but traits. */
export function traitsIn(text: string): { traits: string[]; warnings: string[]; refusal?: string } {
  const read = parseSheetLine(`X: F0 H0 R0 A0 PdF0; ${text}`);
  const [found] = read.ok ? read.sheets : [];
  if (!found || (found.sheet.pv ?? found.sheet.pm ?? found.sheet.scale ?? found.sheet.damage) !== undefined) {
    const refusal = say(
      "Escreva aqui só vantagens, desvantagens e perícias. Os números e a escala têm os seus campos.",
      "Write only advantages, disadvantages and skills here. The figures and the scale have their own fields.",
    );
    return { traits: [], warnings: [], refusal };
  }
  return { traits: found.sheet.traits ?? [], warnings: found.warnings.map((one) => explainNotation(one, lang)) };
}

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
