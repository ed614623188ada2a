export type Lang = "pt" | "en";

/** Something said in both languages. A missing translation is a type error. */
export type Bilingual<T = string> = Record<Lang, T>;
