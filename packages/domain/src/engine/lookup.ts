import { nearest, normaliseName, stem } from "../model/names.ts";
import { refuse } from "../model/refusals.ts";
import type { Entry, Rulebook } from "./types.ts";

export type IdentifiedEntry = Entry & { id: string };

interface Index {
  entries: IdentifiedEntry[];
  exact: Map<string, IdentifiedEntry[]>;
  stems: Map<string, IdentifiedEntry[]>;
}

const indexes = new WeakMap<Rulebook, Index>();

export const spellingsOf = ({ name, aliases = [] }: Entry): string[] => [name.pt, name.en, ...aliases];

function indexOf(rulebook: Rulebook): Index {
  const known = indexes.get(rulebook);
  if (known) return known;
  const entries = [...rulebook.entries].map(([id, entry]) => ({ ...entry, id }));
  const index: Index = { entries, exact: new Map(), stems: new Map() };
  const file = (map: Index["exact"], key: string, entry: IdentifiedEntry) =>
    map.set(key, [...(map.get(key) ?? []), entry]);
  for (const entry of entries) {
    file(index.exact, entry.id, entry);
    for (const spelling of spellingsOf(entry)) {
      file(index.exact, normaliseName(spelling), entry);
      file(index.stems, stem(spelling), entry);
    }
  }
  indexes.set(rulebook, index);
  return index;
}

export const entriesOf = (rulebook: Rulebook, kind?: Entry["kind"]): IdentifiedEntry[] =>
  indexOf(rulebook).entries.filter((entry) => !kind || entry.kind === kind);

/** The entries that an id or a name stands for, in either language and across case, accents, plurals and gender. */
export function entriesNamed(rulebook: Rulebook, text: string): IdentifiedEntry[] {
  const { exact, stems } = indexOf(rulebook);
  return exact.get(normaliseName(text)) ?? stems.get(stem(text)) ?? [];
}

export const findEntry = (rulebook: Rulebook, kind: Entry["kind"], text: string): IdentifiedEntry | undefined =>
  entriesNamed(rulebook, text).find((entry) => entry.kind === kind);

/** As `findEntry`, for a word in a command, which may be cut to a beginning that fits one entry. */
export function requireEntry(rulebook: Rulebook, kind: Entry["kind"], text: string): IdentifiedEntry {
  const found = findEntry(rulebook, kind, text);
  if (found) return found;
  const candidates = entriesOf(rulebook, kind);
  const start = normaliseName(text);
  const [only, ...others] = candidates.filter((entry) =>
    spellingsOf(entry).some((s) => normaliseName(s).startsWith(start)),
  );
  if (only && others.length === 0) return only;
  const likely = nearest(text, candidates.flatMap(spellingsOf));
  return refuse({ code: "unknown-word", kind, what: text, ...(likely && { likely }) });
}
