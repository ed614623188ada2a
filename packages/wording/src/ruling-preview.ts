import type { Lang } from "@sumula/domain";
import { type Commit, eventIn, type MissingDie } from "@sumula/journal";
import { counted } from "./line.ts";

/** Says how many actions a previewed ruling would decide and store again, if any. */
export function replayNotice(
  { commits, missing }: { commits: readonly Commit[]; missing?: MissingDie },
  lang: Lang,
): string | undefined {
  // A preview that stops for a die shows the actions that it did not reach as held.
  const last = missing && commits.findLast(({ again }) => !again);
  const unreached = (last && eventIn(last, "QueueChanged")?.held.length) ?? 0;
  const rerolled = missing && "roll" in missing ? (missing.replays ?? 0) : undefined;
  const count = commits.filter(({ again }) => again).length + (rerolled ?? unreached);
  if (count === 0) return undefined;
  return {
    pt: `Refaz ${missing ? "até " : ""}${counted(count, "ação, que é gravada", "ações, que são gravadas")} de novo no registro.`,
    en: `Replays ${missing ? "up to " : ""}${counted(count, "action, which is", "actions, which are")} stored again in the log.`,
  }[lang];
}

export const pastSessionNotice = (actions: number, lang: Lang): string =>
  ({
    pt: `Isso volta a uma sessão passada e refaria ${counted(actions, "ação", "ações")}.`,
    en: `That reaches into a past session and would replay ${counted(actions, "action", "actions")}.`,
  })[lang];
