import { once } from "node:events";
import { createServer } from "node:http";
import { getRequestListener } from "@hono/node-server";
import type { Lang } from "@sumula/domain";
import type { Adventure } from "@sumula/library";
import { Database } from "@sumula/stores";
import { Address, isEverywhere } from "./access/address.ts";
import { appOf, type Setup } from "./app.ts";
import type { Access } from "./contract.ts";
import { Room } from "./room.ts";
import { accessBy } from "./routes/links.ts";
import { Hall, oneRoom } from "./venue.ts";

export interface ListenOptions {
  /** Loopback by default. "0.0.0.0" opens it to the local network. */
  host?: string;
  /** By default, a free one. */
  port?: number;
  /** Where people reach it, if that is through a proxy or by a name: `https://mesa.example`. */
  url?: string;
  /** Other sites whose pages may call the API. */
  origins?: string[];
  /** For callers who ask for no language. English by default. */
  lang?: Lang;
  /** Requests a second, for each link at each network address. 100 by default. */
  rate?: number;
  /** How long a reader may take nothing of what is sent to it before it is dropped. 30 s by default. */
  stallMilliseconds?: number;
  /** A folder to serve in place of the live table, ending in a slash. */
  pages?: URL;
  /** Hears of a store's failure or an unexpected error. It is never given a token. By default, standard error. */
  onError?(error: unknown): void;
}

export interface Server {
  /** Where this machine finds it, ending in a slash. */
  url: string;
  /** Ends the streams, lets the requests under way finish, and stops listening. */
  close(): Promise<void>;
}

const graceMilliseconds = 3000;

async function listen(place: Pick<Setup, "venue" | "hosting">, options: ListenOptions) {
  const { host = "127.0.0.1", url, origins, lang = "en", rate = 100, stallMilliseconds = 30_000 } = options;
  const { pages = new URL("./web/", import.meta.url), onError = console.error } = options;
  // A bad address must be refused before anything is listening.
  for (const site of [url ?? [], origins ?? []].flat()) new URL(site);
  const server = createServer({ requestTimeout: 60_000, headersTimeout: 20_000, keepAliveTimeout: 65_000 });
  await once(server.listen({ port: options.port ?? 0, host, backlog: 4096 }), "listening");
  const bound = server.address();
  const { address: ip = host, port = 0 } = typeof bound === "object" && bound ? bound : {};
  const address = new Address({ host: isEverywhere(ip) ? ip : host, port, url, origins });
  const app = appOf({ ...place, address, lang, rate, stallMilliseconds, pages, onError });
  server.on("request", getRequestListener(app.fetch, { overrideGlobalObjects: false })).on("error", onError);

  let closed: Promise<void> | undefined;
  async function close() {
    const ended = once(server.close(), "close");
    // A connection falls idle only when its answer ends, and one that was just accepted may still open a stream.
    const sweep = setInterval(() => {
      place.venue.dismissAll();
      server.closeIdleConnections();
    }, 10);
    const deadline = setTimeout(() => server.closeAllConnections(), graceMilliseconds);
    await ended;
    clearInterval(sweep);
    clearTimeout(deadline);
  }
  return { address, close: () => (closed ??= close()) };
}

export interface ServeOptions extends ListenOptions {
  /** Revokes every link of the adventure first. */
  newLinks?: boolean;
}

/** Serves one adventure: its API and the live table. Closing the server leaves the adventure open. */
export async function serve(
  adventure: Adventure,
  options: ServeOptions = {},
): Promise<Server & { gm: Access; players: Access }> {
  const room = new Room(adventure);
  const { address, close } = await listen({ venue: oneRoom(room) }, options);
  try {
    if (options.newLinks) await room.links.revokeAll();
    const { gm, players } = await room.links.standing();
    return { url: address.local, gm: accessBy(gm, address), players: accessBy(players, address), close };
  } catch (error) {
    await close();
    throw error;
  }
}

export const shortestHostKey = 24;

export interface HostOptions extends ListenOptions {
  /** Whoever has it creates and lists adventures, and gets their links. At least 24 characters, with no spaces. */
  key: string;
  /** How many adventures are kept open. 1,000 by default. */
  capacity?: number;
  /** The size of the pool of connections to the database. 10 by default. */
  connections?: number;
}

export const isHostKey = (key: string): boolean => key.length >= shortestHostKey && /^[!-~]+$/.test(key);

/** Serves every adventure of a PostgreSQL database. Any number of processes may do so at once. */
export async function serveMany(databaseUrl: string, options: HostOptions): Promise<Server> {
  const { key, capacity = 1000, connections } = options;
  if (!isHostKey(key)) throw new RangeError(`The host's key needs ${shortestHostKey} characters or more, and no space`);
  const database = new Database(databaseUrl, { connections });
  const hall = new Hall(database, capacity);
  try {
    // A database that cannot be reached is better found now than by the first caller.
    await database.adventureOfLink("");
    const { address, close } = await listen({ venue: hall, hosting: { hall, key } }, options);
    return {
      url: address.local,
      async close() {
        await close();
        await hall.close();
        await database.close();
      },
    };
  } catch (error) {
    await database.close();
    throw error;
  }
}
