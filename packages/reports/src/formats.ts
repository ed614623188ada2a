import { checkedLang, eventIn, type LogReader, mayHold, oneOf, requiredViewer } from "@sumula/journal";
import { openReading, type Reading } from "@sumula/projections";
import { jsonl } from "./jsonl.ts";
import type { ExportOptions, ReportOptions } from "./options.ts";

export const exportFormats = ["jsonl", "csv", "md", "html", "script"] as const;
export type ExportFormat = (typeof exportFormats)[number];

type Report = (reading: Reading, options: ReportOptions) => AsyncGenerator<string>;

const reports: Record<Exclude<ExportFormat, "jsonl">, () => Promise<Report>> = {
  csv: async () => (await import("./csv.ts")).csv,
  md: async () => (await import("./markdown.ts")).markdown,
  html: async () => (await import("./html.ts")).html,
  script: async () => (await import("./script.ts")).script,
};

/** About how many times each format reads the log through. */
const passes: Record<ExportFormat, number> = { jsonl: 1, csv: 1, md: 1.5, html: 2.5, script: 1 };

/** A reader of the same log that counts the commits it reads, and reports them as progress. */
function withProgress(log: LogReader, total: number, progress: ExportOptions["progress"]): LogReader {
  const { source } = log;
  let done = 0;
  return log.over({
    where: source.where,
    index: source.index,
    snapshot: (atMost, code) => source.snapshot(atMost, code),
    read(from, to) {
      done = Math.min(total, done + to - from + 1);
      progress?.(done, total);
      return source.read(from, to);
    },
  });
}

export async function* exportOf(
  log: LogReader,
  head: number,
  format: ExportFormat,
  options: ExportOptions,
): AsyncGenerator<string> {
  const { as, lang = "pt", session, progress } = options;
  requiredViewer(as);
  oneOf("format", format, exportFormats);
  checkedLang(lang);
  const counted = withProgress(log, Math.ceil(head * passes[format]), progress);
  if (format === "jsonl") return yield* jsonl(counted, head, { as });
  const write = await reports[format]();
  yield* write(await openReading(counted, head, { as, session }), { ...options, lang });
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
