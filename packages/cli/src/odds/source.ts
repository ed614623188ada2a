import { closeSync, openSync, readSync, statSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { type Declaration, type GameState, isDeclaration } from "@sumula/domain";
import { type Commit, eventIn, Timeline } from "@sumula/journal";
import { type Adventure, explain, openAdventure } from "@sumula/library";
import type { Setup } from "@sumula/odds";
import { stopAt } from "../commands/play.ts";
import { readInput, readTextFile } from "../input.ts";
import { opened } from "../opened.ts";
import { Stop, type Terminal } from "../terminal.ts";

function isAdventure(source: string): boolean {
  if (source.includes("://") || source.endsWith(".sumula")) return true;
  try {
    // Reading a pipe would take the start of the script away.
    if (!statSync(source).isFile()) return false;
    const [file, start] = [openSync(source, "r"), Buffer.alloc(16)];
    readSync(file, start);
    closeSync(file);
    return start.toString("latin1") === "SQLite format 3\0";
  } catch {
    // Reading it as a script will say what is wrong with it.
    return false;
  }
}

/** Once one of these is played, the script has fixed a position that rests on its dice. */
const turns = new Set<Declaration["type"]>([
  "Attack",
  "Pass",
  "Focus",
  "UseTrait",
  "CastSpell",
  "DeclareManoeuvre",
  "PlaceObstacle",
]);

/** The actions since the encounter was started, if nobody has had a turn and no ruling has touched them. */
async function openingOf(adventure: Adventure, commits: Commit[]): Promise<Setup["opening"]> {
  const timeline = new Timeline(commits);
  const standing = commits.filter(({ n, action }) => action !== undefined && timeline.stands(n));
  const start = standing.findLast((commit) => eventIn(commit, "FightStarted") ?? eventIn(commit, "ChaseStarted"));
  if (!start) return undefined;
  const since = standing.slice(standing.indexOf(start));
  const actions = since.flatMap(({ command }) => (command && isDeclaration(command) ? [command] : []));
  if (actions.length < since.length || actions.some(({ type }) => turns.has(type))) return undefined;
  return { from: (await adventure.position(start.n - 1)).game, actions };
}

/** The table of an adventure, or the one that a script leaves when it is played in memory with dice from `seed`. */
export async function setupFrom(terminal: Terminal, source: string, seed = 1): Promise<Setup> {
  if (isAdventure(source)) return opened(source, async (adventure) => ({ game: (await adventure.position()).game }));
  const script = await readInput(terminal, source);
  let seeds = 0;
  const adventure = await openAdventure(undefined, { newSeed: () => `${seed}:${seeds++}` });
  const load = (named: string) => readTextFile(terminal, resolve(dirname(source), named));
  const result = await adventure.play(script, { load });
  // Nothing is stored, so no die is spent.
  if (!result.ok) throw stopAt(terminal, script, { problem: result.problem, line: result.line });
  for (const warning of result.warnings) terminal.warn(explain(warning, terminal.lang));
  return { game: (await adventure.position()).game, opening: await openingOf(adventure, result.commits) };
}

/** The running encounter of a table that waits for no roll. */
export function encounterAt(terminal: Terminal, { encounter, due }: GameState, source: string) {
  if (!encounter || encounter.over) {
    throw new Stop(
      terminal.say({
        pt: `Não há encontro em andamento em ${source}. Termine com uma linha como: combate Lia contra Troll`,
        en: `No encounter is running in ${source}. End it with a line such as: fight Lia vs Troll`,
      }),
    );
  }
  if (due) {
    throw new Stop(
      terminal.say({
        pt: `Há uma ação pela metade em ${source}. Faça antes a rolagem que falta.`,
        en: `An action is half played in ${source}. Make the roll that is due first.`,
      }),
    );
  }
  return encounter;
}

export const keptFromPlayers = (terminal: Terminal): Stop =>
  new Stop(
    terminal.say({
      pt: "Essas chances dependem de fichas do mestre, que os jogadores não veem.",
      en: "Those odds depend on the GM's sheets, which players do not see.",
    }),
  );
