/** A calculation that yields after each small step, so that a server can attend to others meanwhile. */
export type Steps<T> = Generator<void, T, void>;

/** Makes a calculation in steps into a function that runs it to its end at once. */
export const atOnce =
  <Args extends unknown[], T>(calculation: (...args: Args) => Steps<T>) =>
  (...args: Args): T => {
    for (const steps = calculation(...args); ; ) {
      const step = steps.next();
      if (step.done) return step.value;
    }
  };
