import type { CommandBuilder } from "../command-builder.ts";

export function defineFeed({ terminal, readCommand, parseWhole }: CommandBuilder): void {
  const { say } = terminal;

  const afterHelp = say("só o que veio depois deste cursor", "only what came after this cursor");
  readCommand("feed", {
    pt: "escreve o registro em JSON Lines, para outros programas",
    en: "write the log as JSON Lines, for other programs",
  })
    .option("--after <cursor>", afterHelp, parseWhole)
    .option("--follow", say("espera por novos registros, até Ctrl+C", "wait for new commits, until Ctrl+C"))
    .action(async (file, flags) => (await import("./feed.ts")).feed(terminal, file, flags));
}
