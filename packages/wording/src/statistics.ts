import type { Bilingual, Lang } from "@sumula/domain";
import { type DiceStatistics, type Statistics, smallestSample, type Tally } from "@sumula/projections";
import { counted } from "./line.ts";

const counts: [Exclude<keyof DiceStatistics, "hidden">, Bilingual][] = [
  ["table", { pt: "mesa", en: "table" }],
  ["program", { pt: "programa", en: "program" }],
  ["struckOut", { pt: "anulados", en: "struck out" }],
];

const verdicts: Record<Tally["verdict"], Bilingual> = {
  "too-few": { pt: "amostra pequena", en: "sample too small" },
  fair: { pt: "normal", en: "looks fair" },
  unusual: { pt: "incomum", en: "unusual" },
};

const figure = (value: number | null, digits: number, lang: Lang) =>
  value === null ? "–" : value.toFixed(digits).replace(".", { pt: ",", en: "." }[lang]);

function cellsOf({ dice, counts, expected, chiSquared, p, verdict }: Tally, lang: Lang): string[] {
  const chance = p !== null && p < 0.001 ? `<${figure(0.001, 3, lang)}` : figure(p, 3, lang);
  const spread = `${expected.low}–${expected.high}`;
  return [dice, ...counts, spread, figure(chiSquared, 1, lang), chance, verdicts[verdict][lang]].map(String);
}

/** Returns a header, then a row for each origin of dice, for everybody and for each roller. */
export function statisticsRows({ all, rollers }: Statistics, lang: Lang): string[][] {
  const [who, origin, expected, verdict, everybody, gm] = {
    pt: ["quem", "dados", "esperado", "teste", "Todos", "Mestre"] as const,
    en: ["who", "dice", "expected", "test", "Everybody", "GM"] as const,
  }[lang];
  const rows = [{ ...all, name: everybody }, ...rollers].flatMap((roller) =>
    counts
      .filter(([origin]) => roller[origin].dice > 0)
      .map(([origin, title], index) => [
        index === 0 ? (roller.name ?? gm) : "",
        title[lang],
        ...cellsOf(roller[origin], lang),
      ]),
  );
  return [[who, origin, "n", "1", "2", "3", "4", "5", "6", expected, "χ²", "p", verdict], ...rows];
}

export function statisticsNotes({ all }: Statistics, lang: Lang): string[] {
  const hidden = {
    pt: `Sem as faces de ${counted(all.hidden, "rolagem feita", "rolagens feitas")} atrás do escudo.`,
    en: `Without the faces of ${counted(all.hidden, "roll", "rolls")} made behind the screen.`,
  };
  const notes = counts.every(([origin]) => all[origin].dice === 0)
    ? { pt: ["Nenhum dado à vista ainda."], en: ["No dice to be seen yet."] }
    : {
        pt: [
          "Esperado: quantas vezes um dado honesto dá cada face, em 95% das amostras de n dados.",
          `p: a chance de um dado honesto se afastar tanto (qui-quadrado; pede n ≥ ${smallestSample}).`,
          "Incomum é p < 0,01, o que acontece por acaso em 1 linha a cada 100.",
        ],
        en: [
          "Expected: how often a fair die shows each face, in 95% of samples of n dice.",
          `p: the chance that a fair die strays this far (chi-squared; it needs n ≥ ${smallestSample}).`,
          "Unusual is p < 0.01, which happens by chance in 1 row out of 100.",
        ],
      };
  return [...notes[lang], ...(all.hidden > 0 ? [hidden[lang]] : [])];
}
