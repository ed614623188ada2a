const charactersPerChunk = 1 << 19;
/** What a row costs to store apart from its texts, counted as characters. */
const rowCost = 200;

/** Divides rows into runs that each take a few milliseconds to store. */
export function* chunksOf<T>(items: Iterable<T>, rowOf: (item: T) => Value[]): Generator<Value[][]> {
  let [rows, size]: [Value[][], number] = [[], 0];
  for (const item of items) {
    const row = rowOf(item);
    rows.push(row);
    size += row.reduce<number>((sum, value) => sum + (typeof value === "string" ? value.length : 0), rowCost);
    if (size < charactersPerChunk) continue;
    yield rows;
    [rows, size] = [[], 0];
  }
  if (rows.length > 0) yield rows;
}

export type Value = string | number | null;
