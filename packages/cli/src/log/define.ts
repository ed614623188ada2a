import { exportFormats } from "@sumula/library";
import { Option } from "commander";
import type { CommandBuilder } from "../command-builder.ts";

export function defineLogCommands({ terminal, command, readCommand, sessionOption }: CommandBuilder): void {
  const { say } = terminal;
  const receipt = [
    "--receipt <receipt>",
    say("confere também com este recibo", "also check against this receipt"),
  ] as const;
  const target = say(
    "a nova aventura: um arquivo ou uma URL do PostgreSQL",
    "the new adventure: a file or a PostgreSQL URL",
  );

  readCommand("stats", {
    pt: "conta as faces de cada um e testa se os dados são honestos",
    en: "count each roller's faces and test the dice for fairness",
  })
    .addOption(sessionOption())
    .action(async (file, flags) => (await import("./stats.ts")).stats(terminal, file, flags));

  readCommand("verify", {
    pt: "confere uma aventura ou uma exportação jsonl",
    en: "check an adventure or a jsonl export",
  })
    .option(...receipt)
    .option(
      "--nonces <file>",
      say("confere também os nonces que um jogador salvou", "also check the nonces that a player saved"),
    )
    .action(async (file, flags) => (await import("./verify.ts")).verify(terminal, file, flags));

  readCommand("export", { pt: "escreve a aventura em outro formato", en: "write the adventure in another format" })
    .addOption(
      new Option(
        `--format <${exportFormats.join("|")}>`,
        say("padrão: pela extensão de --out, ou jsonl", "default: by the ending of --out, or jsonl"),
      ).choices(exportFormats),
    )
    .option("--out <path>", say("neste arquivo, e não na saída padrão", "to this file, not to standard output"))
    .addOption(sessionOption())
    .action(async (file, flags) => (await import("./export.ts")).exportTo(terminal, file, flags));

  const exportHelp = say(
    'a exportação do mestre, ou "-" para a entrada padrão',
    'the GM\'s export, or "-" for standard input',
  );
  command("import", {
    pt: "cria uma aventura a partir de uma exportação jsonl",
    en: "make an adventure from a jsonl export",
  })
    .argument("<export>", exportHelp)
    .argument("<file>", target)
    .option(...receipt)
    .action(async (from, to, flags) => (await import("./copy.ts")).importFrom(terminal, from, to, flags));

  command("move", {
    pt: "copia uma aventura para outro lugar, com as sementes",
    en: "copy an adventure to another store, seeds included",
  })
    .argument("<from>", say("a aventura; fica como está", "the adventure; it is left as it is"))
    .argument("<to>", target)
    .action(async (from, to) => (await import("./copy.ts")).move(terminal, from, to));
}
