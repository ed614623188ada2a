import { type Adventure, type FeedMessage, type Lang, styledWordsOf } from "@sumula/library";
import { button, customId, menu, menuLength, type Row, rowLength, rows } from "./components.ts";
import { markdownOf, messageLength, plainOf, sayIn, struckOut } from "./text.ts";

/** A place in the players' story: a commit, and a line of those that tell of it. */
export type Place = [cursor: number, line: number];

export interface ResultLine {
  message: FeedMessage;
  index: number;
  isLast: boolean;
  text: string;
  roll?: { number: number; words: string };
}

/** The lines that tell of one message of the players' feed. They are the same whenever they are made. */
export async function resultLinesOf(adventure: Adventure, message: FeedMessage, lang: Lang): Promise<ResultLine[]> {
  const say = sayIn(lang);
  // The board says whose roll is due.
  const events = message.events.filter(({ type }) => type !== "RollCalled");
  const lines = styledWordsOf({ events, names: message.names }, lang).flatMap((line) =>
    markdownOf(line).map(
      (text, index): Pick<ResultLine, "text" | "roll"> => ({
        text,
        roll: line.roll && index === 0 ? { number: line.roll, words: plainOf(line) } : undefined,
      }),
    ),
  );
  const [first] = lines;
  if (first && message.kind === "action")
    first.text += ` \`@${message.action}${message.again ? say(" refeita", " replayed") : ""}\``;
  if (events.some(({ type }) => type === "EncounterEnded"))
    lines.push({ text: `${say("Recibo", "Receipt")}: \`${await adventure.receipt({ at: message.cursor })}\`` });
  return lines.map((line, index) => ({ ...line, message, index, isLast: index === lines.length - 1 }));
}

/** Leaves room to strike out every line, and to say why. */
const room = messageLength - 100;

/** Whether a line can join a post. A ruling opens a new one, so that all it strikes out is in earlier posts. */
export function fits(post: ResultLine[], next: ResultLine): boolean {
  if (post.length === 0) return true;
  if (next.message.kind === "rewind" && next.index === 0) return false;
  const all = [...post, next];
  const length = all.reduce((sum, { text }) => sum + struckOut(text).length + 1, 0);
  return length <= room && all.filter(({ roll }) => roll).length <= menuLength;
}

/** A post's text and its ways to dispute a roll. The actions after the commit `standsTo` are struck out. */
export function postOf(lines: ResultLine[], lang: Lang, standsTo = Infinity): { content: string; components: Row[] } {
  const say = sayIn(lang);
  const isStruck = ({ message }: ResultLine) => message.kind === "action" && message.cursor > standsTo;
  const why = say(
    "-# O que está riscado foi desfeito por uma decisão. O que vale está mais abaixo.",
    "-# A ruling took back what is struck out. What stands is further down.",
  );
  const texts = lines.map((line) => (isStruck(line) ? struckOut(line.text) : line.text));
  const standing = lines.flatMap((line) => (line.roll && !isStruck(line) ? line.roll : []));
  const rolls = [...new Map(standing.map(({ number, words }) => [number, words]))];
  const dispute = say("Contestar", "Dispute");
  return {
    content: [...texts, ...(lines.some(isStruck) ? [why] : [])].join("\n"),
    components: rows(
      rolls.length <= rowLength
        ? rolls.map(([number]) => button(customId("dispute", number), `${dispute} #${number}`))
        : menu(
            customId("dispute"),
            `${dispute}…`,
            rolls.map(([number, label]) => ({ label, value: String(number) })),
          ),
    ),
  };
}
