const mostTexts = 1000;
const longestText = 200;

/** Keeps a function's results for short texts. A file of sheets repeats the same few labels and traits, each tested many times. */
export function remembered<T>(work: (text: string) => T): (text: string) => T {
  const results = new Map<string, { result: T }>();
  return (text) => {
    if (text.length > longestText) return work(text);
    const known = results.get(text);
    if (known) return known.result;
    if (results.size >= mostTexts) results.clear();
    const result = work(text);
    results.set(text, { result });
    return result;
  };
}
