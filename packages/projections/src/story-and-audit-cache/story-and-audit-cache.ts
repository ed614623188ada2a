import type { Viewer } from "@sumula/domain";
import { type Commit, eventIn, gameOf, type LogReader, NameIndex, TaskQueue } from "@sumula/journal";
import type { Audit } from "../audit/audit.ts";
import { AuditProjection } from "../audit/audit-projection.ts";
import { auditOf } from "../audit/read-audit.ts";
import { compareGames } from "../state/compare.ts";
import { sessionRangeOf, storyOf } from "../story/read-story.ts";
import { type Passage, StoryProjection } from "../story/story-projection.ts";

const passagesKept = 200;
const idleMilliseconds = 10 * 60_000;

/** The read models as of commit `n`. */
interface Cached {
  n: number;
  audit: AuditProjection;
  names: NameIndex;
  passages: Passage[];
  /** The commits of the rulings whose changes have been worked out. */
  comparedRulings: Set<number>;
}

/** Any other commit only adds to the end of the story. */
const changesEarlierPassages = (commit: Commit) =>
  commit.again ?? eventIn(commit, "RulingMade") ?? eventIn(commit, "SessionStarted");

async function lastOf(story: AsyncIterable<Passage>, count: number): Promise<Passage[]> {
  const passages: Passage[] = [];
  for await (const passage of story) if (passages.push(passage) > count) passages.shift();
  return passages;
}

function appendPassages({ passages, names }: Cached, commits: Commit[]): void {
  const story = new StoryProjection([]);
  for (const added of [...commits.flatMap((commit) => story.add(commit)), ...story.finish()]) {
    if (added.kind !== "action") continue;
    const index = passages.findLastIndex(({ kind }) => kind === "action");
    const last = passages[index];
    const continuesLast = last?.kind === "action" && last.action === added.action;
    const events = continuesLast ? [...last.events, ...added.events] : added.events;
    passages[continuesLast ? index : passages.length] = { ...added, events, names: names.mentionedIn(events) };
  }
  passages.splice(0, Math.max(0, passages.length - passagesKept));
}

/**
 * Keeps one viewer's audit and the end of their story up to date as the log grows. Every screen asks for both after
 * every roll, and a long campaign cannot be read through each time. No method may be given a commit past the log's end.
 */
export class StoryAndAuditCache {
  readonly #log: LogReader;
  readonly #as: Viewer;
  readonly #readers = new TaskQueue();
  #cached: Cached | undefined;
  #idleTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(log: LogReader, as: Viewer) {
    this.#log = log;
    this.#as = as;
  }

  async #rebuild(n: number): Promise<Cached> {
    const passages = await lastOf(storyOf(this.#log, n, { as: this.#as }), passagesKept);
    const [audit, names] = [new AuditProjection(), new NameIndex()];
    for await (const commit of this.#log.commits(1, n, this.#as)) {
      audit.add(commit);
      names.add(commit);
    }
    return { n, audit, names, passages, comparedRulings: new Set() };
  }

  async #advanceTo(n: number): Promise<Cached> {
    const cached = this.#cached;
    if (!cached || n - cached.n > passagesKept) return this.#rebuild(n);
    const commits = await this.#log.read(cached.n + 1, n, this.#as);
    if (commits.some(changesEarlierPassages)) return this.#rebuild(n);
    for (const commit of commits) {
      cached.audit.add(commit);
      cached.names.add(commit);
    }
    appendPassages(cached, commits);
    return Object.assign(cached, { n });
  }

  /** Advances the cache to commit `n` and reads it. It gives undefined if the cache is already past that commit. */
  #readAt<T>(n: number, read: (cached: Cached) => Promise<T>): Promise<T | undefined> {
    return this.#readers.run(async () => {
      if (n < (this.#cached?.n ?? 0)) return undefined;
      this.#cached = await this.#advanceTo(n);
      clearTimeout(this.#idleTimer);
      this.#idleTimer = setTimeout(() => this.clear(), idleMilliseconds);
      // The timer must not keep Node running. A browser's timer has no such method.
      this.#idleTimer.unref?.();
      return read(this.#cached);
    });
  }

  async story(at: number, session: string | undefined, last: number): Promise<Passage[]> {
    const isCached = session === undefined && last > 0 && last <= passagesKept;
    const cached = isCached ? await this.#readAt(at, async ({ passages }) => passages.slice(-last)) : undefined;
    return cached ?? lastOf(storyOf(this.#log, at, { as: this.#as, session }), last);
  }

  async audit(at: number, session: string | undefined): Promise<Audit> {
    const as = this.#as;
    const gameAt = async (n: number) => gameOf(await this.#log.positionAt(n), as);
    const cached = await this.#readAt(at, async ({ audit: projection, comparedRulings }) => {
      const audit = projection.finish(sessionRangeOf(projection.sessions, session));
      for (const ruling of audit.rulings.filter(({ commit }) => !comparedRulings.has(commit))) {
        ruling.changes = compareGames(await gameAt(ruling.commit - 1), await gameAt(ruling.through), as);
        comparedRulings.add(ruling.commit);
      }
      // The projection goes on changing these objects as commits are added.
      return structuredClone(audit);
    });
    return cached ?? auditOf(this.#log, at, { as, session });
  }

  clear(): void {
    clearTimeout(this.#idleTimer);
    this.#cached = undefined;
  }
}
