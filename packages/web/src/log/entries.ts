import type { Audit, AuditedRoll, AuditedRuling, Passage } from "@sumula/projections";

export type Entry = Passage | { kind: "ruling"; ruling: AuditedRuling; struck: AuditedRoll[] };

/** Merges the rulings into the story, newest first. A ruling counts as later than the actions that it decided again. */
export function entriesOf(passages: readonly Passage[], { rulings, rolls }: Pick<Audit, "rulings" | "rolls">): Entry[] {
  let commit = 0;
  const told = passages.map((entry) => {
    if (entry.kind === "action") commit = entry.commit;
    return { at: commit, entry };
  });
  const since = told.find(({ at }) => at > 0)?.at ?? 0;
  const ruled = rulings
    .filter(({ through }) => through >= since)
    .map((ruling) => {
      const struck = rolls.filter(({ status, action }) => status === "struck-out" && ruling.actions.includes(action));
      return { at: ruling.through, entry: { kind: "ruling", ruling, struck } as const };
    });
  return [...told, ...ruled]
    .sort((a, b) => a.at - b.at)
    .map(({ entry }) => entry)
    .reverse();
}

/** Returns the faces that corrections and rerolls have replaced, oldest first. */
export const formerFaces = ({ history }: AuditedRoll): number[][] =>
  history.flatMap(({ faces, recordOnly }) => (faces && !recordOnly ? [faces] : [])).slice(0, -1);
