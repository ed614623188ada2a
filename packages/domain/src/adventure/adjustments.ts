import type { Act } from "../action/act.ts";
import { statOf } from "../action/arithmetic.ts";
import { happen, lastOf, startEffect } from "../action/effects.ts";
import { requireEntry } from "../action/lookup.ts";
import { changePool, requireAlive } from "../action/pools.ts";
import { effectThat } from "../action/rulebook.ts";
import type { CommandOf } from "../commands.ts";
import { refuse } from "../refusals.ts";

export function addModifiers(act: Act, { character, modifiers, rounds }: CommandOf<"AddModifiers">): void {
  const { id } = act.character(character);
  for (const modifier of modifiers) {
    act.emit({ type: "ModifierAdded", character: id, modifier, ...(rounds && { lastRound: lastOf(act, rounds) }) });
  }
}

export function removeModifiers(act: Act, { character, modifiers }: CommandOf<"RemoveModifiers">): void {
  const who = act.character(character);
  for (const modifier of modifiers) {
    const index = who.modifiers.findLastIndex(({ on, amount }) => on === modifier.on && amount === modifier.amount);
    if (index < 0) refuse({ code: "no-such-modifier", name: who.name, modifier });
    act.emit({ type: "ModifierEnded", character, index, modifier });
  }
}

/** Ruling: the GM's adjustment is not damage. It takes effect at once, and interrupts or provokes nothing. */
export function adjust(act: Act, { character, pool, amount }: CommandOf<"Adjust">): void {
  const who = act.character(character);
  if (amount > 0) requireAlive(act, who);
  changePool(act, who, pool, amount, "adjustment");
}

export function setCondition(act: Act, { character, condition, rounds }: CommandOf<"SetCondition">): void {
  const { id, settable } = requireEntry(act.book, "condition", condition);
  if (!settable) refuse({ code: "trait-misused", what: id });
  startEffect(act, act.character(character), { id, ...(rounds && { lastRound: lastOf(act, rounds) }) });
}

/** Eight hours restore everything. Ruling: short of that, every two hours restore R PV and R PM. */
export function rest(act: Act, { hours, characters }: CommandOf<"Rest">): void {
  if (hours < 2) refuse({ code: "rest-too-short" });
  act.emit({ type: "Rested", hours });
  for (const id of new Set(characters ?? Object.keys(act.table.characters))) {
    const who = act.character(id);
    if (effectThat(act, who, "dead")) continue;
    happen(act, who, "rests");
    const amount = hours >= 8 ? Number.POSITIVE_INFINITY : Math.floor(hours / 2) * statOf(act, who, "R");
    changePool(act, who, "pv", amount, "rest");
    changePool(act, who, "pm", amount, "rest");
  }
}
