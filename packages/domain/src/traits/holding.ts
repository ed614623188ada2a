import type { Act } from "../action/act.ts";
import { entriesNamed, type Found, findEntry, requireEntry } from "../action/lookup.ts";
import { pay } from "../action/pools.ts";
import { type Held, type Scene, traitsOf } from "../action/rulebook.ts";
import type { Trait } from "../adventure/sheet.ts";
import type { TraitUse } from "../commands.ts";
import { stem } from "../names.ts";
import { refuse } from "../refusals.ts";
import type { Character } from "../table.ts";
import { readTrait } from "./recognise.ts";

const opensWith = ({ text }: Trait, words: string) => `${stem(text)} `.startsWith(`${stem(words)} `);

/** The automated trait that a command names with its level or details, as the sheet has them: "Arena (mata)". */
export function asWritten({ book }: Scene, who: Character, text: string): Trait | undefined {
  if (entriesNamed(book, text).length > 0) return undefined;
  const { id } = readTrait(text, book);
  return who.profile.traits.find((trait) => trait.id && trait.id === id && opensWith(trait, text));
}

/** The trait that a command names, from a character's sheet. Of two with one name, the one made for `stat`. */
export function requireTrait(scene: Scene, who: Character, text: string, stat?: string): { entry: Found; held: Held } {
  const written = asWritten(scene, who, text);
  const isWritten = !written && who.profile.traits.some((trait) => !trait.id && opensWith(trait, text));
  if (isWritten && !traitsOf(scene, who).some(({ id }) => id === findEntry(scene.book, "trait", text)?.id)) {
    refuse({ code: "trait-not-automated", what: text });
  }
  const entry = requireEntry(scene.book, "trait", written?.id ?? text);
  const copies = traitsOf(scene, who).filter(({ id }) => id === entry.id);
  const rival = stat === "F" ? "PdF" : "F";
  const held =
    copies.find(({ options }) => written && options.join() === (written.options ?? []).join()) ??
    copies.find(({ options }) => stat && options.includes(stat)) ??
    copies.find(({ options }) => !options.includes(rival)) ??
    copies[0] ??
    refuse({ code: "trait-missing", name: who.name, what: entry.id });
  return { entry, held };
}

/** The traits that a declaration is made with. Outside an attack, only one that changes how a cost is paid fits. */
export function invoke(act: Act, who: Character, using: TraitUse[] = [], stat?: "F" | "PdF") {
  return using.map((use) => {
    const { entry, held } = requireTrait(act, who, use.trait, stat);
    const fits = (stat && entry.attack) || held.hooks.price?.(held, false).pvPerPm;
    if (!fits) refuse({ code: "trait-misused", what: entry.id });
    if (act.invoked.has(entry.id)) refuse({ code: "traits-clash", what: entry.id, other: entry.id });
    act.invoked.set(entry.id, who.id);
    return { entry, held, use };
  });
}

/** Pays a trait's fixed cost. A command that offers another amount is refused, since it would buy nothing more. */
export function payFor(act: Act, { id, self }: Held, offered: { pm?: number }, pm: number): void {
  if ((offered.pm ?? pm) !== pm) refuse({ code: "pm-range", what: id, min: pm, max: pm, step: 1 });
  pay(act, self, { source: id, pm });
}
