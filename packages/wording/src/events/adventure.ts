import { type Ending, type Modifier, type Profile, stats, supportOf, type Trait } from "@sumula/domain";
import { arithmeticOf, nameOfPurpose, spellIn, titleOf } from "../arithmetic.ts";
import { describeRule } from "../entries.ts";
import { supportNames } from "../entry-info.ts";
import { joined, line, plainText, signed, toned } from "../line.ts";
import { grantedText, nameOfEffect, nameOfSource } from "../terms.ts";
import type { EventDescribers, StoryContext, StoryLine } from "./story-context.ts";

const modifier = ({ on, amount }: Modifier) => `${on}${signed(amount)}`;

const sheetLine = ({ sheet, maxPv, maxPm }: Profile) =>
  `${stats.map((stat) => stat + sheet[stat]).join(" ")}; ${maxPv} PV, ${maxPm} PM`;

const granted = { pt: "vem junto", en: "granted" };

/** Every trait is listed, so that the GM sees which ones the program does not apply. */
function traitLines({ traits }: Profile, { detail, lang }: StoryContext): StoryLine[] {
  const textOf = (trait: Trait) => (trait.grantedBy ? grantedText(trait, lang) : trait.text);
  const labelOf = (trait: Trait) => (trait.grantedBy ? granted : supportNames[supportOf(trait)]);
  const { automated, assisted, story, unknown } = supportNames;
  return [automated, assisted, story, granted, unknown].flatMap((label) => {
    const texts = traits.flatMap((trait) => (labelOf(trait) === label ? toned("text", textOf(trait)) : []));
    return texts.length > 0
      ? detail(line`${label.pt}: ${joined(texts, ", ")}`, line`${label.en}: ${joined(texts, ", ")}`)
      : [];
  });
}

function until({ lastRound, untilTurnOf }: Ending, { who, lang }: StoryContext): string {
  const name = plainText(who(untilTurnOf));
  if (untilTurnOf) return { pt: ` até o próximo turno de ${name}`, en: ` until ${name}'s next turn` }[lang];
  return lastRound ? { pt: ` até a rodada ${lastRound}`, en: ` through round ${lastRound}` }[lang] : "";
}

export const adventureDescribers = {
  RulesChosen({ rules }, { deed, lang }) {
    const names = rules.map((rule) => describeRule(rule, lang).name).join(", ");
    return deed(line`Regras opcionais: ${names}`, line`Optional rules: ${names}`);
  },
  CharacterAdded({ character, profile, owner }, context) {
    const whose = owner === "gm" ? { pt: " (do mestre)", en: " (the GM's)" }[context.lang] : "";
    return [
      { level: "deed", line: line`${context.who(character)}${whose}: ${sheetLine(profile)}` },
      ...traitLines(profile, context),
    ];
  },
  CharacterRevealed: null,
  SheetChanged({ character, profile, dropped = [] }, context) {
    const gone = joined(
      dropped.map((text) => toned("text", text)),
      ", ",
    );
    const [name, sheet] = [context.who(character), sheetLine(profile)];
    return [
      context.deed(line`Nova ficha de ${name}: ${sheet}`, line`${name}'s new sheet: ${sheet}`),
      ...(gone.length > 0 ? [context.detail(line`sai da ficha: ${gone}`, line`dropped from the sheet: ${gone}`)] : []),
      ...traitLines(profile, context),
    ];
  },
  CharacterRetired: ({ character }, { who, deed }) =>
    deed(line`${who(character)} sai de cena`, line`${who(character)} is retired`),
  PowerDefined: ({ power: { name, pm } }, { deed }) =>
    deed(
      line`Poder da mesa: ${toned("text", name)} (${pm} PM)`,
      line`The table's own power: ${toned("text", name)} (${pm} PM)`,
    ),
  Narrated: ({ text }) => ({ level: "narration", line: [toned("text", text)] }),
  ModifierAdded(event, context) {
    const [name, what] = [context.who(event.character), modifier(event.modifier) + until(event, context)];
    return context.deed(line`${name} recebe ${what}`, line`${name} gets ${what}`);
  },
  ModifierEnded(event, { who, detail }) {
    const [name, what] = [who(event.character), modifier(event.modifier)];
    return detail(line`termina ${what} de ${name}`, line`${name}'s ${what} ends`);
  },
  EffectStarted: ({ character, effect }, context) => ({
    level: "detail",
    line: line`${context.who(character)}: ${toned("critical", nameOfEffect(effect, context.lang))}${until(effect, context)}`,
  }),
  EffectEnded({ character, effect }, { who, detail, lang }) {
    const [name, what] = [who(character), nameOfEffect(effect, lang)];
    return detail(line`${name}: termina ${what}`, line`${name}: ${what} ends`);
  },
  UseCounted: null,
  PoolChanged({ character, pool, from, to, cause }, { who, lang }) {
    const why = cause !== "damage" && line` ${toned("dim", `(${nameOfSource(cause, lang)})`)}`;
    return {
      level: "detail",
      line: line`${who(character)}: ${from} → ${toned(to < from ? "bad" : "good", to)} ${pool.toUpperCase()}${why}`,
    };
  },
  CharacterFell: ({ character }, { who, detail }) =>
    detail(line`${who(character)} ${toned("bad", "cai")}`, line`${who(character)} ${toned("bad", "falls")}`),
  CharacterRose: ({ character }, { who, detail }) =>
    detail(line`${who(character)} ${toned("good", "se levanta")}`, line`${who(character)} ${toned("good", "gets up")}`),
  Rested: ({ hours }, { deed }) => deed(line`Descanso de ${hours} horas`, line`${hours} hours of rest`),
  RollCalled({ due }, { who, detail, events, lang }) {
    const what = nameOfPurpose(due.purpose, spellIn(events), lang);
    if (!due.by) return detail(line`falta o mestre rolar`, line`waiting for the GM's roll`);
    return detail(line`falta ${who(due.by)} rolar ${what}`, line`waiting for ${who(due.by)}'s ${what}`);
  },
  RollAnswered: null,
  RollMade: (event, { names, lang }) => ({
    level: "detail",
    roll: event.roll,
    line: line`${toned("number", `#${event.roll}`)} ${titleOf(event, names[event.by ?? ""] ?? null, lang)}: ${arithmeticOf(event, names, lang)}`,
  }),
  RollWaived: (event, { names, lang }) => ({
    level: "detail",
    line: line`${titleOf(event, names[event.by ?? ""] ?? null, lang)}: ${arithmeticOf(event, names, lang)}`,
  }),
} satisfies Partial<EventDescribers>;
