import type { Bilingual, Lang } from "@sumula/domain";
import { Failure } from "@sumula/journal";
import { explainTrouble } from "@sumula/journal/internal";
import { Command, CommanderError, InvalidArgumentError, Option } from "commander";
import manifest from "../../../package.json" with { type: "json" };
import { definitions } from "./definitions.ts";
import { Stop, Terminal } from "./terminal.ts";

function langOf(args: string[]): Lang {
  const { LC_ALL, LC_MESSAGES, LANG } = process.env;
  const asked = /(?:^| )--lang[ =](pt|en)(?: |$)/.exec(args.join(" "))?.[1];
  const locale = asked || LC_ALL || LC_MESSAGES || LANG || Intl.DateTimeFormat().resolvedOptions().locale;
  return locale.toLowerCase().startsWith("pt") ? "pt" : "en";
}

/** Commander speaks English only. */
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

function kitFor(program: Command, terminal: Terminal): Kit {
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

export function programFor(terminal: Terminal): Command {
  const localised = (text: string) =>
    terminal.lang === "pt"
      ? inPortuguese.reduce((said, [english, portuguese]) => said.replace(english, portuguese), text)
      : text;
  const help = terminal.say({ pt: "mostra a ajuda", en: "show help" });
  const program = new Command("sumula")
    .description(
      terminal.say({
        pt: "Combates e perseguições de 3D&T, com cada dado em registro.",
        en: "3D&T fights and chases, with every die on record.",
      }),
    )
    .version(manifest.version, "-V, --version", terminal.say({ pt: "mostra a versão", en: "show the version" }))
    .helpOption("-h, --help", help)
    .helpCommand("help [command]", help)
    .configureHelp({ styleTitle: localised, optionDescription: ({ description }) => description })
    .configureOutput({
      outputError: (text) =>
        localised(text)
          .trimEnd()
          .split("\n")
          .forEach((said) => void terminal.warn(said)),
    })
    .exitOverride();
  const kit = kitFor(program, terminal);
  for (const define of definitions) define(kit);
  return program;
}

/** Runs one call, and returns its exit status: 0 done, 1 input refused or check failed, 2 wrong call. */
export async function run(args: string[]): Promise<number> {
  const terminal = new Terminal(langOf(args), args.includes("--json"));
  // `--json` and `--lang` belong to each command, but people also put them first.
  const name = args.findIndex((arg, index) => !arg.startsWith("-") && args[index - 1] !== "--lang");
  const ordered = name > 0 ? [...args.slice(name, name + 1), ...args.slice(0, name), ...args.slice(name + 1)] : args;
  try {
    await programFor(terminal).parseAsync(ordered, { from: "user" });
    return 0;
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : 2;
    const stop = stopFor(error, terminal);
    if (terminal.json) await terminal.printJson({ ok: false, ...stop.facts, message: stop.message });
    await terminal.flush();
    terminal.warn(stop.message);
    return stop.status;
  } finally {
    await terminal.flush();
  }
}

export function stopFor(error: unknown, terminal: Terminal): Stop {
  if (error instanceof Stop) return error;
  if (error instanceof Failure)
    return new Stop(explainTrouble(error.trouble, terminal.lang), { facts: { problem: error.trouble } });
  if (process.env.SUMULA_DEBUG) throw error;
  const detail = error instanceof Error ? error.message : String(error);
  return new Stop(
    terminal.say({
      pt: `Erro inesperado: ${detail}. Com SUMULA_DEBUG=1 ele aparece por inteiro.`,
      en: `Unexpected error: ${detail}. SUMULA_DEBUG=1 shows it in full.`,
    }),
  );
}
