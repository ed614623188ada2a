import { dequal } from "dequal";
import type { Character } from "../model/state.ts";
import type { Modifier, Term } from "../model/value-schemas.ts";
import type { Stat } from "../model/vocabulary.ts";
import { entriesOwnedBy } from "./owned-entries.ts";
import type { Change, GameContext, Situation, SourcedChange } from "./types.ts";

export const sum = (numbers: readonly number[]): number => numbers.reduce((total, number) => total + number, 0);

/** An amount in so many whole shares, with what is over going to the first. */
export const evenly = (amount: number, shares: number): number[] =>
  Array.from({ length: shares }, (_, index) => Math.floor(amount / shares) + (index < amount % shares ? 1 : 0));

export const totalOf = (terms: readonly Term[]): number => terms.reduce((total, { value }) => total + value, 0);

/** Whether a modifier that the GM gives for one action is the defender's. The others are the actor's. */
export const isDefenders = (on: Modifier["on"]): boolean => on === "A" || on === "R" || on === "FD";

/** Everything that bears on a roll: the GM's modifiers, the roller's traits and effects, and those of the foe. */
export function changesFor(context: GameContext, who: Character, situation: Situation): SourcedChange[] {
  const changes: SourcedChange[] = who.modifiers.map(({ on, amount }) => ({ source: "modifier", on, add: amount }));
  for (const owned of entriesOwnedBy(context, who)) {
    for (const change of owned.hooks.changes?.(owned, situation, context) ?? []) {
      changes.push({ ...change, source: owned.id });
    }
  }
  const { foe } = situation;
  const { actor, modifiers = [] } = context.overrides ?? {};
  for (const { on, amount } of modifiers) {
    const applies = isDefenders(on) ? foe?.id === actor : who.id === actor;
    if (applies) changes.push({ source: "decision", on, add: amount });
  }
  for (const owned of foe ? entriesOwnedBy(context, foe) : []) {
    for (const change of owned.hooks.imposes?.(owned, { ...situation, foe: who }, context) ?? []) {
      changes.push({ ...change, source: owned.id, of: owned.self.id });
    }
  }
  return changes;
}

const credit = ({ source, of }: SourcedChange) => (of ? { source, of } : { source });

/** A characteristic in a roll: its value, what is added to it, the floor of 0, and then its multipliers, which add. */
export function statTerms(who: Character, on: Stat, changes: readonly SourcedChange[]): Term[] {
  const own = changes.filter((change) => change.on === on);
  const terms: Term[] = [{ source: on, value: who.profile.sheet[on] }];
  for (const change of own) if (change.add) terms.push({ ...credit(change), on, value: change.add });
  const raw = totalOf(terms);
  if (raw < 0) terms.push({ source: "floor", on, value: -raw });
  const value = Math.max(0, raw);
  const nullified = own.find(({ times }) => times === 0);
  if (nullified) return [...terms, { ...credit(nullified), on, times: 0, value: 0 - value }];
  for (const change of own) {
    if (change.times) terms.push({ ...credit(change), on, times: change.times, value: value * (change.times - 1) });
  }
  return terms;
}

export function flatTerms(on: Change["on"], changes: readonly SourcedChange[]): Term[] {
  const terms: Term[] = [];
  for (const change of changes)
    if (change.on === on && change.add) terms.push({ ...credit(change), value: change.add });
  return terms;
}

/** A characteristic as it stands, outside any roll. */
export const statOf = (context: GameContext, who: Character, stat: Stat): number =>
  totalOf(statTerms(who, stat, changesFor(context, who, { kind: "still" })));

/** Another character's H, added to a roll or taken from it. */
export const foeTerm = (context: GameContext, foe: Character, sign: 1 | -1): Term => ({
  source: "foe",
  of: foe.id,
  value: 0 + sign * statOf(context, foe, "H"),
});

/** Marks terms as coming from a vehicle's sheet. */
export const fromVehicle = (body: Character, person: Character, terms: Term[]): Term[] =>
  body.id === person.id ? terms : terms.map((term) => ({ of: body.id, ...term }));

export const isNearDeath = (context: GameContext, who: Character): boolean =>
  who.pv >= 1 && who.pv <= Math.min(5, statOf(context, who, "R"));

/** The changes of one kind that only a pack's entries make. One that an entry makes twice counts once. */
export const packChanges = (
  context: GameContext,
  who: Character,
  on: Change["on"],
  situation: Situation,
): SourcedChange[] =>
  context.game.packs.length === 0
    ? []
    : changesFor(context, who, situation).filter(
        (change, index, all) => change.on === on && all.findIndex((one) => dequal(one, change)) === index,
      );

/** An amount after one change. A fraction is rounded up. */
export const changedAmount = (
  amount: number,
  { add = 0, times = 1, most = Number.POSITIVE_INFINITY }: Change,
): number => Math.min(most, times === 0 ? 0 : Math.ceil(Math.max(0, amount + add) * times));
