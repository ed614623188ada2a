import { type Command, currentRules, type Id, type Lang } from "@sumula/domain";
import { type LineWriter, lineWriter, type Part, withSemicolons, withSpaces } from "./line-writer.ts";
import { actionLine } from "./make-actions.ts";
import { overridesText } from "./make-definitions.ts";
import { clauses, commandWords, connectives, rulings } from "./words.ts";

const oneLine = (text: string) => text.replace(/[\n\r]+/g, " ");

function lineOf(writer: LineWriter, command: Command): string {
  const { keyword } = writer;
  const ruling = (word: keyof typeof rulings, ...rest: Part[]) => {
    const scope =
      "scope" in command && command.scope && keyword(command.scope === "replay" ? clauses.replay : clauses.recordOnly);
    const line = withSemicolons(
      withSpaces(keyword(rulings[word]), ...rest, "dice" in command && writer.dice(command.dice)),
      scope,
    );
    return "reason" in command && command.reason ? `${line}: ${command.reason}` : line;
  };
  switch (command.type) {
    case "CorrectRoll":
      return ruling("correct", `#${command.roll} [${command.faces.join(" ")}]`);
    case "RewriteAction":
      return ruling("correct", `@${command.action}`, lineOf(writer, command.declaration));
    case "Reroll":
      return ruling("reroll", `#${command.roll}`);
    case "VoidRoll":
      return ruling("void", `#${command.roll}`);
    case "VoidAction":
      return ruling("void", `@${command.action}`);
    case "RestoreAction":
      return ruling("restore", `@${command.action}`, command.all && keyword(connectives.all));
    case "Undo":
      return ruling("undo");
    case "Resume":
      return ruling("resume");
    case "Drop":
      return ruling(
        "drop",
        command.count === "all" ? keyword(connectives.all) : command.count && String(command.count),
      );
    case "Dispute":
      return ruling("dispute", `#${command.roll}`);
    case "Uphold":
      return ruling("uphold", `#${command.roll}`);
    case "RevealSeed":
      return ruling("reveal", command.stream === "secret" && keyword(commandWords.screen));
    case "SetDice":
      return keyword(command.physical ? commandWords.physical : commandWords.digital);
    case "SetScreen":
      return keyword(command.screen ? commandWords.screen : commandWords.noScreen);
    case "StartSession":
      return withSpaces(keyword(commandWords.session), command.title);
    default: {
      const { reactions = [], pace, dice, type } = command;
      if (type === "Narrate" || type === "AddCharacters" || type === "DefinePower" || type === "InstallPack")
        return actionLine(writer, command);
      const line = withSemicolons(
        actionLine(writer, command),
        "overrides" in command && command.overrides && overridesText(command.overrides, writer.lang),
        ...reactions.map(writer.reaction),
        pace === "given" && keyword(clauses.pending),
      );
      return withSpaces(line, type !== "RollInitiative" && writer.dice(dice));
    }
  }
}

/** Writes a command as the line of notation that `parseLine` reads back. */
export const makeLine = (command: Command, nameOf: (id: Id) => string, lang: Lang, rulebook = currentRules): string =>
  oneLine(lineOf(lineWriter(lang, nameOf, rulebook), command));
