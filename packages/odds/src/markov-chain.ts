/** Where one step leads from a position, and with what chances. */
export interface Row {
  to: number[];
  chances: number[];
}

/** A row that is being added to. It is dense, since this is the inner loop of a large duel. */
class Sum {
  readonly #chances: Float64Array;
  readonly #listed: Uint8Array;
  #to: number[] = [];

  constructor(size: number) {
    this.#chances = new Float64Array(size);
    this.#listed = new Uint8Array(size);
  }

  add({ to, chances }: Row, times: number): void {
    for (let entry = 0; entry < to.length; entry++) {
      const index = to[entry] ?? 0;
      if (!this.#listed[index]) this.#to.push(index);
      this.#listed[index] = 1;
      this.#chances[index] = (this.#chances[index] ?? 0) + times * (chances[entry] ?? 0);
    }
  }

  /** The lowest index that it leads to, from `least` on. */
  lowestFrom(least: number): number {
    let lowest = Number.POSITIVE_INFINITY;
    for (const index of this.#to) if (index >= least && index < lowest) lowest = index;
    return lowest;
  }

  take(index: number): number {
    const chance = this.#chances[index] ?? 0;
    this.#chances[index] = this.#listed[index] = 0;
    const at = this.#to.indexOf(index);
    if (at >= 0) this.#to.splice(at, 1);
    return chance;
  }

  drain(): Row {
    const row = { to: this.#to, chances: this.#to.map((index) => this.#chances[index] ?? 0) };
    for (const index of row.to) this.#chances[index] = this.#listed[index] = 0;
    this.#to = [];
    return row;
  }
}

export interface Chain {
  /** The first indexes are its ends, and play that can never end counts as end 0. It starts at the last index. */
  ends: number;
  size: number;
  rowAt(index: number): Row;
}

/**
 * The chance of each end of a Markov chain; nothing if that takes over `work` steps. Positions are eliminated one by
 * one, so a loop is summed exactly and nothing is subtracted. It is quickest when most steps lead to a lower index.
 */
export function chancesOfEnds({ ends, size, rowAt }: Chain, work: number): number[] | undefined {
  const endless: Row = { to: [0], chances: [1] };
  const solved: Row[] = [];
  const sum = new Sum(size);
  let left = work;
  for (let index = ends; index < size; index++) {
    sum.add(rowAt(index), 1);
    for (let via = sum.lowestFrom(ends); via < index; via = sum.lowestFrom(ends)) {
      const onward = solved[via - ends] ?? endless;
      sum.add(onward, sum.take(via));
      left -= onward.to.length;
    }
    if (left < 0) return undefined;
    sum.take(index);
    const { to, chances } = sum.drain();
    const leaving = chances.reduce((total, chance) => total + chance, 0);
    solved.push(leaving > 0 ? { to, chances: chances.map((chance) => chance / leaving) } : endless);
  }
  const { to, chances } = solved.at(-1) ?? endless;
  return Array.from({ length: ends }, (_, end) => chances[to.indexOf(end)] ?? 0);
}
