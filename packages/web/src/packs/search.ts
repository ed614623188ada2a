import { normaliseName } from "@sumula/domain";
import type { EntryInfo } from "@sumula/wording";

/** The entries that have every typed word in one of their names. Those whose name starts with the text come first. */
export function entriesMatching<T extends Pick<EntryInfo, "name" | "aliases">>(entries: T[], typed: string): T[] {
  const text = normaliseName(typed);
  const words = text.split(" ");
  const namesOf = ({ name, aliases }: T) => [name.pt, name.en, ...aliases].map(normaliseName);
  const starts = (entry: T) => Number(namesOf(entry).some((name) => name.startsWith(text)));
  return entries
    .filter((entry) => namesOf(entry).some((name) => words.every((word) => name.includes(word))))
    .sort((a, b) => starts(b) - starts(a));
}
