import { stemmer } from "@orama/stemmers/portuguese";
import { normaliseName } from "@sumula/domain";
import MiniSearch from "minisearch";
import { addressOf, contentsPage, pageNames, passagesIn, renderPage } from "./pages.ts";

export interface Passage {
  address: string;
  /** The titles of its page and of its section. */
  place: string;
  /** A heading, or the first cell of a row. */
  name: string;
  text: string;
}

/** `bold` has the words in bold type, which name a button or the rule that the passage gives. */
type IndexedPassage = Passage & { page: string; bold: string };

/** The pages about playing come before those about typed lines, files and other programs. */
const pageWeights: Record<string, number> = { guia: 2, site: 2, regras: 1.5, vantagens: 1.2, alpha: 1, conferir: 1 };
const otherPagesWeight = 0.5;

/** The words that only frame a question, as in "como faço para desfazer uma ação". */
const fillers = new Set(
  "a as ao o os um uma de da do das dos e em no na com para pra por que qual quando onde como se eu meu minha faco fazer funciona posso quero".split(
    " ",
  ),
);

const wordsIn = (text: string): string[] =>
  (normaliseName(text).match(/[\p{L}\d]+/gu) ?? []).filter((word) => !fillers.has(word));

/** The index holds each word and its stem. The mark tells them apart, so that the word as typed counts for more. */
const stemOf = (word: string): string => `~~${stemmer(word)}`;

function passagesOf(pageName: string): IndexedPassage[] {
  const page = renderPage(pageName);
  const titles: string[] = [];
  return [...(page ? passagesIn(page) : [])].map((element) => {
    const level = Number(/^H(\d)$/.exec(element.tagName)?.[1] ?? 0);
    if (level > 0) titles.length = level - 1;
    const bold = [...element.querySelectorAll("strong")].map(({ textContent }) => textContent).join(" ");
    const found = {
      page: pageName,
      bold,
      address: addressOf(pageName, element.id),
      place: titles.filter(Boolean).join(" › "),
    };
    if (level > 0) {
      titles.push(element.textContent);
      return { ...found, name: element.textContent, text: "" };
    }
    if (!(element instanceof HTMLTableRowElement)) return { ...found, name: "", text: element.textContent };
    const [name = "", ...cells] = [...element.cells].map(({ textContent }) => textContent);
    return { ...found, name, text: cells.filter(Boolean).join(" · ") };
  });
}

function buildIndex() {
  const index = new MiniSearch<IndexedPassage>({
    idField: "address",
    fields: ["name", "bold", "text", "place"],
    storeFields: ["page", "place", "name", "text"],
    tokenize: wordsIn,
    processTerm: (word) => [word, stemOf(word)],
    searchOptions: {
      tokenize: (term) => [term],
      processTerm: (term) => term,
      boost: { name: 3, bold: 1.5, place: 0.3 },
    },
  });
  index.addAll(pageNames.filter((name) => name !== contentsPage).flatMap(passagesOf));
  return index;
}

/** A long passage is shown from its first sentence that has one of the terms. */
function excerptOf(text: string, terms: string[]): string {
  const sentences = text.split(". ");
  const hasTerm = (part: string) => wordsIn(part).some((word) => terms.includes(word) || terms.includes(stemOf(word)));
  const first = sentences.findIndex(hasTerm);
  return first > 0 ? `… ${sentences.slice(first).join(". ")}` : text;
}

let index: MiniSearch<IndexedPassage> | undefined;

/**
 * Gives the passages that have every word, best first, or else those that have some. Accents and endings do not count,
 * and a long word may have a typo.
 */
export function search(typed: string): Passage[] {
  index ??= buildIndex();
  const words = wordsIn(typed);
  const boostDocument = (_address: string, _term: string, stored?: Record<string, unknown>) => {
    const isNamed = wordsIn(String(stored?.name)).join() === words.join();
    return (pageWeights[String(stored?.page)] ?? otherPagesWeight) * (isNamed ? 2 : 1);
  };
  const queries = words.map((word) => ({
    combineWith: "OR" as const,
    queries: [{ queries: [word], prefix: true, fuzzy: 0.15 }, stemOf(word)],
  }));
  const withAll = index.search({ combineWith: "AND", queries }, { boostDocument });
  const found = withAll.length > 0 ? withAll : index.search({ combineWith: "OR", queries }, { boostDocument });
  return found.map(({ id, place, name, text, terms }) => ({
    address: id,
    place,
    name,
    text: name ? text : excerptOf(text, terms),
  }));
}
