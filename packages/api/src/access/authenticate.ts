import { sha256 } from "@sumula/journal";
import { timingSafeEqual } from "hono/utils/buffer";
import { refuse } from "../refusals/problem-response.ts";
import type { Route } from "../route.ts";
import type { AdventureSource, Caller } from "../served-adventure.ts";
import { RateLimiter } from "./rate-limiter.ts";

const wrongTokensPerSecond = 10;

interface Credentials {
  token: string | undefined;
  /** Spectators share one link, so the rate is counted for each address separately. */
  remoteAddress: string;
}

/** Checks a request's token, rate and role before its route runs. */
export class Authenticator {
  readonly #requests: RateLimiter;
  readonly #wrongTokens = new RateLimiter(wrongTokensPerSecond);

  constructor(requestsPerSecond: number) {
    this.#requests = new RateLimiter(requestsPerSecond);
  }

  /** Too many wrong tokens from an address block only the tokens that have not yet worked from that address. */
  #beginAttempt({ token, remoteAddress }: Credentials, cost?: number) {
    const hash = sha256(token ?? "");
    const key = `${hash} ${remoteAddress}`;
    const hasWorked = this.#requests.knows(key);
    if (hasWorked) this.#requests.spend(key, cost);
    else this.#wrongTokens.check(remoteAddress);
    const accept = () => hasWorked || this.#requests.spend(key, cost);
    const reject = () => {
      this.#wrongTokens.charge(remoteAddress);
      return refuse({ code: "unauthorized" });
    };
    return token ? { hash, accept, reject } : reject();
  }

  withLink<T>(
    source: AdventureSource,
    credentials: Credentials,
    { access, cost }: Route<unknown>,
    work: (caller: Caller) => Promise<T>,
  ): Promise<T> {
    const { hash, accept, reject } = this.#beginAttempt(credentials, cost);
    return source.withCaller(hash, (caller) => {
      if (!caller) return reject();
      accept();
      if (access === "gm" && caller.link.role !== "gm") refuse({ code: "gm-only" });
      if (access === "gm-or-player" && caller.link.role === "spectator") refuse({ code: "read-only-link" });
      return work(caller);
    });
  }

  async checkHostKey(key: string, credentials: Credentials): Promise<void> {
    const { hash, accept, reject } = this.#beginAttempt(credentials);
    if (!(await timingSafeEqual(hash, sha256(key), sha256))) reject();
    accept();
  }
}
