import type { Trait } from "../model/sheet.ts";
import type { Character } from "../model/state.ts";
import type { Effect } from "../model/value-schemas.ts";
import type { Id } from "../model/vocabulary.ts";
import { entryOf } from "./lookup.ts";
import type { GameContext, Hooks, OwnedEntry, Rulebook } from "./types.ts";

const noHooks: Hooks = {};

const ownedEntry = (self: Character, id: string, from: Trait | Effect, hooks: Hooks): OwnedEntry => ({
  id,
  self,
  level: from.level ?? 1,
  options: from.options ?? [],
  by: "by" in from ? from.by : undefined,
  hooks,
});

/** The traits that a character has apart from its sheet: its items, and those that its effects lend it. */
function otherTraits({ entries }: Rulebook, { counters, effects }: Character): Trait[] {
  const items = Object.keys(counters).flatMap((id) => (entries.has(id) ? { text: id, id } : []));
  return [...items, ...effects.flatMap(({ id }) => entries.get(id)?.active?.lends ?? [])];
}

/**
 * One that is written twice with the same options counts once, at its higher level.
 * So does a pack's trait that is written with different choices, and it has them all.
 */
function distinctTraits(rulebook: Rulebook, self: Character, traits: readonly Trait[]): OwnedEntry[] {
  const distinct = new Map<string, OwnedEntry>();
  for (const trait of [...traits, ...(rulebook.common ?? [])]) {
    if (!trait.id) continue;
    const entry = entryOf(rulebook, "trait", trait.id);
    const owned = ownedEntry(self, trait.id, trait, entry?.always ?? noHooks);
    const hasChoices = entry?.fromPack?.data.choices;
    const key = hasChoices ? owned.id : `${owned.id} ${owned.options.join()}`;
    const earlier = distinct.get(key);
    if (hasChoices && earlier) owned.options = earlier.options = [...earlier.options, ...owned.options];
    if (owned.level > (earlier?.level ?? 0)) distinct.set(key, owned);
    const granted = entry?.grants && entryOf(rulebook, "trait", entry.grants);
    if (granted) distinct.set(`${granted.id} `, ownedEntry(self, granted.id, granted, granted.always ?? noHooks));
  }
  return [...distinct.values()];
}

/** Every roll and every price asks for these, and working them out anew took a third of the time of a mage's options. */
const ofSheets = new WeakMap<readonly Trait[], { rulebook: Rulebook; owned: OwnedEntry[] }>();

/** A character's automated traits. */
export function traitsOf({ rulebook }: GameContext, self: Character): OwnedEntry[] {
  const { traits } = self.profile;
  const others = rulebook.sheets ? otherTraits(rulebook, self) : [];
  if (others.length > 0) return distinctTraits(rulebook, self, [...traits, ...others]);
  const known = ofSheets.get(traits);
  const owned = known?.rulebook === rulebook ? known.owned : distinctTraits(rulebook, self, traits);
  if (owned !== known?.owned) ofSheets.set(traits, { rulebook, owned });
  return owned.map((one) => ({ ...one, self }));
}

export const effectsOf = ({ rulebook }: GameContext, self: Character): OwnedEntry[] =>
  self.effects.map((effect) => ownedEntry(self, effect.id, effect, rulebook.entries.get(effect.id)?.active ?? noHooks));

export const entriesOwnedBy = (context: GameContext, self: Character): OwnedEntry[] => [
  ...traitsOf(context, self),
  ...effectsOf(context, self),
];

type Flag = "helpless" | "losesTurn" | "cannotDodge" | "dead" | "charge" | "shares";

export const effectThat = (context: GameContext, self: Character, flag: Flag): OwnedEntry | undefined =>
  effectsOf(context, self).find(({ hooks }) => hooks[flag]);

/** The effect that costs a character its action. One that lasts until a turn that is now starting does not. */
export function effectThatStops(context: GameContext, self: Character, starting: Id[]): OwnedEntry | undefined {
  const isEnding = (id: string) => starting.some((one) => one === effectOn(self, id)?.untilTurnOf);
  return effectsOf(context, self).find(({ id, hooks }) => hooks.losesTurn && !isEnding(id));
}

export const hasTrait = (context: GameContext, self: Character, id: string): boolean =>
  traitsOf(context, self).some((trait) => trait.id === id);

export const effectOn = (self: Character, id: string): Effect | undefined =>
  self.effects.find((effect) => effect.id === id);

/** Whether the entry in use, or the one given, does nothing to a character. */
export function isImmune(context: GameContext, who: Character, id = context.source): boolean {
  const entry = context.rulebook.entries.get(id ?? "");
  return entry?.fromPack !== undefined && entriesOwnedBy(context, who).some(({ hooks }) => hooks.immuneTo?.(entry));
}
