import { isIP } from "node:net";
import { hostname, networkInterfaces } from "node:os";

interface AddressOptions {
  host: string;
  port: number;
  url?: string;
  origins?: string[];
}

export const isLoopback = (host: string): boolean => /^(localhost|::1|127(\.\d+){3})$/.test(host);

export const isWildcard = (host: string): boolean => host === "0.0.0.0" || host === "::";

/** A home network's addresses come before those of containers and tunnels, which a phone cannot reach. */
const rank = (address: string) => (address.startsWith("192.168.") ? 0 : address.startsWith("10.") ? 1 : 2);

const networkAddresses = (): string[] =>
  Object.values(networkInterfaces())
    .flatMap((addresses = []) => addresses)
    .flatMap(({ family, internal, address }) => (family === "IPv4" && !internal ? address : []))
    .sort((a, b) => rank(a) - rank(b));

/** The names under which a server is reached, and the pages that may call it. */
export class Address {
  readonly #options: AddressOptions;
  readonly #names: Set<string>;
  readonly #origins: Set<string>;

  constructor(options: AddressOptions) {
    const { host, url, origins = [] } = options;
    const machine = isLoopback(host) ? [] : [hostname(), `${hostname()}.local`];
    const names = ["localhost", host, ...machine, ...(url ? [new URL(url).hostname] : [])];
    this.#options = options;
    this.#names = new Set(names.map((name) => name.toLowerCase()));
    this.#origins = new Set([...origins, ...(url ? [url] : [])].map((site) => new URL(site).origin));
  }

  #baseAt(host: string): string {
    return `http://${isIP(host) === 6 ? `[${host}]` : host}:${this.#options.port}/`;
  }

  get localUrl(): string {
    return this.#baseAt(isWildcard(this.#options.host) ? "127.0.0.1" : this.#options.host);
  }

  /** The address likeliest to work from another device is first. Nothing is cached, since a laptop changes networks. */
  get baseUrls(): string[] {
    const { host, url } = this.#options;
    if (url) return [`${new URL(url).origin}/`];
    return [...(isWildcard(host) ? networkAddresses().map((one) => this.#baseAt(one)) : []), this.localUrl];
  }

  /** This stops DNS rebinding: a page that points its own domain at this machine sends that domain, never a bare IP. */
  acceptsHost(host: string | undefined): boolean {
    const [, v6, other] = /^(?:\[([^\]]+)\]|([^:]+))(?::\d+)?$/.exec(host ?? "") ?? [];
    const name = (v6 ?? other ?? "").toLowerCase();
    return isIP(name) !== 0 || this.#names.has(name);
  }

  acceptsOrigin(origin: string, host: string | undefined): boolean {
    return origin === `http://${host}` || this.#origins.has(origin);
  }
}
