import { fold, nearest, stem } from "../names.ts";
import { refuse } from "../refusals.ts";
import type { Entry, Rulebook } from "./rulebook.ts";

export type Found = Entry & { id: string };

interface Index {
  entries: Found[];
  exact: Map<string, Found[]>;
  stems: Map<string, Found[]>;
}

const indexes = new WeakMap<Rulebook, Index>();

export const spellingsOf = ({ name, aliases = [] }: Entry): string[] => [name.pt, name.en, ...aliases];

function indexOf(book: Rulebook): Index {
  const known = indexes.get(book);
  if (known) return known;
  const entries = [...book.entries].map(([id, entry]) => ({ ...entry, id }));
  const index: Index = { entries, exact: new Map(), stems: new Map() };
  const file = (map: Index["exact"], key: string, entry: Found) => map.set(key, [...(map.get(key) ?? []), entry]);
  for (const entry of entries) {
    file(index.exact, entry.id, entry);
    for (const spelling of spellingsOf(entry)) {
      file(index.exact, fold(spelling), entry);
      file(index.stems, stem(spelling), entry);
    }
  }
  indexes.set(book, index);
  return index;
}

export const entriesOf = (book: Rulebook, kind?: Entry["kind"]): Found[] =>
  indexOf(book).entries.filter((entry) => !kind || entry.kind === kind);

/** The entries that an id or a name stands for, in either language and across case, accents, plurals and gender. */
export function entriesNamed(book: Rulebook, text: string): Found[] {
  const { exact, stems } = indexOf(book);
  return exact.get(fold(text)) ?? stems.get(stem(text)) ?? [];
}

export const findEntry = (book: Rulebook, kind: Entry["kind"], text: string): Found | undefined =>
  entriesNamed(book, text).find((entry) => entry.kind === kind);

/** As `findEntry`, for a word in a command, which may be cut to a beginning that fits one entry. */
export function requireEntry(book: Rulebook, kind: Entry["kind"], text: string): Found {
  const found = findEntry(book, kind, text);
  if (found) return found;
  const candidates = entriesOf(book, kind);
  const start = fold(text);
  const [only, ...others] = candidates.filter((entry) => spellingsOf(entry).some((s) => fold(s).startsWith(start)));
  if (only && others.length === 0) return only;
  const likely = nearest(text, candidates.flatMap(spellingsOf));
  return refuse({ code: "unknown-word", kind, what: text, ...(likely && { likely }) });
}
