import { lastRoundOf, startEffect, trigger } from "../engine/effects.ts";
import { requireEntry } from "../engine/lookup.ts";
import { statOf } from "../engine/modifiers.ts";
import { effectThat } from "../engine/owned-entries.ts";
import { changePool, requireAlive } from "../engine/pools.ts";
import type { ActionRun } from "../engine/types.ts";
import type { CommandOf } from "../model/commands.ts";
import { refuse } from "../model/refusals.ts";

export function addModifiers(run: ActionRun, { character, modifiers, rounds }: CommandOf<"AddModifiers">): void {
  const { id } = run.character(character);
  for (const modifier of modifiers) {
    run.emit({
      type: "ModifierAdded",
      character: id,
      modifier,
      ...(rounds && { lastRound: lastRoundOf(run, rounds) }),
    });
  }
}

export function removeModifiers(run: ActionRun, { character, modifiers }: CommandOf<"RemoveModifiers">): void {
  const who = run.character(character);
  for (const modifier of modifiers) {
    const index = who.modifiers.findLastIndex(({ on, amount }) => on === modifier.on && amount === modifier.amount);
    if (index < 0) refuse({ code: "no-such-modifier", name: who.name, modifier });
    run.emit({ type: "ModifierEnded", character, index, modifier });
  }
}

/** Ruling: the GM's adjustment is not damage. It takes effect at once, and interrupts or provokes nothing. */
export function adjust(run: ActionRun, { character, pool, amount }: CommandOf<"Adjust">): void {
  const who = run.character(character);
  if (amount > 0) requireAlive(run, who);
  changePool(run, who, pool, amount, "adjustment");
}

export function setCondition(run: ActionRun, { character, condition, rounds }: CommandOf<"SetCondition">): void {
  const { id, settable } = requireEntry(run.rulebook, "condition", condition);
  if (!settable) refuse({ code: "trait-misused", what: id });
  startEffect(run, run.character(character), { id, ...(rounds && { lastRound: lastRoundOf(run, rounds) }) });
}

/** Eight hours restore everything. Ruling: short of that, every two hours restore R PV and R PM. */
export function rest(run: ActionRun, { hours, characters }: CommandOf<"Rest">): void {
  if (hours < 2) refuse({ code: "rest-too-short" });
  run.emit({ type: "Rested", hours });
  for (const id of new Set(characters ?? Object.keys(run.game.characters))) {
    const who = run.character(id);
    if (effectThat(run, who, "dead")) continue;
    trigger(run, who, "rests");
    const amount = hours >= 8 ? Number.POSITIVE_INFINITY : Math.floor(hours / 2) * statOf(run, who, "R");
    changePool(run, who, "pv", amount, "rest");
    changePool(run, who, "pm", amount, "rest");
  }
}
