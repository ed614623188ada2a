import { readdirSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { expect } from "vitest";

export const docs = new URL("../../docs/", import.meta.url);

/** Every page, by its path in docs/. */
export const pages = readdirSync(docs, { recursive: true })
  .map((name) => name.replaceAll("\\", "/"))
  .filter((name) => name.endsWith(".md"));

export const textOf = (page) => readFileSync(new URL(page, docs), "utf8");
export const langOf = (page) => (page.startsWith("pt/") ? "pt" : "en");

/** The fenced blocks of a page that are marked with a language, or with none. There must be one. */
export function blocksOf(page, language) {
  const blocks = [...textOf(page).matchAll(/^```(\w*)\n([\s\S]*?)^```/gm)].flatMap(([, marked, code]) =>
    marked === language ? [code] : [],
  );
  expect(blocks).not.toEqual([]);
  return blocks;
}

/** A cell is one text for both languages, or has one for each. It is left out of a language for which it has none. */
export function table(rows, lang) {
  const [head, ...body] = rows.map((row) =>
    row.flatMap((cell) => (typeof cell === "object" ? (cell[lang] ?? []) : String(cell))),
  );
  for (const row of body) expect(row).toHaveLength(head.length);
  return [head, head.map(() => "---"), ...body]
    .map((row) => `| ${row.map((cell) => cell.replaceAll("|", "\\|")).join(" | ")} |`)
    .join("\n");
}

/** Makes a cell from a function of the language. */
export const inBoth = (say) => ({ pt: say("pt"), en: say("en") });

const generated = /^<!-- (.+) -->$[\s\S]*?^<!-- end -->$/gm;

export const marksOf = (page) => [...textOf(page).matchAll(generated)].map(([, mark]) => mark);

/** Compares each marked block of a page with what `blockOf` gives for its mark. With `-u`, the page is written anew. */
export async function expectGenerated(page, blockOf) {
  const text = textOf(page).replace(generated, (_, mark) => `<!-- ${mark} -->\n\n${blockOf(mark)}\n\n<!-- end -->`);
  await expect(text).toMatchFileSnapshot(fileURLToPath(new URL(page, docs)));
}
