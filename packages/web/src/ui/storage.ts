/** Where `localStorage` is blocked or full, the page still works but keeps nothing between visits. */
export function readStored(key: string): string | undefined {
  try {
    return localStorage.getItem(`sumula:${key}`) ?? undefined;
  } catch {
    return undefined;
  }
}

export function writeStored(key: string, value: string): void {
  try {
    localStorage.setItem(`sumula:${key}`, value);
  } catch {}
}
