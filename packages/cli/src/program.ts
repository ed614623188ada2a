import type { Lang } from "@sumula/domain";
import { Command, CommanderError } from "commander";
import manifest from "../../../package.json" with { type: "json" };
import { commandBuilder } from "./command-builder.ts";
import { defineDiscord } from "./discord.ts";
import { toCommandError } from "./errors.ts";
import { defineFeed } from "./feed/define.ts";
import { defineGameCommands } from "./game/define.ts";
import { defineLogCommands } from "./log/define.ts";
import { defineOdds } from "./odds/define.ts";
import { defineServe } from "./serve/define.ts";
import { type Io, Terminal } from "./terminal.ts";

function langOf(args: string[], { LC_ALL, LC_MESSAGES, LANG }: Io["env"]): Lang {
  const asked = /(?:^| )--lang[ =](pt|en)(?: |$)/.exec(args.join(" "))?.[1];
  const locale = asked || LC_ALL || LC_MESSAGES || LANG || Intl.DateTimeFormat().resolvedOptions().locale;
  return locale.toLowerCase().startsWith("pt") ? "pt" : "en";
}

/** Commander's own messages are in English only, so they are translated as they are printed. */
const inPortuguese: [RegExp, string][] = [
  [/^Usage:/, "Uso:"],
  [/^Arguments:/, "Argumentos:"],
  [/^Options:/, "Opções:"],
  [/^Commands:/, "Comandos:"],
  [/^error: unknown command/, "erro: comando desconhecido"],
  [/^error: unknown option/, "erro: opção desconhecida"],
  [/^error: missing required argument/, "erro: falta o argumento"],
  [/^error: too many arguments.*/, "erro: argumentos demais"],
  [/^error: option (.*) argument missing/, "erro: falta o valor da opção $1"],
  [/^error: required option (.*) not specified/, "erro: falta a opção $1"],
  [/^error: option (.*) argument (.*) is invalid\./, "erro: a opção $1 não aceita $2."],
  [/Allowed choices are/, "Os valores aceitos são"],
  [/\(Did you mean( one of)?/, "(Quis dizer"],
];

export function programFor(terminal: Terminal): Command {
  const localised = (text: string) =>
    terminal.lang === "pt"
      ? inPortuguese.reduce((line, [english, portuguese]) => line.replace(english, portuguese), text)
      : text;
  const help = terminal.say("mostra a ajuda", "show help");
  const program = new Command("sumula")
    .description(
      terminal.say(
        "Combates e perseguições de 3D&T, com cada dado em registro.",
        "3D&T fights and chases, with every die on record.",
      ),
    )
    .version(manifest.version, "-V, --version", terminal.say("mostra a versão", "show the version"))
    .helpOption("-h, --help", help)
    .helpCommand("help [command]", help)
    .configureHelp({ styleTitle: localised, optionDescription: ({ description }) => description })
    .configureOutput({
      writeOut: (text) => terminal.io.stdout.write(text),
      writeErr: (text) => terminal.io.stderr.write(text),
      outputError: (text) =>
        localised(text)
          .trimEnd()
          .split("\n")
          .forEach((line) => void terminal.warn(line)),
    })
    .exitOverride();
  const builder = commandBuilder(program, terminal);
  for (const define of [defineGameCommands, defineLogCommands, defineServe, defineFeed, defineOdds, defineDiscord])
    define(builder);
  return program;
}

/** Runs the program with these arguments, and returns its exit status. */
export async function run(args: string[], io: Io = process): Promise<number> {
  const terminal = new Terminal(langOf(args, io.env), args.includes("--json"), io);
  // `--json` and `--lang` belong to each command, but people also put them first.
  const name = args.findIndex((arg, index) => !arg.startsWith("-") && args[index - 1] !== "--lang");
  const ordered = name > 0 ? [...args.slice(name, name + 1), ...args.slice(0, name), ...args.slice(name + 1)] : args;
  try {
    await programFor(terminal).parseAsync(ordered, { from: "user" });
    return 0;
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : 2;
    const { text, fields, status } = toCommandError(error, terminal);
    const message = text[terminal.lang];
    if (terminal.json) await terminal.printJson({ ok: false, ...fields, message });
    await terminal.flush();
    terminal.warn(message);
    return status;
  } finally {
    await terminal.flush();
  }
}
