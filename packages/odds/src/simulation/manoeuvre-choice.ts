import {
  type Chase,
  currentRules,
  type Declaration,
  entriesOf,
  type GameState,
  type GapRange,
  type Id,
  requirementOf,
} from "@sumula/domain";
import { produce } from "immer";
import { gameOf, playThrough } from "../imagined-encounter.ts";
import { manoeuvreOdds } from "../manoeuvre.ts";
import { characterIn } from "../trial.ts";

/** What a manoeuvre is worth to a runner. It is worked out once for a simulation. */
export interface Tactic {
  manoeuvre: string;
  range: GapRange;
  success: number;
  wins: boolean;
  /** The gap that it is expected to gain for the runner's side. */
  gain: number;
}

/** With this gap no manoeuvre can bring a catch or an escape. */
const openRoad = { gap: 100_000, escapeAt: 1_000_000 };

/** The same chase on an open road, between the two runners alone, at the turn of `runner`. */
function openRoadChase(game: GameState, { runners, travel, usualTerrain }: Chase, runner: Id): GameState {
  const ids = runners.flatMap(({ id, vehicle }) => (vehicle ? [id, vehicle.id] : [id]));
  const party = ({ id, vehicle }: Chase["runners"][number]) => ({ people: [id], vehicle: vehicle?.id });
  const [pursuers, targets] = [party(runners[0]), party(runners[1])];
  const started = playThrough(
    gameOf(game, Object.fromEntries(ids.map((id) => [id, characterIn(game, id)]))),
    { type: "StartChase", pursuers, targets, travel, terrain: usualTerrain, ...openRoad },
    { type: "RollInitiative" },
  );
  const [character = runner] = started.encounter?.toAct ?? [];
  return character === runner ? started : playThrough(started, { type: "DeclareManoeuvre", character });
}

export function tacticsOf(game: GameState, chase: Chase, runner: Id): Tactic[] {
  const openChase = openRoadChase(game, chase, runner);
  const forward = runner === chase.runners[0].id ? -1 : 1;
  return entriesOf(currentRules, "manoeuvre").flatMap(({ id, manoeuvre }) => {
    const range = requirementOf(game, manoeuvre);
    const adjusted = produce(openChase, ({ encounter }) => {
      if (encounter?.kind === "chase") encounter.gap = range.max ?? openRoad.gap;
    });
    const odds = manoeuvreOdds(adjusted, { type: "DeclareManoeuvre", character: runner, manoeuvre: id });
    if (!odds) return [];
    return [{ manoeuvre: id, range, success: odds.success, wins: !!manoeuvre.wins, gain: forward * odds.gapChange }];
  });
}

/** The manoeuvre that is expected to gain most ground. A win gains all that is left, and nothing gains more. */
export function bestManoeuvre(tactics: Tactic[], chase: Chase, character: Id): Declaration {
  const gap = chase.gap ?? 0;
  const left = character === chase.runners[0].id ? gap : (chase.escapeAt ?? gap) - gap;
  const worth = ({ wins, success, gain }: Tactic) => (wins ? success * left : Math.min(gain, success * left));
  const [best] = tactics
    .filter(({ range: { min = gap, max = gap } }) => gap >= min && gap <= max)
    .sort((a, b) => worth(b) - worth(a) || Number(b.wins) - Number(a.wins));
  return { type: "DeclareManoeuvre", character, manoeuvre: best?.manoeuvre };
}
