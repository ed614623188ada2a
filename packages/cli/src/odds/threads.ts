import { once } from "node:events";
import { Worker } from "node:worker_threads";
import { addTally, emptyTally, type Tally } from "@sumula/odds";
import type { Batch, Job } from "./worker.ts";

/** A batch is short so that the progress bar moves and the threads finish together. */
const batchMs = 100;

/** Shares the runs out among threads, each taking more as it finishes. */
export async function simulateOn(threads: number, job: Job, runs: number, onProgress: (done: number) => void) {
  const total = emptyTally();
  let next = 0;

  async function keepBusy(worker: Worker): Promise<void> {
    for (let size = 1; next < runs; ) {
      const batch: Batch = [next, Math.min(runs, next + size)];
      next = batch[1];
      const sent = performance.now();
      worker.postMessage(batch);
      const [tally]: Tally[] = await once(worker, "message");
      if (tally) addTally(total, tally);
      onProgress(total.runs);
      size = Math.ceil(size * Math.min(4, batchMs / (performance.now() - sent)));
    }
  }

  const script = new URL("simulate-worker.js", import.meta.url);
  const workers = Array.from({ length: Math.min(threads, runs) }, () => new Worker(script, { workerData: job }));
  try {
    await Promise.all(workers.map(keepBusy));
  } finally {
    await Promise.all(workers.map((worker) => worker.terminate()));
  }
  return total;
}
