import { pause, TaskQueue } from "@sumula/journal";
import { refuse } from "../refusals/problem-response.ts";

/**
 * A link runs one request of each kind at a time, so however many it sends, it has at most three under way. "slow" is
 * for one that reads the whole log before it answers, which would otherwise hold up the same screen's short readings.
 */
export type QueueKind = "write" | "read" | "slow";

const maxWaiting = 1000;

export class RequestQueues {
  readonly #queues = new Map<string, { tasks: TaskQueue; waiting: number }>();

  async run<T>(key: string, task: () => Promise<T>): Promise<T> {
    const queue = this.#queues.get(key) ?? { tasks: new TaskQueue(), waiting: 0 };
    if (queue.waiting >= maxWaiting) refuse({ code: "too-fast", retryAfter: 1 });
    this.#queues.set(key, queue);
    // A task that follows another gives way first, or a full queue would run to its end without a break.
    const follows = queue.waiting++ > 0;
    try {
      return await queue.tasks.run(async () => {
        if (follows) await pause();
        return task();
      });
    } finally {
      if (--queue.waiting === 0) this.#queues.delete(key);
    }
  }
}
