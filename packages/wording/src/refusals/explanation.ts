import type { Bilingual, Lang, Purpose, RefusalCode, RefusalOf } from "@sumula/domain";

/** What an explanation is written with, in the reader's language. */
export interface Words {
  lang: Lang;
  /** The name of a trait, spell or manoeuvre. */
  it(what: string): string;
  all(names: readonly string[]): string;
  label(purpose: Purpose): string;
}

export type Explanations = { [C in RefusalCode]: (refusal: RefusalOf<C>, words: Words) => Bilingual };

/** An explanation that needs none of the refusal's facts. */
export const fixed = (pt: string, en: string) => () => ({ pt, en });
