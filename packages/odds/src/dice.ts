/** Faces that stand for every throw with the same sum. The rules read nothing of several dice but their sum. */
export interface Throw {
  faces: number[];
  chance: number;
}

function facesFor(count: number, sum: number): number[] {
  return Array.from({ length: count }, (_, index) => Math.floor((sum + index) / count));
}

const known = new Map<number, Throw[]>();

export const sumsOf = (count: number): number => 5 * count + 1;

/** One throw for each sum that `count` dice can make, lowest first. */
export function throwsOf(count: number): Throw[] {
  let throws = known.get(count);
  if (throws) return throws;
  let chances = [1];
  for (let dice = 1; dice <= count; dice++) {
    const before = chances;
    chances = Array.from({ length: sumsOf(dice) }, (_, above) =>
      before.slice(Math.max(0, above - 5), above + 1).reduce((total, chance) => total + chance / 6, 0),
    );
  }
  throws = chances.map((chance, above) => ({ faces: facesFor(count, count + above), chance }));
  known.set(count, throws);
  return throws;
}

/** The dice of one run of a simulation: the sfc32 generator, started from the seed and the run's number. */
export function seededDie(seed: number, run: number): () => number {
  let [a, b, c, counter] = [run | 0, seed | 0, Math.floor(seed / 2 ** 32), 1];
  const next = () => {
    const drawn = (a + b + counter++) | 0;
    a = b ^ (b >>> 9);
    b = (c + (c << 3)) | 0;
    c = (((c << 21) | (c >>> 11)) + drawn) | 0;
    return drawn >>> 0;
  };
  // Neighbouring seeds start out alike.
  for (let turn = 0; turn < 20; turn++) next();
  return () => 1 + Math.floor((next() / 2 ** 32) * 6);
}
