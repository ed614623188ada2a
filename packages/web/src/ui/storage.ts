const prefix = "sumula:";

/** Where `localStorage` is blocked or full, the page still works but keeps nothing between visits. */
function withStorage<T>(use: (storage: Storage) => T): T | undefined {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}

export const readStored = (key: string) => withStorage((storage) => storage.getItem(prefix + key) ?? undefined);

/** Says whether the value was stored. */
export function writeStored(key: string, value: string): boolean {
  withStorage((storage) => storage.setItem(prefix + key, value));
  return readStored(key) === value;
}

export const removeStored = (key: string) => withStorage((storage) => storage.removeItem(prefix + key));

export const storedKeys = (): string[] =>
  (withStorage(Object.keys) ?? []).filter((key) => key.startsWith(prefix)).map((key) => key.slice(prefix.length));

/** Calls `listener` when another page of this browser changes the key. */
export function onStored(key: string, listener: () => void, signal: AbortSignal): void {
  addEventListener("storage", (event) => event.key === prefix + key && listener(), { signal });
}
