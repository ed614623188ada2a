import type { Bilingual, Purpose, RefusalCode, RefusalOf } from "@sumula/domain";

/** These functions name things in the reader's language. */
export interface RefusalContext {
  entryName(what: string): string;
  listOf(names: readonly string[]): string;
  purposeName(purpose: Purpose): string;
}

export type Explanations = { [C in RefusalCode]: (refusal: RefusalOf<C>, context: RefusalContext) => Bilingual };

/** Makes an explanation that uses none of the refusal's fields. */
export const fixed = (pt: string, en: string) => () => ({ pt, en });

/** Has a sentence for each code of a union, made from the fields that go with that code. */
export type Sentences<U extends { code: string }> = { [C in U["code"]]: (fields: U & { code: C }) => Bilingual };

export const sentenceOf = <U extends { code: string }>(sentences: Sentences<U>, fields: U) =>
  sentences[fields.code as U["code"]](fields);
