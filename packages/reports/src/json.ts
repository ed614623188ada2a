const isStream = (value: unknown): value is AsyncIterable<unknown> =>
  typeof value === "object" && value !== null && Symbol.asyncIterator in value;

/** An object as JSON, in pieces. A field that is an async iterable becomes an array, and is never whole in memory. */
export async function* jsonPieces(
  fields: object,
  stringify: (value: unknown) => string = JSON.stringify,
): AsyncGenerator<string> {
  let opening = "{";
  for (const [key, value] of Object.entries(fields)) {
    yield `${opening}${stringify(key)}:`;
    opening = ",";
    if (!isStream(value)) {
      yield stringify(value);
      continue;
    }
    let before = "[";
    for await (const item of value) {
      yield before + stringify(item);
      before = ",";
    }
    yield before === "[" ? "[]" : "]";
  }
  yield "}";
}

/** Has `jsonPieces` write a long list an item at a time. */
export async function* streamOf<T>(items: Iterable<T>): AsyncGenerator<T> {
  yield* items;
}
