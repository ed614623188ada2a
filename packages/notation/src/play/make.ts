import type { Command, Id, Lang } from "@sumula/domain";
import { actionLine } from "./make-actions.ts";
import { clause, Pen, words } from "./pen.ts";
import { clauses, links, openers, rulings } from "./words.ts";

const oneLine = (text: string) => text.replace(/[\n\r]+/g, " ");

function lineOf(pen: Pen, command: Command): string {
  const { say } = pen;
  const ruling = (word: keyof typeof rulings, ...rest: Parameters<typeof words>) => {
    const scope =
      "scope" in command && command.scope && say(command.scope === "replay" ? clauses.replay : clauses.recordOnly);
    const line = clause(words(say(rulings[word]), ...rest, "dice" in command && pen.dice(command.dice)), scope);
    return "reason" in command && command.reason ? `${line}: ${command.reason}` : line;
  };
  switch (command.type) {
    case "CorrectRoll":
      return ruling("correct", `#${command.roll} [${command.faces.join(" ")}]`);
    case "RewriteAction":
      return ruling("correct", `@${command.action}`, lineOf(pen, command.declaration));
    case "Reroll":
      return ruling("reroll", `#${command.roll}`);
    case "VoidRoll":
      return ruling("void", `#${command.roll}`);
    case "VoidAction":
      return ruling("void", `@${command.action}`);
    case "RestoreAction":
      return ruling("restore", `@${command.action}`);
    case "Undo":
      return ruling("undo");
    case "Resume":
      return ruling("resume");
    case "Drop":
      return ruling("drop", command.count === "all" ? say(links.all) : command.count && String(command.count));
    case "Dispute":
      return ruling("dispute", `#${command.roll}`);
    case "Uphold":
      return ruling("uphold", `#${command.roll}`);
    case "RevealSeed":
      return ruling("reveal", command.stream === "secret" && say(openers.screen));
    case "SetDice":
      return say(command.physical ? openers.physical : openers.digital);
    case "SetScreen":
      return say(command.screen ? openers.screen : openers.noScreen);
    case "StartSession":
      return words(say(openers.session), command.title);
    default: {
      const { reactions = [], pace, dice, type } = command;
      if (type === "Narrate" || type === "AddCharacters" || type === "DefinePower") return actionLine(pen, command);
      const line = clause(
        actionLine(pen, command),
        ...reactions.map(pen.reaction),
        pace === "given" && say(clauses.pending),
      );
      return words(line, type !== "RollInitiative" && pen.dice(dice));
    }
  }
}

/** Writes a command as the line of notation that `parseLine` reads back. */
export const makeLine = (command: Command, nameOf: (id: Id) => string, lang: Lang): string =>
  oneLine(lineOf(new Pen(lang, nameOf), command));
