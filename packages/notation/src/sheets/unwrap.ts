import { limits, remembered, stem } from "@sumula/domain";
import { poolWord } from "./figures.ts";
import { fieldOf, statLabels, tallyLabel } from "./labels.ts";
import { plainOf } from "./scanner.ts";
import { isTraitName, traitNames } from "./trait-names.ts";

/** A line of text with its number in the file. */
export type Line = { text: string; number: number };

const labels = `Força, Habilidade, Resistência, Armadura, Poder de Fogo, Vantagens, Desvantagens, Perícias, Escala, Ningen,
  Sugoi, Kiodai, Kami, Pontos de Mana, Pontos Heroicos, Pontos de Herói, Dinheiro, Adicionais`;

const keyOf = remembered((word) => stem(word) || plainOf(word));
const phrases = [...traitNames, ...labels.split(",")].map((name) => name.trim().split(/[ -]/));
const knownWords = new Set(phrases.flat().map(keyOf));
/** Holds every two words that are neighbours in a known name, such as "Vida Extras". */
const knownPairs = new Set(
  phrases.flatMap((words) => words.slice(1).map((word, i) => `${keyOf(words[i] ?? "")} ${keyOf(word)}`)),
);
const compounds = new Set(traitNames.flatMap((name) => name.match(/\S+-\S+/g) ?? []).map(stem));
const isKnownWord = (word: string) => word.length > 2 && knownWords.has(keyOf(word));

const tailOf = (text: string) => text.slice(-40);
const lastItemOf = (text: string) =>
  text
    .slice(-80)
    .split(/[,;:] | e /)
    .at(-1) ?? "";

const firstItemOf = (text: string) => text.slice(0, 80).split(/[,;.]| e /)[0] ?? "";

/** Tells the hyphen of "Homem-peixe", "Bico-de-Ferro" or a title from the one that only broke "Estri-dente". */
const isCompound = (start: string, rest: string) =>
  /(?:-\p{L}+|(?:^| )(?:meio|semi|homem|homens|mulher|anti|super|corpo))$/iu.test(tailOf(start)) ||
  /^(?:\p{Lu}\p{Ll}|\p{L}+-)/u.test(rest) ||
  /^(?:# )?\p{Lu}[\p{L} ]{0,40}$/u.test(start);

/** Where the hyphen opens the lower line, it may be a bullet or the middle of "Morto-Vivo". */
function isBullet(upper: string, rest: string): boolean {
  const inList = /[,;:] /.test(upper) && !/\d/.test(lastItemOf(upper)) && !isTraitName(lastItemOf(upper));
  const endsTitle = /^[^:\d]*, \d+ ?(?:N|S|Ki|Ka)$/.test(rest) && /^(?:# )?\p{L}+$/u.test(upper);
  return !(inList || endsTitle) || isTraitName(firstItemOf(rest)) || /^[^,;]*:/.test(rest);
}

/**
 * Returns the two lines as one if the break falls inside a word or a known name. A `hyphenated` lower line opened with
 * a hyphen, which is a bullet by now.
 */
function rejoined(upper: string, lower: string, hyphenated = false): string | undefined {
  if (/^[x×] ?\d{1,2}\b/.test(lower) && isTraitName(lastItemOf(upper))) return `${upper} ${lower}`;
  const rest = hyphenated ? lower.slice(2) : lower;
  const right = /^\p{L}+/u.exec(rest)?.[0];
  const [, left, hyphen] = (right && /(?:^|\P{L})(\p{L}+)(-?)$/u.exec(tailOf(upper))) || [];
  if (!left || !right) return undefined;
  const start = hyphen ? upper.slice(0, -1) : upper;
  const broken = hyphen || hyphenated;
  const words = `${keyOf(left)} ${keyOf(right)}`;
  if (compounds.has(words)) return `${start}-${rest}`;
  const sameCase = /^\p{Ll}/u.test(right) || left + right === (left + right).toUpperCase();
  // With no hyphen, a lone "e" or "a" is a word of its own.
  if (sameCase && (broken || !/^[aeo]s?$/i.test(right)) && isKnownWord(left + right)) return start + rest;
  const isLabel = /^[^ ]+ ?:/.test(rest);
  // Under a whole name such as "Aliado", a line that opens with "Gigante" may be the next sheet's title.
  if (knownPairs.has(words) && right !== "A" && !isLabel && !isTraitName(lastItemOf(start))) return `${start} ${rest}`;
  if (broken) {
    const twoItems = fieldOf(start) || (isTraitName(lastItemOf(start)) && isTraitName(firstItemOf(rest)));
    if (twoItems || (!hyphen && isBullet(upper, rest))) return undefined;
    return hyphenated || isCompound(start, rest) ? `${start}-${rest}` : start + rest;
  }
  const dangles = /^(?:e|d[aeo]s?|à|ao|of)$/.test(left) && !upper.startsWith("#") && !isLabel;
  const leans = /^(?:e|d[aeo]s?|à)(?: de)?(?: \p{Lu}|$)/u.test(rest);
  return dangles || leans ? `${upper} ${rest}` : undefined;
}

const pageNumber =
  /^(?:[•#] )?[-[( ]*((?:p[aá]g(?:ina)?|page|pg)\.? ?|p\. ?)?\d{1,4}(?:(?: ?\/ ?| de | of )\d{1,4})?[-\]) ]*$/i;
const awaitsNumber = new RegExp(
  `(?:[-=/+~([×]|(?:^|[^a-z])(?:x|ate|ou|${Object.values(statLabels).join("|")})|(?:^|[,;\\d] )(?:${poolWord}|${tallyLabel})):?$`,
);
const unit = new RegExp(`^(?:de )?(?:${poolWord}|pontos$)(?!:? ?\\d|:)`);

/** A number alone on its line may instead belong to a label above or below it, or be the level of a trait. */
function isPageNumber(text: string, upper: string, lower: string): boolean {
  const [whole, word] = pageNumber.exec(text) ?? [];
  if (!whole || word) return whole !== undefined;
  if (!upper) return !/^\d+$/.test(text);
  const item = lastItemOf(upper);
  if (unit.test(plainOf(lower.slice(0, 60))) && !/^\d+$|(?:^| )(?:de|à|pontos)$/i.test(item)) return false;
  if (rejoined(upper, lower)) return true;
  if (/^[1-5]$/.test(text) ? isTraitName(item) : /^[([]/.test(text) && /[\p{L}\d]$/u.test(upper)) return false;
  const label = fieldOf(item);
  if (label) return label === "traits";
  return !awaitsNumber.test(plainOf(tailOf(upper))) || /^\d(?:[,;.)]|$)/.test(lower);
}

/**
 * Undoes what a printed column does to a text: it takes out page numbers, and joins the lines that were broken inside
 * a known word or name. `source` holds the same lines with their markup.
 */
export function unwrap(texts: string[], source: string[]): { lines: Line[]; pageNumbers: Line[] } {
  const lines: Line[] = [];
  const pageNumbers: Line[] = [];
  const filled = texts.map((text, i) => ({ text, number: i + 1 })).filter(({ text }) => text);
  const opensWithHyphen = (line: Line | undefined) => line && /^\s*-\p{L}/u.test(source[line.number - 1] ?? "");
  for (const [i, line] of filled.entries()) {
    const [above, below, upper] = [filled[i - 1], filled[i + 1], lines.at(-1)];
    if (isPageNumber(line.text, upper?.text ?? "", below?.text ?? "")) {
      pageNumbers.push(line);
      continue;
    }
    const hyphenated = opensWithHyphen(line) === true && !opensWithHyphen(above) && !opensWithHyphen(below);
    const joined = upper && upper.text.length < limits.line && rejoined(upper.text, line.text, hyphenated);
    if (joined) upper.text = joined;
    else {
      if (upper && above && line.number > above.number + 1) lines.push({ text: "", number: line.number - 1 });
      lines.push({ ...line });
    }
  }
  return { lines, pageNumbers };
}
