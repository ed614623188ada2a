import type { Bilingual } from "@sumula/domain";
import { type Command, InvalidArgumentError, Option } from "commander";
import type { Terminal } from "./terminal.ts";

export type CommandBuilder = ReturnType<typeof commandBuilder>;

/** A command's action imports its code when it runs, so that a command loads only what it needs. */
export function commandBuilder(program: Command, terminal: Terminal) {
  const { say, lang } = terminal;

  /** Adds a command that takes `--json` and `--lang`. */
  const command = (name: string, description: Bilingual): Command => {
    const language = say("idioma (padrão: o do sistema)", "language (default: the locale's)");
    return program
      .command(name)
      .description(description[lang])
      .option("--json", say("responde em JSON", "answer in JSON"))
      .addOption(new Option("--lang <pt|en>", language).choices(["pt", "en"]));
  };

  /** Adds a command that also takes an adventure and `--as`. */
  const readCommand = (name: string, description: Bilingual): Command => {
    const file = say(
      "a aventura: um arquivo, uma exportação jsonl ou uma URL do PostgreSQL",
      "the adventure: a file, a jsonl export or a PostgreSQL URL",
    );
    const viewer = say(
      "o que o mestre vê (padrão), ou só o que os jogadores veem",
      "what the GM sees (default), or only what players see",
    );
    return command(name, description).argument("<file>", file).addOption(viewerOption(viewer));
  };

  const sessionOption = (): Option =>
    new Option("--session <n|title>", say("só esta sessão de jogo", "only this game session"));

  const refuseValue = (pt: string, en: string): never => {
    throw new InvalidArgumentError(say(pt, en));
  };

  const parseWhole = (value: string): number =>
    /^\d{1,15}$/.test(value) ? Number(value) : refuseValue("Use um número inteiro.", "Give a whole number.");

  return { terminal, command, readCommand, sessionOption, refuseValue, parseWhole };
}

export const viewerOption = (help: string): Option => new Option("--as <gm|players>", help).choices(["gm", "players"]);
