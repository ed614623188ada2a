import { availableParallelism } from "node:os";
import type { Lang, Role, Viewer } from "@sumula/domain";
import { type Estimate, type Forecast, forecastOf, mostRounds } from "@sumula/odds";
import { withProgress } from "../progress.ts";
import { columns, heading } from "../screens/layout.ts";
import { bar, formatNumber, histogram, percent } from "../screens/numbers.ts";
import { colours, escapeControls, type Terminal } from "../terminal.ts";
import { requireRunningEncounter, secretOddsError, setupFrom } from "./source.ts";
import { simulateOn } from "./threads.ts";

interface Flags {
  runs: number;
  seed: number;
  threads?: number;
  as?: Viewer;
}

const mostNamed = 3;

function sideName(names: string[], lang: Lang): string {
  if (names.length <= mostNamed) return names.join(", ");
  const others = names.length - mostNamed + 1;
  return `${names.slice(0, mostNamed - 1).join(", ")} ${{ pt: `e mais ${others}`, en: `and ${others} more` }[lang]}`;
}

function forecastLines(forecast: Forecast, seed: number, lang: Lang): string[] {
  const { runs, sides, draw, unfinished, rounds, characters } = forecast;
  const say = (pt: string, en: string) => ({ pt, en })[lang];
  const sideColours = [colours.green, colours.red, colours.blue, colours.magenta];
  const row = (label: string, { rate, low, high }: Estimate, side?: number) => [
    escapeControls(label),
    colours.bold(percent(rate, lang)),
    colours.dim(`${formatNumber(100 * low, lang, 1)}–${formatNumber(100 * high, lang, 1)}`),
    bar(rate, side === undefined ? colours.yellow : sideColours[side % sideColours.length]),
  ];
  // One of several pursuers can win with the catch of another.
  const pursues = sides.length > 2 ? say("persegue", "pursues") : say("alcança", "catches");
  const verbs = { pursuer: ` (${pursues})`, target: ` (${say("escapa", "escapes")})`, racer: "" };
  const label = (names: string[], role?: Role) => sideName(names, lang) + (role ? verbs[role] : "");
  const [times, cut, last] = [runs, unfinished, mostRounds].map((value) => formatNumber(value, lang));
  const [mean, median, p90] = [
    formatNumber(rounds.mean, lang, 1),
    formatNumber(rounds.median, lang),
    formatNumber(rounds.p90, lang),
  ];
  // The rows of both tables are lined up together.
  const lines = columns("lrrl", [
    ...sides.map(({ names, role, win }, side) => row(label(names, role), win, side)),
    row(say("empate", "draw"), draw),
    ...characters.map(({ name, fall, side }) => row(name, fall, side)),
  ]);
  const unended = say(
    `Sem fim em ${last} rodadas, contados como empate: ${cut}`,
    `Still going after ${last} rounds, so drawn: ${cut}`,
  );
  return [
    heading(say("Quem vence", "Who wins")),
    ...lines.slice(0, sides.length + 1),
    ...(unfinished > 0 ? [colours.dim(`  ${unended}`)] : []),
    "",
    heading(say("Quem chega a 0 PV", "Who falls to 0 PV")),
    ...lines.slice(sides.length + 1),
    "",
    heading(say("Quantas rodadas", "How many rounds")),
    say(
      `  média: ${colours.bold(mean)} · metade acaba até a rodada ${median}, e 90% até a ${p90}`,
      `  mean: ${colours.bold(mean)} · half are over by round ${median}, and 90% by round ${p90}`,
    ),
    ...histogram(
      rounds.histogram.map(({ round, rate }) => [round, rate]),
      lang,
    ),
    "",
    colours.dim(
      say(
        `Simulações: ${times} · semente ${seed} · as faixas são intervalos de confiança de 95%`,
        `Runs: ${times} · seed ${seed} · the ranges are 95% confidence intervals`,
      ),
    ),
  ];
}

export async function simulate(terminal: Terminal, source: string, flags: Flags): Promise<void> {
  const { runs, seed, threads = availableParallelism() } = flags;
  const setup = await setupFrom(terminal, source, seed);
  const encounter = requireRunningEncounter(setup.game, source);
  const hasSecrets = Object.values(setup.game.characters).some(({ owner, known }) => owner === "gm" && known);
  if (flags.as === "players" && hasSecrets) throw secretOddsError();

  const tally = await withProgress(terminal, (progress) =>
    simulateOn(threads, { setup, seed }, runs, (done) => progress(done, runs)),
  );
  const forecast = forecastOf(encounter, tally);
  const leftOut =
    setup.game.packs.length > 0 &&
    terminal.say(
      "Dos pacotes entram as raças, as vantagens e as magias que causam dano na hora. Ninguém usa itens, PE, invocações nem as outras magias, e nada assistido conta.",
      "Of the packs, races, traits and the spells that deal damage at once count. Nobody uses items, PE, summons or the other spells, and nothing assisted counts.",
    );
  await (terminal.json
    ? terminal.printJson({ seed, ...forecast, ...(leftOut && { leftOut }) })
    : terminal.print([...forecastLines(forecast, seed, terminal.lang), ...(leftOut ? [colours.dim(leftOut)] : [])]));
}
