import { once } from "node:events";
import { createServer } from "node:http";
import { type ApiEnv, type ApiOptions, accessFor, createApi, errorHandler, refuse, ServedAdventure } from "@sumula/api";
import type { Access } from "@sumula/api/types";
import type { Lang } from "@sumula/domain";
import type { Adventure } from "@sumula/library/adventure";
import { Database } from "@sumula/stores";
import { Hono } from "hono";
import { Address, isWildcard } from "./address.ts";
import { AdventurePool } from "./adventure-pool.ts";
import { requestListenerOf } from "./node-adapter.ts";
import { checkHostAndOrigin, securityHeaders } from "./security.ts";
import { staticFiles } from "./static-files.ts";

export interface ListenOptions {
  /** The address to listen on, loopback by default. "0.0.0.0" opens the server to the local network. */
  host?: string;
  /** A free port is chosen by default. */
  port?: number;
  /** The public address, if people reach the server through a proxy or by a name: `https://mesa.example`. */
  url?: string;
  /** Other sites whose pages may call the API. */
  origins?: string[];
  /** The language for callers who ask for none, English by default. */
  lang?: Lang;
  /** Requests a second, for each link at each network address. 100 by default. */
  rate?: number;
  /** How long a reader may take nothing of what is sent to it before it is dropped. 30 s by default. */
  stallMilliseconds?: number;
  /** A folder to serve in place of the live table, ending in a slash. */
  pages?: URL;
  /** Is told of a store's failure or an unexpected error, and never of a token. It writes to standard error by default. */
  onError?(error: unknown): void;
}

export interface Server {
  /** The server's address on this machine, ending in a slash. */
  url: string;
  /** Ends the streams, lets the requests under way finish, and stops listening. */
  close(): Promise<void>;
}

const graceMilliseconds = 3000;

async function listen({ source, hosting }: Pick<ApiOptions, "source" | "hosting">, options: ListenOptions) {
  const { host = "127.0.0.1", url, origins, lang = "en", rate = 100, stallMilliseconds = 30_000 } = options;
  const { pages = new URL("./web/", import.meta.url), onError = console.error } = options;
  // A bad address must be refused before anything is listening.
  for (const site of [url ?? [], origins ?? []].flat()) new URL(site);
  const server = createServer({ requestTimeout: 60_000, headersTimeout: 20_000, keepAliveTimeout: 65_000 });
  await once(server.listen({ port: options.port ?? 0, host, backlog: 4096 }), "listening");
  const bound = server.address();
  const { address: ip = host, port = 0 } = typeof bound === "object" && bound ? bound : {};
  const address = new Address({ host: isWildcard(ip) ? ip : host, port, url, origins });
  const app = new Hono<ApiEnv>()
    .use(securityHeaders, checkHostAndOrigin(address))
    .route("/", createApi({ source, hosting, lang, rate, onError, baseUrls: () => address.baseUrls }))
    .get("*", staticFiles(pages))
    .all("*", () => refuse({ code: "no-such-route" }))
    .onError(errorHandler({ lang, onError }));
  server.on("request", requestListenerOf(app, stallMilliseconds)).on("error", onError);

  let closed: Promise<void> | undefined;
  async function close() {
    const ended = once(server.close(), "close");
    // A connection falls idle only when its answer ends, and one that was just accepted may still open a stream.
    const sweep = setInterval(() => {
      source.endStreams();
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
  const served = await ServedAdventure.open(adventure);
  const { address, close } = await listen({ source: served }, options);
  try {
    if (options.newLinks) await served.links.revokeAll();
    const { gm, players } = await served.links.standingTokens();
    const { localUrl: url, baseUrls } = address;
    return { url, gm: accessFor(gm, baseUrls), players: accessFor(players, baseUrls), close };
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
  const pool = new AdventurePool(database, key, capacity);
  try {
    // This query makes an unreachable database fail the start, and not the first request.
    await database.adventureOfLink("");
    const { address, close } = await listen({ source: pool, hosting: pool }, options);
    return {
      url: address.localUrl,
      async close() {
        await close();
        await pool.close();
        await database.close();
      },
    };
  } catch (error) {
    await database.close();
    throw error;
  }
}
