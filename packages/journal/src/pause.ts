/** Lets timers and I/O run. Long work calls it between pages, since a store in memory or in a file never waits. */
export const pause = (): Promise<void> => new Promise((resolve) => setTimeout(resolve));
