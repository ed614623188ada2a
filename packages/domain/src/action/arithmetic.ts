import type { Stat } from "../adventure/sheet.ts";
import type { Character } from "../table.ts";
import type { Term } from "../vocabulary.ts";
import { type Change, heldBy, type Scene, type Situation, type SourcedChange } from "./rulebook.ts";

export const sum = (numbers: readonly number[]): number => numbers.reduce((total, number) => total + number, 0);

/** An amount in so many whole shares, with what is over going to the first. */
export const evenly = (amount: number, shares: number): number[] =>
  Array.from({ length: shares }, (_, index) => Math.floor(amount / shares) + (index < amount % shares ? 1 : 0));

export const totalOf = (terms: readonly Term[]): number => terms.reduce((total, { value }) => total + value, 0);

/** Everything that bears on a roll: the GM's modifiers, the roller's traits and effects, and those of the foe. */
export function changesFor(scene: Scene, who: Character, situation: Situation): SourcedChange[] {
  const changes: SourcedChange[] = who.modifiers.map(({ on, amount }) => ({ source: "modifier", on, add: amount }));
  for (const held of heldBy(scene, who)) {
    for (const change of held.hooks.changes?.(held, situation, scene) ?? []) {
      changes.push({ ...change, source: held.id });
    }
  }
  const { foe } = situation;
  for (const held of foe ? heldBy(scene, foe) : []) {
    for (const change of held.hooks.imposes?.(held, { ...situation, foe: who }, scene) ?? []) {
      changes.push({ ...change, source: held.id, of: held.self.id });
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
export const statOf = (scene: Scene, who: Character, stat: Stat): number =>
  totalOf(statTerms(who, stat, changesFor(scene, who, { kind: "still" })));

/** Another character's H, added to a roll or taken from it. */
export const foeTerm = (scene: Scene, foe: Character, sign: 1 | -1): Term => ({
  source: "foe",
  of: foe.id,
  value: 0 + sign * statOf(scene, foe, "H"),
});

/** Marks terms as coming from a vehicle's sheet. */
export const lentBy = (body: Character, person: Character, terms: Term[]): Term[] =>
  body.id === person.id ? terms : terms.map((term) => ({ of: body.id, ...term }));

export const isNearDeath = (scene: Scene, who: Character): boolean =>
  who.pv >= 1 && who.pv <= Math.min(5, statOf(scene, who, "R"));
