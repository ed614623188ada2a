import { existsSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { blocksOf, docs, langOf, pages, textOf } from "./support/manual-pages.ts";
import { terminal } from "./support/terminal.ts";

const { sumula } = terminal();

const readme = "../README.md";
const portuguese = pages.filter((page) => langOf(page) === "pt");

const proseOf = (page) => textOf(page).replace(/```[\s\S]*?```|`[^`\n]*`/g, "");

const linksOf = (page) =>
  [...proseOf(page).matchAll(/\]\((?!http)([^)]+)\)|src="([^"]+)"/g)].map(
    ([, link, image]) => new URL(link ?? image, new URL(page, docs)),
  );

// In a `text` block, "› " starts a line that is typed, and an indented line is part of what it prints.
test.each([readme, "pt/guia.md"])("the lines in %s print what it says", async (page) => {
  const lang = langOf(page);
  const steps = blocksOf(page, "text")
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

test.each([readme, ...pages])("the links of %s lead somewhere", (page) => {
  const anchorsOf = (url) =>
    [...readFileSync(url, "utf8").matchAll(/^#+ (.*)/gm)].map(([, title]) =>
      title
        .toLowerCase()
        .replace(/[^\p{L}\d -]/gu, "")
        .replaceAll(" ", "-"),
    );
  const isBroken = (url) => !existsSync(url) || (url.hash && !anchorsOf(url).includes(decodeURI(url.hash.slice(1))));
  expect(linksOf(page).filter(isBroken).map(String)).toEqual([]);
});

// The site shows docs/pt alone, with no network.
test.each(portuguese)("%s has one title and no HTML, is in the contents, and links only to its own kind", (page) => {
  expect(proseOf(page).match(/^# /gm)).toHaveLength(1);
  expect(proseOf(page).match(/<[a-z/]/gi)).toBeNull();
  const outward = linksOf(page).filter(({ href }) => !href.startsWith(new URL("pt/", docs).href));
  if (page === "pt/README.md") {
    expect(outward).toHaveLength(1);
  } else {
    expect(outward.map(String)).toEqual([]);
    expect(linksOf("pt/README.md").map(String)).toContain(new URL(page, docs).href);
  }
});
