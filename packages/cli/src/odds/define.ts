import { type CommandBuilder, viewerOption } from "../command-builder.ts";

const mostRuns = 100_000_000;
const mostThreads = 256;

export function defineOdds({ terminal, command, parseWhole, refuseValue }: CommandBuilder): void {
  const { say } = terminal;
  const upTo = (most: number) => (value: string) => {
    const number = parseWhole(value);
    return number >= 1 && number <= most
      ? number
      : refuseValue(`Use um número de 1 a ${most}.`, `Give a number from 1 to ${most}.`);
  };
  const viewer = () =>
    viewerOption(
      say("players: nada que dependa das fichas do mestre", "players: nothing that depends on the GM's sheets"),
    );

  const sheetHelp = say(
    "uma ficha, um arquivo ou um nome; sozinha, uma aventura ou um roteiro",
    "a sheet, a file or a name; alone, an adventure or a script",
  );
  command("odds", {
    pt: "calcula as chances exatas de um duelo, ou de cada escolha na mesa",
    en: "work out the exact odds of a duel, or of each choice at the table",
  })
    .argument("<sheet>", sheetHelp)
    .argument("[sheet]", say("o oponente", "the opponent"))
    .option("--from <file>", say("aventura ou roteiro de onde vêm os nomes", "adventure or script that has the names"))
    .option("--rules <rules>", say('regras opcionais, como "esquiva"', 'optional rules, such as "dodge"'))
    .addOption(viewer())
    .action(async (first, second, flags) =>
      second === undefined
        ? (await import("./choices.ts")).choices(terminal, first, flags)
        : (await import("./duel.ts")).duel(terminal, [first, second], flags),
    );

  const scriptHelp = say(
    "roteiro ou aventura com um encontro em andamento",
    "a script or an adventure with an encounter running",
  );
  const runsHelp = say("quantas vezes (padrão: 10000)", "how many times (default: 10000)");
  command("simulate", { pt: "joga um encontro milhares de vezes", en: "play an encounter thousands of times" })
    .argument("<script>", scriptHelp)
    .option("--runs <n>", runsHelp, upTo(mostRuns), 10_000)
    .option("--seed <n>", say("a semente dos dados (padrão: 1)", "the seed of the dice (default: 1)"), parseWhole, 1)
    .option("--threads <n>", say("núcleos a usar (padrão: todos)", "cores to use (default: all)"), upTo(mostThreads))
    .addOption(viewer())
    .action(async (source, flags) => (await import("./simulate.ts")).simulate(terminal, source, flags));
}
