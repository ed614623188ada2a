import type { Bilingual, Lang, Purpose, RefusalCode, RefusalOf } from "@sumula/domain";

/** These functions name things in the reader's language. */
export interface RefusalContext {
  lang: Lang;
  entryName(what: string): string;
  listOf(names: readonly string[]): string;
  purposeName(purpose: Purpose): string;
}

export type Explanations = { [C in RefusalCode]: (refusal: RefusalOf<C>, context: RefusalContext) => Bilingual };

/** Makes an explanation that uses none of the refusal's fields. */
export const fixed = (pt: string, en: string) => () => ({ pt, en });
