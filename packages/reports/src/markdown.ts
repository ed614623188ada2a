import { type Reading, storyOf } from "@sumula/projections";
import { describeEvents, type Line, type StoryLine, sessionLine } from "@sumula/wording";
import type { ReportOptions } from "./options.ts";
import { printable } from "./printable.ts";
import { disputeReportsOf, receiptAt, titles, verifyCall } from "./sections.ts";

/** Text that can be no markup, tag, link or mention. Chats ping a name even after a backslash, so a joiner parts it. */
const escaped = (text: string) =>
  printable(text)
    .replace(/[\\`*_[\]<>&|~$]|#(?!\d)|:(?=\/\/)|(?<=www)\./gi, "\\$&")
    .replace(/@(?=\D)/g, "@\u2060");

function marked(line: Line): string {
  const parts = line.map(({ text, tone }, index) => {
    if (tone === "die") return `${line[index - 1]?.tone === "die" ? " " : ""}\`[${text}]\``;
    return tone === "total" ? `**${escaped(text).trim()}**` : escaped(text);
  });
  return parts
    .join("")
    .trim()
    .replace(/^[-+=]/, "\\$&")
    .replace(/^(\d+)([.)])/, "$1\\$2");
}

function passageText(told: StoryLine[], action: number): string {
  let isInList = false;
  const lines = told.map(({ level, line }) => {
    const [text, continues] = [marked(line), isInList];
    isInList = level !== "scene" && level !== "narration";
    if (level === "scene") return `\n### ${text}\n\n`;
    if (level === "narration") return `\n> ${text}\n\n`;
    return continues && level === "detail" ? `  - ${text}\n` : `- \`@${action}\` ${text}\n`;
  });
  return lines.join("");
}

async function* pieces(reading: Reading, options: ReportOptions): AsyncGenerator<string> {
  const { lang, as } = options;
  yield `# Súmula\n\n*${titles[as][lang]}*\n\n`;
  for await (const passage of storyOf(reading)) {
    if (passage.kind === "session") yield `\n## ${marked(sessionLine(passage, lang))}\n\n`;
    else yield passageText(describeEvents(passage.events, passage.names, lang), passage.action);
  }
  let disputes = 0;
  for await (const { title, roll, history, consequences } of disputeReportsOf(reading, lang)) {
    if (disputes++ === 0) yield `\n## ${titles.disputes[lang]}\n\n`;
    const details = [...(roll ? [roll] : []), ...history, ...consequences];
    yield `- ${marked(title)}\n${details.map((line) => `  - ${marked(line)}\n`).join("")}`;
  }
  const call = verifyCall(await receiptAt(reading), lang);
  yield `\n## ${titles.receipt[lang]}\n\n${titles.keepReceipt[lang]}\n\n\`${call}\`\n`;
}

/** For a forum or a chat: headings, lists and quotes, and no tables, which chats do not draw. */
export async function* markdown(reading: Reading, options: ReportOptions): AsyncGenerator<string> {
  let isSpaced = false;
  for await (const piece of pieces(reading, options)) {
    const text: string = (isSpaced ? piece.replace(/^\n/, "") : piece).replace(/\n{3,}/g, "\n\n");
    if (text) isSpaced = text.endsWith("\n\n");
    yield text;
  }
}
