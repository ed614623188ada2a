import { Sheet, scales } from "@sumula/domain";
import { explainNotation } from "@sumula/wording";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { parseSheetLine, parseSheets } from "./read.ts";
import { describeSheet, makeSheet } from "./write.ts";

const S = "F1 H2 R3 A4 PdF5";
const five = { F: 1, H: 2, R: 3, A: 4, PdF: 5 };
const line = (text) => {
  const read = parseSheetLine(text);
  return read.ok ? read.sheets[0].sheet : read.problem;
};

describe("a line of play", () => {
  test.each([
    [`Goblin 2: ${S}`, { name: "Goblin 2" }],
    [`R2-D2: ${S}`, { name: "R2-D2" }],
    [`Agente H7: ${S}`, { name: "Agente H7" }],
    [`Agente H7 ${S}`, { name: "Agente H7" }],
    [`Força: ${S}`, { name: "Força" }],
    [`Vantagens: ${S}`, { name: "Vantagens" }],
    [`Unidade 2S: ${S}`, { name: "Unidade 2S" }],
    [`“Zé: o ""Bom""”: ${S}`, { name: 'Zé: o "Bom"' }],
    [`"Zé" ${S}`, { name: "Zé" }],
    [`"Zé" Pequeno: ${S}`, { name: '"Zé" Pequeno' }],
    [`Trator: 14S; ${S}`, { name: "Trator", scale: "sugoi" }],
    [`Trator (14S): ${S}`, { name: "Trator", scale: "sugoi" }],
    [`Zefa ${S}; Vantagens: Voo`, { name: "Zefa", traits: ["Voo"] }],
    ["Zefa F: 1 H: 2 R: 3 A: 4 PdF: 5", { name: "Zefa" }],
    [`Zefa (${S}, Voo)`, { name: "Zefa", traits: ["Voo"] }],
    [`Zefa: ${S}; 9 PV; tem medo de altura`, { name: "Zefa", pv: 9, traits: ["tem medo de altura"] }],
    [S, { name: null }],
  ])("%s", (text, rest) => expect(line(text)).toEqual({ ...five, ...rest }));

  test("takes one sheet only", () => expect(line(`Zefa: ${S}. Tião: ${S}`).code).toBe("sheet-several"));
  test("names what is missing", () => expect(line("Zefa: F1 H2")).toMatchObject({ stats: ["R", "A", "PdF"] }));
});

const bits = [
  ...'()[]",;:.-/+#|*',
  " ",
  " ",
  " e ",
  "Voo",
  "Zé",
  "F1",
  "H 2",
  "PV",
  "10",
  "7S",
  "Vantagens",
  "Fúria",
  S,
];

describe("writing", () => {
  test("a plain sheet needs no quotes", () => {
    const sheet = { name: "Zefa", ...five, pv: 9, scale: "kami", damage: { F: "corte" }, traits: ["Voo", "Crime"] };
    expect(makeSheet(sheet)).toBe("Zefa: F1 (corte) H2 R3 A4 PdF5; 9 PV; escala kami; Voo; Crime");
  });

  test("any sheet reads back as itself", () => {
    const text = fc
      .array(fc.constantFrom(...bits), { minLength: 1, maxLength: 5 })
      .map((parts) => parts.join("").replace(/ +/g, " ").trim())
      .filter(Boolean);
    const stat = fc.nat(9999);
    const sheet = fc.record(
      {
        name: text,
        ...{ F: stat, H: stat, R: stat, A: stat, PdF: stat },
        pv: fc.integer({ min: 1, max: 1_000_000 }),
        pm: fc.nat(1_000_000),
        scale: fc.constantFrom(...scales),
        damage: fc.oneof(fc.record({ F: text }), fc.record({ F: text, PdF: text })),
        traits: fc.array(text, { minLength: 1, maxLength: 4 }),
      },
      { requiredKeys: ["name", "F", "H", "R", "A", "PdF"] },
    );
    fc.assert(
      fc.property(sheet, (it) => void expect(line(makeSheet(it))).toEqual(it)),
      { seed: 5, numRuns: 500 },
    );
  });

  test("a description works out the pools and marks each trait", () => {
    expect(describeSheet({ name: null, ...five, pm: 2, traits: ["Pontos de Vida Extras", "Mentor"] })).toMatchObject({
      name: null,
      pv: 25,
      pm: 2,
      scale: "ningen",
      traits: [
        { text: "Pontos de Vida Extras", automated: true },
        { text: "Mentor", automated: false },
      ],
    });
  });
});

describe("any input", () => {
  const isSound = (read) => {
    if (!read.ok) expect(explainNotation(read.problem, "pt")).not.toMatch(/undefined|\n/);
    else for (const { sheet } of read.sheets) Sheet.parse({ ...sheet, name: sheet.name ?? "?" });
  };

  test("gives valid sheets or a problem", () => {
    const bit = fc.oneof(
      fc.constantFrom(...bits, "\n", "\n", "Nome;F;H;R;A;PdF\n", '{"'),
      fc.string({ unit: "binary", maxLength: 2 }),
    );
    fc.assert(
      fc.property(fc.array(bit, { maxLength: 30, size: "max" }), (parts) => {
        isSound(parseSheets(parts.join("")));
        isSound(parseSheetLine(parts.join("")));
      }),
      { seed: 5, numRuns: 1000 },
    );
  });

  test.each(["(", ")", "[(", "()", '"', "1", "1.", "1 ", "F1 ", "a e ", "*", "-", "<b", "PV ", "a:"])(
    "copes with long lines of %j",
    (unit) => {
      const long = unit.repeat(Math.floor(9_900 / unit.length));
      isSound(parseSheetLine(`Zefa: ${S}; ${long}`));
      isSound(parseSheets(`${long}\n${long} ${S}\n${`${long}\n`.repeat(5)}`));
    },
  );

  test("reads thousands of blocks", () => {
    const { sheets } = parseSheets(Array.from({ length: 5000 }, (_, i) => `Guarda ${i}\n${S}; Voo\n`).join("\n"));
    expect(sheets).toHaveLength(5000);
    expect(sheets[4999].sheet).toEqual({ name: "Guarda 4999", ...five, traits: ["Voo"] });
  });
});
