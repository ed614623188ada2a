import { distance } from "fastest-levenshtein";
import type { Bilingual } from "./lang.ts";
import { remembered } from "./remembered.ts";

/** The form in which names and keywords are compared: no letter case, accents or extra spaces. */
export const normaliseName = remembered((text) => {
  const plain = /^[ -~]*$/.test(text) ? text : text.normalize("NFKD").replace(/[\p{M}\p{Cf}]/gu, "");
  return plain
    .toLowerCase()
    .replace(/\s{2,}|[^\S ]/g, " ")
    .trim();
});

const particles = new Set(["de", "da", "do", "das", "dos", "a", "o", "as", "os", "ao", "of", "the", "to"]);

const stemOfWord = remembered((word) =>
  word
    .replace(/(oes|aes)$/, "ao")
    .replace(/([ae])is$/, "$1l")
    .replace(/ns$/, "m")
    .replace(/(..)[aeo]?s?$/, "$1"),
);

/** Looser than `normaliseName`, for the names of traits: it also ignores plurals, gender, hyphens and particles. */
export const stem = remembered((text) =>
  normaliseName(text)
    .split(/[^\p{L}\p{N}]+/u)
    .filter((word) => word && !particles.has(word))
    .map(stemOfWord)
    .join(" "),
);

/** Two letters that changed places are one typing error, not two. */
function typosBetween(a: string, b: string): number {
  const edits = distance(a, b);
  return edits === 2 && [...a].sort().join() === [...b].sort().join() ? 1 : edits;
}

/** Has a bit for each character of a text. Characters that share a bit only make `nearestAmong` skip fewer names. */
function lettersOf(text: string): number {
  let letters = 0;
  for (let i = 0; i < text.length; i++) letters |= 1 << (text.charCodeAt(i) % 32);
  return letters;
}

function countBits(bits: number): number {
  let count = 0;
  for (let rest = bits; rest !== 0; rest &= rest - 1) count++;
  return count;
}

/** As `nearest`, for many texts among the same candidates. */
export function nearestAmong(candidates: Iterable<string>): (text: string) => string | undefined {
  const names = Array.from(candidates, (name) => {
    const plain = normaliseName(name);
    return { name, plain, letters: lettersOf(plain) };
  });
  return (text) => {
    const typed = normaliseName(text);
    const typedLetters = lettersOf(typed);
    let best: string | undefined;
    let least = Math.min(3, Math.round(typed.length / 4)) + 1;
    for (const { name, plain, letters } of names) {
      // Each letter that the text lacks takes an edit, as does each unit of difference in length.
      if (Math.abs(name.length - typed.length) >= least || countBits(letters & ~typedLetters) >= least) continue;
      const edits = typosBetween(typed, plain);
      if (edits < least) [best, least] = [name, edits];
    }
    return best;
  };
}

/** The candidate that `text` is most likely a typing error for, if any is near enough. */
export const nearest = (text: string, candidates: Iterable<string>) => nearestAmong(candidates)(text);

/**
 * The id of a table's own entry holds its names, so that a log can be told in either language without the pack.
 * The capital keeps it apart from the ids of the program's entries.
 */
export function idFromNames(pt: string, en = pt): string {
  const name = pt.trim().replace(/^./, (first) => first.toUpperCase());
  return en === pt ? name : `${name} (en: ${en})`;
}

export function namesInId(id: string): Bilingual {
  const [, pt = id, en = pt] = /^(.+) \(en: (.+)\)$/.exec(id) ?? [];
  return { pt, en };
}
