import type { Lang, Option } from "@sumula/domain";
import type { Odds } from "@sumula/odds";
import type { StoryLine } from "./events/story-context.ts";
import { joined, line } from "./line.ts";
import { summariseOdds, wholePercent } from "./odds.ts";
import { nameOfSource } from "./terms.ts";

/** The name of the trait, spell or item that an option uses, if any. */
export const nameOfOption = ({ entry, written }: Option, lang: Lang): string =>
  written ?? (entry ? nameOfSource(entry, lang) : "");

export function titleOfOption(option: Option, lang: Lang): string {
  const say = (pt: string, en: string) => ({ pt, en })[lang];
  const { command } = option;
  const name = nameOfOption(option, lang);
  switch (command.type) {
    case "Pass":
      return say("Passar", "Pass");
    case "Wait":
      return say("Esperar", "Wait");
    case "Flee":
      return say("Fugir", "Flee");
    case "RollInitiative":
      return say("Rolar iniciativa", "Roll initiative");
    case "Answer":
      return name ? name.charAt(0).toUpperCase() + name.slice(1) : say("Rolar", "Roll");
    case "SwitchOn":
      return `${say("Ativar", "Enable")} ${name}`;
    case "SwitchOff":
      return `${say("Desativar", "Disable")} ${name}`;
    default: {
      const stat = "stat" in command ? command.stat : undefined;
      if (!name) return stat === "PdF" ? say("Atirar", "Shoot") : say("Atacar", "Attack");
      return stat && !name.includes(`(${stat}`) ? `${name} (${stat})` : name;
    }
  }
}

/** A plus sign, as in "1+ PM", means that more targets or more PM would cost more. */
export function costsOfOption({ cost, costRises }: Pick<Option, "cost" | "costRises">): string[] {
  const part = (pool: string, amount = 0) => (amount > 0 ? [`${amount}${costRises ? "+" : ""} ${pool}`] : []);
  return [...part("PM", cost?.pm), ...part("PV", cost?.pv)];
}

function oddsText(odds: Odds, lang: Lang): string {
  const { chance, of, damage } = summariseOdds(odds, lang);
  return `${wholePercent(chance)} ${of}${damage ? `, ${damage}` : ""}`;
}

/** Two lines: an option's name, and then its cost and odds, which may be empty. */
export function describeOption(option: Option & { odds?: Odds }, lang: Lang): StoryLine[] {
  const { odds, skips } = option;
  const facts = [
    ...costsOfOption(option),
    odds && oddsText(odds, lang),
    skips && { pt: "alguém perde o ataque da rodada", en: "somebody loses this round's attack" }[lang],
  ];
  return [
    { level: "deed", line: line`${titleOfOption(option, lang)}` },
    { level: "detail", line: joined(facts, " · ") },
  ];
}
