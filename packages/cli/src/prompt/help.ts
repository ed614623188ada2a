import {
  type Bilingual,
  type Lang,
  nearest,
  normaliseName,
  optionalRules,
  type Rulebook,
  searchEntries,
} from "@sumula/domain";
import { describeRule, infoOf, infoOfAll } from "@sumula/wording";
import { entryLines } from "../screens/entries.ts";
import { heading } from "../screens/layout.ts";
import { colours, escapeControls } from "../terminal.ts";
import { type Topic, topics } from "./topics.ts";

const lists = {
  trait: { pt: "vantagens", en: "traits" },
  spell: { pt: "magias", en: "spells" },
  race: { pt: "raças", en: "races" },
  skill: { pt: "perícias", en: "skills" },
  item: { pt: "itens", en: "items" },
  condition: { pt: "condições", en: "conditions" },
  manoeuvre: { pt: "manobras", en: "manoeuvres" },
} as const;

const rulesTopic = { pt: "regras", en: "rules" };

export const helpTopics = (lang: Lang, entries: readonly { name: Bilingual }[]): string[] =>
  [...topics.map(({ name }) => name), ...Object.values(lists), rulesTopic, ...entries.map(({ name }) => name)].map(
    (name) => name[lang],
  );

function topicLines({ name, rows }: Topic, lang: Lang): string[] {
  const pairs = rows.map(([pt, ptMeaning, en, enMeaning]) =>
    lang === "pt" ? { typed: pt, means: ptMeaning } : { typed: en, means: enMeaning },
  );
  return [heading(name[lang]), ...pairs.map(({ typed, means }) => `  ${typed.padEnd(41)} ${colours.dim(means)}`)];
}

export function helpLines(topic: string, lang: Lang, rulebook: Rulebook): string[] {
  const isAsked = ({ pt, en }: Bilingual) => [pt, en].some((name) => normaliseName(name) === normaliseName(topic));
  const more = {
    pt: "Mais: ajuda regras, ajuda vantagens, ajuda magias, ajuda manobras, ajuda Paralisia. Tab completa nomes e palavras.",
    en: "More: help rules, help traits, help spells, help manoeuvres, help Paralysis. Tab completes names and words.",
  };
  if (!topic) return [...topics.flatMap((one) => topicLines(one, lang)), colours.dim(more[lang])];
  const asked = topics.find(({ name }) => isAsked(name));
  if (asked) return topicLines(asked, lang);
  const entries = infoOfAll(rulebook);
  const [kind] = Object.entries(lists).find(([, name]) => isAsked(name)) ?? [];
  const listed = entries.flatMap((entry) => (entry.kind === kind ? entry.name[lang] : []));
  const needsPack = {
    pt: 'Vêm com um pacote: digite "pacote alpha".',
    en: 'They come with a pack: type "pack alpha".',
  };
  if (kind) return [escapeControls(listed.join(", ")) || needsPack[lang]];
  const rules = optionalRules.filter(
    (rule) => isAsked(rulesTopic) || isAsked({ pt: describeRule(rule, "pt").name, en: describeRule(rule, "en").name }),
  );
  const said = [
    ...rules.map((rule) => describeRule(rule, lang)).map(({ name, text }) => `${colours.bold(name)}: ${text}`),
    ...searchEntries(rulebook, topic).flatMap((entry) => entryLines(infoOf(entry, rulebook), lang)),
  ];
  if (said.length > 0) return said;
  const likely = nearest(topic, helpTopics(lang, entries));
  const none = { pt: `Não há ajuda sobre "${topic}".`, en: `There is no help on "${topic}".` }[lang];
  return [
    escapeControls(
      `${none} ${likely ? { pt: `Quis dizer ${likely}?`, en: `Did you mean ${likely}?` }[lang] : more[lang]}`,
    ),
  ];
}
