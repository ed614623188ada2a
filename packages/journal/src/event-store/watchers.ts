/** A set of listeners. `start` is called when the first is added, and what it returns when the last is removed. */
export class Watchers {
  readonly #listeners = new Set<() => void>();
  readonly #start: ((notify: () => void) => () => void) | undefined;
  #stop: (() => void) | undefined;

  constructor(start?: (notify: () => void) => () => void) {
    this.#start = start;
  }

  add(listener: () => void): () => void {
    const own = () => listener();
    this.#listeners.add(own);
    this.#stop ??= this.#start?.(() => this.notify());
    return () => {
      if (this.#listeners.delete(own) && this.#listeners.size === 0) this.clear();
    };
  }

  /** Each listener runs on its own, so that one that throws cannot make a stored write look failed. */
  notify(): void {
    for (const listener of this.#listeners) queueMicrotask(() => this.#listeners.has(listener) && listener());
  }

  clear(): void {
    this.#listeners.clear();
    this.#stop?.();
    this.#stop = undefined;
  }
}
