import type { Line } from "@sumula/wording";
import { printable } from "./printable.ts";

export const escaped = (text: string): string =>
  printable(text).replace(/[&<>"']/g, (mark) => `&#${mark.charCodeAt(0)};`);

/** A line as HTML, with its tones as classes. */
export const marked = (line: Line): string =>
  line.map(({ text, tone }) => (tone ? `<span class="${tone}">${escaped(text)}</span>` : escaped(text))).join("");
