/** Where one step leads from a position, and with what chance. An index below 0 is an end. */
export type Row = Map<number, number>;

const add = (row: Row, to: number, chance: number) => row.set(to, (row.get(to) ?? 0) + chance);

function lowestBefore(row: Row, index: number): number | undefined {
  let lowest = index;
  for (const to of row.keys()) if (to >= 0 && to < lowest) lowest = to;
  return lowest < index ? lowest : undefined;
}

/**
 * The chance of each end of a Markov chain that starts at its last position; nothing if that takes over `work` steps.
 * Positions are eliminated one by one, so a loop is summed exactly and nothing is subtracted. It is quickest when most
 * steps lead to a lower index. Play that can never end counts as `endless`.
 */
export function chancesOfEnds(size: number, rowAt: (index: number) => Row, endless: number, work: number) {
  const solved: [to: number, chance: number][][] = [];
  let left = work;
  for (let index = 0; index < size; index++) {
    const row = rowAt(index);
    for (let via = lowestBefore(row, index); via !== undefined; via = lowestBefore(row, index)) {
      const reached = row.get(via) ?? 0;
      row.delete(via);
      for (const [to, chance] of solved[via] ?? []) add(row, to, reached * chance);
      left -= row.size;
    }
    if (left < 0) return undefined;
    row.delete(index);
    const leaving = [...row.values()].reduce((total, chance) => total + chance, 0);
    solved.push(leaving > 0 ? [...row].map(([to, chance]) => [to, chance / leaving]) : [[endless, 1]]);
  }
  return new Map(solved.at(-1));
}
