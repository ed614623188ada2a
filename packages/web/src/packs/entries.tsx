import type { EntriesBody } from "@sumula/api";
import { currentRules } from "@sumula/domain";
import { type SheetWarning, warningsUnder } from "@sumula/notation";
import type { CharacterState } from "@sumula/projections";
import type { EntryInfo } from "@sumula/wording";
import { type ComponentChildren, createContext } from "preact";
import { useContext, useMemo, useRef } from "preact/hooks";
import { playerCharacters, runningEncounter } from "../table-session/state-queries.ts";
import { bodyOf, useRead, useTableSession } from "../table-session/table-session.ts";
import { lang } from "../ui/words.tsx";

type Entries = ReadonlyMap<string, EntryInfo>;

const EntriesContext = createContext<Entries>(new Map());

/** The entries of the table's rules and packs that the viewer may know, by id. It is empty until they arrive. */
export const useEntries = (): Entries => useContext(EntriesContext);

/** Gives a function that says in a line what an entry does. */
export function useAbout(): (id: string | undefined) => string | undefined {
  const entries = useEntries();
  return (id = "") => entries.get(id)?.about[lang] || undefined;
}

/** Gives a function that tells a warning which takes the name of a pack's entry for a misspelling of another. */
export function useFalseWarnings(): (warning: SheetWarning) => boolean {
  const entries = useEntries();
  return useMemo(() => {
    const named = new Map(currentRules.entries);
    for (const { id, kind, name, aliases } of entries.values()) {
      if (!named.has(id) && kind !== "spell" && kind !== "condition")
        named.set(id, { kind: "trait", id, name, aliases });
    }
    const rulebook = { ...currentRules, entries: named };
    return (warning) => warningsUnder(rulebook, [warning]).length === 0;
  }, [entries]);
}

const namedBy = ({ traits = [], granted = [], items = [], effects, spells = [] }: CharacterState): string[] => [
  ...[...traits, ...granted].map(({ text }) => text),
  ...[...items, ...effects].map(({ id }) => id),
  ...spells,
];

/** The list is long, so it is read again only when it may have changed, and not at each play. */
export function EntriesProvider({ children }: { children: ComponentChildren }) {
  const { state, isGm } = useTableSession();
  const held = useRef<Entries>(new Map());
  const unknown = useRef(new Set<string>());
  // Players are not told when a private pack is installed. They learn of an entry when one of their sheets names it.
  for (const name of isGm ? [] : playerCharacters(state).flatMap(namedBy))
    if (!held.current.has(name)) unknown.current.add(name);
  const version = JSON.stringify([
    state.packs,
    state.conditions.map(({ name }) => name),
    isGm || [unknown.current.size, !runningEncounter(state)],
  ]);
  const list = bodyOf(useRead<EntriesBody>("/entries", version))?.entries;
  held.current = useMemo(() => (list ? new Map(list.map((entry) => [entry.id, entry])) : held.current), [list]);
  return <EntriesContext.Provider value={held.current}>{children}</EntriesContext.Provider>;
}
