import type { Steps } from "@sumula/domain";

/** How long one job may run before the others get a turn. */
const sliceMilliseconds = 4;

let sliceEnd = 0;
/** The jobs that wait for a slice, oldest first. */
const waiting: (() => void)[] = [];

/** `setImmediate` waits less than a timer. It is looked up at each call, since a browser may gain it from a polyfill. */
const afterIo = (resume: () => void) => (globalThis.setImmediate ?? setTimeout)(resume);

function resumeOne(): void {
  sliceEnd = performance.now() + sliceMilliseconds;
  waiting.shift()?.();
  if (waiting.length > 0) afterIo(resumeOne);
}

/**
 * Long work awaits this between small steps, since a store in memory or in a file never makes it wait. Between two
 * turns of the event loop one job gets one slice, so a short request is delayed no more by many jobs than by one.
 */
export function pause(): Promise<void> | undefined {
  if (performance.now() < sliceEnd) return undefined;
  return new Promise((resolve) => {
    if (waiting.push(resolve) === 1) afterIo(resumeOne);
  });
}

/** Runs a calculation to its end, pausing between its steps. */
export async function withPauses<T>(steps: Steps<T>): Promise<T> {
  for (; ; await pause()) {
    const step = steps.next();
    if (step.done) return step.value;
  }
}
