import {
  type ActionInput,
  atOnce,
  type Declaration,
  type GameEvent,
  type GameState,
  type RollRequest,
  type Steps,
} from "@sumula/domain";
import { sumsOf, throwsOf } from "./dice.ts";
import { dodges, type React } from "./reactions.ts";
import { keyOf, trial } from "./trial.ts";

/** One way in which an action can turn out. */
export interface Ending {
  chance: number;
  events: GameEvent[];
  game: GameState;
}

/** How much work is left, in actions decided between two characters. Several searches may draw on one. */
export interface Budget {
  left: number;
}

interface Search {
  budget: Budget;
  react?: React;
  /** What the caller will read from the events, where the game state does not show it. Paths that differ in it stay apart. */
  notes?(events: GameEvent[]): unknown;
  /** Whether the caller's question is answered before this roll. */
  settled?(events: GameEvent[], call: RollRequest): boolean;
  /** A roll that cannot change the answer is given ones. */
  irrelevant?(call: RollRequest): boolean;
}

/** Dice that have been thrown, up to the roll that the rules ask for next. */
interface Path {
  dice: number[][];
  chance: number;
  next: RollRequest;
}

/** What the rest of an action can still use of its rolls so far, beyond what they did to the game state. */
function pendingFigures(events: GameEvent[], next: RollRequest): string {
  let held: unknown[] = [];
  let critical = false;
  for (const event of events) {
    if (event.type === "ContestDecided") held = [event.margin, critical];
    if (event.type === "BlowResolved") held.push(event.outcome, (event.margin ?? 0) > 0);
    if (event.type === "ReactionChosen") held.push(event.reaction);
    if (event.type !== "RollMade" && event.type !== "RollWaived") continue;
    if (event.purpose === "fa") [held, critical] = [[], event.type === "RollMade" && event.critical === true];
    // An FD is already counted in its blow's outcome, and a distance in the gap.
    if (event.purpose !== "fd" && event.purpose !== "gap") held.push(event.success ?? event.total, critical);
  }
  return next.purpose === "fa" ? "" : held.join();
}

/**
 * Every ending of an action, with its exact chance; or nothing, if the rules refuse it or the budget runs out.
 * The rules are run up to each roll and again for each of its sums. Paths that have come to the same point go on as one.
 */
export function* exploreInSteps(
  game: GameState,
  declaration: Declaration,
  search: Search,
): Steps<Ending[] | undefined> {
  const { budget, react = dodges } = search;
  const cost = 1 + Object.keys(game.characters).length / 8;
  const endings: Ending[] = [];
  const paths = new Map<string, Path>();

  function follow(dice: number[][], chance: number): boolean {
    let thrown = 0;
    let next: RollRequest | undefined;
    const die: ActionInput["die"] = (call) => {
      if (search.irrelevant?.(call)) return { roll: 0, faces: Array<number>(call.count).fill(1) };
      const faces = dice[thrown++];
      if (!faces) next = call;
      return faces && { roll: thrown, faces };
    };
    budget.left -= cost + dice.length / 4;
    const outcome = trial(game, declaration, { die, reaction: react });
    if (!outcome.ok) return false;
    const { events } = outcome;
    if (!next || search.settled?.(events, next)) {
      endings.push({ chance, events, game: outcome.game });
      return true;
    }
    const key = `${next.step} ${pendingFigures(events, next)} ${search.notes?.(events)} ${keyOf(outcome.game)}`;
    const same = paths.get(key);
    if (same) same.chance += chance;
    else paths.set(key, { dice, chance, next });
    return true;
  }

  if (!follow([], 1)) return undefined;
  for (const [key, { dice, chance, next }] of paths) {
    paths.delete(key);
    // Every path that waits will cost as much, so the work is given up before it is done.
    if (budget.left < cost * (sumsOf(next.count) + paths.size)) return undefined;
    for (const one of throwsOf(next.count)) {
      if (!follow([...dice, one.faces], chance * one.chance)) return undefined;
      yield;
    }
  }
  return endings;
}

export const explore = atOnce(exploreInSteps);

/** Rounds off the error that adding sixths leaves, so that a certainty is exactly 1. */
export const rounded = (figure: number): number => Number(figure.toPrecision(13));

export const meanOf = (endings: Ending[], measure: (ending: Ending) => number | boolean): number =>
  rounded(endings.reduce((total, ending) => total + ending.chance * Number(measure(ending)), 0));
