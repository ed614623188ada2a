import {
  atOnce,
  type Chase,
  type Declaration,
  type GameEvent,
  type GameState,
  type Id,
  limits,
  opponentsOf,
  running,
  type Steps,
  type Team,
  teamOf,
} from "@sumula/domain";
import { workPerChoice } from "./attack.ts";
import { exploreInSteps, meanOf } from "./explore.ts";
import { withoutBystanders, withPv } from "./trial.ts";

export interface ManoeuvreOdds {
  kind: "manoeuvre";
  /** The chance of winning the contest. */
  success: number;
  /**
   * The expected change of the gap to the rival, collisions included. A pursuer wants it negative.
   * In a race it is the change of the runner's lead over the rival, which every racer wants positive.
   */
  gapChange: number;
  /** In a race: how far the runner is expected to move. */
  advance?: number;
  /** The chance that it catches, escapes or wins at once, by its own effect or by the gap. A knock-out is not counted. */
  win: number;
  /** The chances that the runner collides, and that the other runner does. */
  crash: number;
  foeCrash: number;
}

/** The team that makes a manoeuvre, and its rival. */
export function pairIn(chase: Chase, declaration: Declaration): [Team, Team] | undefined {
  if (declaration.type !== "DeclareManoeuvre" || declaration.others?.length) return undefined;
  const team = teamOf(chase, declaration.character);
  const rival = team && (declaration.rival ? teamOf(chase, declaration.rival) : opponentsOf(chase, team)[0]);
  return team && rival && [team, rival];
}

/** Nothing if the manoeuvre is refused. */
export function* manoeuvreOddsInSteps(game: GameState, declaration: Declaration): Steps<ManoeuvreOdds | undefined> {
  const chase = running(game);
  const pair = chase?.kind === "chase" && pairIn(chase, declaration);
  if (!pair) return undefined;
  const [{ id: character, role }, { id: rival }] = pair;
  // With PV to spare, damage decides none of these figures, and its dice need not be gone through.
  const withSparePv = withPv(withoutBystanders(game), limits.pool, limits.pool);
  const collided = (events: GameEvent[]): Id[] =>
    events.flatMap((event) => (event.type === "RunnerCollided" ? [event.character] : []));
  const succeeds = (event: GameEvent) => event.type === "ContestDecided" && event.success;

  const endings = yield* exploreInSteps(withSparePv, declaration, {
    budget: { left: workPerChoice },
    notes: collided,
    irrelevant: ({ step, purpose }) => !step.startsWith("contest/") && purpose !== "test" && purpose !== "gap",
  });
  if (!endings) return undefined;
  const teamIn = ({ encounter }: GameState, id: Id) =>
    encounter?.kind === "chase" ? teamOf(encounter, id) : undefined;
  const moved = (after: GameState, id: Id) => (teamIn(after, id)?.position ?? 0) - (teamIn(game, id)?.position ?? 0);
  const [ahead, behind] = role === "pursuer" ? [rival, character] : [character, rival];
  const hasWon = (after: GameState) =>
    role === "racer"
      ? after.encounter?.winners.includes(character) === true
      : teamIn(after, character)?.fate === (role === "pursuer" ? "holding" : "escaped");
  return {
    kind: "manoeuvre",
    success: meanOf(endings, ({ events }) => events.some(succeeds)),
    gapChange: meanOf(endings, (ending) => moved(ending.game, ahead) - moved(ending.game, behind)),
    ...(role === "racer" && { advance: meanOf(endings, (ending) => moved(ending.game, character)) }),
    win: meanOf(endings, (ending) => hasWon(ending.game)),
    crash: meanOf(endings, ({ events }) => collided(events).includes(character)),
    foeCrash: meanOf(endings, ({ events }) => collided(events).some((id) => id !== character)),
  };
}

export const manoeuvreOdds = atOnce(manoeuvreOddsInSteps);
