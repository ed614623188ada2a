import { entries } from "../content/entries.ts";
import type { Entry, IdentifiedEntry, Rulebook } from "../engine/types.ts";
import { refuse } from "../model/refusals.ts";
import { currentVersion } from "./current-version.ts";
import { superseded } from "./superseded.ts";

function rulebookAt(version: number): Rulebook {
  const known = Object.entries<Entry>(entries).flatMap(([id, latest]): [string, IdentifiedEntry][] => {
    const entry = superseded.find((old) => old.id === id && version <= old.until)?.entry ?? latest;
    return (latest.since ?? 1) <= version ? [[id, { ...entry, id }]] : [];
  });
  return { version, entries: new Map(known) };
}

const rulebooks = Array.from({ length: currentVersion }, (_, index) => rulebookAt(index + 1));

/** The rules as they stood at one version. Whatever reads or decides a stored commit asks for that commit's. */
export const rulebookOf = (version: number): Rulebook =>
  rulebooks[version - 1] ?? refuse({ code: "unknown-rules-version", version });

/** The rules for a new action, and for whatever helps somebody to write one. */
export const currentRules: Rulebook = rulebookOf(currentVersion);
