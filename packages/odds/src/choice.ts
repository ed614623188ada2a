import {
  type Command,
  type Declaration,
  type GameState,
  type Id,
  isDeclaration,
  running,
  type Viewer,
} from "@sumula/domain";
import { type AttackOdds, aimOf, attackOdds } from "./attack.ts";
import { type ManoeuvreOdds, manoeuvreOdds } from "./manoeuvre.ts";

export type Odds = AttackOdds | ManoeuvreOdds;

/** Whose sheets a figure can depend on. Nothing secret goes into this, or a missing figure would itself reveal a secret. */
function sheetsBehind(game: GameState, declaration: Declaration): Id[] {
  const encounter = running(game);
  const aim = aimOf(declaration);
  const runners = encounter?.kind === "chase" ? encounter.runners : [];
  const named = [
    ...(aim ? [aim.character, ...aim.targets] : []),
    ...runners.flatMap(({ id, vehicle }) => (vehicle ? [id, vehicle.id] : [id])),
  ];
  return named.flatMap((id) => [id, ...(game.characters[id]?.effects.flatMap(({ by }) => by ?? []) ?? [])]);
}

/** The odds to show beside a choice, if it has any. Players get none that depend on a GM's character's sheet. */
export function oddsOf(game: GameState, command: Command, viewer: Viewer): Odds | undefined {
  if (!isDeclaration(command)) return undefined;
  const isOpen = (id: Id) => game.characters[id]?.owner === "player";
  if (viewer !== "gm" && !sheetsBehind(game, command).every(isOpen)) return undefined;
  return cachedOdds(game, command);
}

const figures = new WeakMap<GameState, Map<string, Odds | undefined>>();

function cachedOdds(game: GameState, declaration: Declaration): Odds | undefined {
  const known = figures.get(game) ?? new Map<string, Odds | undefined>();
  figures.set(game, known);
  const key = JSON.stringify(declaration);
  if (!known.has(key)) known.set(key, attackOdds(game, declaration) ?? manoeuvreOdds(game, declaration));
  return known.get(key);
}
