import type { ActionRun } from "../engine/types.ts";
import type { Command, CommandOf, Declaration } from "../model/commands.ts";
import { type Refusal, refuse } from "../model/refusals.ts";
import type { Overrides } from "../model/value-schemas.ts";
import { harm } from "./damage.ts";

/** Plays an action under what the GM has decided for it. A target that no blow reached still loses the damage that was set. */
export function withOverrides(run: ActionRun, command: Declaration, play: () => unknown): unknown {
  if (!("overrides" in command) || !command.overrides) return play();
  const { character: actor, overrides } = command;
  const { damage } = overrides;
  const targets = (command.type !== "DeclareManoeuvre" && command.targets) || [];
  if (damage !== undefined && command.type !== "DeclareManoeuvre" && targets.every((id) => id === actor)) {
    refuse({ code: "damage-needs-foe" });
  }
  const unhurt = new Set(targets);
  run.overrides = { ...overrides, actor, unhurt };
  play();
  for (const id of damage ? [...unhurt] : [])
    harm(run, { target: run.character(id), margin: 0, step: `decided:${id}` });
  run.overrides = undefined;
  return undefined;
}

const overridable = ["Attack", "UseTrait", "CastSpell", "DeclareManoeuvre"] as const;

export const takesOverrides = (command: Command): command is CommandOf<(typeof overridable)[number]> =>
  overridable.some((type) => type === command.type);

/** The command with more of the GM's decisions, if it is one that takes them. */
export function overridden<C extends Command>(command: C, more: Overrides): C {
  if (!takesOverrides(command) || Object.keys(more).length === 0) return command;
  return { ...command, overrides: { ...command.overrides, ...more } };
}

/** A refusal as the GM is told it: with the override that would let the action through, if there is one. */
export function withOverrideOffered(refusal: Refusal, command: Command): Refusal {
  if (!takesOverrides(command)) return refusal;
  if (refusal.code === "not-your-turn" || refusal.code === "runners-first") return { ...refusal, override: "extra" };
  // A defender who cannot pay for a reaction gains nothing by it.
  const isOwnCost = refusal.code === "cannot-pay" && !("reactions" in command && command.reactions?.length);
  return isOwnCost ? { ...refusal, override: "free" } : refusal;
}
