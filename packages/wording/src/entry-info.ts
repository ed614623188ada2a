import {
  type Advice,
  aboutEntry,
  type Bilingual,
  type Entry,
  entriesCovering,
  type IdentifiedEntry,
  type Lang,
  type PackSection,
  type Rulebook,
  readTrait,
  type Spell,
} from "@sumula/domain";
import { describeEntry } from "./entries.ts";
import type { StoryLine } from "./events/story-context.ts";
import { counted, line, signed, toned } from "./line.ts";
import { gapRange } from "./refusals/encounters.ts";
import { grantedText } from "./terms.ts";

/** A trait, race, skill, item, spell, manoeuvre or condition, as it is explained to somebody. */
export interface EntryInfo {
  id: string;
  kind: Entry["kind"] | "race" | "skill" | "item";
  name: Bilingual;
  aliases: string[];
  about: Bilingual;
  support: "automated" | "assisted" | "story";
  /** Its figures come from one source, or from sources that disagree. */
  doubtful: boolean;
  /** The pack that defines it or adds to it. */
  pack?: string;
  /** Its cost, schools, points and the like, each in a few words. */
  facts: Bilingual<string[]>;
  /** Of a condition: the GM may put it on a character. */
  settable?: true;
}

export const kindNames: Record<EntryInfo["kind"], Bilingual> = {
  trait: { pt: "vantagem ou desvantagem", en: "trait" },
  race: { pt: "raça", en: "race" },
  skill: { pt: "perícia", en: "skill" },
  item: { pt: "item", en: "item" },
  spell: { pt: "magia", en: "spell" },
  manoeuvre: { pt: "manobra", en: "manoeuvre" },
  condition: { pt: "condição", en: "condition" },
};

export const supportNames: Record<EntryInfo["support"] | "unknown", Bilingual> = {
  automated: { pt: "automático", en: "automated" },
  assisted: { pt: "assistido", en: "assisted" },
  story: { pt: "só na história", en: "story only" },
  unknown: { pt: "por conta da mesa", en: "left to the table" },
};

const kindOfSection: Partial<Record<PackSection, EntryInfo["kind"]>> = {
  races: "race",
  skills: "skill",
  items: "item",
};

const durations = {
  sustained: { pt: "sustentável", en: "sustained" },
  encounter: { pt: "até o fim do encontro", en: "for the encounter" },
  lasting: { pt: "até ser cancelada", en: "until it is ended" },
};

/** Writes a pack's filter, such as "água | negra", in words. */
export const filterText = (filter: string, lang: Lang): string =>
  filter.replace(/ ?\| ?/g, { pt: " ou ", en: " or " }[lang]).replaceAll(" + ", { pt: " e ", en: " and " }[lang]);

function costText({ pm }: Spell, perRound: boolean | undefined, lang: Lang): string {
  const {
    min,
    max,
    step = 1,
    each,
  } = "perTarget" in pm ? { min: pm.perTarget, max: pm.perTarget, step: 1, each: true } : pm;
  const say = (pt: string, en: string) => ({ pt, en })[lang];
  const amount = max === min ? min : max ? `${min}–${max}` : `${min}+`;
  const steps = step > 1 ? say(`, de ${step} em ${step}`, `, in steps of ${step}`) : "";
  return `${amount} PM${each ? say(" por alvo", " a target") : ""}${perRound ? say(" por rodada", " a round") : ""}${steps}`;
}

function factsOf(entry: IdentifiedEntry, rulebook: Rulebook, lang: Lang): string[] {
  const say = (pt: string, en: string) => ({ pt, en })[lang];
  const { points, pe, printed, schools, needs, grants, covers, duration, perRound } = entry.fromPack?.data ?? {};
  const spell =
    entry.kind === "spell"
      ? entry.spell
      : entry.kind === "trait" && entry.fromPack?.data.pm !== undefined && entry.power;
  const granted = grants?.map((text) => grantedText(readTrait(text, rulebook), lang));
  return [
    points !== undefined &&
      `${points < 0 ? "−" : ""}${counted(Math.abs(points), say("ponto", "point"), say("pontos", "points"))}`,
    pe !== undefined && `${pe} PE`,
    spell && costText(spell, perRound, lang),
    entry.kind === "spell" && duration && durations[duration][lang],
    schools && `${say("escola", "school")}: ${filterText(schools, lang)}`,
    needs && `${say("pede", "needs")}: ${filterText(needs, lang)}`,
    printed && `${say("já na ficha", "already on the sheet")}: ${printed}`,
    granted && `${say("concede", "grants")}: ${granted.join(", ")}`,
    covers && `${say("cobre", "covers")}: ${(lang === "pt" ? Object.keys(covers) : Object.values(covers)).join(", ")}`,
    entry.kind === "manoeuvre" && `${say("distância", "gap")}: ${gapRange(entry.manoeuvre.gap ?? {}, lang)}`,
  ].filter((fact) => typeof fact === "string");
}

function aboutOf(entry: IdentifiedEntry, rulebook: Rulebook, lang: Lang): string {
  const said = aboutEntry(entry)?.[lang] ?? describeEntry(entry.id, lang);
  if (said || entry.fromPack?.section !== "skills") return said ?? "";
  const [, ...wider] = entriesCovering({ rulebook }, entry.id).map((id) => rulebook.entries.get(id)?.name[lang]);
  return { pt: `Especialização de ${wider.join(", ")}.`, en: `A specialty of ${wider.join(", ")}.` }[lang];
}

export function infoOf(entry: IdentifiedEntry, rulebook: Rulebook): EntryInfo {
  const { id, name, aliases = [], uncertain, fromPack } = entry;
  return {
    id,
    kind: (fromPack && kindOfSection[fromPack.section]) ?? entry.kind,
    name,
    aliases,
    about: { pt: aboutOf(entry, rulebook, "pt"), en: aboutOf(entry, rulebook, "en") },
    support: fromPack?.data.support ?? "automated",
    doubtful: uncertain === true,
    ...(fromPack && { pack: fromPack.pack }),
    facts: { pt: factsOf(entry, rulebook, "pt"), en: factsOf(entry, rulebook, "en") },
    ...(entry.kind === "condition" && entry.settable && { settable: true }),
  };
}

export const infoOfAll = (rulebook: Rulebook): EntryInfo[] =>
  [...rulebook.entries.values()].map((entry) => infoOf(entry, rulebook));

/** Says a sheet's point total and its tier, with whatever is amiss. */
export function adviceText({ points, disadvantages, tier, uncounted, races }: Advice, lang: Lang): string {
  const say = (pt: string, en: string) => ({ pt, en })[lang];
  return [
    `${counted(points, say("ponto", "point"), say("pontos", "points"))}: ${tier?.name[lang] ?? say("acima de Lenda", "above Legend")}`,
    tier &&
      disadvantages < tier.disadvantages &&
      say(
        `as desvantagens somam ${signed(disadvantages)}, e o limite é ${signed(tier.disadvantages)}`,
        `its disadvantages come to ${signed(disadvantages)}, and the limit is ${signed(tier.disadvantages)}`,
      ),
    races > 1 && say("tem mais de uma raça", "it has more than one race"),
    uncounted.length > 0 && `${say("sem contar", "not counting")} ${uncounted.join(", ")}`,
  ]
    .filter(Boolean)
    .join("; ");
}

/** An entry's name and kind, what it does, and its figures. */
export function describeEntryInfo(entry: EntryInfo, lang: Lang): StoryLine[] {
  const { name, kind, support, about, facts, doubtful } = entry;
  const doubt = doubtful ? { pt: "Os números não estão confirmados.", en: "The figures are not confirmed." }[lang] : "";
  return [
    {
      level: "deed",
      line: line`${toned("name", name[lang])} (${kindNames[kind][lang]}, ${supportNames[support][lang]})`,
    },
    ...[about[lang], facts[lang].join(" · "), doubt]
      .filter(Boolean)
      .map((text): StoryLine => ({ level: "detail", line: line`${text}` })),
  ];
}
