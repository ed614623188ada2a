import type { Bilingual } from "@sumula/domain";
import { type Command, InvalidArgumentError, Option } from "commander";
import type { Terminal } from "./terminal.ts";

/** What each command is defined with. Its action imports its code, so that a command loads only what it needs. */
export interface Kit {
  terminal: Terminal;
  /** A command with `--json` and `--lang`. */
  command(name: string, description: Bilingual): Command;
  /** One that also takes an adventure and `--as`. */
  reader(name: string, description: Bilingual): Command;
  /** Reads a flag's value as a whole number. */
  whole(value: string): number;
}

export function kitFor(program: Command, terminal: Terminal): Kit {
  const command: Kit["command"] = (name, description) =>
    program
      .command(name)
      .description(terminal.say(description))
      .option("--json", terminal.say({ pt: "responde em JSON", en: "answer in JSON" }))
      .addOption(
        new Option(
          "--lang <pt|en>",
          terminal.say({ pt: "idioma (padrão: o do sistema)", en: "language (default: the locale's)" }),
        ).choices(["pt", "en"]),
      );
  const viewer = terminal.say({
    pt: "o que o mestre vê (padrão), ou só o que os jogadores veem",
    en: "what the GM sees (default), or only what players see",
  });
  return {
    terminal,
    command,
    reader: (name, description) =>
      command(name, description)
        .argument(
          "<file>",
          terminal.say({
            pt: "a aventura: um arquivo ou uma URL do PostgreSQL",
            en: "the adventure: a file or a PostgreSQL URL",
          }),
        )
        .addOption(new Option("--as <gm|players>", viewer).choices(["gm", "players"])),
    whole(value) {
      if (/^\d{1,15}$/.test(value)) return Number(value);
      throw new InvalidArgumentError(terminal.say({ pt: "Use um número inteiro.", en: "Give a whole number." }));
    },
  };
}
