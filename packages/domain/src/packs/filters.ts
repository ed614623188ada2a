import { damageTypesIn } from "../characters/damage-types.ts";
import { spellingsOf } from "../engine/lookup.ts";
import { entriesOwnedBy } from "../engine/owned-entries.ts";
import { entriesCovering } from "../engine/skills.ts";
import type { Entry, GameContext, OwnedEntry, Situation } from "../engine/types.ts";
import { normaliseName } from "../model/names.ts";
import { remembered } from "../model/remembered.ts";
import type { Character } from "../model/state.ts";
import { damageTypes, optionalRules, stats } from "../model/vocabulary.ts";

// A filter says which rolls, characters or entries something is for: "attack + F + corte | defence + not fogo".

const parsed = remembered((filter) =>
  filter.split("|").map((alternative) =>
    alternative.split(" + ").map((written) => {
      const word = normaliseName(written);
      return word.startsWith("not ") ? { word: word.slice("not ".length), wanted: false } : { word, wanted: true };
    }),
  ),
);

/** The names and tags in a filter, normalised. */
export const wordsOf = (filter: string): string[] => parsed(filter).flatMap((all) => all.map(({ word }) => word));

export const matches = (filter: string, has: (word: string) => boolean): boolean =>
  parsed(filter).some((all) => all.every(({ word, wanted }) => has(word) === wanted));

const namesByEntry = new WeakMap<Entry, Set<string>>();

function namesOfEntry(entry: Entry): Set<string> {
  const names = namesByEntry.get(entry) ?? new Set(spellingsOf(entry).map(normaliseName));
  namesByEntry.set(entry, names);
  return names;
}

/** An entry answers to its names and its tags. */
export const answersTo = (entry: Entry | undefined, word: string): boolean =>
  entry !== undefined && (namesOfEntry(entry).has(word) || entry.fromPack?.tags.includes(word) === true);

/** A character answers to its traits and effects, also with one of their details: "Armadura Extra magia". */
export function isSo(context: GameContext, who: Character | undefined, filter: string): boolean {
  const owned = who ? entriesOwnedBy(context, who) : [];
  const has = (word: string, { id, options, hooks }: OwnedEntry) => {
    const entry = context.rulebook.entries.get(id);
    if (!entry) return normaliseName(id) === word;
    if (hooks === entry.active && entry.fromPack?.data.effect) {
      // A spell's own tags say who is immune to it, and do not describe whoever is under it.
      return (
        namesOfEntry(entry).has(word) || entry.fromPack.data.effect.tags?.some((tag) => normaliseName(tag) === word)
      );
    }
    const isDetailed = (option: string) =>
      word.endsWith(` ${option}`) && answersTo(entry, word.slice(0, -option.length - 1));
    // Each of the Sentidos Especiais is a detail of that trait, and a trait of its own too.
    const isIncluded = (option: string) =>
      hooks !== entry.active && answersTo(context.rulebook.entries.get(option), word);
    return answersTo(entry, word) || options.some(isIncluded) || options.map(normaliseName).some(isDetailed);
  };
  return matches(filter, (word) => owned.some((one) => has(word, one)));
}

/** The words that a roll may answer to, apart from the names and tags of entries. */
export const rollWords = [
  ...["still", "initiative", "attack", "defence", "dodge", "test", "skill", "resist", "contest", "flight"],
  ...["melee", "ranged", "spell", "PV", "PM", ...stats, ...damageTypes, ...optionalRules],
].map(normaliseName);

/** A roll answers to its kind, its characteristic, its attack's types, its skill, its label and the entry in use. */
export function isSuchRoll(context: GameContext, situation: Situation, filter: string): boolean {
  const { kind, stat, attack, skill, against = "", source = context.source } = situation;
  const { entries } = context.rulebook;
  const used = entries.get(source ?? "");
  const isSpell = used?.kind === "spell" || context.game.powers.some((it) => it.kind === "spell" && it.name === source);
  // "dodge" is the kind of roll and not the optional rule, and the article of "contra a doença" is not A.
  const rules = context.game.rules.filter((rule) => rule !== "dodge");
  const words = [
    ...[kind, stat ?? "", attack?.reach ?? "", ...(attack?.types ?? []), ...rules],
    ...[
      ...[against, ...against.split(" ")].filter((word) => word.length > 1),
      ...damageTypesIn(against),
      ...(isSpell ? ["spell"] : []),
      ...(kind === "cost" ? (used?.fromPack?.schools ?? []) : []),
    ],
  ].map(normaliseName);
  const named = [used, ...(skill ? entriesCovering(context, skill).map((id) => entries.get(id)) : [])];
  return matches(filter, (word) => words.includes(word) || named.some((entry) => answersTo(entry, word)));
}
