import { type Bilingual, type Lang, limits, type Stat } from "@sumula/domain";
import type { SheetLimit, SheetRefusal, SheetWarning } from "@sumula/notation";
import { fixed, type Sentences, sentenceOf } from "../refusals/explanation.ts";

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

type Remark = SheetRefusal | SheetWarning;

const sentences: Sentences<Remark> = {
  "sheet-none": fixed(
    "Não encontrei uma ficha. Escreva as cinco características, assim: F2 H3 R2 A1 PdF0.",
    "No sheet found. Write the five characteristics, like this: F2 H3 R2 A1 PdF0.",
  ),
  "sheet-several": ({ count }) => ({
    pt: `Há ${count} fichas aqui. Escreva uma em cada linha.`,
    en: `There are ${count} sheets here. Write one on each line.`,
  }),
  "sheet-victory": fixed(
    "Esta ficha é de 3DeT Victory (Poder, Habilidade, Resistência). Converta-a para 3D&T Alpha: F, H, R, A e PdF.",
    "This is a 3DeT Victory sheet (Poder, Habilidade, Resistência). Convert it to 3D&T Alpha: F, H, R, A and PdF.",
  ),
  "sheet-missing": ({ stats }) => {
    const list = (lang: Lang) => stats.map((stat) => statNames[stat][lang]).join(", ");
    return {
      pt: `Falta o valor de ${list("pt")}. Escreva-o, mesmo que seja 0.`,
      en: `No value for ${list("en")}. Write it, even if it is 0.`,
    };
  },
  "sheet-ambiguous": ({ text, range, likely }) => {
    if (range)
      return {
        pt: `${quote(text)} é uma faixa, de ${range.min} a ${range.max}.`,
        en: `${quote(text)} is a range, from ${range.min} to ${range.max}.`,
      };
    if (likely)
      return {
        pt: `${quote(text)} tem letra no lugar de algarismo, como num texto escaneado. Se é ${quote(likely)}, escreva assim.`,
        en: `${quote(text)} has a letter in place of a digit, as scanned text may. If it is ${quote(likely)}, write that.`,
      };
    return {
      pt: `${quote(text)} não é um único número inteiro. Escreva o valor que vale na mesa.`,
      en: `${quote(text)} is not one whole number. Write the value that holds at the table.`,
    };
  },
  "sheet-twice": ({ first, second }) => ({
    pt: `A ficha traz ${quote(first)} e também ${quote(second)}. Deixe só um dos dois.`,
    en: `The sheet gives both ${quote(first)} and ${quote(second)}. Keep one of them.`,
  }),
  "sheet-too-low": ({ text, least }) => ({
    pt: `${quote(text)} fica abaixo do mínimo, que é ${least}.`,
    en: `${quote(text)} is below the minimum of ${least}.`,
  }),
  "sheet-limit": ({ limit, text }) => {
    const [most, what] = [limits[limit], limitNames[limit]];
    return {
      pt: `${quote(text)} passa do limite de ${most.toLocaleString("pt-BR")} ${what.pt}.`,
      en: `${quote(text)} is past the limit of ${most.toLocaleString("en")} ${what.en}.`,
    };
  },
  "sheet-scale": ({ text, either }) =>
    either
      ? {
          pt: `${quote(text)} pode ser da escala Kiodai ou Kami. Escreva Ki ou Ka.`,
          en: `${quote(text)} may be of the Kiodai or the Kami scale. Write Ki or Ka.`,
        }
      : {
          pt: `${quote(text)} não é uma escala. Use Ningen, Sugoi, Kiodai ou Kami.`,
          en: `${quote(text)} is not a scale. Use Ningen, Sugoi, Kiodai or Kami.`,
        },
  "sheet-file-option": ({ text }) => ({
    pt: `Depois do arquivo cabe "mínimo", "máximo" ou "pular", e não ${quote(text)}.`,
    en: `A file may be followed by "min", "max" or "skip", not by ${quote(text)}.`,
  }),
  "sheet-csv-quote": fixed("Uma célula abre aspas e não as fecha.", "A cell opens a quote and does not close it."),
  "sheet-csv-cells": ({ cells, columns }) => ({
    pt: `Há ${cells} células para ${columns} colunas. Ponha entre aspas a célula que contém o separador.`,
    en: `There are ${cells} cells for ${columns} columns. Quote the cell that holds the separator.`,
  }),
  "sheet-json": ({ detail }) => ({
    pt: `O JSON está malformado: ${excerpt(detail)}`,
    en: `The JSON is malformed: ${excerpt(detail)}`,
  }),
  "sheet-not-actor": ({ field }) => ({
    pt: `Este JSON não é um ator de 3D&T Alpha do Foundry: confira o campo ${quote(field)}.`,
    en: `This JSON is not a Foundry actor for 3D&T Alpha: check the field ${quote(field)}.`,
  }),
  "sheet-skipped": ({ text }) => ({
    pt: `Ficou fora da ficha: ${quote(text)}`,
    en: `Left out of the sheet: ${quote(text)}`,
  }),
  "sheet-skipped-more": ({ count }) => ({
    pt: `Outros trechos que ficaram fora da ficha: ${count}.`,
    en: `Other passages left out of the sheet: ${count}.`,
  }),
  "sheet-left-out": ({ fault }) => ({
    pt: `Ficha pulada. ${placed(fault, "pt")}`,
    en: `Sheet skipped. ${placed(fault, "en")}`,
  }),
  "sheet-wrapped": ({ first, second, joined }) =>
    joined
      ? {
          pt: `${quote(`${first} ${second}`)} ocupa duas linhas e foi lido como um nome só. Se são dois, ponha uma vírgula.`,
          en: `${quote(`${first} ${second}`)} is on two lines and was read as one name. If it is two, add a comma.`,
        }
      : {
          pt: `${quote(first)} e ${quote(second)} foram lidos como dois nomes. Se é um só, ponha-o numa linha.`,
          en: `${quote(first)} and ${quote(second)} were read as two names. If it is one, put it on one line.`,
        },
  "sheet-pool-doubt": ({ text, pool }) => ({
    pt: `Não ficou claro quanto ${quote(text)} soma aos ${pool.toUpperCase()}. Confira-os, ou escreva o total na ficha.`,
    en: `It is not clear what ${quote(text)} adds to the ${pool.toUpperCase()}. Check them, or write the total on the sheet.`,
  }),
  "sheet-column": ({ text }) => ({
    pt: `A coluna ${quote(text)} não foi lida.`,
    en: `The column ${quote(text)} was not read.`,
  }),
  "sheet-near-miss": ({ text, likely }) => ({
    pt: `${quote(text)} ficou como texto, sem efeito automático. Você quis dizer ${likely}?`,
    en: `${quote(text)} is kept as text, with no automatic effect. Did you mean ${likely}?`,
  }),
};

function placed(refusal: Remark, lang: Lang): string {
  const line = refusal.line && `${{ pt: "Linha", en: "Line" }[lang]} ${refusal.line}`;
  const place = [line, refusal.name && excerpt(refusal.name)].filter(Boolean).join(", ");
  return `${place && `${place}: `}${sentenceOf<Remark>(sentences, refusal)[lang]}`;
}

const advice = {
  range: {
    pt: 'Escreva o valor que vale na mesa, ou escolha uma ponta: "; mínimo" ou "; máximo" no fim da linha, ou --range min|max em sumula sheet.',
    en: 'Write the value that holds at the table, or choose an end: "; min" or "; max" at the end of the line, or --range min|max with sumula sheet.',
  },
  skip: {
    pt: 'Para ler só as outras fichas, use "; pular" depois do arquivo, ou --skip em sumula sheet.',
    en: 'To read only the other sheets, use "; skip" after the file, or --skip with sumula sheet.',
  },
};

/** Gives a sentence for each faulty sheet, and then the ways through. */
function sheetSentences(remark: Remark, lang: Lang): string[] {
  const all: Remark[] = [remark, ...(("others" in remark && remark.others) || [])];
  const hasRange = all.some((one) => one.code === "sheet-ambiguous" && one.range);
  return [
    ...all.map((one) => placed(one, lang)),
    ...(hasRange ? [advice.range[lang]] : []),
    ...(all.length > 1 ? [advice.skip[lang]] : []),
  ];
}

export const explainSheet = (remark: Remark, lang: Lang): string => sheetSentences(remark, lang).join(" ");
