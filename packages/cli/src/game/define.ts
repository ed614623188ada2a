import { Option } from "commander";
import type { CommandBuilder } from "../command-builder.ts";
// Nearly every command needs what this one does. This import has it built into the file that the program starts with.
import { state } from "./state.ts";

export function defineGameCommands(builder: CommandBuilder): void {
  const { terminal, command, readCommand, parseWhole, sessionOption } = builder;
  const { say } = terminal;

  command("demo", {
    pt: "joga o exemplo incluído e mostra sua auditoria",
    en: "play the bundled example and show its audit",
  }).action(async () => (await import("./demo.ts")).demo(terminal));

  const scriptHelp = say(
    'um arquivo de linhas, ou "-" para a entrada padrão',
    'a file of lines, or "-" for standard input',
  );
  const dryRunHelp = say(
    "mostra o que mudaria, sem gravar nem rolar",
    "show what would change; store nothing and roll nothing",
  );
  const expectHelp = say("só joga se o último registro for este", "play only if this is the last commit");
  command("play", { pt: "joga um roteiro, ou abre o prompt da mesa", en: "play a script, or open the table's prompt" })
    .argument("<file>", say("a aventura; é criada se não existir", "the adventure; it is created if need be"))
    .argument("[script]", scriptHelp)
    .option("--dry-run", dryRunHelp)
    .option("--id <id>", say("repetir com o mesmo id não joga de novo", "a retry with the same id is not played again"))
    .option("--expect <n>", expectHelp, parseWhole)
    .action(async (file, script, flags) => (await import("./play.ts")).play(terminal, file, script, flags));

  readCommand("state", { pt: "mostra a mesa", en: "show the table" })
    .option("--at <n>", say("logo após este registro", "just after this commit"), parseWhole)
    .action((file, flags) => state(terminal, file, flags));

  const searchCommand: typeof readCommand = (name, description) =>
    readCommand(name, description)
      .addOption(sessionOption())
      .option("--character <name>", say("só o que envolve este personagem", "only what concerns this character"))
      .option(
        "--purpose <kind>",
        say("só este tipo de rolagem, como FA ou esquiva", "only this kind of roll, such as FA or dodge"),
      )
      .option("--text <words>", say("só o que é contado com estas palavras", "only what is told with these words"));

  searchCommand("replay", { pt: "conta a história, ação por ação", en: "tell the story, action by action" }).action(
    async (file, flags) => (await import("./replay.ts")).replay(terminal, file, flags),
  );

  searchCommand("audit", { pt: "mostra cada rolagem e cada decisão do mestre", en: "show every roll and every ruling" })
    .option("--roll <n>", say("só esta rolagem", "only this roll"), (value) => parseWhole(value.replace(/^#/, "")))
    .action(async (file, flags) => (await import("./audit.ts")).audit(terminal, file, flags));

  const inputHelp = say(
    'texto, CSV ou JSON do Foundry; "-" é a entrada padrão',
    'text, CSV or Foundry JSON; "-" is standard input',
  );
  const rangeHelp = say("numa faixa como H1-2, vale esta ponta", "take this end of a range such as H1-2");
  const packOption = () =>
    new Option(
      "--pack <alpha|file>",
      say("com este pacote; pode ser repetida", "with this pack; it may be repeated"),
    ).argParser((pack, earlier: string[] = []) => [...earlier, pack]);
  command("lookup", {
    pt: "diz o que faz uma vantagem, magia, raça, item ou manobra",
    en: "say what a trait, spell, race, item or manoeuvre does",
  })
    .argument("<name...>", say("o nome, ou parte dele", "its name, or part of it"))
    .addOption(packOption())
    .addOption(
      new Option(
        "--from <file>",
        say("com os pacotes desta aventura, em vez do Alpha", "with this adventure's packs, in place of Alpha"),
      ).conflicts("pack"),
    )
    .action(async (name, flags) => (await import("./lookup.ts")).lookup(terminal, name, flags));

  command("sheet", { pt: "lê fichas de personagem", en: "read character sheets" })
    .argument("<input>", inputHelp)
    .addOption(new Option("--range <min|max>", rangeHelp).choices(["min", "max"]))
    .addOption(packOption())
    .option("--skip", say("pula as fichas com erro, e diz quais", "leave out faulty sheets, and list them"))
    .action(async (input, flags) => (await import("./sheet.ts")).sheet(terminal, input, flags));
}
