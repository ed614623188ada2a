import {
  atOnce,
  type Declaration,
  type GameEvent,
  type GameState,
  type Id,
  limits,
  running,
  type Steps,
} from "@sumula/domain";
import { workPerChoice } from "./attack.ts";
import { exploreInSteps, meanOf } from "./explore.ts";
import { withoutBystanders, withPv } from "./trial.ts";

export interface ManoeuvreOdds {
  kind: "manoeuvre";
  /** The chance of winning the contest. */
  success: number;
  /** The expected change of the gap, collisions included. A pursuer wants it negative. */
  gapChange: number;
  /** The chance that it wins the chase at once, by its own effect or by the gap. A knock-out is not counted. */
  win: number;
  /** The chances that the runner collides, and that the other runner does. */
  crash: number;
  foeCrash: number;
}

/** Nothing if the manoeuvre is refused. */
export function* manoeuvreOddsInSteps(game: GameState, declaration: Declaration): Steps<ManoeuvreOdds | undefined> {
  const chase = running(game);
  if (declaration.type !== "DeclareManoeuvre" || chase?.kind !== "chase") return undefined;
  const { character } = declaration;
  // With PV to spare, damage decides none of these figures, and its dice need not be gone through.
  const withSparePv = withPv(withoutBystanders(game), limits.pool, limits.pool);
  const collided = (events: GameEvent[]): Id[] =>
    events.flatMap((event) => (event.type === "RunnerCollided" ? [event.character] : []));
  const succeeds = (event: GameEvent) => event.type === "ContestDecided" && event.success;

  const endings = yield* exploreInSteps(withSparePv, declaration, {
    budget: { left: workPerChoice },
    notes: collided,
    irrelevant: ({ purpose }, events) => events.some(succeeds) && purpose !== "test" && purpose !== "gap",
  });
  if (!endings) return undefined;
  const gapIn = ({ encounter }: GameState) => (encounter?.kind === "chase" ? (encounter.gap ?? 0) : 0);
  return {
    kind: "manoeuvre",
    success: meanOf(endings, ({ events }) => events.some(succeeds)),
    gapChange: meanOf(endings, (ending) => gapIn(ending.game) - gapIn(game)),
    win: meanOf(endings, (ending) => ending.game.encounter?.winners.includes(character) === true),
    crash: meanOf(endings, ({ events }) => collided(events).includes(character)),
    foeCrash: meanOf(endings, ({ events }) => collided(events).some((id) => id !== character)),
  };
}

export const manoeuvreOdds = atOnce(manoeuvreOddsInSteps);
