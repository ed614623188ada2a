import { tryAction } from "../decide.ts";
import type { ActionInput } from "../engine/action-input.ts";
import type { Price } from "../engine/pools.ts";
import type { GameContext } from "../engine/types.ts";
import type { Declaration } from "../model/commands.ts";

/** Every blow is made and misses, so each is paid for and no target falls before its last one. */
const everyBlowMisses: ActionInput = {
  die({ purpose }) {
    if (purpose === "fa") return { roll: 0, faces: [Number.MIN_SAFE_INTEGER] };
    return purpose === "fd" ? { roll: 0, faces: [1] } : undefined;
  },
  reaction: () => "none",
};

/**
 * What a command costs its character if all its blows are made, or nothing if it is refused.
 * It depends on no secret, since no die counts. The upkeep of a round that the command opens is not part of it.
 */
export function costOfCommand(context: GameContext, command: Declaration): Price | undefined {
  const outcome = tryAction(context, command, everyBlowMisses);
  if (!outcome.ok) return undefined;
  const payer =
    "character" in command && command.type !== "Adjust" && command.type !== "ChangeSheet" && command.character;
  const price = { pm: 0, pv: 0 };
  for (const event of outcome.events) {
    if (event.type === "RoundStarted") break;
    const isPayment = event.type === "PoolChanged" && event.character === payer && event.cause !== "damage";
    if (isPayment) price[event.pool] += Math.max(0, event.from - event.to);
  }
  return price;
}
