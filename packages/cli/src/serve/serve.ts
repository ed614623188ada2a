import { explain, Failure } from "@sumula/library";
import type { Adventure } from "@sumula/library/adventure";
import { type ListenOptions, type Server, serveMany, serve as serveOne } from "@sumula/server";
import { isHostKey, shortestHostKey } from "@sumula/server/internal";
import { isPostgres } from "@sumula/stores";
import { CommandError, UsageError } from "../errors.ts";
import type { Terminal } from "../terminal.ts";
import { withAdventure } from "../with-adventure.ts";
import { linkLines } from "./links.ts";

interface Flags {
  port: number;
  host?: string;
  url?: string;
  origin?: string[];
  rate?: number;
  newLinks?: boolean;
  many?: boolean;
  capacity?: number;
}

const signals = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

/** The handlers are removed at the first signal, so that a second one ends the program at once. */
async function runUntilSignal(terminal: Terminal, server: Server, json: object, lines: string[]): Promise<void> {
  const stopped = new Promise<void>((resolve) => {
    const stop = () => {
      for (const signal of signals) process.off(signal, stop);
      resolve();
    };
    for (const signal of signals) process.on(signal, stop);
  });
  await (terminal.json ? terminal.printJson(json) : terminal.print(lines));
  await terminal.flush();
  await stopped;
  await server.close();
}

function listenErrorFor(error: unknown, { port, host }: Flags): unknown {
  if (!(error instanceof Error && "syscall" in error && "code" in error)) return error;
  const refusal = (code: string, pt: string, en: string) =>
    new CommandError({ pt, en }, { problem: { code, port, host } });
  if (error.code === "EADDRINUSE") {
    return refusal(
      "port-in-use",
      `A porta ${port} já está em uso. Escolha outra com --port, ou use --port 0.`,
      `Port ${port} is already in use. Choose another with --port, or give --port 0.`,
    );
  }
  if (error.code === "EACCES" && error.syscall === "listen") {
    return refusal(
      "port-not-allowed",
      `Sem permissão para usar a porta ${port}. Escolha uma acima de 1023.`,
      `No permission to use port ${port}. Choose one above 1023.`,
    );
  }
  if (error.syscall !== "listen" && error.syscall !== "getaddrinfo") return error;
  return refusal(
    "bad-host",
    `${host} não é um endereço deste computador. Para a rede local, use --host 0.0.0.0.`,
    `${host} is not an address of this computer. For the local network, give --host 0.0.0.0.`,
  );
}

function optionsOf(terminal: Terminal, { port, host, url, origin, rate }: Flags): ListenOptions {
  const onError = (error: unknown) => {
    if (terminal.io.env.SUMULA_DEBUG) console.error(error);
    else terminal.warn(error instanceof Failure ? explain(error, terminal.lang) : String(error));
  };
  return { port, host, url, origins: origin, rate, lang: terminal.lang, onError };
}

async function serveDatabase(terminal: Terminal, location: string, flags: Flags): Promise<void> {
  const key = terminal.io.env.SUMULA_HOST_KEY ?? "";
  if (!isPostgres(location))
    throw new UsageError({ pt: "--many pede uma URL do PostgreSQL.", en: "--many needs a PostgreSQL URL." });
  if (flags.newLinks || /[?&]adventure=/.test(location)) {
    throw new UsageError({
      pt: "--new-links e ?adventure= são para uma aventura só: tire --many.",
      en: "--new-links and ?adventure= are for a single adventure: leave out --many.",
    });
  }
  if (!isHostKey(key)) {
    throw new UsageError({
      pt: `Ponha em SUMULA_HOST_KEY uma chave aleatória de ${shortestHostKey} caracteres ou mais, sem espaços.`,
      en: `Set SUMULA_HOST_KEY to a random key of ${shortestHostKey} characters or more, with no spaces.`,
    });
  }
  const server = await serveMany(location, { ...optionsOf(terminal, flags), key, capacity: flags.capacity });
  const { url } = server;
  const message = terminal.say(`Servindo as aventuras em ${url}`, `Serving the adventures at ${url}`);
  await runUntilSignal(terminal, server, { url }, [message]);
}

async function serveAdventure(terminal: Terminal, adventure: Adventure, flags: Flags): Promise<void> {
  const server = await serveOne(adventure, { ...optionsOf(terminal, flags), newLinks: flags.newLinks });
  // The GM is at this machine, so their token need not cross the network.
  const gm = flags.url ? server.gm.urls[0] : `${server.url}#${server.gm.token}`;
  const { urls: players } = server.players;
  await runUntilSignal(terminal, server, { gm, players: players[0] }, linkLines(terminal, gm ?? "", players));
}

export async function serve(terminal: Terminal, location: string, flags: Flags): Promise<void> {
  try {
    if (flags.many) await serveDatabase(terminal, location, flags);
    else await withAdventure(location, (adventure) => serveAdventure(terminal, adventure, flags), { create: true });
  } catch (error) {
    throw listenErrorFor(error, flags);
  }
}
