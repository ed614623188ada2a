import { pause, TaskQueue } from "@sumula/journal";
import { refuse } from "../refusals/problem-response.ts";

/**
 * A link runs one request of each kind at a time, so however many it sends, it has at most three under way. "slow" is
 * for one that reads the whole log before it answers, which would otherwise hold up the same screen's short readings.
 */
export type QueueKind = "write" | "read" | "slow";

const maxWaiting = 1000;

/** After a task that took longer than the first figure, its queue waits as long again, up to the second. */
const [shortTaskMilliseconds, maxRestMilliseconds] = [10, 50];

/** Lets the others run. Their requests take several turns of the event loop each, so one turn would not be enough. */
const restAfter = (milliseconds: number) =>
  milliseconds > shortTaskMilliseconds
    ? new Promise((done) => setTimeout(done, Math.min(milliseconds, maxRestMilliseconds)))
    : pause();

export class RequestQueues {
  readonly #queues = new Map<string, { tasks: TaskQueue; waiting: number }>();
  readonly #rests: boolean;

  constructor({ rests }: { rests: boolean }) {
    this.#rests = rests;
  }

  async run<T>(key: string, task: () => Promise<T>): Promise<T> {
    const queue = this.#queues.get(key) ?? { tasks: new TaskQueue(), waiting: 0 };
    if (queue.waiting >= maxWaiting) refuse({ code: "too-fast", retryAfter: 1 });
    queue.waiting++;
    this.#queues.set(key, queue);
    let began = 0;
    const result = queue.tasks.run(() => {
      began = performance.now();
      return task();
    });
    void queue.tasks.run(async () => {
      if (this.#rests) await restAfter(performance.now() - began);
      if (--queue.waiting === 0) this.#queues.delete(key);
    });
    return result;
  }
}
