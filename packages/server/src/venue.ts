import { Failure } from "@sumula/library";
import { Adventure, openIn } from "@sumula/library/adventure";
import type { Database } from "@sumula/stores";
import type { Link } from "./contract.ts";
import { deny } from "./problems.ts";
import { Room } from "./room.ts";

/** A link, and the adventure that it opens. */
export interface Visit {
  link: Link;
  room: Room;
  adventure: Adventure;
}

/** Where a server finds its adventures. */
export interface Venue {
  /** Keeps the link's adventure open for as long as `work` lasts. It is given nothing if there is no such link. */
  visit<T>(hash: string, work: (visit: Visit | undefined) => Promise<T>): Promise<T>;
  /** Ends every stream. */
  dismissAll(): void;
}

async function visitTo(room: Room, hash: string): Promise<Visit | undefined> {
  const link = await room.links.find(hash);
  return link && { link, room, adventure: room.adventure };
}

export const oneRoom = (room: Room): Venue => ({
  visit: async (hash, work) => work(await visitTo(room, hash)),
  dismissAll: () => room.dismissAll(),
});

interface Opened {
  room: Promise<Room>;
  visitors: number;
  /** Of the links that have been used, so that a later request need not ask the database whose they are. */
  hashes: Set<string>;
}

type Shelf = Pick<Database, "list" | "store" | "adventureOfLink">;

/** All the adventures of a database, of which a bounded number are open. */
export class Hall implements Venue {
  readonly #database: Shelf;
  readonly #capacity: number;
  /** The longest unused first. */
  readonly #opened = new Map<string, Opened>();
  readonly #nameOfLink = new Map<string, string>();

  constructor(database: Shelf, capacity: number) {
    this.#database = database;
    this.#capacity = capacity;
  }

  list(): Promise<{ name: string; head: number }[]> {
    return this.#database.list();
  }

  #forget(name: string, opened: Opened): Promise<void> {
    if (this.#opened.get(name) === opened) this.#opened.delete(name);
    for (const hash of opened.hashes) this.#nameOfLink.delete(hash);
    return opened.room.then((room) => room.close()).catch(() => undefined);
  }

  #makeSpace(): void {
    if (this.#opened.size < this.#capacity) return;
    for (const [name, opened] of this.#opened) if (opened.visitors === 0) return void this.#forget(name, opened);
    deny({ code: "server-full", max: this.#capacity });
  }

  #open(name: string): Opened {
    this.#makeSpace();
    const room = this.#database.store(name).then(async (store) => new Room(await openIn(store)));
    const opened = { room, visitors: 0, hashes: new Set<string>() };
    room.catch(() => this.#forget(name, opened));
    return opened;
  }

  async #within<T>(name: string, work: (room: Room, opened: Opened) => Promise<T>): Promise<T> {
    const opened = this.#opened.get(name) ?? this.#open(name);
    this.#opened.delete(name);
    this.#opened.set(name, opened);
    opened.visitors++;
    try {
      return await work(await opened.room, opened);
    } finally {
      opened.visitors--;
    }
  }

  async visit<T>(hash: string, work: (visit: Visit | undefined) => Promise<T>): Promise<T> {
    const name = this.#nameOfLink.get(hash) ?? (await this.#database.adventureOfLink(hash));
    if (name === undefined) return work(undefined);
    return this.#within(name, async (room, { hashes }) => {
      const visit = await visitTo(room, hash);
      if (visit) {
        hashes.add(hash);
        this.#nameOfLink.set(hash, name);
      } else {
        hashes.delete(hash);
        this.#nameOfLink.delete(hash);
      }
      return work(visit);
    });
  }

  /** The tokens of an adventure's standing links. */
  async standing(name: string): Promise<{ gm: string; players: string }> {
    try {
      return await this.#within(name, ({ links }) => links.standing());
    } catch (error) {
      const code = error instanceof Failure && error.trouble.code;
      if (code === "not-found" || code === "bad-adventure-name") deny({ code: "no-such-adventure", name });
      throw error;
    }
  }

  /** Of several requests for one name, in any processes, the one that writes the first commit wins. */
  async create(name: string): Promise<void> {
    this.#makeSpace();
    const adventure = new Adventure(await this.#database.store(name, { create: true }));
    const result = await adventure.play("", { expected: 0 }).finally(() => adventure.close());
    if (!result.ok) deny({ code: "adventure-exists", name });
  }

  dismissAll(): void {
    for (const { room } of this.#opened.values())
      room.then(
        (open) => open.dismissAll(),
        () => undefined,
      );
  }

  async close(): Promise<void> {
    await Promise.all([...this.#opened].map(([name, opened]) => this.#forget(name, opened)));
  }
}
