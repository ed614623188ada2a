import { explainNotation } from "@sumula/wording";
import { describe, expect, test } from "vitest";
import { parseSheets } from "./read.ts";

const S = "F1, H2, R3, A4, PdF5";
const five = { F: 1, H: 2, R: 3, A: 4, PdF: 5 };

function read(text) {
  const result = parseSheets(text);
  if (!result.ok) throw new Error(explainNotation(result.problem, "en"));
  return result.sheets;
}
const sheets = (text) => read(text).map(({ sheet }) => sheet);
const reads = (text, rest) => expect(sheets(text)).toEqual([{ name: null, ...five, ...rest }]);

describe("characteristics", () => {
  test.each([
    "F1 H2 R3 A4 PdF5",
    "f 1 h 2 r 3 a 4 pdf 5",
    "F1H2R3A4PDF5",
    "F1,H2,R3,A4,PdF5.",
    "F1/H2/R3/A4/PdF5",
    "F:1 | H:2 | R:3 | A:4 | PdF:5",
    "F=1; H=2; R=3; A=4; P.d.F.=5",
    "F1 – H2 – R3 – A4 – PdF5",
    "F-1 H-2 R-3 A-4 PdF-5",
    "F01 H02 R03 A04 PdF05",
    "H2 F1 PdF5 A4 R3",
    "For 1, Hab 2, Res. 3, Arm 4, PF 5",
    "FORCA 1, HABILIDADE 2, RESISTENCIA 3, ARMADURA 4 E PODER DE FOGO 5",
    "Força 1, Habilidade 2, Resistência\n3, Armadura 4 e Poder de\nFogo 5",
    "Strength 1, Skill 2, Resistance 3, Armor 4 and Firepower 5",
    "- Força (F): 1\n- Habilidade (H): 2\n- Resistência (R): 3\n- Armadura (A): 4\n- Poder de Fogo (PdF): 5",
    "Força....1\nHabilidade....2\nResistência....3\nArmadura....4\nPoder de Fogo....5",
    "Força - 1\nHabilidade - 2\nResistência - 3\nArmadura - 4\nPoder de Fogo - 5",
    "Força\t1\nHabilidade\t2\nResistência\t3\nArmadura\t4\nPoder de Fogo\t5",
    "**F**1, __H__2, *R*3, `A4`, <b>PdF</b>&nbsp;5",
    "Força (1) Habilidade (2) Resistência (3) Armadura (4) Poder de Fogo (5)",
    "F[1] H[2] R: [3] A [4] PdF[5]",
    "F1 (3 montada), H2, R3, A4, PdF5",
    "F1 (1 pt), H2 [2 pts], R3, A4, PdF5",
    "1 de Força, 2 de Habilidade, 3 de Resistência, 4 de Armadura e 5 de Poder de Fogo",
    "F H R A PdF\n1 2 3 4 5",
    "| Força | 1 |\n|---|---|\n| Habilidade | 2 |\n| Resistência | 3 |\n| Armadura | 4 |\n| PdF | 5 |",
    "Características: F1, H2, R3, A4, PdF5",
  ])("%j", (text) => reads(text, {}));

  test.each([
    "F1 (corte), H2, R3, A4, PdF5 (fogo)",
    "F1[corte] H2 R3 A4 PdF5[fogo]",
    "F1 corte, H2, R3, A4, PdF5 fogo",
    "Força (corte): 1, H2, R3, A4, Poder de Fogo (fogo): 5",
    `${S}\nTipo de dano: corte (F), fogo (PdF)`,
    "Força: 1\nDano: corte\nHabilidade: 2\nResistência: 3\nArmadura: 4\nPdF: 5\n(fogo)",
  ])("damage types in %j", (text) => reads(text, { damage: { F: "corte", PdF: "fogo" } }));
});

describe("pools", () => {
  test.each([
    "; 12 PVs, 7 PMs",
    " 7PM 12PV",
    " PV 12 PM 7",
    ",12 PV,7 PM",
    " - 12 PVs - 7 PMs",
    ", PVs: 12 / PMs: 7",
    "\nPontos de Vida: 12\nPontos de Magia: 7",
    "; 12 Pontos de Vida e 7 Pontos de\nMagia.",
    ", com 12 PV's e 7 PH's",
    "; HP 12, MP 7",
    " (12 PV, 7 PM)",
    "; PV/PM 12/7",
    "; 12/7 PV/PM",
    "; PV 12/12, PM 7/7",
    "; 12\nPVs, 7 PMs; FA 1d+3, FD 6+1d",
    "; 12\n\nPVs, 7 PMs",
    " PV 12 PM\n7",
    "\nPV: [12]\nPM (7)",
    "\nVida: 12\nMana: 7",
  ])("%j", (tail) => reads(S + tail, { pv: 12, pm: 7 }));

  test.each(["1.200 PVs", "1,200 PV", "1 200 PV", "PV 1.200"])("%j", (pv) => reads(`${S}; ${pv}`, { pv: 1200 }));
  test("one number for both", () => reads(`${S}; 15 PVs/PMs`, { pv: 15, pm: 15 }));
  test("among the characteristics", () => reads("F1 H2 R3, 20 PV, A4 PdF5", { pv: 20 }));
  test("a cost is not a pool", () =>
    reads(`${S}; Paralisia (2 PM)\nMagias: Sono, 3 PM\nGasta 1 PV por turno.`, {
      traits: ["Paralisia (2 PM)"],
      spells: ["Sono"],
    }));
});

describe("names and scales", () => {
  test.each([
    ["Moleira: ", "Moleira"],
    ["Moleira - ", "Moleira"],
    ["Moleira ", "Moleira"],
    ["## **Moleira** ##\n\n", "Moleira"],
    ["1. Moleira (12 pontos)\n", "Moleira"],
    ["Moleira – 12 pts\n", "Moleira"],
    ["Name: Moleira\nPontos: 12\nAtributos:\n", "Moleira"],
    ["Moleira, 12N\n", "Moleira", "ningen"],
    ["Moleira [12 S]: ", "Moleira", "sugoi"],
    ["Moleira\n30Ki\n", "Moleira", "kiodai"],
    ["Moleira, Rainha do Trigo 200Ka\n", "Moleira, Rainha do Trigo", "kami"],
    ["Moleira (12 pontos, escala Sugoi)\n", "Moleira", "sugoi"],
    ["Moleira (humana, 12S)\n", "Moleira (humana)", "sugoi"],
    ["Moleira\nEscala: Kiodai\n", "Moleira", "kiodai"],
    ["Moleira, 9N\nHumana do vale\n", "Moleira", "ningen"],
    ["Bestiário\n\nMoleira\nEla mói o trigo, e não gosta\nde visitas.\n\n", "Moleira"],
    ["Moleira, 9S, humana do vale\n", "Moleira", "sugoi"],
    ["Rainha\ndo Trigo, 9N\n", "Rainha do Trigo", "ningen"],
    ["Nome: Moleira Idade: 40\n", "Moleira"],
    ["\u001b[32mMoleira\u001b[0m 🌾\n", "Moleira"],
    ["velha moleira rabugenta do vale: ", "velha moleira rabugenta do vale"],
    ["Zefa, a que mói de noite e nunca dorme, 9S\n", "Zefa, a que mói de noite e nunca dorme", "sugoi"],
    ["Moleira 一 12S\n", "Moleira", "sugoi"],
    ["Moleiraー12 pontos\n", "Moleira"],
    ["Moleira ── ", "Moleira"],
    ["ルーク一郎\n", "ルーク一郎"],
    ["Moleira, 84K\nEscala: Kami\n", "Moleira", "kami"],
    ["Al\n", "Al"],
    ["Kami\n", "Kami"],
    ["Dr. Farelo: ", "Dr. Farelo"],
    ["Agente H7\n", "Agente H7"],
    ["Caça F14\n", "Caça F14"],
    ["R2-D2: ", "R2-D2"],
    ["O Rei que Não Dorme: ", "O Rei que Não Dorme"],
    ["A noite cai. Uma moleira tem ", "moleira"],
    ["<h2>Tecel&atilde;</h2><p>", "Tecelã"],
  ])("%j", (head, name, scale?) => reads(head + S, { name, ...(scale && { scale }) }));
});

describe("traits", () => {
  test.each([
    ["; Voo, Arena (lagos, rios) e Fúria.", ["Voo", "Arena (lagos, rios)", "Fúria"]],
    ["; Voo, Mecha, e Fúria", ["Voo", "Mecha", "Fúria"]],
    ["\n\nCasco Duro, Bico Fino.\n\nCapítulo Dois", ["Casco Duro", "Bico Fino"]],
    ["\nVantagens - Voo\nPerícias Crime e Arte", ["Voo", "Crime", "Arte"]],
    ["; Resistência à\nMagia, Ponto\nFraco", ["Resistência à Magia", "Ponto Fraco"]],
    ["; Ataque Especial Perigoso e Penetrante e Voo", ["Ataque Especial Perigoso e Penetrante", "Voo"]],
    ["; Má\n\nFama, Aliado\nVoo", ["Má Fama", "Aliado", "Voo"]],
    ["; Voo and Fúria", ["Voo", "Fúria"]],
    ["; Magia Branca e Negra", ["Magia Branca", "Magia Negra"]],
    ["; Código de Honra dos Heróis e da Gratidão", ["Código de Honra dos Heróis e da Gratidão"]],
    ["; Vulnerabilidade a fogo e frio", ["Vulnerabilidade a fogo e frio"]],
    ["; Armadura Extra: Fogo, Voo", ["Armadura Extra: Fogo", "Voo"]],
    ["; Armadura Extra: Fogo, Frio e Corte, Casco", ["Armadura Extra: Fogo, Frio e Corte", "Casco"]],
    ["; Voo\nBicada. Quando acerta o olho, o alvo fica tonto.\nPerícias: Crime", ["Voo", "Crime"]],
    ["\nVantagens: Casco\nDuro, Voo; Bico\nFino", ["Casco Duro", "Voo", "Bico Fino"]],
    ["\nVantagens: Magia (2), Armadura (1), Voo (2)", ["Magia (2)", "Armadura (1)", "Voo (2)"]],
    ["; Pontos\nde Vida\nExtras", ["Pontos de Vida Extras"]],
    ["; Voo (2) Mecha [0 pt] Fúria (−1)", ["Voo (2)", "Mecha [0 pt]", "Fúria (-1)"]],
    [
      "; Tiro\nMúltiplo, Sentidos\nEspeciais, Toque de\nEnergia",
      ["Tiro Múltiplo", "Sentidos Especiais", "Toque de Energia"],
    ],
    ["; Regene-\nração, Morto-\nVivo", ["Regeneração", "Morto-Vivo"]],
    ["\nVoo, Aceleração\nInculto, Fúria", ["Voo", "Aceleração", "Inculto", "Fúria"]],
    ["\n\n### Vantagens\n- Voo\n- Casco Duro\n\n### Desvantagens\n- Fúria", ["Voo", "Casco Duro", "Fúria"]],
    ["\nVantagem Única: Anão. Vantagens: nenhuma. Perícias: Crime", ["Anão", "Crime"]],
    ["\nAdvantages: Voo\nDisadvantages: none\nSkills: Crime", ["Voo", "Crime"]],
    ["; Aliado (Gato: F0 H3 R1 A0 PdF0), Voo", ["Aliado (Gato: F0 H3 R1 A0 PdF0)", "Voo"]],
    ["; Voo\n\nEla vive no moinho, sozinha, e sai à noite.\nTáticas: foge, Fúria", ["Voo"]],
    ["; Fúria\nFúria: quando é ferida, ataca todos.\nHabitat: vales, rios", ["Fúria"]],
    ["; Voo. Em fúria ela tem F4, H3 e R5.", ["Voo"]],
    ["; Voo\nEquipamento: foice, saco\nPerícias: Crime", ["Voo", "Crime"]],
  ])("%j", (tail, traits) => reads(S + tail, { traits }));

  test.each([
    "Pontos de Vida Extras ×2",
    "PMs Extras",
    "Magia Irresistível 2",
    "Resistência à Magia",
    "Aparência Inofensiva",
  ])("%s is one trait wherever the line breaks", (trait) => {
    for (const { index } of trait.matchAll(/ /g)) {
      const wrapped = `${trait.slice(0, index)}\n${trait.slice(index + 1)}`;
      reads(`${S}; ${wrapped}, Voo`, { traits: [trait, "Voo"] });
      reads(`${S}\nVantagens: Voo e ${wrapped}.`, { traits: ["Voo", trait] });
    }
  });

  test("fields above the characteristics count", () =>
    reads(`Nome: Zefa\nRaça: Anão\nPV: 9\n${S}`, { name: "Zefa", pv: 9, traits: ["Anão"] }));

  test("the word for a sheet may label its name", () => reads(`Ficha: Zefa\n${S}`, { name: "Zefa" }));

  test("what is dropped is reported with its line", () => {
    expect(read(`Zefa\n${S}\nItens: Corda`)[0].warnings).toEqual([{ code: "sheet-skipped", text: "Corda", line: 3 }]);
  });

  test("a near miss stays as text and names the likely trait", () => {
    const [{ sheet, warnings }] = read(`${S}; tiro carregavl, Voo`);
    expect(sheet.traits).toEqual(["tiro carregavl", "Voo"]);
    expect(warnings).toEqual([{ code: "sheet-near-miss", text: "tiro carregavl", likely: "Tiro Carregável" }]);
  });
});

test.each([
  `Zefa: ${S}; Voo\nTião: ${S}; Fúria, Crime`,
  `Zefa: ${S}; Voo. Tião: ${S}; Fúria, Crime.`,
  `Zefa\n${S}\nVoo\nTião\n${S}\nFúria, Crime`,
  `# Vila\n\n## Zefa\n${S}\n**Vantagens:** Voo\n\nEla é a dona do moinho.\n\n---\n## Tião\nEle vive ali.\n\n${S}\nFúria e Crime`,
  `Nome: Zefa\n${S}\nVantagens: Voo\n\nNome: Tião\nDesvantagens: Fúria\n${S}\nPerícias: Crime`,
  `No moinho vivem a Zefa (${S}, Voo) e o Tião (${S}; Fúria e Crime), que não se falam.`,
])("two characters in %j", (text) => {
  expect(sheets(text)).toEqual([
    { name: "Zefa", ...five, traits: ["Voo"] },
    { name: "Tião", ...five, traits: ["Fúria", "Crime"] },
  ]);
});

describe("refusals", () => {
  const refusal = (text, lang = "en") => explainNotation(parseSheets(text).problem, lang);

  test.each([
    "H2-3",
    "H2 - 3",
    "H2/5",
    "H2+2",
    "H2 + 2",
    "H2 ou 3",
    "H2 a 4",
    "H2~3",
    "H2,5",
    "H2.5",
    "H2(4)",
    "H2 (+1)",
    "H: 2(+1VU)",
    "H2 (+1 da raça)",
    "H1d",
    "H2x2",
    "H?",
    "H-1",
    "H+1",
    "H2+",
    "H2 3",
    "H10000",
  ])("quotes %s", (value) => expect(refusal(`Zefa: F1, ${value}, R3, A4, PdF5`)).toContain(`"${value}"`));

  test.each([
    "10-15 PVs",
    "10 a 15 PVs",
    "10 (20) PVs",
    "10 PVs (20)",
    "PV 10/15",
    "PV 10+5",
    "2d PVs",
    "1.5 PV",
    "PV ?",
    "PV 10 (20)",
    "0 PV",
    "PV: muitos",
    "2.000.000 PV",
  ])("quotes %s", (pool) => expect(refusal(`${S}; ${pool}`)).toContain(`"${pool}"`));

  test.each([
    ["F1 H2 R3 A4 PdF1-2 PV 10", '"PdF1-2"'],
    ["F1 H2 H3 R3 A4 PdF5", 'both "H2" and "H3"'],
    [`${S}; 10 PV, 20 PV`, 'both "10 PV" and "20 PV"'],
    [
      "Fl (corte), HO, R3, A4, PdF5",
      '"Fl, HO" has a letter in place of a digit, as scanned text may. If it is "F1, H0"',
    ],
    [`Zefa: ${S}\nTião\nFl HO R3 Al PdFO`, '"F1, H0, A1, PdF0"'],
    [`${S}; 1O PVs`, '"10 PVs"'],
    [`${S}; PM l5`, '"PM 15"'],
    [`Zefa, 84K\n${S}`, 'Line 1, Zefa: "84K" may be of the Kiodai or the Kami scale'],
    ["F1 H2 R3 A4", "Poder de Fogo"],
    ["F1 H2 R3 PdF5, a 4 metros", "Armadura"],
    [`Zefa: ${S}\nTião: F1 R3 A4 PdF5`, "Line 2, Tião: No value for Habilidade"],
    ["Zefa\nPoder: 1\nHabilidade: 2\nResistência: 3", "Victory"],
    [`${S}\nTião: P1 H2 R3`, "Victory"],
    ["Era uma vez.", "No sheet"],
    ["", "No sheet"],
    [`${"z".repeat(81)}: ${S}`, "80 characters"],
    [`${S}; ${"Voo, ".repeat(501)}`, "500 traits"],
    [`${S}\n${"z".repeat(10_001)}`, "10,000 characters"],
  ])("case %#", (text, words) => expect(refusal(text)).toContain(words));

  test("speaks Portuguese", () => expect(refusal("F1 H2 A4 PdF5", "pt")).toContain("Falta o valor de Resistência"));
});
