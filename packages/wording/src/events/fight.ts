import type { Event, EventOf } from "@sumula/domain";
import { termsLine } from "../arithmetic.ts";
import { joined, line, listed, toned } from "../line.ts";
import { damageNames, nameOfSource } from "../terms.ts";
import type { EventDescribers, StoryContext, StoryLine } from "./story-context.ts";

function blow(
  { target, outcome, margin, damage, changes = [] }: EventOf<"BlowResolved">,
  { who, detail, names, lang }: StoryContext,
): StoryLine {
  const name = who(target);
  if (outcome === "dodged")
    return detail(line`${name} ${toned("good", "se esquiva")}`, line`${name} ${toned("good", "dodges")}`);
  if (outcome === "touched")
    return detail(line`o golpe pega em ${name}, sem dano`, line`the blow touches ${name}, with no damage`);
  const why =
    changes.length > 0 && line` (${termsLine([{ source: "FA − FD", value: margin ?? 0 }, ...changes], names, lang)})`;
  if (outcome === "unhurt")
    return detail(
      line`${name} ${toned("good", "não sofre dano")}${why}`,
      line`${name} ${toned("good", "takes no damage")}${why}`,
    );
  if (damage !== undefined) {
    return detail(
      line`${name} sofre ${toned("bad", `${damage} de dano`)}${why}`,
      line`${name} takes ${toned("bad", `${damage} damage`)}${why}`,
    );
  }
  const by = margin === undefined ? "" : { pt: ` (margem ${margin})`, en: ` (margin ${margin})` }[lang];
  return detail(line`${name} ${toned("bad", "sofre dano")}${by}`, line`${name} ${toned("bad", "is hurt")}${by}`);
}

const declarations = new Set<Event["type"]>([
  "AttackDeclared",
  "TraitUsed",
  "SpellCast",
  "TurnPassed",
  "ManoeuvreDeclared",
]);

/** Chases share the events of turns, attacks and endings that are described here. */
export const fightDescribers = {
  FightStarted({ sides }, { all, scene }) {
    const each = sides.map((side) => all(side.map(({ id }) => id)));
    return scene(line`Combate: ${joined(each, " contra ")}`, line`Fight: ${joined(each, " against ")}`);
  },
  FighterJoined: ({ character }, { who, deed }) =>
    deed(line`${who(character)} entra na luta`, line`${who(character)} joins the fight`),
  FighterLeft: ({ character }, { who, deed }) =>
    deed(line`${who(character)} sai da luta`, line`${who(character)} leaves the fight`),
  InitiativeAwaited: null,
  InitiativeRolled: null,
  OrderSet({ order }, { who, detail }) {
    const steps = joined(
      order.map((step) => joined(step.map(who), " = ")),
      " › ",
    );
    return detail(line`ordem: ${steps}`, line`order: ${steps}`);
  },
  RoundStarted: ({ round }, { scene }) => scene(line`Rodada ${round}`, line`Round ${round}`),
  TurnGiven: null,
  TurnLost(event, { who, detail, events }) {
    const name = who(event.character);
    // Only in a chase is a turn lost before a declaration: it is the attack of one who was passed over.
    const isPassedOver = events.indexOf(event) < events.findIndex(({ type }) => declarations.has(type));
    return isPassedOver
      ? detail(line`${name} não ataca nesta rodada`, line`${name} makes no attack this round`)
      : detail(line`${name} fica sem agir`, line`${name} does not act`);
  },
  TurnPassed: ({ character }, { who, deed }) => deed(line`${who(character)} passa`, line`${who(character)} passes`),
  StepClosed: null,
  AttackDeclared({ character, stat, targets, using = [], damageType }, { who, all, deed, lang }) {
    const means = [
      ...using.map((id) => nameOfSource(id, lang)),
      ...(damageType ? [damageNames[damageType][lang]] : []),
    ];
    const how = means.length > 0 && line` ${{ pt: "com", en: "with" }[lang]} ${listed(means, lang)}`;
    const verb = (stat === "F" ? { pt: "ataca", en: "attacks" } : { pt: "atira em", en: "shoots" })[lang];
    const said = line`${who(character)} ${verb} ${all(targets)}${how}`;
    return deed(said, said);
  },
  TraitUsed({ character, trait, targets, stat }, { who, all, deed, lang }) {
    const what = trait
      ? toned("text", nameOfSource(trait, lang) + (stat ? ` (${stat})` : ""))
      : { pt: "um poder", en: "a power" }[lang];
    const at = targets.length > 0 && line` ${{ pt: "em", en: "at" }[lang]} ${all(targets)}`;
    return deed(line`${who(character)} usa ${what}${at}`, line`${who(character)} uses ${what}${at}`);
  },
  SpellCast({ character, spell, targets }, { who, all, deed, lang }) {
    const what = toned("text", nameOfSource(spell, lang));
    return deed(
      line`${who(character)} conjura ${what} em ${all(targets)}`,
      line`${who(character)} casts ${what} at ${all(targets)}`,
    );
  },
  ReactionChosen({ character, reaction }, { who, detail, lang }) {
    const what = nameOfSource(reaction, lang);
    return reaction === "dodge"
      ? []
      : detail(line`${who(character)} reage com ${what}`, line`${who(character)} reacts with ${what}`);
  },
  BlowResolved: blow,
  EncounterEnded: ({ winners }, { all, scene }) =>
    winners.length > 0
      ? scene(line`Vitória de ${all(winners)}`, line`Victory for ${all(winners)}`)
      : scene(line`Fim, sem vencedor`, line`It ends with no winner`),
} satisfies Partial<EventDescribers>;
