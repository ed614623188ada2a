import type { Bilingual, Lang } from "@sumula/domain";
import { auditedRolls, type DatedRoll, type Reading, rollNumbers } from "@sumula/projections";
import { arithmeticOf, nameOfSource, plainText, purposeNames, rollChangeLine, statusNames } from "@sumula/wording";
import Papa from "papaparse";
import type { ReportOptions } from "./options.ts";
import { printable } from "./printable.ts";

type Cell = string | number | null | undefined;

const yes = (flag: boolean | undefined, lang: Lang) =>
  flag === undefined ? "" : (flag ? { pt: "sim", en: "yes" } : { pt: "não", en: "no" })[lang];

const sources = { table: { pt: "mesa", en: "table" }, program: { pt: "programa", en: "program" } };

/** Cura Mágica with no pack has no such term, and is exported as damage, as in release 1.0.0. */
const purposeOf = ({ roll: { purpose, terms = [] } }: DatedRoll, lang: Lang) =>
  terms.some(({ source }) => source === "healing")
    ? nameOfSource("healing", lang)
    : purpose && purposeNames[purpose][lang];

const columns: [Bilingual, (dated: DatedRoll, lang: Lang) => Cell][] = [
  [{ pt: "rolagem", en: "roll" }, ({ roll }) => roll.number],
  [{ pt: "ação", en: "action" }, ({ roll }) => roll.action],
  [{ pt: "hora (UTC)", en: "time (UTC)" }, ({ time }) => time.slice(0, 19).replace("T", " ")],
  [{ pt: "quem", en: "by" }, ({ roll }) => roll.by],
  [{ pt: "para", en: "purpose" }, purposeOf],
  [{ pt: "perícia", en: "skill" }, ({ roll }) => roll.skill ?? roll.label],
  [{ pt: "faces", en: "faces" }, ({ roll }) => roll.faces?.join(" ")],
  [{ pt: "total", en: "total" }, ({ roll }) => roll.total],
  [{ pt: "alvo", en: "target" }, ({ roll }) => roll.target],
  [{ pt: "sucesso", en: "success" }, ({ roll }, lang) => yes(roll.success, lang)],
  [{ pt: "crítico", en: "critical" }, ({ roll }, lang) => yes(roll.critical, lang)],
  [{ pt: "origem", en: "source" }, ({ roll }, lang) => sources[roll.source][lang]],
  [{ pt: "secreta", en: "secret" }, ({ roll }, lang) => yes(roll.secret, lang)],
  [{ pt: "situação", en: "status" }, ({ roll }, lang) => statusNames[roll.status][lang]],
  [{ pt: "conta", en: "arithmetic" }, ({ roll, names }, lang) => plainText(arithmeticOf(roll, names, lang))],
  [
    { pt: "histórico", en: "history" },
    ({ roll: { history } }, lang) =>
      history.length > 1 ? history.map((turn) => plainText(rollChangeLine(turn, lang))).join(" | ") : "",
  ],
];

/** Where the decimal mark is a comma, spreadsheets divide cells with a semicolon. */
const delimiters = { pt: ";", en: "," };

/** A formula could start a cell, or start what a spreadsheet that divides at the other delimiter takes for one. */
const formulas = {
  pt: /(^|,)(?=[\s"]*[=+\-@＝＋－＠])/g,
  en: /(^|;)(?=[\s"]*[=+\-@＝＋－＠])/g,
};

function row(cells: Cell[], lang: Lang): string {
  const notFormulas = cells.map((cell) =>
    typeof cell === "string" ? printable(cell).replace(formulas[lang], "$1'") : cell,
  );
  return `${Papa.unparse([notFormulas], { delimiter: delimiters[lang] })}\r\n`;
}

/** One row a roll. The byte-order mark makes Excel read the accents. */
export async function* csv(reading: Reading, { lang }: ReportOptions): AsyncGenerator<string> {
  const titles = columns.map(([title]) => title[lang]);
  yield `\ufeff${row(titles, lang)}`;
  for await (const dated of auditedRolls(reading, await rollNumbers(reading))) {
    const cells = columns.map(([, cell]) => cell(dated, lang));
    yield row(cells, lang);
  }
}
