import type { APIModalInteractionResponseCallbackData } from "@discordjs/core";
import {
  type Adventure,
  explain,
  type Lang,
  type Result,
  type Sender,
  type StoryLine,
  styledWordsOf,
  type Viewer,
} from "@sumula/library";
import type { Row } from "./components.ts";
import { charactersOf } from "./seats.ts";
import type { Table } from "./tables.ts";
import { markdownOf, markdownOfText, messageLength, plainOf, type Say, sayIn } from "./text.ts";

/** What a user sent: a slash command, a press, a choice from a menu or a filled form. */
export interface Input {
  /** The interaction's id. */
  id: string;
  user: string;
  userName: string;
  /** What follows the verb in a component's id. */
  values: string[];
  /** A command's options, a form's fields by id, or under "chosen" what was picked from a menu. */
  fields: Record<string, string[] | undefined>;
  /** It came from a message that the whole channel sees. */
  isFromChannel: boolean;
  /** One of its options is a bot's account. */
  namesBot: boolean;
  /** Its user has the permission Manage Channels here. */
  managesChannel: boolean;
  mostFileBytes: number;
}

/** An input at a table, with who its user is there. */
export interface Call extends Input {
  table: Table;
  adventure: Adventure;
  lang: Lang;
  say: Say;
  as: Viewer;
  sender: Sender;
}

/** An answer that only the caller sees. Its lines are Markdown. With no lines, nothing is shown. */
export interface Reply {
  lines: string[];
  components?: Row[];
  file?: { name: string; data: string };
}

export type Handler = (call: Call) => Promise<Reply>;
export type Form = APIModalInteractionResponseCallbackData;

/** Ends a call with a message for its user. */
export class Refused extends Error {}

export function refuse(text: string): never {
  throw new Refused(text);
}

export function requireGm({ as, say }: Call): void {
  if (as !== "gm") refuse(say("Só o mestre pode fazer isso.", "Only the GM can do that."));
}

export function refuseSeatless({ say }: Call): never {
  refuse(say("Você não tem personagem. Cole um com /ficha.", "You have no character. Paste one with /sheet."));
}

export async function callOf(input: Input, table: Table): Promise<Call> {
  const { adventure } = table;
  const seats = table.seats();
  const name = input.userName;
  const common = { ...input, table, adventure, lang: seats.lang, say: sayIn(seats.lang) };
  if (input.user === seats.gm) return { ...common, as: "gm", sender: { role: "gm", name } };
  const { physicalDice: tableDice } = await adventure.state({ as: "players" });
  const characters = charactersOf(seats, input.user);
  return { ...common, as: "players", sender: { role: "player", name, characters, tableDice } };
}

export const fieldOf = ({ fields }: Input, name: string): string | undefined => fields[name]?.[0];

/** Shows lines of the story. If they are too long for a message, all of them also go in a file. */
export function replyOf(told: StoryLine[]): Reply {
  const lines = told.flatMap(markdownOf);
  const isLong = lines.join("\n").length > messageLength - 400;
  return { lines, ...(isLong && { file: { name: "sumula.txt", data: `${told.map(plainOf).join("\n")}\n` } }) };
}

const mostCommitsTold = 50;

/** Why a command was refused, or its warnings. The GM is also told what it did, with what the channel does not see. */
export async function outcomeOf({ adventure, as, lang, say }: Call, result: Result): Promise<string[]> {
  const at = (line = 1) => (line > 1 ? `${say("Linha", "Line")} ${line}: ` : "");
  if (!result.ok) return markdownOfText(`❌ ${at(result.line)}${explain(result.problem, lang)}`);
  const lines = result.warnings.flatMap((one) => markdownOfText(`⚠️ ${at(one.line)}${explain(one, lang)}`));
  const commits = result.commits.slice(0, mostCommitsTold);
  const [first, last] = [commits[0]?.n, commits.at(-1)?.n];
  if (as !== "gm" || !first) return lines;
  for await (const message of adventure.feed({ after: first - 1, as })) {
    lines.push(...styledWordsOf(message, lang).flatMap(markdownOf));
    if (message.cursor === last) break;
  }
  return lines;
}
