import { type Command, type GameState, type Id, limits, type Refusal, type Viewer, validate } from "@sumula/domain";
import { type Context, type LineRead, type NotationRefusal, parseLine, retypedIn } from "@sumula/notation";
import { v7 } from "uuid";
import { pause } from "../pause.ts";
import { History } from "../rulings/history.ts";
import type { PendingCommits } from "./pending-commits.ts";

export type Load = Context["load"];

export interface Fault {
  problem: NotationRefusal | Refusal;
  line?: number;
}

export const linesOf = (script: string): string[] => script.split(/\r\n|\r|\n/);

export type Progress = (done: number, total: number) => void;

export const isReported = (index: number): boolean => index % 256 === 255;

/** It also lets the rest of the program run, so that Ctrl+C is heard. */
export function report(progress: Progress, done: number, total: number): Promise<void> {
  progress(done, total);
  return pause();
}

const anybody = "00000000-0000-7000-8000-000000000000";

const namesIn = (command: Command): string[] => {
  if (command.type === "RewriteAction") return namesIn(command.declaration);
  if (command.type !== "AddCharacters") return [];
  const { sheet, ids, numbered } = command;
  return numbered ? [sheet.name, ...ids.map((_, index) => `${sheet.name} ${index + 1}`)] : [sheet.name];
};

/** Checks the syntax of a whole script before any of it is played, so that a slip on its last line betrays no die. */
export async function checkScript(
  script: string,
  known: readonly string[] = [],
  load?: Load,
  progress?: Progress,
): Promise<Fault | undefined> {
  if (script.length > limits.fileBytes) return { problem: { code: "over-limit", limit: "fileBytes" } };
  const names = new Set(known);
  let characters = known.map((name) => ({ id: anybody, name }));
  const lines = linesOf(script);
  for (const [index, text] of lines.entries()) {
    if (progress && isReported(index)) await report(progress, index, lines.length);
    const read = parseLine(text, { characters, newId: () => anybody, load, anyName: true });
    if (!read.ok) return { problem: read.problem, line: index + 1 };
    for (const command of read.commands) {
      const checked = validate(command);
      if (!checked.ok) return { problem: checked.refusal, line: index + 1 };
      for (const name of namesIn(command)) names.add(name);
      if (command.type === "RetireCharacter" && names.size > limits.participants)
        names.delete(names.values().next().value ?? "");
    }
    if (names.size !== characters.length) characters = [...names].map((name) => ({ id: anybody, name }));
  }
  return undefined;
}

/** The table as it stood just before an action, if that action stands. */
async function gameBefore(pending: PendingCommits, action: number): Promise<GameState | undefined> {
  if (action > pending.position.ledger.actions) return undefined;
  const history = new History(pending.past);
  const { struck } = await history.record(action);
  if (struck || pending.position.ledger.held.includes(action)) return undefined;
  for await (const { record, after } of history.actions()) if (record.action === action) return history.gameAt(after);
  return undefined;
}

/** Reads a line against the characters that its sender knows. */
export async function readLine(
  pending: PendingCommits,
  text: string,
  as: Viewer,
  load?: Load,
  newId: () => Id = v7,
): Promise<LineRead> {
  const retyped = as === "gm" ? retypedIn(text) : undefined;
  const game = (retyped && (await gameBefore(pending, retyped))) || pending.position[as === "gm" ? "game" : "seen"];
  return parseLine(text, { characters: Object.values(game.characters), newId, load });
}
