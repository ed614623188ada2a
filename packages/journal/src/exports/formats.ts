import type { Lang, Viewer } from "@sumula/domain";
import type { Log } from "../log.ts";

export const exportFormats = ["jsonl", "csv", "md", "html", "script"] as const;
export type ExportFormat = (typeof exportFormats)[number];

export interface ExportOptions {
  /** Whose copy it is. There is no default, since an export is made to be handed on. */
  as: Viewer;
  lang?: Lang;
  /** A game session's number or title. A script runs up to that session's end, and `jsonl` is always whole. */
  session?: string | number;
}

export type Wish = ExportOptions & { lang: Lang };

type Writer = (log: Log, head: number, wish: Wish) => AsyncGenerator<string>;

const writers: Record<ExportFormat, () => Promise<Writer>> = {
  jsonl: async () => (await import("./jsonl.ts")).jsonl,
  csv: async () => (await import("./csv.ts")).csv,
  md: () => Promise.reject(new Error("Not written yet")),
  html: () => Promise.reject(new Error("Not written yet")),
  script: () => Promise.reject(new Error("Not written yet")),
};

export async function* exportOf(
  log: Log,
  head: number,
  format: ExportFormat,
  { lang = "pt", ...options }: ExportOptions,
): AsyncGenerator<string> {
  yield* (await writers[format]())(log, head, { ...options, lang });
}

/** Whether the GM has, or ever had, a character. */
export async function hasGmCharacters(log: Log, head: number): Promise<boolean> {
  for await (const page of log.pages(1, head)) {
    if (page.some((stored) => stored.private.includes('"owner":"gm"'))) return true;
  }
  return false;
}
