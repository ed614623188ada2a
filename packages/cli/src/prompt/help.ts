import {
  type Bilingual,
  currentRules,
  entriesNamed,
  entriesOf,
  type Lang,
  nearest,
  normaliseName,
  optionalRules,
} from "@sumula/domain";
import { describeEntry, describeRule, gapRange } from "@sumula/wording";
import { heading } from "../screens/layout.ts";
import { colours, escapeControls } from "../terminal.ts";
import { type Topic, topics } from "./topics.ts";

const lists = {
  trait: { pt: "vantagens", en: "traits" },
  spell: { pt: "magias", en: "spells" },
  manoeuvre: { pt: "manobras", en: "manoeuvres" },
} as const;

const kinds = {
  trait: { pt: "vantagem ou desvantagem", en: "trait" },
  spell: { pt: "magia", en: "spell" },
  manoeuvre: { pt: "manobra", en: "manoeuvre" },
  condition: { pt: "condição", en: "condition" },
};

const uncertainNote = {
  pt: "† Os números vêm de fontes que não se confirmam.",
  en: "† The figures come from sources that are not confirmed.",
};

const rulesTopic = { pt: "regras", en: "rules" };

export const helpTopics = (lang: Lang): string[] =>
  [
    ...topics.map(({ name }) => name),
    ...Object.values(lists),
    rulesTopic,
    ...[...currentRules.entries.values()].map(({ name }) => name),
  ].map((name) => name[lang]);

function topicLines({ name, rows }: Topic, lang: Lang): string[] {
  const pairs = rows.map(([pt, ptMeaning, en, enMeaning]) =>
    lang === "pt" ? { typed: pt, means: ptMeaning } : { typed: en, means: enMeaning },
  );
  return [heading(name[lang]), ...pairs.map(({ typed, means }) => `  ${typed.padEnd(41)} ${colours.dim(means)}`)];
}

function entryLines(text: string, lang: Lang): string[] {
  return [...new Set(entriesNamed(currentRules, text))].flatMap(({ id, name, uncertain, ...entry }) => [
    heading(`${name[lang]} (${kinds[entry.kind][lang]})`),
    `  ${describeEntry(id, lang)}`,
    ...(entry.kind === "manoeuvre"
      ? [`  ${{ pt: "Distância", en: "Gap" }[lang]}: ${gapRange(entry.manoeuvre.gap ?? {}, lang)}.`]
      : []),
    ...(uncertain ? [colours.dim(`  ${uncertainNote[lang]}`)] : []),
  ]);
}

export function helpLines(topic: string, lang: Lang): string[] {
  const isAsked = ({ pt, en }: Bilingual) => [pt, en].some((name) => normaliseName(name) === normaliseName(topic));
  const more = {
    pt: "Mais: ajuda regras, ajuda vantagens, ajuda magias, ajuda manobras, ajuda Paralisia. Tab completa nomes e palavras.",
    en: "More: help rules, help traits, help spells, help manoeuvres, help Paralysis. Tab completes names and words.",
  };
  if (!topic) return [...topics.flatMap((one) => topicLines(one, lang)), colours.dim(more[lang])];
  const asked = topics.find(({ name }) => isAsked(name));
  if (asked) return topicLines(asked, lang);
  const kind = (["trait", "spell", "manoeuvre"] as const).find((one) => isAsked(lists[one]));
  const listed = kind && entriesOf(currentRules, kind).map(({ name }) => name[lang]);
  if (listed) return [listed.join(", ")];
  const rules = optionalRules.filter(
    (rule) => isAsked(rulesTopic) || isAsked({ pt: describeRule(rule, "pt").name, en: describeRule(rule, "en").name }),
  );
  const said = [
    ...rules.map((rule) => describeRule(rule, lang)).map(({ name, text }) => `${colours.bold(name)}: ${text}`),
    ...entryLines(topic, lang),
  ];
  if (said.length > 0) return said;
  const likely = nearest(topic, helpTopics(lang));
  const none = { pt: `Não há ajuda sobre "${topic}".`, en: `There is no help on "${topic}".` }[lang];
  return [
    escapeControls(
      `${none} ${likely ? { pt: `Quis dizer ${likely}?`, en: `Did you mean ${likely}?` }[lang] : more[lang]}`,
    ),
  ];
}
