import { isLoopback } from "@sumula/server/internal";
import { renderUnicodeCompact } from "uqr";
import { colours, type Terminal } from "../terminal.ts";

/** The blocks are the code's light squares, so the colours are set here: a light terminal would show it inverted. */
const qrCode = (url: string): string[] =>
  renderUnicodeCompact(url, { border: 2 })
    .split("\n")
    .map((row) => `  ${colours.bgBlack(colours.whiteBright(row))}`);

export function linkLines({ say }: Terminal, gm: string, players: string[]): string[] {
  const reachable = players.filter((url) => !isLoopback(new URL(url).hostname.replace(/^\[|\]$/g, "")));
  const [first] = reachable;
  const onlyHere = say(
    "Só este computador alcança a mesa. Para os celulares, entre numa rede e use --host 0.0.0.0.",
    "Only this computer can reach the table. For phones, join a network and give --host 0.0.0.0.",
  );
  return [
    colours.bold(say("Mestre (não compartilhe):", "GM (keep it to yourself):")),
    `  ${colours.cyan(gm)}`,
    colours.bold(say("Jogadores e espectadores (só assistem):", "Players and spectators (to watch):")),
    ...(first ? reachable : players).map((url) => `  ${colours.cyan(url)}`),
    "",
    ...(first ? [...qrCode(first), ""] : [colours.dim(onlyHere)]),
    colours.dim(
      say(
        "Na página do mestre, dê a cada jogador o link do seu personagem. Ctrl-C encerra.",
        "On the GM's page, give each player a link to their own character. Ctrl-C stops.",
      ),
    ),
  ];
}
