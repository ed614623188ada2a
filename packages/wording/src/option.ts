import type { Lang, Option } from "@sumula/domain";
import type { Odds } from "@sumula/odds";
import type { StoryLine } from "./events/story-context.ts";
import { joined, line } from "./line.ts";
import { nameOfSource } from "./terms.ts";

function titleOf({ command, entry, written }: Option, lang: Lang): string {
  const say = (pt: string, en: string) => ({ pt, en })[lang];
  const name = written ?? (entry ? nameOfSource(entry, lang) : "");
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

function oddsText(odds: Odds, lang: Lang): string {
  const chance = (value: number, pt: string, en: string) => {
    const whole = Math.round(value * 100);
    const shown = whole === 0 && value > 0 ? "<1" : whole === 100 && value < 1 ? ">99" : whole;
    return `${shown}% ${{ pt, en }[lang]}`;
  };
  if (odds.kind === "flight") return chance(odds.success, "escapa", "gets away");
  if (odds.kind === "manoeuvre") return chance(odds.success, "consegue", "succeeds");
  if (odds.hit === 0 && odds.afflict > 0) return chance(odds.afflict, "afeta", "takes hold");
  const damage = odds.meanDamage.toLocaleString(lang, { maximumFractionDigits: 1 });
  return `${chance(odds.hit, "fere", "hurts")}, ${{ pt: "dano médio", en: "mean damage" }[lang]} ${damage}`;
}

/** Two lines: an option's name, and then its cost and odds, which may be empty. "1+ PM" means that it can cost more. */
export function describeOption(option: Option & { odds?: Odds }, lang: Lang): StoryLine[] {
  const { cost = { pm: 0, pv: 0 }, costRises, odds, skips } = option;
  const plus = costRises ? "+" : "";
  const facts = [
    cost.pm > 0 && `${cost.pm}${plus} PM`,
    cost.pv > 0 && `${cost.pv}${plus} PV`,
    odds && oddsText(odds, lang),
    skips && { pt: "alguém perde o ataque da rodada", en: "somebody loses this round's attack" }[lang],
  ];
  return [
    { level: "deed", line: line`${titleOf(option, lang)}` },
    { level: "detail", line: joined(facts, " · ") },
  ];
}
