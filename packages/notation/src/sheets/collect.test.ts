import { explainNotation } from "@sumula/wording";
import { describe, expect, test } from "vitest";
import { parseSheetLine, parseSheets } from "./read.ts";

const sheets = (text, options?) => parseSheets(text, options).sheets?.map(({ sheet }) => sheet);
const refusal = (text, options?) => explainNotation(parseSheets(text, options).problem, "en");

describe("ranges", () => {
  const least = { name: "Capanga", F: 1, H: 0, R: 1, A: 1, PdF: 0, pv: 5, pm: 5 };
  const most = { name: "Capanga", F: 2, H: 2, R: 3, A: 1, PdF: 1, pv: 15, pm: 10 };

  test.each([
    "Capanga: F1-2, H0-2, R1-3, A1, PdF0-1; 5-15 PVs, 5-10 PMs",
    "Capanga: F1–2 H0–2 R1–3 A1 PdF0–1 5–15 PVs 5–10 PMs",
    "Capanga: F1-2 H0-2 R1-3 A1-1 PdF0-1 PV 5-15 PM 5-10",
    "Capanga: F1 a 2, H0 a 2, R1 a 3, A1, PdF0 a 1, 5 a 15 PVs, 5 a 10 PMs",
    "Capanga: F1~2, H0~2, R1~3, A1, PdF0~1; PV/PM 5~15/5~10",
    "Capanga: F1-2, H0-2, R1-3, A1, PdF0-1; de 5 a 15 PVs e entre 5 e 10 PMs",
    "Capanga: F1 - 2, H0 - 2, R1 - 3, A1, PdF0 - 1; 5 - 15 PVs, 5 - 10 PMs",
    "Capanga\nForça: 1 - 2\nHabilidade: 0 até 2\nResistência: 1 to 3\nArmadura: 1\nPdF: 0-1\nPV: 5 - 15\nPM: 5 a 10",
    "Capanga\nF1-\n2, H0\n-2, R1 a\n3, A1, PdF0-1; 5-\n15 PVs, 5 a\n10 PMs",
    "Capanga\nForça (1-2) Habilidade (0-2) Resistência (1-3) Armadura (1) PdF (0-1) PV (5-15) PM (5-10)",
    "Capanga\nF H R A PdF PV PM\n1-2 0-2 1-3 1 0-1 5-15 5-10",
    "Nome;F;H;R;A;PdF;PV;PM\nCapanga;1-2;0 a 2;1–3;1;'0-1;5-15;5 a 10",
  ])("%j", (text) => {
    expect(sheets(text, { range: "min" })).toEqual([least]);
    expect(sheets(text, { range: "max" })).toEqual([most]);
    expect(refusal(text)).toMatch(/is a range, from 1 to 2\. .*"; min".*--range/);
  });

  test.each(["3-8N", "3N-8N", "3 a 8N"])("a total of %s is not part of the name", (total) =>
    expect(sheets(`Capanga, ${total}\nF1 H0 R1 A1 PdF0`)[0]).toMatchObject({ name: "Capanga", scale: "ningen" }),
  );

  test.each([
    ["mínimo", 1],
    ["Min", 1],
    ["maximo", 2],
    ["max.", 2],
  ])("a line may end in %s", (word, F) =>
    expect(parseSheetLine(`Capanga: F1-2 (corte) H0 R1 A1 PdF0; Voo; ${word}`).sheets[0].sheet).toMatchObject({
      F,
      damage: { F: "corte" },
      traits: ["Voo"],
    }),
  );

  test("a line cannot choose both ends", () =>
    expect(parseSheetLine("Capanga: F1-2 H0 R1 A1 PdF0; min; max").problem.code).toBe("sheet-twice"));

  test("with no range, Max is a trait", () =>
    expect(parseSheetLine("Zefa: F1 H0 R1 A1 PdF0; Max").sheets[0].sheet.traits).toEqual(["Max"]));

  test.each(["H3-1", "H2/5", "H1-2-3", "H1-2+1", "H-1-2"])("%s is no range", (value) =>
    expect(refusal(`F1 ${value} R1 A1 PdF0`, { range: "max" })).toContain("not one whole number"),
  );

  test("each can be settled by itself", () => {
    const text = "Zefa: F1 H1 R1 A1 PdF0\nCapanga: F1-3 H0 R1 A1 PdF0; 5-15 PV";
    expect(parseSheets(text).ranges).toEqual([
      { id: "2.F", name: "Capanga", line: 2, figure: "F", text: "F1-3", min: 1, max: 3 },
      { id: "2.pv", name: "Capanga", line: 2, figure: "pv", text: "5-15 PV", min: 5, max: 15 },
    ]);
    expect(sheets(text, { choices: { "2.F": 2, "2.pv": 15 } })[1]).toMatchObject({ F: 2, pv: 15 });
    expect(refusal(text, { choices: { "2.F": 2 } })).toContain('"5-15 PV"');
    expect(refusal(text, { choices: { "2.F": 4, "2.pv": 15 } })).toContain('"F1-3"');
  });
});

test("progress is told after each sheet", () => {
  const told = [];
  parseSheets("Ana: F1 H1 R1 A1 PdF0\nBia: F1 H1 R1 A1 PdF0", { progress: (...both) => told.push(both.join("/")) });
  expect(told).toEqual(["1/2", "2/2"]);
});

describe("several faulty sheets", () => {
  const actor = (name, forca) =>
    JSON.stringify({
      name,
      system: {
        abilities: Object.fromEntries(
          ["forca", "habilidade", "resistencia", "armadura", "poderDeFogo"].map((key) => [key, { value: forca }]),
        ),
      },
    });

  test.each([
    "\nAna: F1/2 H1 R1 A1 PdF0\nBia: F1 H1 R1 A1 PdF0\nCaio: H1 R1 A1 PdF0",
    "Nome;F;H;R;A;PdF\nAna;1/2;1;1;1;0\nBia;1;1;1;1;0\nCaio;;1;1;1;0\nTotal;1;3;3;3;0",
    `\n${actor("Ana", "1/2")}\n${actor("Bia", 1)}\n${actor("Caio", "")}`,
  ])("are named at once, or skipped: %#", (text) => {
    expect(refusal(text)).toMatch(/^Line 2, Ana: [^:]* Line 4, Caio: No value [^:]*--skip/);
    const read = parseSheets(text, { skip: true });
    expect(read.sheets.map(({ sheet }) => sheet.name)).toEqual(["Bia"]);
    expect(read.skipped.map((warning) => explainNotation(warning, "en"))).toEqual([
      expect.stringMatching(/^Sheet skipped. Line 2, Ana/),
      expect.stringMatching(/^Sheet skipped. Line 4, Caio/),
    ]);
  });

  test("skipping every sheet is refused", () => expect(refusal("F1 H1 R1 A1", { skip: true })).toContain("No value"));

  test("an unclosed quote cannot be skipped, since it hides the rows after it", () =>
    expect(refusal('Nome;F;H;R;A;PdF\nAna;1;1;1;1;0\n"Bia;1;1;1;1;0\nCaio;1;1;1;1;0', { skip: true })).toContain(
      "quote",
    ));
});
