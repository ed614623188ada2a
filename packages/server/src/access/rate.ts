import { deny } from "../problems.ts";

/** How many seconds' worth of requests a caller who has been quiet may make at once. */
const burstSeconds = 4;
const mostCallers = 50_000;

/** Allows each caller so many requests a second, in bursts. */
export class Rate {
  readonly #perSecond: number;
  readonly #now: () => number;
  /** When each caller will have paid for all that it has asked so far, in seconds. Oldest caller first. */
  readonly #paidAt = new Map<string, number>();

  constructor(perSecond: number, now = () => performance.now() / 1000) {
    this.#perSecond = perSecond;
    this.#now = now;
  }

  knows(caller: string): boolean {
    return this.#paidAt.has(caller);
  }

  spend(caller: string, cost = 1): void {
    this.check(caller);
    this.charge(caller, cost);
  }

  check(caller: string): void {
    const wait = (this.#paidAt.get(caller) ?? 0) - this.#now() - burstSeconds;
    if (wait >= 0) deny({ code: "too-fast", retryAfter: Math.floor(wait) + 1 });
  }

  charge(caller: string, cost = 1): void {
    const paidAt = Math.max(this.#paidAt.get(caller) ?? 0, this.#now()) + cost / this.#perSecond;
    this.#paidAt.delete(caller);
    this.#paidAt.set(caller, paidAt);
    if (this.#paidAt.size > mostCallers) this.#paidAt.delete(this.#paidAt.keys().next().value ?? "");
  }
}
