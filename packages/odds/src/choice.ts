import {
  atOnce,
  type Command,
  type Declaration,
  type GameState,
  type Id,
  isDeclaration,
  running,
  type Steps,
  teamOf,
  type Viewer,
} from "@sumula/domain";
import { type AttackOdds, aimOf, attackOddsInSteps } from "./attack.ts";
import { type FlightOdds, flightOddsInSteps } from "./flight.ts";
import { type ManoeuvreOdds, manoeuvreOddsInSteps, pairIn } from "./manoeuvre.ts";

export type Odds = AttackOdds | ManoeuvreOdds | FlightOdds;

/** Whose sheets a figure can depend on. Nothing secret goes into this, or a missing figure would itself reveal a secret. */
function sheetsBehind(game: GameState, declaration: Declaration): Id[] {
  const encounter = running(game);
  const aim = aimOf(declaration);
  const chase = encounter?.kind === "chase" ? encounter : undefined;
  const aimed = aim ? [aim.character, ...aim.targets] : [];
  const teams = !chase ? [] : aim ? aimed.flatMap((id) => teamOf(chase, id) ?? []) : (pairIn(chase, declaration) ?? []);
  const fledFrom = (declaration.type === "Flee" && encounter?.participants.map(({ id }) => id)) || [];
  const named = [...aimed, ...fledFrom, ...teams.flatMap(({ id, vehicle }) => (vehicle ? [id, vehicle.id] : [id]))];
  return named.flatMap((id) => [id, ...(game.characters[id]?.effects.flatMap(({ by }) => by ?? []) ?? [])]);
}

const figures = new WeakMap<GameState, Map<string, Odds | undefined>>();
/** A table that stands still could otherwise be asked for any number of different figures. */
const figuresKept = 500;

/** The odds to show beside a choice, if it has any. Players get none that depend on a GM's character's sheet. */
export function* oddsInSteps(game: GameState, command: Command, viewer: Viewer): Steps<Odds | undefined> {
  if (!isDeclaration(command)) return undefined;
  const isOpen = (id: Id) => game.characters[id]?.owner === "player";
  if (viewer !== "gm" && !sheetsBehind(game, command).every(isOpen)) return undefined;
  const known = figures.get(game) ?? new Map<string, Odds | undefined>();
  figures.set(game, known);
  const key = JSON.stringify(command);
  if (known.has(key)) return known.get(key);
  const odds =
    (yield* attackOddsInSteps(game, command)) ??
    (yield* manoeuvreOddsInSteps(game, command)) ??
    (yield* flightOddsInSteps(game, command));
  if (known.size < figuresKept) known.set(key, odds);
  return odds;
}

export const oddsOf = atOnce(oddsInSteps);
