/** Runs of `work` never overlap. A call resolves after a run that started later, and waiting calls share that run. */
export function coalesced(work: () => Promise<void>): () => Promise<void> {
  let last = Promise.resolve();
  let waiting = false;
  const run = () => {
    waiting = false;
    return work();
  };
  return () => {
    if (!waiting) last = last.then(run, run);
    waiting = true;
    return last;
  };
}
