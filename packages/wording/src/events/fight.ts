import type { EventOf } from "@sumula/domain";
import { termsLine } from "../arithmetic.ts";
import { joined, line, listed, toned } from "../line.ts";
import { damageNames, nameOfSource } from "../terms.ts";
import type { EventDescribers, StoryContext, StoryLine } from "./story-context.ts";

function blow(
  { target, outcome, margin, damage, changes = [] }: EventOf<"BlowResolved">,
  { who, say, names, lang }: StoryContext,
): StoryLine {
  const name = who(target);
  if (outcome === "dodged")
    return say("detail", {
      pt: line`${name} ${toned("good", "se esquiva")}`,
      en: line`${name} ${toned("good", "dodges")}`,
    });
  if (outcome === "touched")
    return say("detail", {
      pt: line`o golpe pega em ${name}, sem dano`,
      en: line`the blow touches ${name}, with no damage`,
    });
  const why =
    changes.length > 0 && line` (${termsLine([{ source: "FA − FD", value: margin ?? 0 }, ...changes], names, lang)})`;
  if (outcome === "unhurt")
    return say("detail", {
      pt: line`${name} ${toned("good", "não sofre dano")}${why}`,
      en: line`${name} ${toned("good", "takes no damage")}${why}`,
    });
  if (damage !== undefined) {
    return say("detail", {
      pt: line`${name} sofre ${toned("bad", `${damage} de dano`)}${why}`,
      en: line`${name} takes ${toned("bad", `${damage} damage`)}${why}`,
    });
  }
  const by = margin === undefined ? "" : { pt: ` (margem ${margin})`, en: ` (margin ${margin})` }[lang];
  return say("detail", {
    pt: line`${name} ${toned("bad", "sofre dano")}${by}`,
    en: line`${name} ${toned("bad", "is hurt")}${by}`,
  });
}

/** Chases share the events of turns, attacks and endings that are described here. */
export const fightDescribers = {
  FightStarted({ sides }, { all, say }) {
    const each = sides.map((side) => all(side.map(({ id }) => id)));
    return say("scene", {
      pt: line`Combate: ${joined(each, " contra ")}`,
      en: line`Fight: ${joined(each, " against ")}`,
    });
  },
  FighterJoined: ({ character }, { who, say }) =>
    say("deed", { pt: line`${who(character)} entra na luta`, en: line`${who(character)} joins the fight` }),
  FighterLeft: ({ character }, { who, say }) =>
    say("deed", { pt: line`${who(character)} sai da luta`, en: line`${who(character)} leaves the fight` }),
  InitiativeAwaited: null,
  InitiativeRolled: null,
  OrderSet({ order }, { who, say }) {
    const steps = joined(
      order.map((step) => joined(step.map(who), " = ")),
      " › ",
    );
    return say("detail", { pt: line`ordem: ${steps}`, en: line`order: ${steps}` });
  },
  RoundStarted: ({ round }, { say }) => say("scene", { pt: line`Rodada ${round}`, en: line`Round ${round}` }),
  TurnGiven: null,
  TurnLost: ({ character }, { who, say }) =>
    say("detail", { pt: line`${who(character)} fica sem agir`, en: line`${who(character)} does not act` }),
  TurnPassed: ({ character }, { who, say }) =>
    say("deed", { pt: line`${who(character)} passa`, en: line`${who(character)} passes` }),
  StepClosed: null,
  AttackDeclared({ character, stat, targets, using = [], damageType }, { who, all, say, lang }) {
    const means = [
      ...using.map((id) => nameOfSource(id, lang)),
      ...(damageType ? [damageNames[damageType][lang]] : []),
    ];
    const how = means.length > 0 && line` ${{ pt: "com", en: "with" }[lang]} ${listed(means, lang)}`;
    const verb = (stat === "F" ? { pt: "ataca", en: "attacks" } : { pt: "atira em", en: "shoots" })[lang];
    const said = line`${who(character)} ${verb} ${all(targets)}${how}`;
    return say("deed", { pt: said, en: said });
  },
  TraitUsed({ character, trait, targets, stat }, { who, all, say, lang }) {
    const what = trait
      ? toned("text", nameOfSource(trait, lang) + (stat ? ` (${stat})` : ""))
      : { pt: "um poder", en: "a power" }[lang];
    const at = targets.length > 0 && line` ${{ pt: "em", en: "at" }[lang]} ${all(targets)}`;
    return say("deed", { pt: line`${who(character)} usa ${what}${at}`, en: line`${who(character)} uses ${what}${at}` });
  },
  SpellCast({ character, spell, targets }, { who, all, say, lang }) {
    const what = toned("text", nameOfSource(spell, lang));
    return say("deed", {
      pt: line`${who(character)} conjura ${what} em ${all(targets)}`,
      en: line`${who(character)} casts ${what} at ${all(targets)}`,
    });
  },
  ReactionChosen({ character, reaction }, { who, say, lang }) {
    const what = nameOfSource(reaction, lang);
    return reaction === "dodge"
      ? []
      : say("detail", {
          pt: line`${who(character)} reage com ${what}`,
          en: line`${who(character)} reacts with ${what}`,
        });
  },
  BlowResolved: blow,
  EncounterEnded: ({ winners }, { all, say }) =>
    say(
      "scene",
      winners.length > 0
        ? { pt: line`Vitória de ${all(winners)}`, en: line`Victory for ${all(winners)}` }
        : { pt: line`Fim, sem vencedor`, en: line`It ends with no winner` },
    ),
} satisfies Partial<EventDescribers>;
