import { type Character, participantOf, running } from "../model/state.ts";
import type { Effect } from "../model/value-schemas.ts";
import type { ActionRun } from "./action-run.ts";
import { effectOn, effectsOf, type Moment, type MomentDetails, type OwnedEntry, traitsOf } from "./types.ts";

// An event must hold no part of the table itself, which is a draft while an action is decided.
const copy = (effect: Effect): Effect => ({ ...effect, ...(effect.options && { options: [...effect.options] }) });

/** Starts an effect, in place of any that has the same id. */
export function startEffect(run: ActionRun, who: Character, effect: Effect): void {
  run.emit({ type: "EffectStarted", character: who.id, effect: copy(effect) });
}

export function endEffect(run: ActionRun, who: Character, id: string): void {
  const effect = effectOn(who, id);
  if (effect) run.emit({ type: "EffectEnded", character: who.id, effect: copy(effect) });
}

/** Ends an effect before its time, with whatever hangs on it. */
export function dismiss(run: ActionRun, owned: OwnedEntry): void {
  endEffect(run, owned.self, owned.id);
  owned.hooks.on?.switchedOff?.(run, owned, { step: owned.id });
}

const byDefault: Moment[] = ["encounterEnds"];

/** Tells a character's traits and effects of a moment, and ends the effects that it ends. */
export function trigger(
  run: ActionRun,
  who: Character,
  moment: Moment,
  details: MomentDetails = { step: moment },
): void {
  const effects = effectsOf(run, who);
  for (const { id, hooks } of effects) if ((hooks.endsOn ?? byDefault).includes(moment)) endEffect(run, who, id);
  for (const owned of [...traitsOf(run, who), ...effects]) {
    owned.hooks.on?.[moment]?.(run, owned, { ...details, step: `${details.step}/${owned.id}` });
  }
}

/** The last of so many rounds, the current one included; with no round under way, from the next encounter's first. */
export const lastRoundOf = ({ game }: ActionRun, rounds: number): number =>
  Math.max(1, running(game)?.round ?? 1) + rounds - 1;

/** Puts a foe's condition on a victim. Ruling: its rounds start with the victim's next action, so each one costs one. */
export function inflict(run: ActionRun, victim: Character, id: string, by: Character, rounds?: number): void {
  const encounter = running(run.game);
  const acted = participantOf(encounter, victim.id)?.acted === encounter?.round;
  startEffect(run, victim, { id, by: by.id, ...(rounds && { lastRound: lastRoundOf(run, rounds) + (acted ? 1 : 0) }) });
}

/** Ends the modifiers and effects whose time is up, newest first so that each index is still true when it is used. */
export function expire(run: ActionRun, who: Character, isUp: (lastRound: number | undefined) => boolean): void {
  for (const [index, { on, amount, lastRound }] of [...who.modifiers.entries()].reverse()) {
    if (isUp(lastRound)) run.emit({ type: "ModifierEnded", character: who.id, index, modifier: { on, amount } });
  }
  for (const { id, lastRound } of [...who.effects]) if (lastRound && isUp(lastRound)) endEffect(run, who, id);
}
