import { currentContext, Pack, packSections } from "@sumula/domain";
import { infoOf, supportNames } from "@sumula/wording";
import { expect, test } from "vitest";
import { game } from "./support/game.ts";
import { expectGenerated, inBoth, langOf, marksOf, table } from "./support/manual-pages.ts";

// `npx vitest run test/alpha-manual.test.ts -u` writes the listings and the schema anew.

const titles = {
  races: { pt: "Raças", en: "Races" },
  traits: { pt: "Vantagens e desvantagens", en: "Traits" },
  skills: { pt: "Perícias", en: "Skills" },
  items: { pt: "Itens", en: "Items" },
  spells: { pt: "Magias", en: "Spells" },
  conditions: { pt: "Condições", en: "Conditions" },
};
const supports = ["automated", "assisted", "story"];
const capitalised = (text) => text[0].toUpperCase() + text.slice(1);

const { adventure } = await game("pacote alpha");
const { rulebook } = currentContext((await adventure.position()).game);

// A specialty has no line of its own: its skill lists it.
const entriesIn = (section) =>
  [...rulebook.entries.values()]
    .filter(({ fromPack }) => fromPack?.section === section && fromPack.data.about)
    .map((entry) => infoOf(entry, rulebook))
    .sort((a, b) => a.name.pt.localeCompare(b.name.pt, "pt"));

const count = (section, support) => entriesIn(section).filter((entry) => entry.support === support).length;

const counts = [
  [
    "",
    ...supports.map((support) => inBoth((lang) => capitalised(supportNames[support][lang]))),
    { pt: "Total", en: "All" },
  ],
  ...packSections.map((section) => [
    inBoth((lang) => `[${titles[section][lang]}](#${titles[section][lang].toLowerCase().replaceAll(" ", "-")})`),
    ...supports.map((support) => count(section, support)),
    entriesIn(section).length,
  ]),
];

const listing = (section) => [
  [
    { pt: "Nome", en: "Name" },
    { en: "English" },
    { pt: "Aplicação", en: "Support" },
    { pt: "Números", en: "Figures" },
    { pt: "Efeito", en: "Effect" },
  ],
  ...entriesIn(section).map(({ name, doubtful, support, about, facts }) => [
    `${name.pt}${doubtful ? " †" : ""}`,
    { en: name.en },
    supportNames[support],
    inBoth((lang) => facts[lang].join("; ")),
    about,
  ]),
];

test.each(["alpha.md", "pt/alpha.md"])("docs/%s lists what the Alpha pack holds", async (page) => {
  const lang = langOf(page);
  const sections = packSections.map((section) => `## ${titles[section][lang]}\n\n${table(listing(section), lang)}`);
  expect(marksOf(page)).toEqual(["the Alpha pack"]);
  await expectGenerated(page, () => [table(counts, lang), ...sections].join("\n\n"));
});

test("the Alpha pack automates at least 110 spells", () => {
  expect(count("spells", "automated")).toBeGreaterThanOrEqual(110);
});

test("the published JSON Schema of a pack is that of the program", async () => {
  const schema = Pack.toJSONSchema({ io: "input", reused: "ref" });
  await expect(`${JSON.stringify(schema, null, 2)}\n`).toMatchFileSnapshot("../docs/pack.schema.json");
});
