import type { Batch, EventStore, IndexTable, Links, Snapshot, StoredCommit } from "./event-store.ts";
import { Failure } from "./failure.ts";
import { MemoryIndex } from "./memory-index.ts";
import { TaskQueue } from "./task-queue.ts";
import { Watchers } from "./watchers.ts";

/** Keeps a log for as long as the program runs. */
export class MemoryStore implements EventStore {
  readonly where = "memory";
  readonly isInMemory = true;
  readonly index: IndexTable = new MemoryIndex();
  readonly #commits: StoredCommit[] = [];
  readonly #requests = new Map<string, StoredCommit[]>();
  readonly #seeds: Record<string, string> = {};
  readonly #snapshots: Snapshot[] = [];
  readonly #writers = new TaskQueue();
  readonly #links = new Map<string, string>();
  readonly #watchers = new Watchers();

  async head(): Promise<number> {
    return this.#commits.length;
  }

  async read(from: number, to: number): Promise<StoredCommit[]> {
    return this.#commits.slice(Math.max(0, from - 1), Math.max(0, to));
  }

  async request(id: string): Promise<StoredCommit[]> {
    return this.#requests.get(id) ?? [];
  }

  async seeds(): Promise<Record<string, string>> {
    return { ...this.#seeds };
  }

  async snapshot(atMost: number, code: string): Promise<Snapshot | undefined> {
    return this.#snapshots.findLast((snapshot) => snapshot.n <= atMost && snapshot.code === code);
  }

  async append(expected: number, { commits, seeds, snapshots = [] }: Batch): Promise<void> {
    const actual = this.#commits.length;
    if (actual !== expected) throw new Failure({ code: "conflict", expected, actual });
    if (commits.some(({ n }, index) => n !== expected + index + 1))
      throw new Failure({ code: "damaged", where: this.where, detail: "commits out of order" });
    for (const commit of commits) {
      this.#commits.push(commit);
      if (!commit.request) continue;
      const others = this.#requests.get(commit.request);
      if (others) others.push(commit);
      else this.#requests.set(commit.request, [commit]);
    }
    Object.assign(this.#seeds, seeds);
    for (const snapshot of snapshots) this.#snapshots.push(snapshot);
    this.#watchers.notify();
  }

  hold<T>(work: (held: EventStore) => Promise<T>): Promise<T> {
    return this.#writers.run(() => work(this));
  }

  readonly links: Links = {
    list: async () =>
      [...this.#links].map(([hash, record]) => ({ hash, record })).sort((a, b) => (a.hash < b.hash ? -1 : 1)),
    put: async (hash, record) => {
      this.#links.set(hash, record);
      this.#watchers.notify();
    },
    remove: async (hash) => {
      this.#links.delete(hash);
      this.#watchers.notify();
    },
  };

  watch(listener: () => void): () => void {
    return this.#watchers.add(listener);
  }

  async close(): Promise<void> {
    this.#watchers.clear();
  }
}
