import { type Character, participantOf, running } from "../table.ts";
import type { Effect } from "../vocabulary.ts";
import type { Act } from "./act.ts";
import { effectOn, effectsOf, type Held, type Moment, type Occasion, traitsOf } from "./rulebook.ts";

// An event must hold no part of the table itself, which is a draft while an action is decided.
const copy = (effect: Effect): Effect => ({ ...effect, ...(effect.options && { options: [...effect.options] }) });

/** Starts an effect, in place of any that has the same id. */
export function startEffect(act: Act, who: Character, effect: Effect): void {
  act.emit({ type: "EffectStarted", character: who.id, effect: copy(effect) });
}

export function endEffect(act: Act, who: Character, id: string): void {
  const effect = effectOn(who, id);
  if (effect) act.emit({ type: "EffectEnded", character: who.id, effect: copy(effect) });
}

/** Ends an effect before its time, with whatever hangs on it. */
export function dismiss(act: Act, held: Held): void {
  endEffect(act, held.self, held.id);
  held.hooks.on?.switchedOff?.(act, held, { step: held.id });
}

const byDefault: Moment[] = ["encounterEnds"];

/** Tells a character's traits and effects of a moment, and ends the effects that it ends. */
export function happen(act: Act, who: Character, moment: Moment, occasion: Occasion = { step: moment }): void {
  const effects = effectsOf(act, who);
  for (const { id, hooks } of effects) if ((hooks.endsOn ?? byDefault).includes(moment)) endEffect(act, who, id);
  for (const held of [...traitsOf(act, who), ...effects]) {
    held.hooks.on?.[moment]?.(act, held, { ...occasion, step: `${occasion.step}/${held.id}` });
  }
}

/** The last of so many rounds, the current one included; with no round under way, from the next encounter's first. */
export const lastOf = ({ table }: Act, rounds: number): number => Math.max(1, running(table)?.round ?? 1) + rounds - 1;

/** Puts a foe's condition on a victim. Ruling: its rounds start with the victim's next action, so each one costs one. */
export function inflict(act: Act, victim: Character, id: string, by: Character, rounds?: number): void {
  const encounter = running(act.table);
  const acted = participantOf(encounter, victim.id)?.acted === encounter?.round;
  startEffect(act, victim, { id, by: by.id, ...(rounds && { lastRound: lastOf(act, rounds) + (acted ? 1 : 0) }) });
}

/** Ends the modifiers and effects whose time is up, newest first so that each index is still true when it is used. */
export function expire(act: Act, who: Character, isUp: (lastRound: number | undefined) => boolean): void {
  for (const [index, { on, amount, lastRound }] of [...who.modifiers.entries()].reverse()) {
    if (isUp(lastRound)) act.emit({ type: "ModifierEnded", character: who.id, index, modifier: { on, amount } });
  }
  for (const { id, lastRound } of [...who.effects]) if (lastRound && isUp(lastRound)) endEffect(act, who, id);
}
