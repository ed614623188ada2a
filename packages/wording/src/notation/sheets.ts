import { type Bilingual, type Lang, limits, type Stat } from "@sumula/domain";
import type { SheetLimit, SheetRefusal, SheetWarning } from "@sumula/notation";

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

/** Shortens a user's text and removes control characters, which a terminal would obey. */
function excerpt(text: string): string {
  return (text.length > 80 ? `${text.slice(0, 79)}…` : text).replace(/\p{Cc}/gu, " ");
}
const quote = (text: string) => `"${excerpt(text)}"`;

function sentenceOf(refusal: SheetRefusal | SheetWarning): Bilingual {
  switch (refusal.code) {
    case "sheet-none":
      return {
        pt: "Não encontrei uma ficha. Escreva as cinco características, assim: F2 H3 R2 A1 PdF0.",
        en: "No sheet found. Write the five characteristics, like this: F2 H3 R2 A1 PdF0.",
      };
    case "sheet-several":
      return {
        pt: `Há ${refusal.count} fichas aqui. Escreva uma em cada linha.`,
        en: `There are ${refusal.count} sheets here. Write one on each line.`,
      };
    case "sheet-victory":
      return {
        pt: "Esta ficha é de 3DeT Victory (Poder, Habilidade, Resistência). Converta-a para 3D&T Alpha: F, H, R, A e PdF.",
        en: "This is a 3DeT Victory sheet (Poder, Habilidade, Resistência). Convert it to 3D&T Alpha: F, H, R, A and PdF.",
      };
    case "sheet-missing": {
      const list = (lang: Lang) => refusal.stats.map((stat) => statNames[stat][lang]).join(", ");
      return {
        pt: `Falta o valor de ${list("pt")}. Escreva-o, mesmo que seja 0.`,
        en: `No value for ${list("en")}. Write it, even if it is 0.`,
      };
    }
    case "sheet-ambiguous":
      return {
        pt: `${quote(refusal.text)} não é um único número inteiro. Escreva o valor que vale na mesa.`,
        en: `${quote(refusal.text)} is not one whole number. Write the value that holds at the table.`,
      };
    case "sheet-twice":
      return {
        pt: `A ficha traz ${quote(refusal.first)} e também ${quote(refusal.second)}. Deixe só um dos dois.`,
        en: `The sheet gives both ${quote(refusal.first)} and ${quote(refusal.second)}. Keep one of them.`,
      };
    case "sheet-too-low":
      return {
        pt: `${quote(refusal.text)} fica abaixo do mínimo, que é ${refusal.least}.`,
        en: `${quote(refusal.text)} is below the minimum of ${refusal.least}.`,
      };
    case "sheet-limit": {
      const [most, what] = [limits[refusal.limit], limitNames[refusal.limit]];
      return {
        pt: `${quote(refusal.text)} passa do limite de ${most.toLocaleString("pt-BR")} ${what.pt}.`,
        en: `${quote(refusal.text)} is past the limit of ${most.toLocaleString("en")} ${what.en}.`,
      };
    }
    case "sheet-scale":
      return {
        pt: `${quote(refusal.text)} não é uma escala. Use Ningen, Sugoi, Kiodai ou Kami.`,
        en: `${quote(refusal.text)} is not a scale. Use Ningen, Sugoi, Kiodai or Kami.`,
      };
    case "sheet-csv-quote":
      return { pt: "Uma célula abre aspas e não as fecha.", en: "A cell opens a quote and does not close it." };
    case "sheet-csv-cells":
      return {
        pt: `Há ${refusal.cells} células para ${refusal.columns} colunas. Ponha entre aspas a célula que contém o separador.`,
        en: `There are ${refusal.cells} cells for ${refusal.columns} columns. Quote the cell that holds the separator.`,
      };
    case "sheet-json":
      return {
        pt: `O JSON está malformado: ${excerpt(refusal.detail)}`,
        en: `The JSON is malformed: ${excerpt(refusal.detail)}`,
      };
    case "sheet-not-actor":
      return {
        pt: `Este JSON não é um ator de 3D&T Alpha do Foundry: confira o campo ${quote(refusal.field)}.`,
        en: `This JSON is not a Foundry actor for 3D&T Alpha: check the field ${quote(refusal.field)}.`,
      };
    case "sheet-skipped":
      return { pt: `Ficou fora da ficha: ${quote(refusal.text)}`, en: `Left out of the sheet: ${quote(refusal.text)}` };
    case "sheet-skipped-more":
      return {
        pt: `Outros trechos que ficaram fora da ficha: ${refusal.count}.`,
        en: `Other passages left out of the sheet: ${refusal.count}.`,
      };
    case "sheet-column":
      return {
        pt: `A coluna ${quote(refusal.text)} não foi lida.`,
        en: `The column ${quote(refusal.text)} was not read.`,
      };
    case "sheet-near-miss":
      return {
        pt: `${quote(refusal.text)} ficou como texto, sem efeito automático. Você quis dizer ${refusal.likely}?`,
        en: `${quote(refusal.text)} is kept as text, with no automatic effect. Did you mean ${refusal.likely}?`,
      };
  }
}

export function explainSheet(refusal: SheetRefusal | SheetWarning, lang: Lang): string {
  const line = refusal.line && `${{ pt: "Linha", en: "Line" }[lang]} ${refusal.line}`;
  const place = [line, refusal.name && excerpt(refusal.name)].filter(Boolean).join(", ");
  return `${place && `${place}: `}${sentenceOf(refusal)[lang]}`;
}
