import { currentContext, Pack, packSections } from "@sumula/domain";
import { infoOf, supportNames } from "@sumula/wording";
import { expect, test } from "vitest";
import { game } from "./support/game.ts";

// `npx vitest run test/alpha-manual.test.ts -u` writes these two files anew.

const row = (cells) => `| ${cells.map((cell) => String(cell).replaceAll("|", "\\|")).join(" | ")} |`;
const table = (head, rows) => [head, head.map(() => "---"), ...rows].map(row).join("\n");
const title = (section) => section[0].toUpperCase() + section.slice(1);
const supports = ["automated", "assisted", "story"];

test("the page of the Alpha pack lists what the pack holds", async () => {
  const { adventure } = await game("pacote alpha");
  const { rulebook } = currentContext((await adventure.position()).game);
  const sections = packSections.map((section) => ({
    section,
    // A specialty has no line of its own: its skill lists it.
    entries: [...rulebook.entries.values()]
      .filter(({ fromPack }) => fromPack?.section === section && fromPack.data.about)
      .map((entry) => infoOf(entry, rulebook))
      .sort((a, b) => a.name.pt.localeCompare(b.name.pt, "pt")),
  }));
  const counts = sections.map(({ section, entries }) => [
    `[${title(section)}](#${section})`,
    ...supports.map((support) => entries.filter((entry) => entry.support === support).length),
    entries.length,
  ]);
  const listings = sections.map(({ section, entries }) => {
    const rows = entries.map(({ name, doubtful, support, about, facts }) => [
      `${name.pt}${doubtful ? " †" : ""}`,
      name.en,
      supportNames[support].en,
      facts.en.join("; "),
      about.en,
    ]);
    return `## ${title(section)}\n\n${table(["Name", "English", "Support", "Figures", "Effect"], rows)}`;
  });
  const page = `# The Alpha pack

\`pacote alpha\` installs these entries. This page is generated from [the pack](../packages/packs/alpha), and \`sumula lookup NAME\` prints any one of them. [Packs](packs.md) says what automated, assisted and story only mean.

The figures come from public transcriptions, supplements and other implementations, not from the rulebook itself. † marks an entry with one source, or with sources that disagree.

These are **rulings**:

- A caster knows every spell of the schools that its traits open.
- Printed characteristics are final. A race adds its traits, tags and conditional bonuses, and never its F+1.
- An immune target is still a legal one: the cost is paid and any attack rolled, no test to resist is made, and nothing happens.
- A sustained spell ends with the encounter. One that is cast between encounters lasts through the next.
- Distances, areas and conduct are the GM's: a spell reaches the targets that its line names.

${table(["", ...supports.map((support) => title(supportNames[support].en)), "All"], counts)}

${listings.join("\n\n")}
`;
  await expect(page).toMatchFileSnapshot("../docs/alpha.md");
  const automated = counts[packSections.indexOf("spells")][1];
  expect(automated).toBeGreaterThanOrEqual(110);
});

test("the published JSON Schema of a pack is that of the program", async () => {
  const schema = Pack.toJSONSchema({ io: "input", reused: "ref" });
  await expect(`${JSON.stringify(schema, null, 2)}\n`).toMatchFileSnapshot("../docs/pack.schema.json");
});
