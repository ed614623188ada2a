import { evolve } from "../evolve.ts";
import type { Table } from "../table.ts";
import { type Commit, type Decision, eventIn, isGameEvent } from "./commit.ts";

/** The commit that this one takes the game back to, if it does. */
export const rewindOf = (commit: Decision): number | undefined =>
  commit.action === undefined ? eventIn(commit, "Rewound")?.to : undefined;

/**
 * Turns a run of consecutive commits into the timeline that stands at its end: the game as it was just after commit
 * `after`, and then `standing`. `after` is the commit before the run, unless a ruling in it reaches further back.
 */
export function timeline<C extends Commit>(commits: readonly C[]): { after: number; standing: C[] } {
  let after = (commits[0]?.n ?? 1) - 1;
  const standing: C[] = [];
  for (const commit of commits) {
    const to = rewindOf(commit);
    if (to !== undefined) {
      standing.length = standing.findLastIndex(({ n }) => n <= to) + 1;
      after = Math.min(after, to);
    } else if (commit.action !== undefined) standing.push(commit);
  }
  return { after, standing };
}

/** Applies a commit's game events to a table, in place. */
export function evolveBy(table: Table, { events }: Pick<Decision, "events">): void {
  for (const event of events) if (isGameEvent(event)) evolve(table, event);
}
