import type { DamageType, Id, Option, TraitUse } from "@sumula/domain";
import { nameOfSource } from "@sumula/wording";
import type { IconName } from "../ui/icon.tsx";
import { lang, say } from "../ui/words.tsx";

type Command = Option["command"];

export const isSwitch = ({ command: { type } }: Option): boolean => type === "SwitchOn" || type === "SwitchOff";
export const isManoeuvre = ({ command }: Option): boolean => command.type === "DeclareManoeuvre";
export const takesTurn = (option: Option): boolean => !isSwitch(option) && option.command.type !== "RollInitiative";

export function labelOf({ command, entry }: Option): { title: string; icon: IconName } {
  const name = entry ? nameOfSource(entry, lang) : "";
  const stat = "stat" in command && command.stat ? ` (${command.stat})` : "";
  switch (command.type) {
    case "Attack":
      if (entry) return { title: name + stat, icon: "bolt" };
      return command.stat === "F"
        ? { title: say("Atacar", "Attack"), icon: "sword" }
        : { title: say("Atirar", "Shoot"), icon: "shot" };
    case "Pass":
      return { title: say("Passar", "Pass"), icon: "pass" };
    case "SwitchOn":
      return { title: say(`Ativar ${name}`, `Enable ${name}`), icon: "bolt" };
    case "SwitchOff":
      return { title: say(`Desativar ${name}`, `Disable ${name}`), icon: "close" };
    case "CastSpell":
      return { title: name, icon: "spark" };
    case "Answer":
      return { title: name, icon: "shield" };
    default:
      return { title: name + stat, icon: "bolt" };
  }
}

/** A plus sign, as in "1+ PM", means that more may be spent on a higher level or on more blows. */
export function costOf({ command, cost = { pm: 0, pv: 0 }, pm = [], several }: Option): string {
  const rises = pm.some((more) => more > cost.pm) || (several && command.type === "Attack");
  return [cost.pm && `${cost.pm}${rises ? "+" : ""} PM`, cost.pv && `${cost.pv} PV`].filter(Boolean).join(" + ");
}

interface Targeting {
  targets: Id[];
  pm?: number;
  /** These traits are added to the one that the attack already uses. */
  also?: TraitUse[];
  damageType?: DamageType;
  /** A spell that is split takes the PM of each target. */
  shares?: number[];
}

export function withTargets(command: Command, { targets, pm, also = [], damageType, shares }: Targeting): Command {
  const spending = pm === undefined ? {} : { pm };
  switch (command.type) {
    case "Attack": {
      const using = [...(command.using ?? []).map((use) => ({ ...use, ...spending })), ...also];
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
export function combinableTraits({ command, entry }: Option, all: readonly Option[]): string[] {
  if (command.type !== "Attack" || !entry) return [];
  const fits = ({ command: other, several }: Option) =>
    other.type === "Attack" && other.stat === command.stat && !several;
  return all.flatMap((other) => (other.entry && other.entry !== entry && fits(other) ? other.entry : []));
}
