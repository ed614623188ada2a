import { type Stat, stats } from "@sumula/domain";
import stringWidth from "fast-string-width";
import { colours } from "../terminal.ts";

export const heading = (text: string): string => `${colours.dim("──")} ${colours.bold(text)} ${colours.dim("──")}`;

/** Writes "F2 H3 R2 A1 PdF0". */
export const characteristicsOf = (values: Record<Stat, number>): string =>
  stats.map((stat) => stat + values[stat]).join(" ");

/** Aligns cells that may be coloured. `sides` has a letter for each column: l aligns left and r aligns right. */
export function columns(sides: string, rows: string[][]): string[] {
  const widths = [...sides].map((_, at) => Math.max(...rows.map((row) => stringWidth(row[at] ?? ""))));
  const padded = (cell: string, at: number) => {
    const padding = " ".repeat((widths[at] ?? 0) - stringWidth(cell));
    return sides[at] === "r" ? padding + cell : cell + padding;
  };
  return rows.map((row) => `  ${row.map(padded).join("  ")}`.trimEnd());
}
