import { readFile } from "node:fs/promises";
import { currentRules, entriesOf, optionalRules } from "@sumula/domain";
import { describeEntry, describeRule } from "@sumula/wording";
import { expect, test } from "vitest";
import { machines } from "../packages/domain/src/machines/check-turn.ts";

const table = (head, rows) => [head, head.map(() => "---"), ...rows].map((row) => `| ${row.join(" | ")} |`).join("\n");

const names = ({ name, uncertain }) => [`${name.pt}${uncertain ? " †" : ""}`, name.en];
const effect = ({ id }) => describeEntry(id, "en");

const range = ({ min, max } = {}) => (min ? `${min} or more` : max ? `${max} or less` : "any");
const gap = ({ gap, errata }) => (errata ? `${range(gap)}; with \`errata\`, ${range(errata)}` : range(gap));

function cost({ perTarget, min, max, step }) {
  if (perTarget) return `${perTarget} a target`;
  if (min === max) return `${min}`;
  return `${max ? `${min} to ${max}` : `${min} or more`}${step === 2 ? ", even" : ""}`;
}

const manoeuvres = (side, title) =>
  table(
    [title, "English", "Gap", "On success"],
    entriesOf(currentRules, "manoeuvre")
      .filter(({ manoeuvre }) => [side, "either"].includes(manoeuvre.side))
      .map((entry) => [...names(entry), gap(entry.manoeuvre), effect(entry)]),
  );

const listing = (title, entries) =>
  table(
    [title, "English", "Effect"],
    entries.map((entry) => [...names(entry), effect(entry)]),
  );

const alphabetical = (entries) => entries.toSorted((a, b) => a.name.pt.localeCompare(b.name.pt, "pt"));

/** The transitions that change the phase, each with the guards that it must pass. */
function drawing({ states: { phase } }) {
  const arrows = Object.values(phase.states).flatMap((state) => {
    const labels = new Map();
    for (const [type, transitions] of [...state.transitions, ...(state.type === "final" ? [] : phase.transitions)]) {
      const to = transitions.at(-1).target?.[0].key ?? state.key;
      const guards = transitions.flatMap(({ guard, meta }) =>
        guard?.guards && !meta ? `not ${guard.guards}` : (guard?.guards ?? guard ?? []),
      );
      const key = `${to} ${guards}`;
      if (to !== state.key) labels.set(key, { to, guards, types: [...(labels.get(key)?.types ?? []), type] });
    }
    return [...labels.values()].map(
      ({ to, guards, types }) =>
        `  ${state.key} --> ${to}: ${types.join(", ")}${guards.length > 0 ? ` [${guards.join(", ")}]` : ""}`,
    );
  });
  return ["```mermaid", "stateDiagram-v2", `  [*] --> ${phase.config.initial}`, ...arrows, "```"].join("\n");
}

const pages = {
  "architecture.md": { "fight machine": drawing(machines.fight), "chase machine": drawing(machines.chase) },
  "rules.md": {
    "pursuer manoeuvres": manoeuvres("pursuer", "Pursuer"),
    "target manoeuvres": manoeuvres("target", "Target"),
  },
  "traits.md": {
    "optional rules": table(
      ["Rule", "English", "Effect"],
      optionalRules.map((rule) => {
        const { name, text } = describeRule(rule, "en");
        return [`\`${describeRule(rule, "pt").name}\``, `\`${name}\``, text];
      }),
    ),
    traits: listing("Trait", alphabetical(entriesOf(currentRules, "trait"))),
    spells: table(
      ["Spell", "English", "PM", "Effect"],
      entriesOf(currentRules, "spell").map((entry) => [...names(entry), cost(entry.spell.pm), effect(entry)]),
    ),
    conditions: listing(
      "Condition",
      entriesOf(currentRules, "condition").toSorted((a, b) => Number(!a.settable) - Number(!b.settable)),
    ),
  },
};

// `npx vitest run test/manual.test.ts -u` writes the tables anew.
test.each(Object.entries(pages))("the tables of docs/%s are those of the rules", async (name, blocks) => {
  let page = await readFile(new URL(`../docs/${name}`, import.meta.url), "utf8");
  for (const [mark, text] of Object.entries(blocks)) {
    const block = new RegExp(`<!-- ${mark} -->[^]*?<!-- end -->`);
    expect(page).toMatch(block);
    page = page.replace(block, () => `<!-- ${mark} -->\n\n${text}\n\n<!-- end -->`);
  }
  await expect(page).toMatchFileSnapshot(`../docs/${name}`);
});
