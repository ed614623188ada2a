import { remembered } from "@sumula/domain";
import { bothPoolTraits } from "./pool-traits.ts";
import { matchesAfter, plainOf, withoutBrackets } from "./scanner.ts";
import { isTraitName, traitOf } from "./trait-names.ts";

const particle = /^(?:d[aeo]s?|e|a|o|ao|em|n[ao]s?|com|contra|and|of|the|to|x?\d+|[ivx]+)$/;
const proseWord =
  /^(?:el[ea]s?|que|quando|sao|esta|este|estes|esse|essa|tem|possui|podem?|seus?|suas?|se|nao|mas|muito|um|uma|foi|era|vivem?|usam?|atacam?|he|she|it|they|is|are|was|has|can|his|her|its|when|this|that)$/;

/** Tells part of a sentence from a name. */
export const isProse = remembered((text) => {
  if (text.length > 2000) return true;
  const words = withoutBrackets(text).split(" ").filter(Boolean);
  const contentWords = words.filter((word) => !particle.test(plainOf(word)));
  const lowerCase = contentWords.slice(1).filter((word) => /^\p{Ll}/u.test(word)).length;
  const titleCase = words.length <= 8 && contentWords.slice(1).every((word) => word === "que" || /^\P{Ll}/u.test(word));
  if (titleCase && !/^(?:el[ea]|he|she|it) /i.test(text)) return false;
  if (words.length > 1 && words.some((word) => word === "é" || proseWord.test(plainOf(word)))) return true;
  const opensWithArticle = /^(?:[OA]s?|The) \p{Ll}/u.test(text);
  return (
    contentWords.length > 6 ||
    lowerCase >= 3 ||
    (lowerCase >= 2 && words.length > 3) ||
    (opensWithArticle && words.length > 2)
  );
});

/** This test is stricter than `isProse`, since a character's name may be as wordy as "urso pardo das cavernas". */
export function isSentence(text: string): boolean {
  if (!isProse(text)) return false;
  const words = withoutBrackets(text.slice(0, 500)).split(" ").filter(Boolean);
  const marksSentence = (word: string) =>
    /^(?:é|há|[oa]s?|the|\d[\dd+]*)$/i.test(word) || proseWord.test(plainOf(word));
  return words.length > 6 || words.some((word, i) => marksSentence(word) && !words[i - 1]?.endsWith(","));
}

const countOptions = (text: string) => traitOf(text).options?.length ?? 0;

/** Tests whether a word after a comma is another option of the trait before it, as in "Armadura Extra: fogo, frio". */
export function extendsTrait(trait: string, next: string): boolean {
  if (trait.length + next.length > 400 || !trait.includes(":") || !withoutBrackets(trait).includes(":")) return false;
  const [word = ""] = next.split(" e ");
  return !word.includes(" ") && !isTraitName(word) && countOptions(`${trait}, ${word}`) > countOptions(trait);
}

/** Tests whether "e" stands between two traits, and not inside one name or its complement. */
function separates(left: string, right: string, endsList: boolean): boolean {
  if (isTraitName(right)) return true;
  // "Ataque Especial Perigoso e Penetrante" is one trait with two options.
  if (!right.includes(" ") && countOptions(`${left} e ${right}`) > countOptions(left)) return false;
  if (/^(?:d[aeo]s?|a|ao|à) /.test(right) || withoutBrackets(left).includes(":")) return false;
  if (/[)\]]$/.test(left)) return !isTraitName(`${left} e ${right}`) || /^\p{L}{3}/u.test(right);
  if (/ (?:a|à|ao|contra|against|to) \S+$/.test(left) && !/ à magia$/i.test(left)) return false;
  if (isTraitName(left)) return true;
  if (isTraitName(`${left} e ${right}`)) return false;
  return endsList && /^\p{Lu}/u.test(left) === /^\p{Lu}/u.test(right);
}

/** Splits a phrase that has no commas, such as "Voo e Sentidos Especiais (faro e radar)". */
export function splitTraits(phrase: string, endsList: boolean): string[] {
  if (!/(?:^| )(?:e|E|and|&) |\//.test(phrase)) return [phrase.trim()].filter(Boolean);
  const text = phrase
    .replace(/^(?:e|and) /, "")
    .replace(/^((?:Pontos de )?(?:Vida|Magia)|P[VM]s?) ?\/ ?(?=\D+ Extra)/i, "$1 e ");
  if (!/ (?:e|E|and|&) /.test(text)) return [text.trim()].filter(Boolean);
  const conjunctions = [...matchesAfter(/ $/, /(?:e|E|and|&)(?= )/g, withoutBrackets(text))];
  const traits = [text.slice(0, conjunctions[0]?.index).trim()];
  const partAfter = (i: number) => {
    const conjunction = conjunctions[i];
    return conjunction ? text.slice(conjunction.index + conjunction[0].length, conjunctions[i + 1]?.index).trim() : "";
  };
  for (const [i, conjunction] of conjunctions.entries()) {
    const left = traits.pop() ?? "";
    const right = partAfter(i);
    // "Magia Branca e Negra" names two schools.
    const school = /^magia \S+$/i.test(left) && `${left.slice(0, 6)}${right}`;
    const pools = bothPoolTraits(left, right);
    if (pools) traits.push(...pools);
    else if (bothPoolTraits(right, partAfter(i + 1))) traits.push(left, right);
    else if (school && !isTraitName(right) && isTraitName(school)) traits.push(left, school);
    else if (left.length > 400 || separates(left, right, endsList)) traits.push(left, right);
    else traits.push(`${left} ${conjunction[0]} ${right}`);
  }
  return traits.filter(Boolean);
}
