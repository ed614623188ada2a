/** Runs `work` once at a time. Every call is answered by a run that starts after it, and calls that wait share one. */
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
