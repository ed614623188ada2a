import { explain, Failure } from "@sumula/library";
import { type ListenOptions, type Server, serveMany, serve as serveOne } from "@sumula/server";
import { isHostKey, shortestHostKey } from "@sumula/server/internal";
import { isPostgres } from "@sumula/stores";
import { opened } from "../opened.ts";
import { Stop, type Terminal } from "../terminal.ts";
import { invitation } from "./invitation.ts";

export interface Flags {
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

/** Runs a server until a signal. A second signal is left to end the program at once. */
async function run(terminal: Terminal, server: Server, announce: () => Promise<void>): Promise<void> {
  const stopped = new Promise<void>((resolve) => {
    const stop = () => {
      for (const signal of signals) process.off(signal, stop);
      resolve();
    };
    for (const signal of signals) process.on(signal, stop);
  });
  await announce();
  await terminal.flush();
  await stopped;
  await server.close();
}

function stopFor(error: unknown, terminal: Terminal, { port, host }: Flags): unknown {
  if (!(error instanceof Error && "syscall" in error && "code" in error)) return error;
  const stop = (code: string, pt: string, en: string) =>
    new Stop(terminal.say({ pt, en }), { facts: { problem: { code, port, host } } });
  if (error.code === "EADDRINUSE") {
    return stop(
      "port-in-use",
      `A porta ${port} já está em uso. Escolha outra com --port, ou use --port 0.`,
      `Port ${port} is already in use. Choose another with --port, or give --port 0.`,
    );
  }
  if (error.code === "EACCES" && error.syscall === "listen") {
    return stop(
      "port-not-allowed",
      `Sem permissão para usar a porta ${port}. Escolha uma acima de 1023.`,
      `No permission to use port ${port}. Choose one above 1023.`,
    );
  }
  if (error.syscall !== "listen" && error.syscall !== "getaddrinfo") return error;
  return stop(
    "bad-host",
    `${host} não é um endereço deste computador. Para a rede local, use --host 0.0.0.0.`,
    `${host} is not an address of this computer. For the local network, give --host 0.0.0.0.`,
  );
}

function optionsOf(terminal: Terminal, { port, host, url, origin, rate }: Flags): ListenOptions {
  const onError = (error: unknown) => {
    if (process.env.SUMULA_DEBUG) console.error(error);
    else terminal.warn(error instanceof Failure ? explain(error, terminal.lang) : String(error));
  };
  return { port, host, url, origins: origin, rate, lang: terminal.lang, onError };
}

async function many(terminal: Terminal, location: string, flags: Flags): Promise<void> {
  const wrongCall = (pt: string, en: string) => new Stop(terminal.say({ pt, en }), { status: 2 });
  const key = process.env.SUMULA_HOST_KEY ?? "";
  if (!isPostgres(location)) throw wrongCall("--many pede uma URL do PostgreSQL.", "--many needs a PostgreSQL URL.");
  if (flags.newLinks || /[?&]adventure=/.test(location)) {
    throw wrongCall(
      "--new-links e ?adventure= são para uma aventura só: tire --many.",
      "--new-links and ?adventure= are for a single adventure: leave out --many.",
    );
  }
  if (!isHostKey(key)) {
    throw wrongCall(
      `Ponha em SUMULA_HOST_KEY uma chave aleatória de ${shortestHostKey} caracteres ou mais, sem espaços.`,
      `Set SUMULA_HOST_KEY to a random key of ${shortestHostKey} characters or more, with no spaces.`,
    );
  }
  const server = await serveMany(location, { ...optionsOf(terminal, flags), key, capacity: flags.capacity });
  const { url } = server;
  const said = terminal.say({ pt: `Servindo as aventuras em ${url}`, en: `Serving the adventures at ${url}` });
  await run(terminal, server, () => (terminal.json ? terminal.printJson({ url }) : terminal.print([said])));
}

const one = (terminal: Terminal, location: string, flags: Flags) =>
  opened(
    location,
    async (adventure) => {
      const server = await serveOne(adventure, { ...optionsOf(terminal, flags), newLinks: flags.newLinks });
      // The GM is at this machine, so their token need not cross the network.
      const gm = flags.url ? server.gm.urls[0] : `${server.url}#${server.gm.token}`;
      const { urls: players } = server.players;
      await run(terminal, server, () =>
        terminal.json
          ? terminal.printJson({ gm, players: players[0] })
          : terminal.print(invitation(terminal, gm ?? "", players)),
      );
    },
    { create: true },
  );

export async function serve(terminal: Terminal, location: string, flags: Flags): Promise<void> {
  try {
    await (flags.many ? many : one)(terminal, location, flags);
  } catch (error) {
    throw stopFor(error, terminal, flags);
  }
}
