import { isIP } from "node:net";
import { hostname, networkInterfaces } from "node:os";

export interface Whereabouts {
  /** The address or name that the server listens on. */
  host: string;
  port: number;
  /** Where people reach it, if that is through a proxy or by a name. */
  url?: string;
  /** Other sites whose pages may call it. */
  origins?: string[];
}

export const isLoopback = (host: string): boolean => /^(localhost|::1|127(\.\d+){3})$/.test(host);

export const isEverywhere = (host: string): boolean => host === "0.0.0.0" || host === "::";

/** A home network's addresses come before those of containers and tunnels, which a phone cannot reach. */
const rank = (address: string) => (address.startsWith("192.168.") ? 0 : address.startsWith("10.") ? 1 : 2);

const networkAddresses = (): string[] =>
  Object.values(networkInterfaces())
    .flatMap((addresses = []) => addresses)
    .flatMap(({ family, internal, address }) => (family === "IPv4" && !internal ? address : []))
    .sort((a, b) => rank(a) - rank(b));

/** The names under which a server is reached, and the pages that may call it. */
export class Address {
  readonly #where: Whereabouts;
  readonly #names: Set<string>;
  readonly #origins: Set<string>;

  constructor(where: Whereabouts) {
    const { host, url, origins = [] } = where;
    const machine = isLoopback(host) ? [] : [hostname(), `${hostname()}.local`];
    const names = ["localhost", host, ...machine, ...(url ? [new URL(url).hostname] : [])];
    this.#where = where;
    this.#names = new Set(names.map((name) => name.toLowerCase()));
    this.#origins = new Set([...origins, ...(url ? [url] : [])].map((site) => new URL(site).origin));
  }

  #baseAt(host: string): string {
    return `http://${isIP(host) === 6 ? `[${host}]` : host}:${this.#where.port}/`;
  }

  /** Where the machine that runs the server finds it. */
  get local(): string {
    return this.#baseAt(isEverywhere(this.#where.host) ? "127.0.0.1" : this.#where.host);
  }

  /** Where others find it, the likeliest first. It is asked anew each time, since a laptop changes networks. */
  get bases(): string[] {
    const { host, url } = this.#where;
    if (url) return [`${new URL(url).origin}/`];
    return [...(isEverywhere(host) ? networkAddresses().map((one) => this.#baseAt(one)) : []), this.local];
  }

  /** A page that points its own domain at this machine still sends that domain as its Host. It cannot send a bare IP. */
  answersTo(host: string | undefined): boolean {
    const [, v6, other] = /^(?:\[([^\]]+)\]|([^:]+))(?::\d+)?$/.exec(host ?? "") ?? [];
    const name = (v6 ?? other ?? "").toLowerCase();
    return isIP(name) !== 0 || this.#names.has(name);
  }

  welcomes(origin: string, host: string | undefined): boolean {
    return origin === `http://${host}` || this.#origins.has(origin);
  }
}
