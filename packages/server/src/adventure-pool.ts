import { type AdventureSource, type Caller, type Hosting, refuse, ServedAdventure } from "@sumula/api";
import { Failure } from "@sumula/journal";
import { Adventure, openIn } from "@sumula/library/adventure";
import type { Database } from "@sumula/stores";

interface Entry {
  opening: Promise<ServedAdventure>;
  served?: ServedAdventure;
  runningRequests: number;
  /** The keys that this adventure has in `#nameByTokenHash`. */
  tokenHashes: Set<string>;
}

/** The adventures of a PostgreSQL database, of which at most `capacity` are open. */
export class AdventurePool implements AdventureSource, Hosting {
  readonly key: string;
  readonly #database: Database;
  readonly #capacity: number;
  /** The least recently used adventure is first. */
  readonly #entries = new Map<string, Entry>();
  /** Saves asking the database, at every request, to which adventure a link belongs. */
  readonly #nameByTokenHash = new Map<string, string>();

  constructor(database: Database, key: string, capacity: number) {
    this.#database = database;
    this.key = key;
    this.#capacity = capacity;
  }

  list(): Promise<{ name: string; head: number }[]> {
    return this.#database.list();
  }

  #evict(name: string, entry: Entry): Promise<void> {
    if (this.#entries.get(name) === entry) this.#entries.delete(name);
    for (const hash of entry.tokenHashes) this.#nameByTokenHash.delete(hash);
    return entry.opening.then((served) => served.close()).catch(() => undefined);
  }

  #makeSpace(): void {
    if (this.#entries.size < this.#capacity) return;
    for (const [name, entry] of this.#entries)
      if (entry.runningRequests === 0 && !entry.served?.isStreaming) return void this.#evict(name, entry);
    refuse({ code: "server-full", max: this.#capacity });
  }

  #open(name: string): Entry {
    this.#makeSpace();
    const opening = this.#database.store(name).then(openIn).then(ServedAdventure.open);
    const entry = { opening, runningRequests: 0, tokenHashes: new Set<string>() };
    opening.catch(() => this.#evict(name, entry));
    return entry;
  }

  async #withAdventure<T>(name: string, work: (served: ServedAdventure, entry: Entry) => Promise<T>): Promise<T> {
    const entry = this.#entries.get(name) ?? this.#open(name);
    this.#entries.delete(name);
    this.#entries.set(name, entry);
    entry.runningRequests++;
    try {
      entry.served = await entry.opening;
      return await work(entry.served, entry);
    } finally {
      entry.runningRequests--;
    }
  }

  async withCaller<T>(tokenHash: string, work: (caller: Caller | undefined) => Promise<T>): Promise<T> {
    const name = this.#nameByTokenHash.get(tokenHash) ?? (await this.#database.adventureOfLink(tokenHash));
    if (name === undefined) return work(undefined);
    return this.#withAdventure(name, (served, { tokenHashes }) =>
      served.withCaller(tokenHash, (caller) => {
        if (caller) {
          tokenHashes.add(tokenHash);
          this.#nameByTokenHash.set(tokenHash, name);
        } else {
          tokenHashes.delete(tokenHash);
          this.#nameByTokenHash.delete(tokenHash);
        }
        return work(caller);
      }),
    );
  }

  async standingTokens(name: string): Promise<{ gm: string; players: string }> {
    try {
      return await this.#withAdventure(name, ({ links }) => links.standingTokens());
    } catch (error) {
      const code = error instanceof Failure && error.trouble.code;
      if (code === "not-found" || code === "bad-adventure-name") refuse({ code: "no-such-adventure", name });
      throw error;
    }
  }

  /** If several processes are asked for one name at once, the one that writes the first commit creates it. */
  async create(name: string): Promise<void> {
    this.#makeSpace();
    const adventure = new Adventure(await this.#database.store(name, { create: true }));
    const result = await adventure.play("", { expected: 0 }).finally(() => adventure.close());
    if (!result.ok) refuse({ code: "adventure-exists", name });
  }

  endStreams(): void {
    for (const { served } of this.#entries.values()) served?.endStreams();
  }

  async close(): Promise<void> {
    await Promise.all([...this.#entries].map(([name, entry]) => this.#evict(name, entry)));
  }
}
