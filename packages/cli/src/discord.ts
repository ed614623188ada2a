import { Failure, openCollection } from "@sumula/library";
import type { CommandBuilder } from "./command-builder.ts";
import { CommandError, toCommandError, UsageError } from "./errors.ts";
import { escapeControls, type Terminal } from "./terminal.ts";

const signals = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

const messageOf = (error: unknown) => (error instanceof Error ? error.message : String(error));

function connectionError(error: unknown): CommandError {
  if (error instanceof Error && "status" in error && error.status === 401)
    return new CommandError({ pt: "O Discord recusou o DISCORD_TOKEN.", en: "Discord refused the DISCORD_TOKEN." });
  const cause = messageOf(error);
  return new CommandError({ pt: `Sem conexão com o Discord: ${cause}`, en: `No connection to Discord: ${cause}` });
}

async function runBot(terminal: Terminal, store?: string): Promise<void> {
  const { say, lang, io } = terminal;
  const token = io.env.DISCORD_TOKEN?.trim();
  if (!store)
    throw new UsageError(
      say(
        "Diga a pasta das aventuras, ou uma URL do PostgreSQL.",
        "Give the folder of the adventures, or a PostgreSQL URL.",
      ),
    );
  if (!token)
    throw new UsageError(say("Ponha o token do bot em DISCORD_TOKEN.", "Put the bot's token in DISCORD_TOKEN."));
  const { startBot } = await import("@sumula/discord");
  const report = (error: unknown, channel?: string) => {
    const cause = error instanceof Failure ? toCommandError(error, terminal).text[lang] : messageOf(error);
    terminal.warn(channel ? `${say("Canal", "Channel")} ${channel}: ${cause}` : cause);
  };
  const collection = await openCollection(store);
  try {
    const bot = await startBot(collection, { token, api: io.env.SUMULA_DISCORD_API, report });
    let stop = () => {};
    const stopped = new Promise<void>((resolve) => (stop = resolve));
    for (const signal of signals) process.on(signal, stop);
    const { name, invitation } = bot;
    const ready = say(
      `${name} está no ar. Para pô-lo num servidor, abra:`,
      `${name} is running. To add it to a server, open:`,
    );
    await (terminal.json
      ? terminal.printJson({ name, invitation })
      : terminal.print([escapeControls(ready), invitation]));
    await terminal.flush();
    await Promise.race([stopped, bot.failed]).finally(() => {
      // With the handlers gone, a second signal ends the program at once.
      for (const signal of signals) process.off(signal, stop);
      return bot.close();
    });
  } catch (error) {
    throw error instanceof Failure ? error : connectionError(error);
  } finally {
    await collection.close();
  }
}

export function defineDiscord({ terminal, command }: CommandBuilder): void {
  const { say } = terminal;
  command("discord", {
    pt: "roda o bot do Discord; pede DISCORD_TOKEN",
    en: "run the Discord bot; needs DISCORD_TOKEN",
  })
    .argument(
      "[store]",
      say(
        "uma pasta ou uma URL do PostgreSQL, com uma aventura por canal",
        "a folder or a PostgreSQL URL, with one adventure a channel",
      ),
    )
    .option("--commands", say("só mostra o JSON dos comandos de barra", "only print the JSON of the slash commands"))
    .action(async (store, { commands }) =>
      commands ? terminal.printJson((await import("@sumula/discord/commands")).slashCommands) : runBot(terminal, store),
    );
}
