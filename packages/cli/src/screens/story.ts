import type { Lang } from "@sumula/domain";
import type { Passage } from "@sumula/projections";
import { type StoryLine, sessionLine, tell } from "@sumula/wording";
import { colours, paint } from "../terminal.ts";

const margin = 6;

export const heading = (text: string): string => `${colours.dim("──")} ${colours.bold(text)} ${colours.dim("──")}`;

/** An action's lines, with its number in the margin of the first that is its own. */
export function toldLines(told: readonly StoryLine[], action?: number): string[] {
  const deed = told.findIndex(({ level }) => level === "deed");
  const first = Math.max(0, deed);
  return told.flatMap(({ level, line }, index) => {
    const text = paint(line);
    const gutter = colours.cyan((action && index === first ? `@${action} ` : "").padEnd(margin));
    if (level === "scene") return ["", gutter + heading(text)];
    if (level === "narration") return [gutter + colours.italic(text)];
    return [
      gutter +
        (level === "note" ? `${colours.yellow("§")} ` : level === "detail" && told.length > 1 ? "  " : "") +
        text,
    ];
  });
}

export const passageLines = (passage: Passage, lang: Lang): string[] =>
  passage.kind === "session"
    ? toldLines([{ level: "scene", line: sessionLine(passage, lang) }])
    : toldLines(tell(passage.events, passage.names, lang), passage.action);

export const indented = (text: string): string => " ".repeat(margin + 2) + text;
