import { explainNotation } from "@sumula/wording";
import { expect, test } from "vitest";
import { parseSheets } from "./read.ts";

const zefa = { name: "Zefa", F: 1, H: 2, R: 3, A: 4, PdF: 5, pv: 1200, traits: ["Voo", "Arena (rios; lagos)"] };
const header = "Nome;F;H;R;A;PdF;PV;Vantagens";
const row = 'Zefa;1;2;3;4;5;1.200;"Voo, Arena (rios; lagos)"';

test.each([
  `${header}\n${row}`,
  `sep=;\r\nPersonagens da vila;;;\r\n;;;\r\n${header};;\r\n${row};;\r\n;;;;\r\nTotal;1;2;3;4;5\r\n`,
  'Name,Strength,Skill,Resistance,Armour,Firepower,HP,Traits\nZefa, 1.0, 2, 3, 4, 5, "1,200", "Voo\nArena (rios; lagos)"',
  "\tPersonagem\tPdF\tForça (F)\tH\tR\tA\tPontos de Vida\tVantagem 1\tVantagem 2\n\tZefa\t5,00\tF1\t2\t3\t4\t1200 PVs\tVoo\tArena (rios; lagos)",
  "Nome,F,H,R,A,PdF,PV,Vantagens\nZefa,1,2,3,4,5,1.2E+03,**Voo**,Arena (rios; lagos)",
  `| ${header.replaceAll(";", " | ")} |\n|:--|--|\n| **Zefa** | 1 | 2 | 3 | 4 | 5 | 1200 | Voo e Arena (rios; lagos) |`,
])("reads %j", (text) => expect(parseSheets(text).sheets.map(({ sheet }) => sheet)).toEqual([zefa]));

test("reads scales and damage types, and names a column that it leaves out once", () => {
  const { sheets } = parseSheets(
    "Nome;Pontos;F;H;R;A;PdF;Dano (PdF);Cor\nZefa;9S;1 (corte);2;3;4;5;fogo;azul\nTião;7;0;0;0;0;0;-;azul",
  );
  expect(sheets[0].sheet).toMatchObject({ scale: "sugoi", damage: { F: "corte", PdF: "fogo" } });
  expect(sheets.map(({ warnings }) => warnings)).toEqual([[{ code: "sheet-column", text: "Cor" }], []]);
});

test.each([
  [`${header}\n${row}\nTião;1;2-3;3;4;5`, 'Line 3, Tião: "H 2-3"'],
  [`${header}\nTião;1;02/mar;3;4;5`, '"H 02/mar"'],
  [`${header}\nTião;1,5;2;3;4;5`, '"F 1,5"'],
  [`${header}\nTião;1;2;;4;5\n;;\nfim`, "Line 2, Tião: No value for Resistência"],
  [`${header}\nTião;1;2;3;4;5;;"Voo\n${row}`, "quote"],
  ["Nome,F,H,R,A,PdF\nTião,1,5,2,3,4,5", "7 cells for 6 columns"],
  ["Nome;Poder;Habilidade;Resistência\nTião;1;2;3", "Victory"],
  ["Nome;F;H;R;A;PdF;Escala\nTião;1;2;3;4;5;enorme", '"enorme" is not a scale'],
  [header, "No sheet"],
])("refuses %j", (text, words) => expect(explainNotation(parseSheets(text).problem, "en")).toContain(words));
