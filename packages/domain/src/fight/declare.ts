import type { Act } from "../action/act.ts";
import { statOf } from "../action/arithmetic.ts";
import { startEffect } from "../action/effects.ts";
import { effectOn, traitsOf } from "../action/rulebook.ts";
import { prepare } from "../adventure/conditions.ts";
import type { CommandOf } from "../commands.ts";
import { requireEncounter } from "../encounter/lifecycle.ts";
import { takeTurn } from "../encounter/turn.ts";
import { refuse } from "../refusals.ts";
import { powerNamed, usePower } from "../spells/table-made.ts";
import type { Character } from "../table.ts";
import { invoke } from "../traits/holding.ts";
import type { Id } from "../vocabulary.ts";
import { type Attack, plainAttack, strike, type Volley } from "./attack.ts";

export function attack(act: Act, command: CommandOf<"Attack">): void {
  const { character, stat, targets, using = [], damageType } = command;
  const power = using.map(({ trait }) => powerNamed(act, "attack", trait)).find(Boolean);
  if (power) {
    const others = using.filter(({ trait }) => !powerNamed(act, "attack", trait));
    return usePower(act, power, { character, targets, using: others });
  }
  const traits = invoke(act, act.character(character), using, stat);
  const declared = {
    ...(traits.length > 0 && { using: traits.map(({ held }) => held.id) }),
    ...(damageType && { damageType }),
  };
  takeTurn(act, { type: "AttackDeclared", character, stat, targets, ...declared }, (self) => {
    const plain = typed(act, self, plainAttack(self, stat), command);
    let planned = plain;
    const shaping = traits.filter(({ entry }) => entry.attack);
    for (const { held, entry, use } of shaping.sort((a, b) => Number(!a.entry.first) - Number(!b.entry.first))) {
      const other = entry.alone && shaping.find((trait) => trait.entry !== entry);
      if (other) refuse({ code: "traits-clash", what: entry.id, other: other.entry.id });
      if (entry.attack) planned = entry.attack(act, held, planned, use, targets.length);
    }
    strike(act, self, volleysOf(act, planned, plain, targets));
  });
}

/** An attack of another type than the sheet's is made at −1. */
function typed(act: Act, self: Character, plain: Attack, { stat, damageType }: CommandOf<"Attack">): Attack {
  if (!damageType) return plain;
  const chosen = { ...plain, types: [stat, damageType] };
  if (plain.types.includes(damageType)) return chosen;
  const adapts = traitsOf(act, self).find(({ id }) => act.book.entries.get(id)?.adapts);
  return adapts
    ? { ...chosen, names: [adapts.id] }
    : { ...chosen, changes: [{ source: "damage-type", on: stat, add: -1 }] };
}

function volleysOf(act: Act, planned: Attack, plain: Attack, targets: Id[]): Volley[] {
  const { spread } = planned;
  const limbs = planned.limbs?.count ?? 0;
  const main = targets.slice(0, targets.length - limbs);
  if (!spread && main.length > 1) refuse({ code: "one-target" });
  if (spread?.how !== "each" && limbs === 0) return [{ attack: planned, targets }];
  const isSeries = spread?.how === "each";
  const [first] = main;
  if (isSeries && first && main.every((id) => act.character(id).fallen)) {
    refuse({ code: "down", name: act.character(first).name });
  }
  const blow = (attack: Attack, id: Id): Volley => ({ attack, targets: [id], sparesFallen: true });
  const stats = plain.stats.filter((stat) => stat !== "H");
  const limb: Attack = { ...plain, stats, byLimb: true, names: planned.limbs ? [planned.limbs.source] : [] };
  return [
    ...(isSeries ? main.map((id) => blow(planned, id)) : [{ attack: planned, targets: main }]),
    ...targets.slice(main.length).map((id) => blow(limb, id)),
  ];
}

/** The optional focused attack: +1 to the next attack for each action spent, up to R. */
export function focus(act: Act, { character, stat }: CommandOf<"Focus">): void {
  const id = "concentracao";
  if (!act.table.rules.includes("focus")) refuse({ code: "rule-off", rule: "focus" });
  if (requireEncounter(act).kind === "chase" && stat === "F") refuse({ code: "charge-needs-pdf" });
  takeTurn(act, { type: "TraitUsed", character, trait: id, targets: [], stat }, (self) => {
    const sofar = effectOn(self, id);
    const level = (sofar?.options?.includes(stat) ? (sofar.level ?? 0) : 0) + 1;
    const max = statOf(act, self, "R");
    if (level > max) refuse({ code: "too-many", what: id, max });
    startEffect(act, self, { id, level, options: [stat] });
    prepare(act, self, id);
  });
}
