import { nearest, normaliseName, stem } from "../model/names.ts";
import { refuse } from "../model/refusals.ts";
import type { Entry, IdentifiedEntry, Rulebook } from "./types.ts";

interface EntryIndex {
  exact: Map<string, IdentifiedEntry[]>;
  stems: Map<string, IdentifiedEntry[]>;
}

const indexes = new WeakMap<Rulebook, EntryIndex>();

export const spellingsOf = ({ name, aliases = [] }: Entry): string[] => [name.pt, name.en, ...aliases];

function indexOf(rulebook: Rulebook): EntryIndex {
  const known = indexes.get(rulebook);
  if (known) return known;
  const index: EntryIndex = { exact: new Map(), stems: new Map() };
  for (const entry of rulebook.entries.values()) {
    const add = (map: EntryIndex["exact"], key: string) => map.set(key, [...(map.get(key) ?? []), entry]);
    add(index.exact, normaliseName(entry.id));
    for (const spelling of spellingsOf(entry)) {
      add(index.exact, normaliseName(spelling));
      add(index.stems, stem(spelling));
    }
  }
  indexes.set(rulebook, index);
  return index;
}

type Kind = Entry["kind"];

const isOfKind = <K extends Kind>(
  kind: K,
  entry: IdentifiedEntry | undefined,
): entry is IdentifiedEntry & IdentifiedEntry<K> => entry?.kind === kind;

export function entryOf<K extends Kind>(rulebook: Rulebook, kind: K, id: string): IdentifiedEntry<K> | undefined {
  const entry = rulebook.entries.get(id);
  return isOfKind(kind, entry) ? entry : undefined;
}

export const entriesOf = <K extends Kind>(rulebook: Rulebook, kind: K): IdentifiedEntry<K>[] =>
  [...rulebook.entries.values()].filter((entry) => isOfKind(kind, entry));

/** The entries that an id or a name stands for, in either language and across case, accents, plurals and gender. */
export function entriesNamed(rulebook: Rulebook, text: string): IdentifiedEntry[] {
  const { exact, stems } = indexOf(rulebook);
  return exact.get(normaliseName(text)) ?? stems.get(stem(text)) ?? [];
}

export const findEntry = <K extends Kind>(rulebook: Rulebook, kind: K, text: string): IdentifiedEntry<K> | undefined =>
  entriesNamed(rulebook, text).find((entry) => isOfKind(kind, entry));

export function entriesStarting<K extends Kind>(rulebook: Rulebook, kind: K, text: string): IdentifiedEntry<K>[] {
  const start = normaliseName(text);
  return entriesOf(rulebook, kind).filter((entry) =>
    spellingsOf(entry).some((s) => normaliseName(s).startsWith(start)),
  );
}

/** As `findEntry`, for a word in a command, which may be cut to a beginning that fits one entry. */
export function requireEntry<K extends Kind>(rulebook: Rulebook, kind: K, text: string): IdentifiedEntry<K> {
  const found = findEntry(rulebook, kind, text);
  if (found) return found;
  const [only, ...others] = entriesStarting(rulebook, kind, text);
  if (only && others.length === 0) return only;
  const likely = nearest(text, entriesOf(rulebook, kind).flatMap(spellingsOf));
  return refuse({ code: "unknown-word", kind, what: text, ...(likely && { likely }) });
}

/** The entries that a name stands for or, if there are none, those whose names hold it. */
export function searchEntries(rulebook: Rulebook, text: string): IdentifiedEntry[] {
  const named = entriesNamed(rulebook, text);
  const part = normaliseName(text);
  const holds = (entry: Entry) => part && spellingsOf(entry).some((name) => normaliseName(name).includes(part));
  return named.length > 0 ? [...new Set(named)] : [...rulebook.entries.values()].filter(holds);
}
