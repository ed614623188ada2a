import { readdirSync } from "node:fs";
import { currentRules, entriesOf, limits, optionalRules } from "@sumula/domain";
import { describeEntry, describeRule } from "@sumula/wording";
import { parse } from "yaml";
import { docs, inBoth, textOf } from "./manual-pages.ts";

const english = { en: "English" };
const effectTitle = { pt: "Efeito", en: "Effect" };

const names = ({ name, uncertain }) => [`${name.pt}${uncertain ? " †" : ""}`, { en: name.en }];
const effect = ({ id }) => inBoth((lang) => describeEntry(id, lang));

function range({ min, max } = {}) {
  if (min) return { pt: `${min} ou mais`, en: `${min} or more` };
  return max ? { pt: `${max} ou menos`, en: `${max} or less` } : { pt: "qualquer", en: "any" };
}

const gap = ({ gap, errata }) =>
  errata
    ? inBoth((lang) => `${range(gap)[lang]}; ${{ pt: "com", en: "with" }[lang]} \`errata\`, ${range(errata)[lang]}`)
    : range(gap);

function cost({ perTarget, min, max, step }) {
  if (perTarget) return { pt: `${perTarget} por alvo`, en: `${perTarget} a target` };
  if (min === max) return min;
  const amount = max ? { pt: `${min} a ${max}`, en: `${min} to ${max}` } : range({ min });
  return step === 2 ? { pt: `${amount.pt}, de 2 em 2`, en: `${amount.en}, even` } : amount;
}

const manoeuvres = (side, title) => [
  [title, english, { pt: "Distância", en: "Gap" }, { pt: "Se der certo", en: "On success" }],
  ...entriesOf(currentRules, "manoeuvre")
    .filter(({ manoeuvre }) => [side, "either"].includes(manoeuvre.side))
    .map((entry) => [...names(entry), gap(entry.manoeuvre), effect(entry)]),
];

const listing = (title, entries) => [
  [title, english, effectTitle],
  ...entries.map((entry) => [...names(entry), effect(entry)]),
];

const ofTheRules = {
  "pursuer manoeuvres": manoeuvres("pursuer", { pt: "Perseguidor", en: "Pursuer" }),
  "target manoeuvres": manoeuvres("target", { pt: "Fugitivo", en: "Target" }),
  "optional rules": [
    [{ pt: "Regra", en: "Rule" }, english, effectTitle],
    ...optionalRules.map((rule) => [
      `\`${describeRule(rule, "pt").name}\``,
      { en: `\`${describeRule(rule, "en").name}\`` },
      inBoth((lang) => describeRule(rule, lang).text),
    ]),
  ],
  traits: listing(
    { pt: "Nome", en: "Trait" },
    entriesOf(currentRules, "trait").toSorted((a, b) => a.name.pt.localeCompare(b.name.pt, "pt")),
  ),
  spells: [
    [{ pt: "Magia", en: "Spell" }, english, "PM", effectTitle],
    ...entriesOf(currentRules, "spell").map((entry) => [...names(entry), cost(entry.spell.pm), effect(entry)]),
  ],
  conditions: listing(
    { pt: "Condição", en: "Condition" },
    entriesOf(currentRules, "condition").toSorted((a, b) => Number(!a.settable) - Number(!b.settable)),
  ),
};

const limitText = (name, lang) =>
  name.endsWith("Bytes") ? `${limits[name] / 2 ** 20} MB` : limits[name].toLocaleString(lang);

const withLimits = (cell) =>
  inBoth((lang) =>
    (typeof cell === "object" ? cell[lang] : cell)?.replace(/\{(\w+)\}/g, (_, name) => limitText(name, lang)),
  );

const ofTheFiles = readdirSync(new URL("tables", docs))
  .filter((file) => file.endsWith(".yaml"))
  .flatMap((file) =>
    Object.entries(parse(textOf(`tables/${file}`))).map(([name, rows]) => [
      `tables/${file}: ${name}`,
      rows.map((row) => row.map(withLimits)),
    ]),
  );

/** The rows of each table that both manuals have, by its mark in the pages. docs/tables/README.md explains them. */
export const tables = { ...ofTheRules, ...Object.fromEntries(ofTheFiles) };
