import type { Act } from "../action/act.ts";
import { inflict } from "../action/effects.ts";
import { resists } from "../action/rolls.ts";
import type { Held } from "../action/rulebook.ts";
import type { TraitUse } from "../commands.ts";
import type { Attack } from "../fight/attack.ts";
import { limits } from "../limits.ts";
import { refuse } from "../refusals.ts";
import type { Character } from "../table.ts";

export const under = (attack: Attack, ...names: string[]): Attack => ({
  ...attack,
  names: [...attack.names, ...names],
});

/** Lets an attack have several targets. Only one trait of an attack may do so. */
export function spread(attack: Attack, how: "each" | "all", source: string): Attack {
  if (attack.spread) refuse({ code: "traits-clash", what: source, other: attack.spread.source });
  return { ...attack, spread: { how, source } };
}

/** The PM that the player chose, or the least. */
export function pmOf({ id }: Held, { pm }: TraitUse, min: number, max: number = limits.pool): number {
  const paid = pm ?? min;
  return paid >= min && paid <= max ? paid : refuse({ code: "pm-range", what: id, min, max, step: 1 });
}

/** A target that the attack gets through to tests R, or is paralysed for a round per PM. */
export function paralysing(held: Held, attack: Attack, use: TraitUse): Attack {
  if (attack.lands) refuse({ code: "traits-clash", what: "paralisia", other: "ataque-especial" });
  const pm = pmOf(held, use, 2);
  const lands = (act: Act, target: Character, step: string) => {
    if (target.fallen || resists(act, `${step}/resist`, target, held.self)) return;
    inflict(act, target, "paralisado", held.self, pm);
  };
  return { ...attack, costs: [...attack.costs, { source: "paralisia", pm }], lands };
}
