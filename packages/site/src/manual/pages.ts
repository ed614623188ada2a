import { Marked } from "marked";
import { gfmHeadingId } from "marked-gfm-heading-id";

const files = import.meta.glob<string>("../../../../docs/pt/*.md", { query: "?raw", import: "default", eager: true });

/** Gives "regras" for "regras.md", and nothing for a file in another folder. */
const pageNamedBy = (file: string) => /^([\w-]+)\.md$/.exec(file)?.[1];

const sources = new Map(Object.entries(files).map(([path, text]) => [pageNamedBy(path.replace(/.*\//, "")), text]));

export const contentsPage = "README";
export const pageNames = [...sources.keys()].filter((name) => name !== undefined);
export const addressOf = (page: string, anchor = "") => `?pagina=${page}${anchor && `#${anchor}`}`;

/** The parts of a page that a search can lead to. Each has an id. */
export const passagesIn = (page: HTMLElement) =>
  page.querySelectorAll<HTMLElement>("h1, h2, h3, h4, li, pre, tbody tr, :not(li) > p");

const markdown = new Marked(gfmHeadingId());

/** A link to a file of the repository that the site lacks keeps only its text. */
function redirect(link: HTMLAnchorElement, from: string): void {
  const [file = "", anchor] = (link.getAttribute("href") ?? "").split("#");
  const page = file ? pageNamedBy(file) : from;
  if (page) link.href = addressOf(page, anchor);
  else if (!file.startsWith("https:")) link.replaceWith(...link.childNodes);
}

/** On a narrow screen a row's cells are stacked, each under the name of its column. */
function labelCells(table: HTMLTableElement): void {
  const columns = [...table.querySelectorAll("th")].map(({ textContent }) => textContent);
  if (columns.length < 3) return;
  for (const cell of table.querySelectorAll("td")) cell.dataset.column = columns[cell.cellIndex];
}

export function renderPage(name: string): HTMLElement | undefined {
  const source = sources.get(name);
  if (source === undefined) return undefined;
  const page = document.createElement("article");
  page.innerHTML = markdown.parse(source, { async: false });
  for (const link of page.querySelectorAll("a")) redirect(link, name);
  for (const table of page.querySelectorAll("table")) labelCells(table);
  for (const [index, passage] of passagesIn(page).entries()) passage.id ||= `trecho-${index}`;
  return page;
}
