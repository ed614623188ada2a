import { endingOf, trigger } from "../engine/effects.ts";
import { hasDice, rollFormula } from "../engine/formulas.ts";
import { changedAmount, packChanges, statOf } from "../engine/modifiers.ts";
import { effectThat } from "../engine/owned-entries.ts";
import { changeCounter, changePool, pointsOf, requireAlive } from "../engine/pools.ts";
import type { ActionRun } from "../engine/types.ts";
import type { CommandOf } from "../model/commands.ts";
import { limits } from "../model/limits.ts";
import { refuse } from "../model/refusals.ts";

export function addModifiers(run: ActionRun, command: CommandOf<"AddModifiers">): void {
  const { character, modifiers } = command;
  const ending = endingOf(run, run.character(character), command);
  for (const modifier of modifiers) run.emit({ type: "ModifierAdded", character, modifier, ...ending });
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

export function changePoints(run: ActionRun, { character, change, points, formula }: CommandOf<"ChangePoints">): void {
  const who = run.character(character);
  if (change === "spend" && hasDice(formula)) refuse({ code: "fixed-amount" });
  if (change === "gain" && points !== "pe") requireAlive(run, who);
  const names = change === "gain" ? ["healing"] : [];
  const amount = Math.max(0, rollFormula(run, { step: "amount", by: who, purpose: "damage", names }, formula));
  const has = pointsOf(who, points);
  if (change === "spend" && amount > has) refuse({ code: "too-few-points", name: who.name, points, amount, has });
  const cause = change === "spend" ? "spent" : "adjustment";
  const signed = change === "gain" ? amount : -amount;
  if (points === "pv" || points === "pm") changePool(run, who, points, signed, cause);
  // Temporary PV do not add up: the higher amount stands.
  else if (points === "temporaryPv" && change === "gain")
    changeCounter(run, who, points, Math.max(0, amount - has), cause);
  else changeCounter(run, who, points, signed, cause);
}

/** Eight hours restore everything. Ruling: short of that, every two hours restore R PV and R PM. */
export function rest(run: ActionRun, { hours, characters }: CommandOf<"Rest">): void {
  if (hours < 2) refuse({ code: "rest-too-short" });
  run.emit({ type: "Rested", hours });
  for (const id of new Set(characters ?? Object.keys(run.game.characters))) {
    const who = run.character(id);
    if (effectThat(run, who, "dead")) continue;
    trigger(run, who, "rests");
    changeCounter(run, who, "temporaryPv", -limits.pool, "rest");
    const amount = hours >= 8 ? Number.POSITIVE_INFINITY : Math.floor(hours / 2) * statOf(run, who, "R");
    for (const pool of ["pv", "pm"] as const) {
      const changes = packChanges(run, who, "rest", { kind: "rest", against: pool });
      changePool(run, who, pool, changes.reduce(changedAmount, amount), "rest");
    }
  }
}
