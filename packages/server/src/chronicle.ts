import type { Viewer } from "@sumula/domain";
import { type Commit, eventIn, gameOf, NameIndex } from "@sumula/journal";
import type { Adventure } from "@sumula/library/adventure";
import {
  type Audit,
  AuditProjection,
  compareGames,
  type Passage,
  StoryProjection,
  sessionRangeOf,
} from "@sumula/projections";

const passagesKept = 200;
const idleMilliseconds = 10 * 60_000;

/** What has been folded, up to commit `n`. */
interface Folded {
  n: number;
  auditor: AuditProjection;
  roster: NameIndex;
  passages: Passage[];
  /** The commits of the rulings whose changes have been worked out. */
  compared: Set<number>;
}

/** These change what was already told, where any other commit only adds to it. */
const retells = (commit: Commit) => commit.again ?? eventIn(commit, "RulingMade") ?? eventIn(commit, "SessionStarted");

async function lastOf(story: AsyncIterable<Passage>, count: number): Promise<Passage[]> {
  const passages: Passage[] = [];
  for await (const passage of story) if (passages.push(passage) > count) passages.shift();
  return passages;
}

function extend({ passages, roster }: Folded, commits: Commit[]): void {
  const teller = new StoryProjection([]);
  for (const told of [...commits.flatMap((commit) => teller.add(commit)), ...teller.finish()]) {
    if (told.kind !== "action") continue;
    const index = passages.findLastIndex(({ kind }) => kind === "action");
    const last = passages[index];
    const goesOn = last?.kind === "action" && last.action === told.action;
    const events = goesOn ? [...last.events, ...told.events] : told.events;
    passages[goesOn ? index : passages.length] = { ...told, events, names: roster.mentionedIn(events) };
  }
  passages.splice(0, Math.max(0, passages.length - passagesKept));
}

/**
 * One viewer's audit and the end of their story, kept up as the log grows. Every screen asks for both after every roll,
 * and a long campaign cannot be read through each time.
 */
export class Chronicle {
  readonly #adventure: Adventure;
  readonly #as: Viewer;
  #folded: Folded | undefined;
  #lastTurn: Promise<unknown> = Promise.resolve();
  #idle: NodeJS.Timeout | undefined;

  constructor(adventure: Adventure, as: Viewer) {
    this.#adventure = adventure;
    this.#as = as;
  }

  async #foldAnew(n: number): Promise<Folded> {
    const passages = await lastOf(this.#adventure.story({ as: this.#as, at: n }), passagesKept);
    const folded = {
      n,
      auditor: new AuditProjection(),
      roster: new NameIndex(),
      passages,
      compared: new Set<number>(),
    };
    for await (const commit of this.#adventure.log.commits(1, n, this.#as)) {
      folded.auditor.add(commit);
      folded.roster.add(commit);
    }
    return folded;
  }

  async #foldTo(n: number): Promise<Folded> {
    const folded = this.#folded;
    if (!folded || n - folded.n > passagesKept) return this.#foldAnew(n);
    const commits = await this.#adventure.log.read(folded.n + 1, n, this.#as);
    if (commits.some(retells)) return this.#foldAnew(n);
    for (const commit of commits) {
      folded.auditor.add(commit);
      folded.roster.add(commit);
    }
    extend(folded, commits);
    return Object.assign(folded, { n });
  }

  /** Reads the fold at a commit, one reader at a time. It gives nothing for a commit that is not the latest asked for. */
  #at<T>(n: number, read: (folded: Folded) => Promise<T>): Promise<T | undefined> {
    const turn = this.#lastTurn.then(async () => {
      const known = this.#folded?.n ?? 0;
      if (n < known || (n > known && n > (await this.#adventure.head()))) return undefined;
      this.#folded = await this.#foldTo(n);
      clearTimeout(this.#idle);
      this.#idle = setTimeout(() => this.forget(), idleMilliseconds).unref();
      return read(this.#folded);
    });
    this.#lastTurn = turn.catch(() => undefined);
    return turn;
  }

  async story(at: number, session: string | undefined, last: number): Promise<Passage[]> {
    const isKept = session === undefined && last > 0 && last <= passagesKept;
    const kept = isKept ? await this.#at(at, async ({ passages }) => passages.slice(-last)) : undefined;
    return kept ?? lastOf(this.#adventure.story({ as: this.#as, at, session }), last);
  }

  async audit(at: number, session: string | undefined): Promise<Audit> {
    const as = this.#as;
    const gameAt = async (n: number) => gameOf(await this.#adventure.log.positionAt(n), as);
    const kept = await this.#at(at, async ({ auditor, compared }) => {
      const audit = auditor.finish(sessionRangeOf(auditor.sessions, session));
      for (const ruling of audit.rulings.filter(({ commit }) => !compared.has(commit))) {
        ruling.changes = compareGames(await gameAt(ruling.commit - 1), await gameAt(ruling.through), as);
        compared.add(ruling.commit);
      }
      // The auditor goes on changing its own.
      return structuredClone(audit);
    });
    return kept ?? this.#adventure.audit({ as, at, session });
  }

  forget(): void {
    clearTimeout(this.#idle);
    this.#folded = undefined;
  }
}
