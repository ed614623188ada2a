import { findEntry } from "../engine/lookup.ts";
import type { ActionRun, GameContext } from "../engine/types.ts";
import type { CommandOf } from "../model/commands.ts";
import { limits } from "../model/limits.ts";
import { normaliseName } from "../model/names.ts";
import { refuse } from "../model/refusals.ts";
import type { Sheet, Trait } from "../model/sheet.ts";
import type { Character } from "../model/state.ts";
import { opensWith } from "../powers/named-traits.ts";
import { replaceSheet } from "./characters.ts";
import { writtenTraits } from "./read-traits.ts";

/** The trait that is meant: one written just so, or else the only one that has that name or starts with those words. */
function traitMeant({ rulebook }: GameContext, who: Character, traits: Trait[], text: string): Trait {
  const exact = traits.find((trait) => normaliseName(trait.text) === normaliseName(text));
  if (exact) return exact;
  const id = findEntry(rulebook, "trait", text)?.id;
  const [first, ...others] = traits.filter((trait) => (id && trait.id === id) || opensWith(trait, text));
  if (!first) refuse({ code: "trait-missing", name: who.name, what: text });
  if (others.every((other) => other.text === first.text)) return first;
  return refuse({ code: "ambiguous-trait", what: text, choices: [first, ...others].map((trait) => trait.text) });
}

export function adjustSheet(
  run: ActionRun,
  { character, set = {}, raise = [], add = [], drop = [] }: CommandOf<"AdjustSheet">,
): void {
  const who = run.character(character);
  const old = who.profile.sheet;
  const kept = writtenTraits(who.profile);
  for (const text of drop) kept.splice(kept.indexOf(traitMeant(run, who, kept, text)), 1);
  const traits = [...kept.map(({ text }) => text), ...add];
  if (traits.length > limits.participants) refuse({ code: "over-limit", limit: "participants" });
  const given = Object.fromEntries(Object.entries(set).filter(([, value]) => value !== undefined));
  const sheet: Sheet = { ...old, ...given, ...(set.damage && { damage: { ...old.damage, ...set.damage } }), traits };
  for (const { stat, amount } of raise) {
    sheet[stat] += amount;
    if (sheet[stat] < 0) refuse({ code: "out-of-range", path: stat, min: 0 });
    if (sheet[stat] > limits.characteristic) refuse({ code: "over-limit", limit: "characteristic" });
  }
  replaceSheet(run, who, sheet);
}
