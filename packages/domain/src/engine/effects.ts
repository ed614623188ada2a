import type { CommandOf } from "../model/commands.ts";
import { type Character, participantOf, running } from "../model/state.ts";
import type { Effect, Ending } from "../model/value-schemas.ts";
import { entryOf } from "./lookup.ts";
import { effectOn, effectsOf, traitsOf } from "./owned-entries.ts";
import type { ActionRun, Moment, MomentDetails, OwnedEntry } from "./types.ts";

/** Starts an effect, in place of any that has the same id. */
export function startEffect(run: ActionRun, who: Character, effect: Effect): void {
  run.emit({ type: "EffectStarted", character: who.id, effect });
}

export function endEffect(run: ActionRun, who: Character, id: string): void {
  const effect = effectOn(who, id);
  if (effect) run.emit({ type: "EffectEnded", character: who.id, effect });
}

/** Ends an effect before its time, and runs its `switchedOff` hook. */
export function dismiss(run: ActionRun, owned: OwnedEntry): void {
  endEffect(run, owned.self, owned.id);
  owned.hooks.on?.switchedOff?.(run, owned, { step: owned.id });
}

const byDefault: Moment[] = ["encounterEnds"];

/** Ends a character's effects that end at this moment, then runs the hooks that its traits and effects have for it. */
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
export function inflict(
  run: ActionRun,
  victim: Character,
  id: string,
  by: Character,
  rounds?: number,
  more: Pick<Effect, "level" | "held"> = {},
): void {
  const encounter = running(run.game);
  const acted = participantOf(encounter, victim.id)?.acted === encounter?.round;
  startEffect(run, victim, {
    id,
    by: by.id,
    ...more,
    ...(rounds && { lastRound: lastRoundOf(run, rounds) + (acted ? 1 : 0) }),
  });
}

/** When something that the GM puts on a character ends. */
export function endingOf(
  run: ActionRun,
  holder: Character,
  duration: Pick<CommandOf<"SetCondition">, "rounds" | "untilTurnOf">,
): Ending {
  const { rounds, untilTurnOf } = duration;
  return {
    ...(rounds && { lastRound: lastRoundOf(run, rounds) }),
    ...(untilTurnOf && { untilTurnOf: untilTurnOf === "holder" ? holder.id : run.character(untilTurnOf).id }),
  };
}

/** Ends the modifiers and effects whose time is up, newest first so that each index is still true when it is used. */
export function expire(run: ActionRun, who: Character, isUp: (ending: Ending) => boolean): void {
  if (who.modifiers.length + who.effects.length === 0) return;
  for (const [index, { on, amount, ...ending }] of [...who.modifiers.entries()].reverse()) {
    if (isUp(ending)) run.emit({ type: "ModifierEnded", character: who.id, index, modifier: { on, amount } });
  }
  for (const effect of [...who.effects]) {
    if ((effect.lastRound || effect.untilTurnOf) && isUp(effect)) endEffect(run, who, effect.id);
  }
}

/** Spends the time until the next turn, helpless, on what `entry` brings. Between encounters it comes at once. */
export function prepare(run: ActionRun, self: Character, entry: string, options: string[] = []): void {
  if (running(run.game)) startEffect(run, self, { id: "preparando", options: [entry, ...options] });
  else entryOf(run.rulebook, "trait", entry)?.ready?.(run, self, options);
}
