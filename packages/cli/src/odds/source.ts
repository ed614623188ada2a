import { type Declaration, type Encounter, type GameState, isDeclaration } from "@sumula/domain";
import { eventIn, History } from "@sumula/journal";
import { type Adventure, openAdventure } from "@sumula/library";
import type { Setup } from "@sumula/odds";
import { isDatabase } from "@sumula/stores";
import { CommandError } from "../errors.ts";
import { loaderFor, readInput } from "../input.ts";
import { printWarnings, scriptError } from "../refusals.ts";
import type { Terminal } from "../terminal.ts";
import { withAdventure } from "../with-adventure.ts";

function isAdventure(source: string): boolean {
  if (source.includes("://") || source.endsWith(".sumula")) return true;
  try {
    return isDatabase(source);
  } catch {
    // Reading it as a script will say what is wrong with it.
    return false;
  }
}

/** Once one of these is played, the position depends on the script's dice. */
const turnCommands = new Set<Declaration["type"]>([
  "Attack",
  "Pass",
  "Focus",
  "UseTrait",
  "CastSpell",
  "DeclareManoeuvre",
  "PlaceObstacle",
]);

/** Returns the actions since the encounter started, or undefined if anybody has had a turn. */
async function openingOf(adventure: Adventure): Promise<Setup["opening"]> {
  const actions: Declaration[] = [];
  for await (const commit of new History(adventure.log, await adventure.head()).standing()) {
    const { n, command } = commit;
    if (!command || !isDeclaration(command) || turnCommands.has(command.type)) break;
    actions.unshift(command);
    if (eventIn(commit, "FightStarted") ?? eventIn(commit, "ChaseStarted") ?? eventIn(commit, "RaceStarted"))
      return { from: (await adventure.position(n - 1)).game, actions };
  }
  return undefined;
}

/** Reads the game from an adventure, or plays a script in memory with dice from `seed`. */
export async function setupFrom(terminal: Terminal, source: string, seed = 1): Promise<Setup> {
  if (isAdventure(source))
    return withAdventure(source, async (adventure) => ({ game: (await adventure.position()).game }));
  const script = await readInput(terminal, source);
  let seeds = 0;
  const adventure = await openAdventure(undefined, { newSeed: () => `${seed}:${seeds++}` });
  const result = await adventure.play(script, { load: loaderFor(terminal, source) });
  // Nothing is stored, so no die is spent.
  if (!result.ok) throw scriptError(terminal, script, { problem: result.problem, line: result.line });
  printWarnings(terminal, result.warnings);
  return { game: (await adventure.position()).game, opening: await openingOf(adventure) };
}

/** Refuses a game that has no running encounter or that waits for a roll. */
export function requireRunningEncounter({ encounter, due }: GameState, source: string): Encounter {
  if (!encounter || encounter.over) {
    throw new CommandError({
      pt: `Não há encontro em andamento em ${source}. Termine com uma linha como: combate Lia contra Troll`,
      en: `No encounter is running in ${source}. End it with a line such as: fight Lia vs Troll`,
    });
  }
  if (due) {
    throw new CommandError({
      pt: `Há uma ação pela metade em ${source}. Faça antes a rolagem que falta.`,
      en: `An action is half played in ${source}. Make the roll that is due first.`,
    });
  }
  return encounter;
}

export const secretOddsError = (): CommandError =>
  new CommandError({
    pt: "Essas chances dependem de fichas do mestre, que os jogadores não veem.",
    en: "Those odds depend on the GM's sheets, which players do not see.",
  });
