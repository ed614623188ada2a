import {
  checkedLang,
  eventIn,
  LogReader,
  type LogSource,
  mayHold,
  oneOf,
  pause,
  requiredViewer,
  snapshotEvery,
} from "@sumula/journal";
import { jsonl } from "./jsonl.ts";
import type { ExportOptions, ReportOptions } from "./options.ts";

export const exportFormats = ["jsonl", "csv", "md", "html", "script"] as const;
export type ExportFormat = (typeof exportFormats)[number];

type Report = (log: LogReader, head: number, options: ReportOptions) => AsyncGenerator<string>;

const reports: Record<ExportFormat, () => Promise<Report>> = {
  jsonl: async () => jsonl,
  csv: async () => (await import("./csv.ts")).csv,
  md: async () => (await import("./markdown.ts")).markdown,
  html: async () => (await import("./html.ts")).html,
  script: async () => (await import("./script.ts")).script,
};

/** How many times each format reads the log through. */
const passes: Record<ExportFormat, number> = { jsonl: 1, csv: 3, md: 4, html: 5, script: 4 };

/** A reader of the same log that reports its progress, and lets the rest of the program run between pages. */
function withProgress({ source, positions }: LogReader, total: number, progress: ExportOptions["progress"]): LogReader {
  let done = 0;
  const counting: LogSource = {
    where: source.where,
    snapshot: (atMost, code) => source.snapshot(atMost, code),
    async read(from, to) {
      await pause();
      done = Math.min(total, done + (to - from > snapshotEvery ? to - from + 1 : 0));
      progress?.(done, total);
      return source.read(from, to);
    },
  };
  return new LogReader(counting, positions);
}

export async function* exportOf(
  log: LogReader,
  head: number,
  format: ExportFormat,
  { lang = "pt", ...options }: ExportOptions,
): AsyncGenerator<string> {
  requiredViewer(options.as);
  const write = await reports[oneOf("format", format, exportFormats)]();
  yield* write(withProgress(log, head * passes[format], options.progress), head, {
    ...options,
    lang: checkedLang(lang),
  });
}

/** Whether the GM has, or ever had, a character. */
export async function hasGmCharacters(log: LogReader, head: number): Promise<boolean> {
  for await (const page of log.pages(1, head)) {
    const commits = page
      .filter((stored) => mayHold(stored, ["CharacterAdded"], "private"))
      .map((stored) => log.decode(stored, "gm"));
    if (commits.some((commit) => eventIn(commit, "CharacterAdded")?.owner === "gm")) return true;
  }
  return false;
}
