import type { Lang, StoryLine } from "@sumula/library";

/** The most characters in a message. */
export const messageLength = 2000;

export type Say = (pt: string, en: string) => string;

export const sayIn =
  (lang: Lang): Say =>
  (pt, en) =>
    ({ pt, en })[lang];

export const langOfLocale = (locale: string): Lang => (locale.startsWith("pt") ? "pt" : "en");

/** Control codes would break a line, and direction marks could make it read as another. */
const unprintable = /[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu;

/** Makes any text show as it was written: no Markdown, mention or link. */
export const escaped = (text: string): string =>
  text
    .replace(unprintable, " ")
    .replace(/[\\*_~|`<>[\]]|:(?=\/\/)/g, "\\$&")
    .replace(/^(\s*)([#+-])/, "$1\\$2")
    .replace(/^(\s*\d+)\./, "$1\\.")
    .replace(/@(?=everyone|here)/g, "@\u200b");

/** Cuts a label to a length, without splitting a surrogate pair. */
export const clipped = (text: string, most: number): string =>
  text.length <= most ? text : `${text.slice(0, most - 1).replace(/[\ud800-\udbff]$/, "")}…`;

export const plainOf = ({ line }: StoryLine): string =>
  line.map(({ text, tone }) => (tone === "die" ? `[${text}]` : text)).join("");

/** Escaping at most doubles a piece, so a piece always fits a line, and a line a message. */
const pieces = /.{1,300}(?:\s|$)|.{1,300}/gsu;
const lineLength = 1200;

const bold = new Set(["name", "total", "critical"]);
const prefixes = { scene: "### ", deed: "", detail: "> ", narration: "📜 ", note: "⚖️ " };

/** A line of the story as Markdown. A long one becomes several. */
export function markdownOf({ level, line }: StoryLine): string[] {
  const lines: string[] = [];
  let current = "";
  for (const { text, tone = "text" } of line) {
    for (const piece of text.match(pieces) ?? []) {
      const safe = escaped(tone === "die" ? `[${piece}]` : piece);
      if (current.length + safe.length > lineLength) {
        lines.push(current);
        current = "";
      }
      current += bold.has(tone) && level !== "scene" ? `**${safe}**` : safe;
    }
  }
  return [...lines, current].filter((text) => text.trim()).map((text) => prefixes[level] + text);
}

/** Strikes out a line that `markdownOf` made. A heading or a quotation must stay at the start. */
export const struckOut = (text: string): string => text.replace(/^(### |> )?(.*?)\s*$/s, "$1~~$2~~");

export const markdownOfText = (text: string, level: StoryLine["level"] = "deed"): string[] =>
  markdownOf({ level, line: [{ text }] });

/** Joins as many lines as fit, and ends with the number of those that did not. */
export function fitted(lines: readonly string[], most = messageLength): string {
  let text = "";
  for (const [index, line] of lines.entries()) {
    if (text.length + line.length > most - 16) return `${text}… +${lines.length - index}`;
    text += `${line}\n`;
  }
  return text.trimEnd();
}

/** A short name for a longer text, for where Discord leaves little room. It is 32-bit FNV-1a, and keeps no secret. */
export function tagOf(text: string): string {
  let hash = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  return (hash >>> 0).toString(36);
}
