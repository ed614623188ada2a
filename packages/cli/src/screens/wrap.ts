import { stripVTControlCharacters } from "node:util";
import stringWidth from "fast-string-width";
import { wrapAnsi } from "fast-wrap-ansi";

/** Wraps a line at the terminal's width. The continuation is indented to the line's last column, or its own indent. */
export function wrapped(line: string): string[] {
  const { columns } = process.stdout;
  if (!columns || stringWidth(line) <= columns) return [line];
  const bare = stripVTControlCharacters(line);
  const starts = [...bare.matchAll(/ {2,}/g)].map(
    ({ 0: gap, index }) => stringWidth(bare.slice(0, index)) + gap.length,
  );
  const indent = starts.findLast((start) => start <= columns * 0.6) ?? 0;
  const [first = "", ...others] = wrapAnsi(line, columns, { trim: false }).split("\n");
  const rest = wrapAnsi(others.join(""), columns - indent).split("\n");
  return [first, ...rest.map((part) => " ".repeat(indent) + part)];
}
