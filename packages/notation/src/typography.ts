/** Replaces typeset quotes, dashes and spaces with plain ones, and drops invisible characters outside emoji. */
export function normaliseTypography(text: string): string {
  return text
    .replace(/[\u00ad\u200b\u200c\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]/g, "")
    .replace(/\u200d(?!\p{Extended_Pictographic})/gu, "")
    .replace(/[\u00a0\u1680\u2000-\u200a\u202f\u205f\u3000]/g, " ")
    .replace(/[“”„‟«»″]/g, '"')
    .replace(/[‘’‚‛′]/g, "'")
    .replace(/[\u2010-\u2015\u2212\ufe63]/g, "-")
    .replace(/[\uff01-\uff5e]/g, (wide) => wide.normalize("NFKC"));
}
