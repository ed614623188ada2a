import type { Audit, AuditedRoll, AuditedRuling, Passage } from "@sumula/projections";

export type Action = Extract<Passage, { kind: "action" }>;

export type Entry = Passage | { kind: "ruling"; ruling: AuditedRuling };

export const actionsIn = (story: readonly Passage[]): Action[] => story.filter((passage) => passage.kind === "action");

/** Merges the rulings into the story, newest first. A ruling counts as later than the actions that it decided again. */
export function entriesOf(passages: readonly Passage[], rulings: readonly AuditedRuling[]): Entry[] {
  let commit = 0;
  const told = passages.map((entry) => {
    if (entry.kind === "action") commit = entry.commit;
    return { at: commit, entry };
  });
  const since = told.find(({ at }) => at > 0)?.at ?? 0;
  const ruled = rulings
    .filter(({ through }) => through >= since)
    .map((ruling) => ({ at: ruling.through, entry: { kind: "ruling", ruling } as const }));
  return [...told, ...ruled]
    .sort((a, b) => a.at - b.at)
    .map(({ entry }) => entry)
    .reverse();
}

/** Returns where an action is among the plays. One that no longer stands is at the play before it, or at the first. */
export function indexOfAction(actions: readonly Action[], action: number): number {
  const index = actions.findIndex((one) => one.action === action);
  return Math.max(0, index < 0 ? actions.findLastIndex((one) => one.action < action) : index);
}

/** Files the rulings about a session under the index of the play that each one changed. */
export function rulingsByPlay(actions: readonly Action[], rulings: readonly AuditedRuling[], session: number) {
  const byPlay = new Map<number, AuditedRuling[]>();
  for (const ruling of rulings.filter((one) => one.session === session)) {
    const index = indexOfAction(actions, ruling.actions[0] ?? ruling.replayed[0] ?? ruling.held[0] ?? 0);
    byPlay.set(index, [...(byPlay.get(index) ?? []), ruling]);
  }
  return byPlay;
}

export const strikesOut = ({ ruling, recordOnly }: AuditedRuling): boolean =>
  ["void", "undo", "drop"].includes(ruling) && !recordOnly;

export const rollsStruckBy = (ruling: AuditedRuling, { rolls }: Pick<Audit, "rolls">): AuditedRoll[] =>
  rolls.filter(
    ({ status, action }) => strikesOut(ruling) && status === "struck-out" && ruling.actions.includes(action),
  );

/** Returns the faces that corrections and rerolls have replaced, oldest first. */
export const formerFaces = ({ history }: AuditedRoll): number[][] =>
  history.flatMap(({ faces, recordOnly }) => (faces && !recordOnly ? [faces] : [])).slice(0, -1);
