import { type Commit, type Decision, eventIn } from "../event-store/commit.ts";

/** The commit that this one takes the game back to, if it does. */
export const rewindOf = (commit: Pick<Decision, "action" | "events">): number | undefined =>
  commit.action === undefined ? eventIn(commit, "Rewound")?.to : undefined;

type Rewinding = Pick<Commit, "n" | "action" | "events">;

/** Says which commits of a log still stand after its rulings. It is the only code that follows a Rewound event. */
export class Timeline {
  /** Every commit after `to` and before `ruling` is undone. They do not overlap, and the newest comes first. */
  readonly #rewinds: { to: number; ruling: number }[] = [];

  /** Takes commits in the order of the log. Those that do not rewind may be left out. */
  constructor(commits: readonly Rewinding[] = []) {
    for (const commit of commits.toReversed()) this.addEarlier(commit);
  }

  /** Takes a commit that comes before all that it has been given. */
  addEarlier(commit: Rewinding): void {
    const [to, later] = [rewindOf(commit), this.#rewinds.at(-1)];
    if (to === undefined) return;
    if (later && later.to < commit.n) later.to = Math.min(later.to, to);
    else this.#rewinds.push({ to, ruling: commit.n });
  }

  stands(n: number): boolean {
    let [low, high] = [0, this.#rewinds.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((this.#rewinds[middle]?.to ?? 0) < n) high = middle;
      else low = middle + 1;
    }
    return n >= (this.#rewinds[low]?.ruling ?? 0);
  }

  /** Where a replay that has reached commit `n` must go back to, before it applies the later commits that stand. */
  resumeFrom(n: number): number {
    return Math.min(n, this.#rewinds.at(-1)?.to ?? n);
  }

  /** The runs of commits that stand, as their first and last numbers, in order. */
  runs(head: number): [number, number][] {
    const edges = this.#rewinds.toReversed();
    return [...edges, { to: head }].map(({ to }, index) => [edges[index - 1]?.ruling ?? 1, to]);
  }
}
