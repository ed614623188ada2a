import { refuse } from "../refusals/problem-response.ts";

const maxKeys = 50_000;

/** Allows each key so much a second. After a quiet period, `burstSeconds` worth of it may be spent at once. */
export class RateLimiter {
  readonly #perSecond: number;
  readonly #burstSeconds: number;
  readonly #now: () => number;
  /** The time, in seconds, at which each key's full burst is available again. The least recently used key is first. */
  readonly #restoredAt = new Map<string, number>();

  constructor(perSecond: number, now = () => performance.now() / 1000, burstSeconds = 4) {
    this.#burstSeconds = burstSeconds;
    this.#perSecond = perSecond;
    this.#now = now;
  }

  knows(key: string): boolean {
    return this.#restoredAt.has(key);
  }

  spend(key: string, cost = 1): void {
    this.check(key);
    this.charge(key, cost);
  }

  check(key: string, code: "too-fast" | "too-much-stored" = "too-fast"): void {
    const wait = (this.#restoredAt.get(key) ?? 0) - this.#now() - this.#burstSeconds;
    if (wait >= 0) refuse({ code, retryAfter: Math.floor(wait) + 1 });
  }

  charge(key: string, cost = 1): void {
    const restoredAt = Math.max(this.#restoredAt.get(key) ?? 0, this.#now()) + cost / this.#perSecond;
    this.#restoredAt.delete(key);
    this.#restoredAt.set(key, restoredAt);
    if (this.#restoredAt.size > maxKeys) this.#restoredAt.delete(this.#restoredAt.keys().next().value ?? "");
  }
}
