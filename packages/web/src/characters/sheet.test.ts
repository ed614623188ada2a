import { currentRules, profileOf } from "@sumula/domain";
import { expect, test } from "vitest";
import { readPasted } from "./pasted-sheets.ts";
import { samples } from "./samples.ts";
import { printedPools, traitsIn, writtenTrait } from "./sheet.ts";

test.each([
  ["Armadura Extra (fogo, frio); Arena,, Radar ", ["Armadura Extra (fogo, frio)", "Arena", "Radar"]],
  ["Armadura Extra [fogo, frio], Arena", ["Armadura Extra [fogo, frio]", "Arena"]],
  ["Ataque Especial (F (corte), Perigoso), Arena", ["Ataque Especial (F (corte), Perigoso)", "Arena"]],
  ["Armadura Extra: fogo, frio; Aceleração e Voo", ["Armadura Extra: fogo, frio", "Aceleração", "Voo"]],
  ["", []],
])("traits are split as the sheet reader splits them: %s", (text, traits) => {
  expect(traitsIn(text)).toEqual({ traits, warnings: [] });
});

test.each(["Arena, 20 PV", "escala Sugoi"])("a figure among the traits is refused: %s", (text) => {
  expect(traitsIn(text)).toMatchObject({ refusal: expect.stringContaining("só vantagens"), traits: [] });
});

test("a completed name is read as one trait", () => {
  const names = ["Arcano", "História", "Elfo"];
  expect(traitsIn(names.map(writtenTrait).join(", ")).traits).toEqual(names);
});

test("only PV and PM that the table's rules would not give count as printed", () => {
  const who = { maxPv: 10, maxPm: 7 };
  expect(printedPools(who, { pv: 20, pm: 10 })).toEqual({ pv: 10, pm: 7 });
  expect(printedPools(who, { pv: 10, pm: 10 })).toEqual({ pm: 7 });
});

test("every pasted block is read or named, with no advice about the terminal", () => {
  const { blocks, faults } = readPasted("Ana: F1 H1 R1 A1\n\nBia: F1 H1 R1 A1 PdF1\n\nCaio: F1 H1 R1 PdF1", {});
  expect(blocks.map(({ sheet }) => sheet.name)).toEqual(["Bia"]);
  expect(faults).toEqual([expect.stringContaining("Ana"), expect.stringContaining("Caio")]);
  expect(readPasted("Ana: F1 H1 R1 A1\n\nCaio: F1-2 H1 R1 PdF1", {}).faults.join()).not.toMatch(/--|pular/);
});

test("the value chosen for a range stays with its block when another is pasted before it", () => {
  const orc = "Orc: F1-3 H1 R1 A1 PdF0";
  const [{ key }] = readPasted(orc, {}).ranges;
  expect(readPasted(orc, {}).isSettled).toBe(false);
  expect(readPasted(orc, { [key]: 4 }).isSettled).toBe(false);
  const { ranges, blocks } = readPasted(`Elfo: F1-3 H1 R1 A1 PdF0\n\n${orc}`, { [key]: 2 });
  expect(ranges.map(({ value }) => value)).toEqual([undefined, 2]);
  expect(blocks[1].sheet.F).toBe(2);
});

test("every trait of the sample characters is automated", () => {
  expect(samples.flatMap(({ sheet }) => profileOf(sheet, currentRules).traits).filter(({ id }) => !id)).toEqual([]);
});
