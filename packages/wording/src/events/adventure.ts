import { type Lang, type Modifier, type Profile, stats } from "@sumula/domain";
import { arithmeticOf, titleOf } from "../arithmetic.ts";
import { describeRule } from "../entries.ts";
import { joined, line, signed, toned } from "../line.ts";
import { nameOfEffect, nameOfSource, purposeNames } from "../terms.ts";
import type { EventDescribers, StoryContext, StoryLine } from "./story-context.ts";

const modifier = ({ on, amount }: Modifier) => `${on}${signed(amount)}`;

const sheetLine = ({ sheet, maxPv, maxPm }: Profile) =>
  `${stats.map((stat) => stat + sheet[stat]).join(" ")}; ${maxPv} PV, ${maxPm} PM`;

/** Every trait is listed, so that the GM sees which ones the program does not apply. */
function traitLines({ traits }: Profile, { say }: StoryContext): StoryLine[] {
  const texts = (automated: boolean) =>
    joined(
      traits.filter(({ id }) => (id !== undefined) === automated).map(({ text }) => toned("text", text)),
      ", ",
    );
  const [automated, manual] = [texts(true), texts(false)];
  return [
    ...(automated.length > 0
      ? [say("detail", { pt: line`automático: ${automated}`, en: line`automated: ${automated}` })]
      : []),
    ...(manual.length > 0
      ? [say("detail", { pt: line`por conta da mesa: ${manual}`, en: line`left to the table: ${manual}` })]
      : []),
  ];
}

const until = (lastRound: number | undefined, lang: Lang) =>
  lastRound ? { pt: ` até a rodada ${lastRound}`, en: ` through round ${lastRound}` }[lang] : "";

export const adventureDescribers = {
  RulesChosen({ rules }, { say, lang }) {
    const names = rules.map((rule) => describeRule(rule, lang).name).join(", ");
    return say("deed", { pt: line`Regras opcionais: ${names}`, en: line`Optional rules: ${names}` });
  },
  CharacterAdded({ character, profile, owner }, context) {
    const whose = owner === "gm" ? { pt: " (do mestre)", en: " (the GM's)" }[context.lang] : "";
    return [
      { level: "deed", line: line`${context.who(character)}${whose}: ${sheetLine(profile)}` },
      ...traitLines(profile, context),
    ];
  },
  CharacterRevealed: null,
  SheetChanged({ character, profile }, context) {
    const [name, sheet] = [context.who(character), sheetLine(profile)];
    return [
      context.say("deed", { pt: line`Nova ficha de ${name}: ${sheet}`, en: line`${name}'s new sheet: ${sheet}` }),
      ...traitLines(profile, context),
    ];
  },
  CharacterRetired: ({ character }, { who, say }) =>
    say("deed", { pt: line`${who(character)} sai de cena`, en: line`${who(character)} is retired` }),
  PowerDefined: ({ power: { name, pm } }, { say }) =>
    say("deed", {
      pt: line`Poder da mesa: ${toned("text", name)} (${pm} PM)`,
      en: line`The table's own power: ${toned("text", name)} (${pm} PM)`,
    }),
  Narrated: ({ text }) => ({ level: "narration", line: [toned("text", text)] }),
  ModifierAdded(event, { who, say, lang }) {
    const [name, what] = [who(event.character), modifier(event.modifier) + until(event.lastRound, lang)];
    return say("deed", { pt: line`${name} recebe ${what}`, en: line`${name} gets ${what}` });
  },
  ModifierEnded(event, { who, say }) {
    const [name, what] = [who(event.character), modifier(event.modifier)];
    return say("detail", { pt: line`termina ${what} de ${name}`, en: line`${name}'s ${what} ends` });
  },
  EffectStarted: ({ character, effect }, { who, lang }) => ({
    level: "detail",
    line: line`${who(character)}: ${toned("critical", nameOfEffect(effect, lang))}${until(effect.lastRound, lang)}`,
  }),
  EffectEnded({ character, effect }, { who, say, lang }) {
    const [name, what] = [who(character), nameOfEffect(effect, lang)];
    return say("detail", { pt: line`${name}: termina ${what}`, en: line`${name}: ${what} ends` });
  },
  UseCounted: null,
  PoolChanged({ character, pool, from, to, cause }, { who, lang }) {
    const why = cause !== "damage" && line` ${toned("dim", `(${nameOfSource(cause, lang)})`)}`;
    return {
      level: "detail",
      line: line`${who(character)}: ${from} → ${toned(to < from ? "bad" : "good", to)} ${pool.toUpperCase()}${why}`,
    };
  },
  CharacterFell: ({ character }, { who, say }) =>
    say("detail", {
      pt: line`${who(character)} ${toned("bad", "cai")}`,
      en: line`${who(character)} ${toned("bad", "falls")}`,
    }),
  CharacterRose: ({ character }, { who, say }) =>
    say("detail", {
      pt: line`${who(character)} ${toned("good", "se levanta")}`,
      en: line`${who(character)} ${toned("good", "gets up")}`,
    }),
  Rested: ({ hours }, { say }) =>
    say("deed", { pt: line`Descanso de ${hours} horas`, en: line`${hours} hours of rest` }),
  RollCalled({ due }, { who, say, lang }) {
    const what = purposeNames[due.purpose][lang];
    if (!due.by) return say("detail", { pt: line`falta o mestre rolar`, en: line`waiting for the GM's roll` });
    return say("detail", {
      pt: line`falta ${who(due.by)} rolar ${what}`,
      en: line`waiting for ${who(due.by)}'s ${what}`,
    });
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
