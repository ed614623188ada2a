import type { Lang } from "@sumula/domain";

/** Returns a function that picks the Portuguese or the English text. */
export const sayIn =
  (lang: Lang) =>
  (pt: string, en: string): string =>
    ({ pt, en })[lang];
