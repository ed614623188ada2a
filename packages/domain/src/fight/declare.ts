import { requireEncounter } from "../encounter/lifecycle.ts";
import { takeTurn } from "../encounter/turn.ts";
import { prepare, startEffect } from "../engine/effects.ts";
import { entryOf } from "../engine/lookup.ts";
import { statOf } from "../engine/modifiers.ts";
import { effectOn, traitsOf } from "../engine/owned-entries.ts";
import type { ActionRun, Attack } from "../engine/types.ts";
import type { CommandOf } from "../model/commands.ts";
import { refuse } from "../model/refusals.ts";
import type { Character } from "../model/state.ts";
import type { Id } from "../model/vocabulary.ts";
import { invoke } from "../powers/named-traits.ts";
import { powerNamed, usePower } from "../powers/table-made.ts";
import { plainAttack, strike, type Volley } from "./attack.ts";

export function attack(run: ActionRun, command: CommandOf<"Attack">): void {
  const { character, stat, targets, using = [], damageType } = command;
  const power = using.map(({ trait }) => powerNamed(run, "attack", trait)).find(Boolean);
  if (power) {
    const others = using.filter(({ trait }) => !powerNamed(run, "attack", trait));
    return usePower(run, power, { character, targets, using: others });
  }
  const traits = invoke(run, run.character(character), using, stat);
  const declared = {
    ...(traits.length > 0 && { using: traits.map(({ owned }) => owned.id) }),
    ...(damageType && { damageType }),
  };
  takeTurn(run, { type: "AttackDeclared", character, stat, targets, ...declared }, (self) => {
    const plain = typed(run, self, plainAttack(self, stat), command);
    let planned = plain;
    const shaping = traits.filter(({ entry }) => entry.attack);
    for (const { owned, entry, use } of shaping.sort((a, b) => Number(!a.entry.first) - Number(!b.entry.first))) {
      const other = entry.alone && shaping.find((trait) => trait.entry !== entry);
      if (other) refuse({ code: "traits-clash", what: entry.id, other: other.entry.id });
      if (entry.attack) planned = entry.attack(run, owned, planned, use, targets.length);
    }
    strike(run, self, volleysOf(run, planned, plain, targets));
  });
}

/** An attack of another type than the sheet's is made at −1. */
function typed(run: ActionRun, self: Character, plain: Attack, { stat, damageType }: CommandOf<"Attack">): Attack {
  if (!damageType) return plain;
  const chosen = { ...plain, types: [stat, damageType] };
  if (plain.types.includes(damageType)) return chosen;
  const adapts = traitsOf(run, self).find(({ id }) => entryOf(run.rulebook, "trait", id)?.adapts);
  return adapts
    ? { ...chosen, names: [adapts.id] }
    : { ...chosen, changes: [{ source: "damage-type", on: stat, add: -1 }] };
}

function volleysOf(run: ActionRun, planned: Attack, plain: Attack, targets: Id[]): Volley[] {
  const { spread } = planned;
  const limbs = planned.limbs?.count ?? 0;
  const main = targets.slice(0, targets.length - limbs);
  if (!spread && main.length > 1) refuse({ code: "one-target" });
  if (spread?.how !== "each" && limbs === 0) return [{ attack: planned, targets }];
  const isSeries = spread?.how === "each";
  const [first] = main;
  if (isSeries && first && main.every((id) => run.character(id).fallen)) {
    refuse({ code: "down", name: run.character(first).name });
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
export function focus(run: ActionRun, { character, stat }: CommandOf<"Focus">): void {
  const id = "concentracao";
  if (!run.game.rules.includes("focus")) refuse({ code: "rule-off", rule: "focus" });
  if (requireEncounter(run).kind === "chase" && stat === "F") refuse({ code: "charge-needs-pdf" });
  takeTurn(run, { type: "TraitUsed", character, trait: id, targets: [], stat }, (self) => {
    const sofar = effectOn(self, id);
    const level = (sofar?.options?.includes(stat) ? (sofar.level ?? 0) : 0) + 1;
    const max = statOf(run, self, "R");
    if (level > max) refuse({ code: "too-many", what: id, max });
    startEffect(run, self, { id, level, options: [stat] });
    prepare(run, self, id);
  });
}
