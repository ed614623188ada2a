import type { Lang } from "@sumula/domain";
import stringWidth from "fast-string-width";
import { colours } from "../terminal.ts";

const locales = { pt: "pt-BR", en: "en" };

export const figure = (value: number, lang: Lang, decimals = 0): string =>
  value.toLocaleString(locales[lang], { minimumFractionDigits: decimals, maximumFractionDigits: decimals });

/** Only what is impossible reads 0%, and only what is certain 100%. */
export function percent(chance: number, lang: Lang): string {
  if (chance <= 0 || chance >= 1) return chance <= 0 ? "0%" : "100%";
  const shown = Math.min(99.9, Math.max(0.1, 100 * chance));
  return `${chance < 0.0005 ? "<" : chance >= 0.9995 ? ">" : ""}${figure(shown, lang, 1)}%`;
}

const barWidth = 24;
const eighths = ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"];

export function bar(share: number, colour: (text: string) => string = colours.cyan): string {
  const length = share > 0 ? Math.max(1, Math.round(share * barWidth * 8)) : 0;
  return colour("█".repeat(Math.floor(length / 8)) + eighths[length % 8]);
}

/** Lines up painted cells. `sides` has a letter for each column: l to the left, r to the right. */
export function columns(sides: string, rows: string[][]): string[] {
  const widths = [...sides].map((_, at) => Math.max(...rows.map((row) => stringWidth(row[at] ?? ""))));
  const padded = (cell: string, at: number) => {
    const padding = " ".repeat((widths[at] ?? 0) - stringWidth(cell));
    return sides[at] === "r" ? padding + cell : cell + padding;
  };
  return rows.map((row) => `  ${row.map(padded).join("  ")}`.trimEnd());
}

const mostBars = 14;

type Shares = [value: number, share: number][];

/** Where the thin tail begins, which would otherwise take most of the bars. */
function lastOfBulk(shares: Shares): number {
  let left = 1;
  for (const [value, share] of shares) {
    left -= share;
    if (left < 0.005) return value;
  }
  return 0;
}

/** A bar for each value, or for each range of values when there are many. `shares` is in rising order of value. */
export function histogram(shares: Shares, lang: Lang): string[] {
  const [least = 0, most = 0] = [shares[0]?.[0], shares.at(-1)?.[0]];
  const isShort = shares.length <= mostBars;
  const bulk = isShort ? most : lastOfBulk(shares);
  const step = isShort ? 1 : Math.ceil((bulk - least + 1) / mostBars);
  const bars = new Map<string, number>();
  for (const [value, share] of shares) {
    const from = value > bulk ? bulk + 1 : value - ((value - least) % step);
    const to = value > bulk ? most : Math.min(bulk, from + step - 1);
    const label = to > from ? `${figure(from, lang)}–${figure(to, lang)}` : figure(from, lang);
    bars.set(label, (bars.get(label) ?? 0) + share);
  }
  const tallest = Math.max(...bars.values());
  return columns(
    "rrl",
    [...bars].map(([label, share]) => [label, percent(share, lang), bar(share / tallest)]),
  );
}
