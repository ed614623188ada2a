import type { Choice } from "@sumula/api";
import type { DamageType, Id, Option, Overrides, TraitUse } from "@sumula/domain";
import { costsOfOption, nameOfOption, titleOfOption } from "@sumula/wording";
import type { IconName } from "../ui/icon.tsx";
import { lang, say } from "../ui/words.tsx";

type Command = Option["command"];

export const isSwitch = ({ command: { type } }: Option): boolean => type === "SwitchOn" || type === "SwitchOff";
export const isManoeuvre = ({ command }: Option): boolean => command.type === "DeclareManoeuvre";
export const takesTurn = (option: Option): boolean => !isSwitch(option) && option.command.type !== "RollInitiative";

export const overridesOf = ({ command }: Option): Overrides => ("overrides" in command && command.overrides) || {};

export const pairRequest = "pedido-de-parceiro";

/** Tells a choice from the character's others, and stays the same while its targets and costs change. */
export const keyOf = ({ command, entry, written }: Option): string =>
  [command.type, entry, written, "stat" in command && command.stat].join();

export const nameOf = (option: Option): string => nameOfOption(option, lang);

const icons: Partial<Record<Command["type"], IconName>> = {
  Pass: "pass",
  Wait: "replay",
  Flee: "flag",
  SwitchOff: "close",
  CastSpell: "spark",
  Answer: "shield",
};

export function labelOf(option: Option): { title: string; icon: IconName } {
  const { command, entry } = option;
  if (entry === pairRequest) {
    return command.type === "SwitchOn"
      ? { title: say("Propor dupla", "Propose a pair"), icon: "people" }
      : { title: say("Desistir da dupla", "Withdraw the request"), icon: "close" };
  }
  const title = titleOfOption(option, lang);
  if (command.type === "Attack" && !entry) return { title, icon: command.stat === "F" ? "sword" : "shot" };
  return { title, icon: icons[command.type] ?? "bolt" };
}

export const costOf = (option: Pick<Option, "cost" | "costRises">): string => costsOfOption(option).join(" + ");

export const priceOf = (option: Option): string =>
  overridesOf(option).free ? say("sem custo", "free") : costOf(option);

/** An attack that is open to everybody is offered as an addition to the others, and has no card. */
export const isAddition = ({ command, group }: Choice): boolean =>
  command.type === "Attack" && (group === "common" || group === "pe");

/** What was chosen for one trait or spell, in place of its usual level and PM. */
export type Spending = Pick<TraitUse, "level" | "pm">;

export const usesOf = (command: Command, spending?: Spending): TraitUse[] =>
  ((command.type === "Attack" && command.using) || []).map((use) => ({ ...use, ...spending }));

interface Targeting {
  targets: Id[];
  spending?: Spending;
  /** These traits are added to the one that the attack already uses. */
  also?: TraitUse[];
  damageType?: DamageType;
  /** A spell that is split takes the PM of each target. */
  shares?: number[];
}

export function withTargets(
  command: Command,
  { targets, spending, also = [], damageType, shares }: Targeting,
): Command {
  switch (command.type) {
    case "Attack": {
      const using = [...usesOf(command, spending), ...also];
      return { ...command, targets, ...(using.length > 0 && { using }), ...(damageType && { damageType }) };
    }
    case "CastSpell":
      return { ...command, targets, ...(shares ? { shares } : spending) };
    case "UseTrait":
      return { ...command, targets, ...spending };
    case "SwitchOn":
      return { ...command, partner: targets[0] };
    default:
      return command;
  }
}

/** Lists the other traits that could be added to an attack. The engine refuses those that cannot be combined. */
export function combinableTraits({ command, entry }: Choice, all: readonly Choice[]): Choice[] {
  if (command.type !== "Attack") return [];
  const fits = ({ command: other, several }: Option) =>
    other.type === "Attack" && other.stat === command.stat && !several;
  return all.filter((other) => other.entry && other.entry !== entry && (entry || isAddition(other)) && fits(other));
}
