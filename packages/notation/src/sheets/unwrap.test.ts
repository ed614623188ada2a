import { explainNotation } from "@sumula/wording";
import { describe, expect, test } from "vitest";
import { parseSheets } from "./read.ts";
import { describeSheet } from "./write.ts";

const S = "F1 (corte), H2, R3, A1, PdF0";

function read(text) {
  const result = parseSheets(text);
  if (!result.ok) throw new Error(`${JSON.stringify(text)}: ${explainNotation(result.problem, "en")}`);
  return result.sheets;
}
const sheetOf = (text) => read(text)[0].sheet;
const warningsOf = (text) => read(text)[0].warnings;

describe("a sheet reads the same wherever it is broken", () => {
  const breaks = [
    [/ /g, ["\n", "\r\n\r\n", "\n\n58\n\n"]],
    [/(?<=\p{L}\p{Ll})(?=\p{Ll}{2})/gu, ["-\n", "\u00ad\n"]],
    [/-/g, ["-\n", "\n-", "-\n-"]],
  ];

  test.each([
    ["Voo, Pontos de Vida Extras ×2 e Fúria; Inculto.", 35, 15],
    ["Mentor, Pontos de Magia e de Vida Extras II e Reflexão.", 35, 35],
    ["Pontos de Magia Extras 2, Casco Duro e PVs Extras (x 3); Má Fama.", 45, 35],
    ["Resistência à Magia 2, Dreno de Vida 3, Absorver Magia 2 e Voo.", 15, 15],
    ["12 Pontos de Vida, 7 Pontos de Magia; Energia Extra II e Crime; Meio-Dragão.", 12, 7],
    ["Lanceira Arcana, Tiro Múltiplo, PVs e PMs Extras, Ataque Especial (Força; perigoso).", 25, 25],
  ])("%s", (list, pv, pm) => {
    const text = `${S}; ${list}`;
    const whole = sheetOf(`Zefa, 9N\n${text}`);
    expect(describeSheet(whole)).toMatchObject({ pv, pm });
    const broken = breaks.flatMap(([place, ways]) =>
      [...text.matchAll(place)].flatMap(({ 0: old, index }) =>
        ways.map((way) => text.slice(0, index) + way + text.slice(index + old.length)),
      ),
    );
    for (let width = 10; width < 60; width += 3)
      broken.push(text.replace(new RegExp(`(.{1,${width}})(?: |$)`, "g"), "$1\n"));
    for (const one of broken) expect(sheetOf(`Zefa, 9N\n${one}`), one).toEqual(whole);
  });

  test.each([
    ["Vespa-\nOleira, 7N\n", "Vespa-Oleira"],
    ["Vespa\n-Oleira, 7N\n", "Vespa-Oleira"],
    ["Peixe-\nboi\n", "Peixe-boi"],
    ["Lanceira\nArcana, 7N\n", "Lanceira Arcana"],
    ["Lanceira\nArcana: ", "Lanceira Arcana"],
    ["Zefa\n58\n", "Zefa"],
    ["Zefa\nDinheiro 30\n", "Zefa"],
  ])("the title %j", (title, name) => expect(sheetOf(title + S).name).toBe(name));

  test.each(["\nVantagens:\n-Casco\n-Bico", "; Casco\n-Bico\n-Garra"])("a bullet stays one in %j", (list) =>
    expect(sheetOf(S + list).traits.slice(0, 2)).toEqual(["Casco", "Bico"]),
  );

  test("warnings give the lines of the file", () =>
    expect(warningsOf(`${S}; Pontos de\n\n\nVida Extras\n\n\n\nItens: Corda`)).toMatchObject([{ line: 8 }]));
});

test.each([
  ["; Lanceira\nArcana", ["Lanceira Arcana"], true],
  ["\nKit: Lanceiro\nArcano", ["Lanceiro Arcano"], true],
  ["; Voo, Fúria\nMarinha e Crime.", ["Voo", "Fúria Marinha", "Crime"], true],
  ["; Pontos de Vida Extras\n2", ["Pontos de Vida Extras 2"], true],
  ["; Voo, Casco\nInculto, Crime", ["Voo", "Casco", "Inculto", "Crime"], false],
])("a break that could be read either way is reported: %j", (tail, traits, joined) =>
  expect(read(S + tail)).toMatchObject([{ sheet: { traits }, warnings: [{ code: "sheet-wrapped", joined }] }]),
);

describe("a name for both pools", () => {
  test.each([
    ["Pontos de Vida e Pontos de Magia Extras", 25, 25],
    ["Pontos de Vida Extras e de Magia", 25, 25],
    ["Voo e pontos de vida & magia extras x2 e Fúria", 35, 35],
    ["2 Pontos de Vida e Magia Extras", 35, 35],
    ["PV/PM Extras x2", 35, 35],
    ["Pontos de Vida e Magia Extras (×2 e ×1)", 35, 25],
    ["Pontos de Vida Extras x2 e Magia Extras", 35, 25],
    ["Armadura Extra: fogo e Pontos de Vida e Magia Extras", 25, 25],
    ["Extra Hit and Magic Points", 25, 25],
    ["Pontos de Vida Extras e Magia Branca", 25, 15],
    ["Magia e Pontos de Vida Extras", 25, 15],
    ["Aliado (Gato, Pontos de Vida e Magia Extras)", 15, 15],
  ])("%s", (list, pv, pm) => {
    expect(describeSheet(sheetOf(`${S}; ${list}`))).toMatchObject({ pv, pm });
    expect(warningsOf(`${S}; ${list}`)).toEqual([]);
  });

  test.each(["Pontos Extras de Vida", "Vida Extra", "Pontos de Vida Extras (+20 PVs)"])(
    "%s is reported unless the sheet gives its PV",
    (text) => {
      expect(warningsOf(`${S}; ${text}`)).toEqual([{ code: "sheet-pool-doubt", text, pool: "pv" }]);
      expect(warningsOf(`${S}; 35 PV; ${text}`)).toEqual([]);
    },
  );
});

test.each([
  "Pontos de Herói 20",
  "Pontos de Herói: 2",
  "Dinheiro: 30",
  "T$ 40",
  "3 moedas de ouro",
  "3 PEs",
  "Glória 40",
  "7",
  "31/96",
  "Página 3 de 10",
])("%j is left out, with a warning", (text) => {
  const [{ sheet, warnings }] = read(`${S}\nPontos de Vida Extras\n${text}\nCasco Duro`);
  expect(sheet.traits).toEqual(["Pontos de Vida Extras", "Casco Duro"]);
  expect(warnings).toEqual([{ code: "sheet-skipped", text, line: 3 }]);
});

test("a number under its label is no page number", () =>
  expect(sheetOf(`${S}\nPV\n10\nPM:\n5/5`)).toMatchObject({ pv: 10, pm: 5 }));

test("a name may be wrapped inside a spreadsheet's cell", () =>
  expect(sheetOf('Nome;F;H;R;A;PdF;Vantagens\nZefa;1;1;1;1;0;"Casco\nPontos de Vida\nExtras\n×2\nVoo"').traits).toEqual(
    ["Casco", "Pontos de Vida Extras ×2", "Voo"],
  ));

test.each([
  ["Voo, Aliado\nGigante do Vale\n", ["Voo", "Aliado"], "Gigante do Vale"],
  ["Voo, Aliado\nGigante.\nTião\n", ["Voo", "Aliado Gigante"], "Tião"],
  ["Pontos de Vida Extras\n×2\n", ["Pontos de Vida Extras ×2"], null],
])("a wrapped name is told from the next title in %j", (between, traits, name) =>
  expect(read(`Zefa\n${S}; ${between}${S}`)).toMatchObject([{ sheet: { traits } }, { sheet: { name } }]),
);
