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

function passagesOf(pageName: string): Passage[] {
  const page = renderPage(pageName);
  const titles: string[] = [];
  return [...(page ? passagesIn(page) : [])].map((element) => {
    const level = Number(/^H(\d)$/.exec(element.tagName)?.[1] ?? 0);
    if (level > 0) titles.length = level - 1;
    const found = { address: addressOf(pageName, element.id), place: titles.filter(Boolean).join(" › ") };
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
  const index = new MiniSearch<Passage>({
    idField: "address",
    fields: ["name", "text", "place"],
    storeFields: ["place", "name", "text"],
    processTerm: normaliseName,
    searchOptions: { combineWith: "AND", prefix: true, fuzzy: 0.15, boost: { name: 4, place: 0.3 } },
  });
  index.addAll(pageNames.filter((name) => name !== contentsPage).flatMap(passagesOf));
  return index;
}

let index: MiniSearch<Passage> | undefined;

/** Gives the passages that have every word, best first. Accents do not count, and a long word may have a typo. */
export function search(words: string): Passage[] {
  index ??= buildIndex();
  return index.search(words).map(({ id, place, name, text }) => ({ address: id, place, name, text }));
}
