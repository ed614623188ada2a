import type { Lang } from "@sumula/domain";
import type { Passage } from "@sumula/projections";
import { describeEvents, type StoryLine, sessionLine } from "@sumula/wording";
import { colourLine, colours } from "../terminal.ts";
import { heading } from "./layout.ts";

const margin = 6;

/** The action's number goes in the margin of the line that opens the action. */
export function storyLines(lines: readonly StoryLine[], action?: number): string[] {
  const first = Math.max(
    0,
    lines.findIndex(({ level }) => level === "deed"),
  );
  return lines.flatMap(({ level, line }, index) => {
    const text = colourLine(line);
    const gutter = colours.cyan((action && index === first ? `@${action} ` : "").padEnd(margin));
    if (level === "scene") return ["", gutter + heading(text)];
    if (level === "narration") return [gutter + colours.italic(text)];
    if (level === "note") return [`${gutter}${colours.yellow("§")} ${text}`];
    return [gutter + (level === "detail" && lines.length > 1 ? "  " : "") + text];
  });
}

export const passageLines = (passage: Passage, lang: Lang): string[] =>
  passage.kind === "session"
    ? storyLines([{ level: "scene", line: sessionLine(passage, lang) }])
    : storyLines(describeEvents(passage.events, passage.names, lang), passage.action);

export const indented = (text: string): string => " ".repeat(margin + 2) + text;
