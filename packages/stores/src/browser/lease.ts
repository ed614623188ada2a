/** A burst of reads and writes, such as those of one command, has no longer gaps than this. */
const idleMilliseconds = 50;
/** Long work lets other tabs have a turn this often. */
const longestMilliseconds = 400;

/** Acquires something that tabs take in turn, gives it to `use`, and releases it when `use` is done. */
type Acquire<T> = (use: (held: T) => Promise<void>) => Promise<void>;

/**
 * Keeps something that tabs take in turn for as long as it is being used, and a moment more. An idle tab holds nothing,
 * so one that the browser freezes in the background is in nobody's way.
 */
export class Lease<T> {
  readonly #acquire: Acquire<T>;
  #current: { held: Promise<T>; end(): void; since: number } | undefined;
  #released: Promise<void> = Promise.resolve();
  #users = 0;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(acquire: Acquire<T>) {
    this.#acquire = acquire;
  }

  #start() {
    const { promise: held, resolve, reject } = Promise.withResolvers<T>();
    const { promise: ended, resolve: end } = Promise.withResolvers<void>();
    const lease = { held, end, since: Number.NEGATIVE_INFINITY };
    this.#released = this.#acquire((value) => {
      lease.since = performance.now();
      resolve(value);
      return ended;
    }).catch(reject);
    return lease;
  }

  async use<R>(work: (held: T) => R | Promise<R>): Promise<R> {
    clearTimeout(this.#timer);
    this.#users++;
    this.#current ??= this.#start();
    const lease = this.#current;
    try {
      return await work(await lease.held);
    } finally {
      if (--this.#users === 0) {
        // One that could not be acquired has no start, and so counts as over.
        if (performance.now() - lease.since > longestMilliseconds) void this.release();
        else this.#timer = setTimeout(() => this.release(), idleMilliseconds);
      }
    }
  }

  /** Ends the lease now, unless it is in use. */
  async release(): Promise<void> {
    if (this.#users > 0) return;
    clearTimeout(this.#timer);
    this.#current?.end();
    this.#current = undefined;
    await this.#released;
  }
}
