/** Runs tasks one after another. */
export class TaskQueue {
  #last: Promise<unknown> = Promise.resolve();
  #unfinished = 0;

  get isBusy(): boolean {
    return this.#unfinished > 0;
  }

  run<T>(task: () => Promise<T>): Promise<T> {
    this.#unfinished++;
    const result = this.#last.then(task).finally(() => this.#unfinished--);
    this.#last = result.catch(() => undefined);
    return result;
  }
}
