import type { CommandBuilder } from "../command-builder.ts";

const usualPort = 3030;

export function defineServe({ terminal, command, parseWhole, refuseValue }: CommandBuilder): void {
  const { say } = terminal;
  const port = (value: string) =>
    parseWhole(value) <= 65535 ? parseWhole(value) : refuseValue("Use de 0 a 65535.", "Give 0 to 65535.");
  const positive = (value: string) => parseWhole(value) || refuseValue("Use 1 ou mais.", "Give 1 or more.");
  const host = (value: string) =>
    value.replace(/^\[(.*)\]$/, "$1").trim() || refuseValue("Use um endereço.", "Give an address.");
  const site = (value: string) =>
    /^https?:\/\/[^/?#@]+\/?$/i.test(value) && URL.canParse(value)
      ? value
      : refuseValue("Use só o site, como https://mesa.example.", "Give the site alone, such as https://table.example.");

  const portHelp = say(
    `a porta (padrão: ${usualPort}); 0 escolhe uma livre`,
    `the port (default: ${usualPort}); 0 picks a free one`,
  );
  const hostHelp = say(
    "onde escutar (padrão: só este computador); 0.0.0.0 abre para a rede local",
    "where to listen (default: this computer only); 0.0.0.0 opens it to the local network",
  );
  const originHelp = say(
    "outro site que pode usar a API; pode repetir",
    "another site that may call the API; can be repeated",
  );
  const rateHelp = say(
    "pedidos por segundo, por link e endereço (padrão: 100)",
    "requests a second, per link and address (default: 100)",
  );
  const manyHelp = say(
    "serve todas as aventuras de um PostgreSQL; pede SUMULA_HOST_KEY",
    "serve every adventure of a PostgreSQL database; needs SUMULA_HOST_KEY",
  );
  const capacityHelp = say(
    "com --many: aventuras abertas de uma vez (padrão: 1000)",
    "with --many: adventures open at once (default: 1000)",
  );
  command("serve", {
    pt: "abre a mesa no navegador, com a API HTTP",
    en: "open the live table in a browser, with the HTTP API",
  })
    .argument("<file>", say("a aventura; é criada se não existir", "the adventure; it is created if need be"))
    .option("--port <n>", portHelp, port)
    .option("--host <address>", hostHelp, host)
    .option("--new-links", say("revoga todos os links e cria novos", "revoke every link and make new ones"))
    .option("--url <site>", say("o endereço público, atrás de um proxy", "the public address, behind a proxy"), site)
    .option("--origin <site>", originHelp, (value, others: string[] = []) => [...others, site(value)])
    .option("--rate <n>", rateHelp, positive)
    .option("--many", manyHelp)
    .option("--capacity <n>", capacityHelp, positive)
    .action(async (file, flags) => (await import("./serve.ts")).serve(terminal, file, { port: usualPort, ...flags }));
}
