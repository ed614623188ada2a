import { inflict } from "../../engine/effects.ts";
import { resists } from "../../engine/rolls.ts";
import type { ActionRun, Attack, OwnedEntry } from "../../engine/types.ts";
import type { TraitUse } from "../../model/commands.ts";
import { limits } from "../../model/limits.ts";
import { refuse } from "../../model/refusals.ts";
import type { Character } from "../../model/state.ts";

export const shownUnder = (attack: Attack, ...names: string[]): Attack => ({
  ...attack,
  names: [...attack.names, ...names],
});

/** Lets an attack have several targets. Only one trait of an attack may do so. */
export function spread(attack: Attack, how: "each" | "all", source: string): Attack {
  if (attack.spread) refuse({ code: "traits-clash", what: source, other: attack.spread.source });
  return { ...attack, spread: { how, source } };
}

/** The PM that the player chose, or the least. */
export function pmOf({ id }: OwnedEntry, { pm }: TraitUse, min: number, max: number = limits.pool): number {
  const paid = pm ?? min;
  return paid >= min && paid <= max ? paid : refuse({ code: "pm-range", what: id, min, max, step: 1 });
}

/** A target that the attack gets through to tests R, or is paralysed for a round per PM. */
export function paralysing(owned: OwnedEntry, attack: Attack, use: TraitUse): Attack {
  if (attack.lands) refuse({ code: "traits-clash", what: "paralisia", other: "ataque-especial" });
  const pm = pmOf(owned, use, 2);
  const lands = (run: ActionRun, target: Character, step: string) => {
    if (target.fallen || resists(run, `${step}/resist`, target, owned.self)) return;
    inflict(run, target, "paralisado", owned.self, pm);
  };
  return { ...attack, costs: [...attack.costs, { source: "paralisia", pm }], lands };
}
