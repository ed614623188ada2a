import { currentRules, profileOf } from "@sumula/domain";
import { expect, test } from "vitest";
import { samples } from "./samples.ts";
import { blankSheet, previewOf, sheetOf, traitsIn } from "./sheet.ts";

test("a comma in brackets does not split a trait", () => {
  expect(traitsIn("Armadura Extra (fogo, frio); Arena,, Radar ")).toEqual([
    "Armadura Extra (fogo, frio)",
    "Arena",
    "Radar",
  ]);
});

test("a new R moves the PM that came from R, and leaves printed PV alone", () => {
  const sheet = sheetOf(previewOf({ ...blankSheet, name: "Sapo", R: 2, pv: 7 }));
  expect(profileOf({ ...sheet, R: 4 }, currentRules)).toMatchObject({ maxPv: 7, maxPm: 20 });
});

test("every trait of the sample characters is automated", () => {
  expect(samples.flatMap(({ sheet }) => profileOf(sheet, currentRules).traits).filter(({ id }) => !id)).toEqual([]);
});
