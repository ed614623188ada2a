import { type Command, limits, validate } from "@sumula/domain";
import { type Context, parseLine } from "@sumula/notation";
import { pause } from "../pause.ts";
import type { Progress, RefusedInput } from "./results.ts";

export const linesOf = (script: string): string[] => script.split(/\r\n|\r|\n/);

export const isReported = (index: number): boolean => index % 256 === 255;

const anybody = "00000000-0000-7000-8000-000000000000";

const namesIn = (command: Command): string[] => {
  if (command.type === "RewriteAction") return namesIn(command.declaration);
  if (command.type === "RenameCharacter") return [command.name];
  if (command.type !== "AddCharacters") return [];
  const { sheet, ids, numbered } = command;
  return numbered ? [sheet.name, ...ids.map((_, index) => `${sheet.name} ${index + 1}`)] : [sheet.name];
};

/** Checks the syntax of a whole script before any of it is played, so that a mistake on its last line spends no die. */
export async function checkScript(
  script: string,
  known: readonly string[] = [],
  load?: Context["load"],
  progress?: Progress,
): Promise<RefusedInput | undefined> {
  if (script.length > limits.fileBytes) return { problem: { code: "over-limit", limit: "fileBytes" } };
  const names = new Set(known);
  let characters = known.map((name) => ({ id: anybody, name }));
  const lines = linesOf(script);
  for (const [index, text] of lines.entries()) {
    if (index > 0) await pause();
    if (isReported(index)) progress?.(index, lines.length);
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
