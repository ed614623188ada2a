import type { Bilingual } from "@sumula/domain";
import { type Command, InvalidArgumentError, Option } from "commander";
import type { Terminal } from "./terminal.ts";

/** Every command's action imports its code when it runs, so that a command loads only what it needs. */
export class CommandBuilder {
  readonly #program: Command;
  readonly terminal: Terminal;

  constructor(program: Command, terminal: Terminal) {
    this.#program = program;
    this.terminal = terminal;
  }

  /** Adds a command that takes `--json` and `--lang`. */
  command = (name: string, description: Bilingual): Command => {
    const { say, lang } = this.terminal;
    const language = say("idioma (padrão: o do sistema)", "language (default: the locale's)");
    return this.#program
      .command(name)
      .description(description[lang])
      .option("--json", say("responde em JSON", "answer in JSON"))
      .addOption(new Option("--lang <pt|en>", language).choices(["pt", "en"]));
  };

  /** Adds a command that also takes an adventure and `--as`. */
  readCommand = (name: string, description: Bilingual): Command => {
    const { say } = this.terminal;
    const file = say("a aventura: um arquivo ou uma URL do PostgreSQL", "the adventure: a file or a PostgreSQL URL");
    const viewer = say(
      "o que o mestre vê (padrão), ou só o que os jogadores veem",
      "what the GM sees (default), or only what players see",
    );
    return this.command(name, description).argument("<file>", file).addOption(viewerOption(viewer));
  };

  sessionOption = (): Option =>
    new Option("--session <n|title>", this.terminal.say("só esta sessão de jogo", "only this game session"));

  refuseValue = (pt: string, en: string): never => {
    throw new InvalidArgumentError(this.terminal.say(pt, en));
  };

  parseWhole = (value: string): number =>
    /^\d{1,15}$/.test(value) ? Number(value) : this.refuseValue("Use um número inteiro.", "Give a whole number.");
}

export const viewerOption = (help: string): Option => new Option("--as <gm|players>", help).choices(["gm", "players"]);
