import type { Lang, Viewer } from "@sumula/domain";

export interface ExportOptions {
  /** Whose copy it is. There is no default, since an export is made to be handed on. */
  as: Viewer;
  lang?: Lang;
  /** A game session's number or title. A script runs up to that session's end, and `jsonl` is always whole. */
  session?: string | number;
  /** It is called now and then with roughly how far the export has come. */
  progress?(done: number, total: number): void;
}

export type ReportOptions = ExportOptions & { lang: Lang };
