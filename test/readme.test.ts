import { existsSync, readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { terminal } from "./support/terminal.ts";

const { sumula } = terminal();

const root = new URL("..", import.meta.url);
const pages = [
  "README.md",
  ...readdirSync(new URL("docs", root), { recursive: true }).flatMap((name) =>
    name.endsWith(".md") ? `docs/${name}` : [],
  ),
];
const text = (page) => readFileSync(new URL(page, root), "utf8");

// In a `text` block, "› " starts a line that is typed, and an indented line is part of what it prints.
test.each([
  ["README.md", "en"],
  ["docs/pt/guia.md", "pt"],
])("the lines in %s print what it says", async (page, lang) => {
  const blocks = [...text(page).matchAll(/```text\n([\s\S]*?)```/g)].map(([, block]) => block);
  const steps = blocks
    .join("")
    .split(/^› /m)
    .slice(1)
    .map((step) => step.trimEnd().split("\n"));
  expect(steps.length).toBeGreaterThan(5);
  for (const [typed, ...printed] of steps) {
    const { status, stdout, stderr } = await sumula(["play", `${lang}.sumula`, "-", "--lang", lang], typed);
    expect({ typed, status, stderr }).toEqual({ typed, status: 0, stderr: "" });
    for (const line of printed) expect(stdout).toContain(line.trim());
  }
});

test.each(pages)("the links of %s lead somewhere", (page) => {
  const prose = text(page).replace(/```[\s\S]*?```|`[^`\n]*`/g, "");
  const links = [...prose.matchAll(/\]\((?!http)([^)]+)\)|src="([^"]+)"/g)].map(
    ([, link, image]) => new URL(link ?? image, new URL(page, root)),
  );
  const anchorsOf = (url) =>
    [...readFileSync(url, "utf8").matchAll(/^#+ (.*)/gm)].map(([, title]) =>
      title
        .toLowerCase()
        .replace(/[^\p{L}\d -]/gu, "")
        .replaceAll(" ", "-"),
    );
  const isBroken = (url) => !existsSync(url) || (url.hash && !anchorsOf(url).includes(decodeURI(url.hash.slice(1))));
  expect(links.filter(isBroken).map(String)).toEqual([]);
});
