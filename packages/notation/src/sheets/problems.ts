import { type Lang, limits, type Stat } from "@sumula/domain";

type Bilingual = Record<Lang, string>;
type Place = { line?: number; name?: string };
type SheetLimit = "characteristic" | "pool" | "name" | "line" | "participants" | "fileBytes";

export type SheetProblem = Place &
  (
    | { code: "sheet-none" }
    | { code: "sheet-several"; count: number }
    | { code: "sheet-victory" }
    | { code: "sheet-missing"; stats: Stat[] }
    | { code: "sheet-ambiguous"; text: string }
    | { code: "sheet-twice"; first: string; second: string }
    | { code: "sheet-too-low"; text: string; least: number }
    | { code: "sheet-limit"; limit: SheetLimit; text: string }
    | { code: "sheet-scale"; text: string }
    | { code: "sheet-csv-quote" }
    | { code: "sheet-csv-cells"; cells: number; columns: number }
    | { code: "sheet-json"; detail: string }
    | { code: "sheet-not-actor"; field: string }
  );

export type SheetWarning = Place &
  (
    | { code: "sheet-skipped"; text: string }
    | { code: "sheet-skipped-more"; count: number }
    | { code: "sheet-column"; text: string }
    | { code: "sheet-near-miss"; text: string; likely: string }
  );

const statNames: Record<Stat, Bilingual> = {
  F: { pt: "Força (F)", en: "Força (F, strength)" },
  H: { pt: "Habilidade (H)", en: "Habilidade (H, skill)" },
  R: { pt: "Resistência (R)", en: "Resistência (R, resistance)" },
  A: { pt: "Armadura (A)", en: "Armadura (A, armour)" },
  PdF: { pt: "Poder de Fogo (PdF)", en: "Poder de Fogo (PdF, firepower)" },
};

const limitNames: Record<SheetLimit, Bilingual> = {
  characteristic: { pt: "numa característica", en: "in a characteristic" },
  pool: { pt: "PV ou PM", en: "PV or PM" },
  name: { pt: "caracteres num nome", en: "characters in a name" },
  line: { pt: "caracteres numa linha", en: "characters in a line" },
  participants: { pt: "vantagens numa ficha", en: "traits on a sheet" },
  fileBytes: { pt: "bytes (50 MB) num arquivo", en: "bytes (50 MB) in a file" },
};

/** Somebody's text, short and with nothing that a terminal would obey. */
function tame(text: string): string {
  return (text.length > 80 ? `${text.slice(0, 79)}…` : text).replace(/\p{Cc}/gu, " ");
}
const quote = (text: string) => `"${tame(text)}"`;

function wording(it: SheetProblem | SheetWarning): Bilingual {
  switch (it.code) {
    case "sheet-none":
      return {
        pt: "Não encontrei uma ficha. Escreva as cinco características, assim: F2 H3 R2 A1 PdF0.",
        en: "No sheet found. Write the five characteristics, like this: F2 H3 R2 A1 PdF0.",
      };
    case "sheet-several":
      return {
        pt: `Há ${it.count} fichas aqui. Escreva uma em cada linha.`,
        en: `There are ${it.count} sheets here. Write one on each line.`,
      };
    case "sheet-victory":
      return {
        pt: "Esta ficha é de 3DeT Victory (Poder, Habilidade, Resistência). Converta-a para 3D&T Alpha: F, H, R, A e PdF.",
        en: "This is a 3DeT Victory sheet (Poder, Habilidade, Resistência). Convert it to 3D&T Alpha: F, H, R, A and PdF.",
      };
    case "sheet-missing": {
      const list = (lang: Lang) => it.stats.map((stat) => statNames[stat][lang]).join(", ");
      return {
        pt: `Falta o valor de ${list("pt")}. Escreva-o, mesmo que seja 0.`,
        en: `No value for ${list("en")}. Write it, even if it is 0.`,
      };
    }
    case "sheet-ambiguous":
      return {
        pt: `${quote(it.text)} não é um único número inteiro. Escreva o valor que vale na mesa.`,
        en: `${quote(it.text)} is not one whole number. Write the value that holds at the table.`,
      };
    case "sheet-twice":
      return {
        pt: `A ficha traz ${quote(it.first)} e também ${quote(it.second)}. Deixe só um dos dois.`,
        en: `The sheet gives both ${quote(it.first)} and ${quote(it.second)}. Keep one of them.`,
      };
    case "sheet-too-low":
      return {
        pt: `${quote(it.text)} fica abaixo do mínimo, que é ${it.least}.`,
        en: `${quote(it.text)} is below the minimum of ${it.least}.`,
      };
    case "sheet-limit": {
      const [most, what] = [limits[it.limit], limitNames[it.limit]];
      return {
        pt: `${quote(it.text)} passa do limite de ${most.toLocaleString("pt-BR")} ${what.pt}.`,
        en: `${quote(it.text)} is past the limit of ${most.toLocaleString("en")} ${what.en}.`,
      };
    }
    case "sheet-scale":
      return {
        pt: `${quote(it.text)} não é uma escala. Use Ningen, Sugoi, Kiodai ou Kami.`,
        en: `${quote(it.text)} is not a scale. Use Ningen, Sugoi, Kiodai or Kami.`,
      };
    case "sheet-csv-quote":
      return { pt: "Uma célula abre aspas e não as fecha.", en: "A cell opens a quote and does not close it." };
    case "sheet-csv-cells":
      return {
        pt: `Há ${it.cells} células para ${it.columns} colunas. Ponha entre aspas a célula que contém o separador.`,
        en: `There are ${it.cells} cells for ${it.columns} columns. Quote the cell that holds the separator.`,
      };
    case "sheet-json":
      return { pt: `O JSON está malformado: ${tame(it.detail)}`, en: `The JSON is malformed: ${tame(it.detail)}` };
    case "sheet-not-actor":
      return {
        pt: `Este JSON não é um ator de 3D&T Alpha do Foundry: confira o campo ${quote(it.field)}.`,
        en: `This JSON is not a Foundry actor for 3D&T Alpha: check the field ${quote(it.field)}.`,
      };
    case "sheet-skipped":
      return { pt: `Ficou fora da ficha: ${quote(it.text)}`, en: `Left out of the sheet: ${quote(it.text)}` };
    case "sheet-skipped-more":
      return {
        pt: `Outros trechos que ficaram fora da ficha: ${it.count}.`,
        en: `Other passages left out of the sheet: ${it.count}.`,
      };
    case "sheet-column":
      return { pt: `A coluna ${quote(it.text)} não foi lida.`, en: `The column ${quote(it.text)} was not read.` };
    case "sheet-near-miss":
      return {
        pt: `${quote(it.text)} ficou como texto, sem efeito automático. Você quis dizer ${it.likely}?`,
        en: `${quote(it.text)} is kept as text, with no automatic effect. Did you mean ${it.likely}?`,
      };
  }
}

export function explainSheet(problem: SheetProblem | SheetWarning, lang: Lang): string {
  const line = problem.line && `${{ pt: "Linha", en: "Line" }[lang]} ${problem.line}`;
  const place = [line, problem.name && tame(problem.name)].filter(Boolean).join(", ");
  return `${place && `${place}: `}${wording(problem)[lang]}`;
}
