/** What this browser keeps between visits. Where storage is blocked or full, the page works and forgets. */
export function recall(key: string): string | undefined {
  try {
    return localStorage.getItem(`sumula:${key}`) ?? undefined;
  } catch {
    return undefined;
  }
}

export function remember(key: string, value: string): void {
  try {
    localStorage.setItem(`sumula:${key}`, value);
  } catch {}
}
