import type { Lang } from "@sumula/domain";
import { Command, CommanderError } from "commander";
import manifest from "../../../package.json" with { type: "json" };
import { definitions } from "./definitions.ts";
import { kitFor } from "./kit.ts";
import { Terminal } from "./terminal.ts";
import { stopFor } from "./trouble.ts";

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

/** Runs one call, and returns its exit status: 0, or that of the `Stop` that ended it. A slip in the arguments is 2. */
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
