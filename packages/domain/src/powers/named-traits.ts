import { readTrait } from "../characters/read-traits.ts";
import { entriesNamed, findEntry, requireEntry } from "../engine/lookup.ts";
import { traitsOf } from "../engine/owned-entries.ts";
import { pay } from "../engine/pools.ts";
import type { ActionRun, GameContext, IdentifiedEntry, OwnedEntry } from "../engine/types.ts";
import type { TraitUse } from "../model/commands.ts";
import { stem } from "../model/names.ts";
import { refuse } from "../model/refusals.ts";
import type { Trait } from "../model/sheet.ts";
import type { Character } from "../model/state.ts";

export const opensWith = ({ text }: Trait, words: string) => `${stem(text)} `.startsWith(`${stem(words)} `);

/**
 * The automated trait that a command names with its level or details, as the sheet has them: "Arena (mata)".
 * "Ataque Especial (2º)" is the second of that name on the sheet.
 */
export function asWritten({ rulebook }: GameContext, who: Character, text: string): Trait | undefined {
  if (entriesNamed(rulebook, text).length > 0) return undefined;
  const { id } = readTrait(text, rulebook);
  const copies = who.profile.traits.filter((trait) => trait.id && trait.id === id);
  const place = Number(/\((\d+)º\)$/.exec(text)?.[1]);
  const exact =
    rulebook.version < 2 ? undefined : (copies[place - 1] ?? copies.find((it) => stem(it.text) === stem(text)));
  return exact ?? copies.find((trait) => opensWith(trait, text));
}

/** How a command names one of several traits that share a name, and what the sheet writes for it. */
export function nameOfCopy({ rulebook }: GameContext, { id, self, level, options }: OwnedEntry) {
  const copies = self.profile.traits.filter((trait) => trait.id === id);
  const index = copies.findIndex((it) => (it.level ?? 1) === level && (it.options ?? []).join() === options.join());
  return { name: `${rulebook.entries.get(id)?.name.pt} (${index + 1}º)`, written: copies[index]?.text };
}

/** The trait that a command names, from a character's sheet. Of two with one name, the one made for `stat`. */
export function requireTrait(
  context: GameContext,
  who: Character,
  text: string,
  stat?: string,
): { entry: IdentifiedEntry<"trait">; owned: OwnedEntry } {
  const written = asWritten(context, who, text);
  const isWritten = !written && who.profile.traits.some((trait) => !trait.id && opensWith(trait, text));
  if (isWritten && !traitsOf(context, who).some(({ id }) => id === findEntry(context.rulebook, "trait", text)?.id)) {
    refuse({ code: "trait-not-automated", what: text });
  }
  const entry = requireEntry(context.rulebook, "trait", written?.id ?? text);
  const copies = traitsOf(context, who).filter(({ id }) => id === entry.id);
  const rival = stat === "F" ? "PdF" : "F";
  const owned =
    copies.find(({ options }) => written && options.join() === (written.options ?? []).join()) ??
    copies.find(({ options }) => stat && options.includes(stat)) ??
    copies.find(({ options }) => !options.includes(rival)) ??
    copies[0] ??
    refuse({ code: "trait-missing", name: who.name, what: entry.id });
  return { entry, owned };
}

/** The traits that a declaration is made with. Outside an attack, only one that changes how a cost is paid fits. */
export function invoke(run: ActionRun, who: Character, using: TraitUse[] = [], stat?: "F" | "PdF") {
  return using.map((use) => {
    const { entry, owned } = requireTrait(run, who, use.trait, stat);
    const fits = (stat && entry.attack) || owned.hooks.price?.(owned, false).pvPerPm;
    if (!fits) refuse({ code: "trait-misused", what: entry.id });
    if (run.invoked.has(entry.id)) refuse({ code: "traits-clash", what: entry.id, other: entry.id });
    run.invoked.set(entry.id, who.id);
    return { entry, owned, use };
  });
}

/** Pays a trait's fixed cost. A command that offers another amount is refused, since it would buy nothing more. */
export function payFor(run: ActionRun, { id, self }: OwnedEntry, offered: { pm?: number }, pm: number): void {
  if ((offered.pm ?? pm) !== pm) refuse({ code: "pm-range", what: id, min: pm, max: pm, step: 1 });
  pay(run, self, { source: id, pm });
}
