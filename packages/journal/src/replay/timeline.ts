import { changed, evolve, type GameState } from "@sumula/domain";
import { type Commit, type Decision, eventIn } from "../event-store/commit.ts";

/** The commit that this one takes the game back to, if it does. */
export const rewindOf = (commit: Decision): number | undefined =>
  commit.action === undefined ? eventIn(commit, "Rewound")?.to : undefined;

/**
 * Turns the log after commit `start` into the timeline that stands at its end, given its commits that rewind: the game
 * as it was just after commit `after`, then each commit that `stands`. That must be asked in the order of the log.
 */
export function standingAfter(start: number, rulings: readonly Commit[]) {
  // Nearest last, each with the furthest that it or any later ruling goes back.
  const ahead: { n: number; to: number }[] = [];
  for (const ruling of rulings.toReversed()) {
    const to = rewindOf(ruling);
    if (to !== undefined) ahead.push({ n: ruling.n, to: Math.min(to, ahead.at(-1)?.to ?? to) });
  }
  const after = Math.min(start, ahead.at(-1)?.to ?? start);
  const stands = (n: number): boolean => {
    while ((ahead.at(-1)?.n ?? n) < n) ahead.pop();
    return n <= (ahead.at(-1)?.to ?? n);
  };
  return { after, stands };
}

/** The table after a commit's game events. The one passed in is not changed. */
export const gameAfter = (game: GameState, commit: Pick<Decision, "events">): GameState =>
  changed(game, (draft) => evolveBy(draft, commit));

/** Applies a commit's game events to a table, in place. */
export function evolveBy(game: GameState, { events }: Pick<Decision, "events">): void {
  for (const event of events) evolve(game, event);
}
