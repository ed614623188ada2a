import type { Lang } from "@sumula/domain";
import { colours } from "../terminal.ts";
import { columns } from "./layout.ts";

const locales = { pt: "pt-BR", en: "en" };

export const formatNumber = (value: number, lang: Lang, decimals = 0): string =>
  value.toLocaleString(locales[lang], { minimumFractionDigits: decimals, maximumFractionDigits: decimals });

/** Writes a sign and the number, or undefined if the number rounds to zero. */
export const formatChange = (value: number, lang: Lang, decimals: number): string | undefined =>
  Math.abs(value) < 0.5 / 10 ** decimals
    ? undefined
    : (value > 0 ? "+" : "−") + formatNumber(Math.abs(value), lang, decimals);

/** Only what is impossible reads 0%, and only what is certain 100%. */
export function percent(chance: number, lang: Lang): string {
  if (chance <= 0 || chance >= 1) return chance <= 0 ? "0%" : "100%";
  const shown = Math.min(99.9, Math.max(0.1, 100 * chance));
  return `${chance < 0.0005 ? "<" : chance >= 0.9995 ? ">" : ""}${formatNumber(shown, lang, 1)}%`;
}

const barWidth = 24;
const eighths = ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"];

export function bar(share: number, colour: (text: string) => string = colours.cyan): string {
  const length = share > 0 ? Math.max(1, Math.round(share * barWidth * 8)) : 0;
  return colour("█".repeat(Math.floor(length / 8)) + eighths[length % 8]);
}

const mostBars = 14;

type Shares = [value: number, share: number][];

/** Values past this one are rare and share one bar. They would otherwise take most of the bars. */
function lastOfBulk(shares: Shares): number {
  let left = 1;
  for (const [value, share] of shares) {
    left -= share;
    if (left < 0.005) return value;
  }
  return 0;
}

/** Draws a bar for each value, or for each range if there are many. `shares` must be in rising order of value. */
export function histogram(shares: Shares, lang: Lang): string[] {
  const [least = 0, most = 0] = [shares[0]?.[0], shares.at(-1)?.[0]];
  const isShort = shares.length <= mostBars;
  const bulk = isShort ? most : lastOfBulk(shares);
  const step = isShort ? 1 : Math.ceil((bulk - least + 1) / mostBars);
  const bars = new Map<string, number>();
  for (const [value, share] of shares) {
    const from = value > bulk ? bulk + 1 : value - ((value - least) % step);
    const to = value > bulk ? most : Math.min(bulk, from + step - 1);
    const label = to > from ? `${formatNumber(from, lang)}–${formatNumber(to, lang)}` : formatNumber(from, lang);
    bars.set(label, (bars.get(label) ?? 0) + share);
  }
  const tallest = Math.max(...bars.values());
  return columns(
    "rrl",
    [...bars].map(([label, share]) => [label, percent(share, lang), bar(share / tallest)]),
  );
}
