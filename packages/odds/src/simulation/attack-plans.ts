import {
  type Character,
  currentContext,
  currentRules,
  type Declaration,
  findEntry,
  type GameState,
  type Id,
  limits,
  type Option,
  optionsOf,
} from "@sumula/domain";
import { produce } from "immer";
import { attackOdds } from "../attack.ts";
import { fightAtTurnOfFirst, first, playThrough, type Setting, second } from "../imagined-encounter.ts";
import { characterIn, isLegal } from "../trial.ts";

type Aimed = Extract<Declaration, { type: "Attack" | "UseTrait" | "CastSpell" }>;

/** One way of attacking one foe. */
export interface Plan {
  /** The same in the plans against any other foe. */
  name: string;
  command: Aimed;
  blows: number;
  /** One FA meets every foe. */
  area: boolean;
  pm: number;
  meanDamage: number;
}

const mostBlows = 10;

const isAimed = (command: Option["command"]): command is Aimed =>
  command.type === "Attack" || command.type === "UseTrait" || command.type === "CastSpell";

function withPm(command: Aimed, pm: number): Aimed {
  if (command.type !== "Attack") return { ...command, pm };
  return { ...command, using: command.using?.map((use) => ({ ...use, pm })) };
}

export const aimedAt = (command: Aimed, character: Id, targets: Id[]): Aimed => ({ ...command, character, targets });

/** Each blow is paid for as it is made, so the action is played through, on a target that outlasts it. */
function pmFor(game: GameState, command: Aimed): number {
  return characterIn(game, first).pm - characterIn(playThrough(game, command), first).pm;
}

function plansFrom(game: GameState, { command: offered, entry = "", pm, targets, several }: Option): Plan[] {
  const { support, duration } = currentContext(game).rulebook.entries.get(entry)?.fromPack?.data ?? {};
  // What an assisted spell or a lasting one comes to is not in the odds of its casting.
  if ((support ?? "automated") !== "automated" || duration) return [];
  if (!isAimed(offered) || !targets?.includes(second)) return [];
  const isSplit = offered.type === "CastSpell" && findEntry(currentRules, "spell", entry)?.spell.split;
  const fewest = offered.targets?.length ?? 1;
  return (pm?.map((amount) => withPm(offered, amount)) ?? [offered]).flatMap((paid) => {
    const aimed = (blows: number) => aimedAt(paid, first, Array<Id>(blows).fill(second));
    const mean = attackOdds(game, aimed(fewest))?.meanDamage;
    if (!mean) return [];
    const area = several === true && !isSplit && !isLegal(game, aimed(2));
    const plans: Plan[] = [];
    for (let blows = fewest; blows <= mostBlows && isLegal(game, aimed(blows)); blows++) {
      const command = aimed(blows);
      const meanDamage = (mean * blows) / fewest;
      plans.push({ name: JSON.stringify(command), command, blows, area, pm: pmFor(game, command), meanDamage });
    }
    return plans;
  });
}

/** Every attack, trait and spell with which one character can hurt another, when both are fresh. */
export function attackPlansOf(setting: Setting, attacker: Character, defender: Character): Map<string, Plan> {
  const withSparePv = { ...defender, profile: { ...defender.profile, maxPv: limits.pool } };
  const rested = fightAtTurnOfFirst(setting, attacker, withSparePv, withSparePv);
  // Some attacks are only for those who are close to falling.
  const nearDeath = produce(rested, (draft) => {
    characterIn(draft, first).pv = 1;
  });
  const plans = new Map<string, Plan>();
  const seen = new Set<string>();
  for (const game of [rested, nearDeath]) {
    for (const option of optionsOf(game, first, currentRules)) {
      const key = JSON.stringify(option.command);
      if (!seen.has(key)) for (const plan of plansFrom(game, option)) plans.set(plan.name, plan);
      seen.add(key);
    }
  }
  return plans;
}
