import type { API } from "@discordjs/core";
import { type Adventure, type Collection, Failure, type Lang } from "@sumula/library";
import { Publisher } from "./publisher.ts";
import { type Seats, seatsKey } from "./seats.ts";

/** A channel's adventure. */
export interface Table {
  adventure: Adventure;
  publisher: Publisher;
  seats(): Seats;
  /** Saves a change of who is who. */
  seat(change: Partial<Seats>): Promise<void>;
}

/** The open tables, one for each channel in which an adventure was started. An adventure is named by its channel's id. */
export class Tables {
  readonly #collection: Collection;
  readonly #api: API;
  readonly #report: (error: unknown, channel: string) => void;
  readonly #tables = new Map<string, Promise<Table | undefined>>();
  readonly #queues = new Map<string, Promise<unknown>>();

  constructor(collection: Collection, api: API, report: (error: unknown, channel: string) => void) {
    this.#collection = collection;
    this.#api = api;
    this.#report = report;
  }

  /** Runs a channel's tasks in the order in which they came, and lets no channel wait for another. */
  inTurn<T>(channel: string, task: () => Promise<T>): Promise<T> {
    const result = (this.#queues.get(channel) ?? Promise.resolve()).then(task);
    this.#queues.set(
      channel,
      result.catch(() => {}),
    );
    return result;
  }

  /** Opening a table posts whatever its channel has missed. */
  get(channel: string): Promise<Table | undefined> {
    return this.#tables.get(channel) ?? this.#keep(channel, this.#open(channel));
  }

  /** Takes over an adventure that is already there with no GM, such as one that was copied in. */
  start(channel: string, gm: string, lang: Lang): Promise<Table | undefined> {
    return this.#keep(channel, this.#open(channel, { lang, gm, players: {}, sheets: {} }));
  }

  #keep(channel: string, opening: Promise<Table | undefined>): Promise<Table | undefined> {
    this.#tables.set(channel, opening);
    opening.catch(() => this.#tables.delete(channel));
    return opening;
  }

  async #open(channel: string, first?: Seats): Promise<Table | undefined> {
    const adventure = await this.#collection.open(channel, { create: first !== undefined }).catch((error) => {
      if (first || !(error instanceof Failure) || error.trouble.code !== "not-found") throw error;
    });
    if (!adventure) return undefined;
    try {
      if (first) await adventure.save(seatsKey, first);
      const saved = await adventure.saved<Seats>(seatsKey);
      if (!saved) return void (await adventure.close());
      let current = saved;
      const seats = () => current;
      const report = (error: unknown) => this.#report(error, channel);
      const publisher = await Publisher.open({ api: this.#api, channel, adventure, seats, report });
      const seat = async (change: Partial<Seats>) => {
        await adventure.save(seatsKey, { ...current, ...change });
        current = { ...current, ...change };
      };
      return { adventure, publisher, seats, seat };
    } catch (error) {
      await adventure.close();
      throw error;
    }
  }

  async settled(): Promise<void> {
    await Promise.allSettled([...this.#tables.values()].map(async (table) => (await table)?.publisher.settled()));
  }

  async close(): Promise<void> {
    await Promise.all(this.#queues.values());
    await Promise.allSettled(
      [...this.#tables.values()].map(async (opening) => {
        const table = await opening;
        await table?.publisher.close();
        await table?.adventure.close();
      }),
    );
  }
}
