import type { Lang } from "@sumula/domain";

/** A tone decides how a segment is styled. A "die" is one face, and "text" is something that a person wrote. */
export type Tone = "name" | "die" | "number" | "total" | "good" | "bad" | "critical" | "dim" | "text";

export interface Segment {
  text: string;
  tone?: Tone;
}

/** A terminal colours a line and a page marks it up. Its text is never markup, so escape it where it is shown. */
export type Line = Segment[];

type Part = string | number | Segment | Line | false | undefined;

const segmentsOf = (part: Part): Line => {
  if (part === false || part === undefined || part === "") return [];
  return typeof part === "object" ? [part].flat() : [{ text: String(part) }];
};

/** This template tag keeps the tones of the values put into it. */
export const line = (texts: TemplateStringsArray, ...parts: Part[]): Line =>
  texts.flatMap((text, index) => [...segmentsOf(text), ...segmentsOf(parts[index])]);

export const toned = (tone: Tone, text: string | number): Segment => ({ text: String(text), tone });

export const joined = (parts: readonly Part[], by: string): Line =>
  parts
    .map(segmentsOf)
    .filter(({ length }) => length > 0)
    .flatMap((part, index) => (index > 0 ? [{ text: by }, ...part] : part));

/** Joins parts as "A, B e C". */
export const listed = (parts: readonly Part[], lang: Lang): Line =>
  joined([joined(parts.slice(0, -1), ", "), parts.at(-1)], { pt: " e ", en: " and " }[lang]);

export const plainText = (segments: Line): string =>
  segments.map(({ text, tone }) => (tone === "die" ? `[${text}]` : text)).join("");

export const signed = (amount: number): string => (amount < 0 ? `−${-amount}` : `+${amount}`);

export const counted = (count: number, one: string, many: string): string => `${count} ${count === 1 ? one : many}`;

export const quotedReason = (reason: string | undefined): Line => (reason ? line` — “${toned("text", reason)}”` : []);
