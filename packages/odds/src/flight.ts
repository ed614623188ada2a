import type { Declaration, GameState, Steps } from "@sumula/domain";
import { workPerChoice } from "./attack.ts";
import { exploreInSteps, meanOf } from "./explore.ts";
import { withoutBystanders } from "./trial.ts";

export interface FlightOdds {
  kind: "flight";
  /** The chance of leaving the fight. */
  success: number;
}

/** Nothing if the flight is refused. */
export function* flightOddsInSteps(game: GameState, declaration: Declaration): Steps<FlightOdds | undefined> {
  if (declaration.type !== "Flee") return undefined;
  const endings = yield* exploreInSteps(withoutBystanders(game), declaration, {
    budget: { left: workPerChoice },
    settled: (events) => events.some(({ type }) => type === "RollMade"),
  });
  if (!endings) return undefined;
  return {
    kind: "flight",
    success: meanOf(endings, ({ events }) => events.some(({ type }) => type === "FighterLeft")),
  };
}
