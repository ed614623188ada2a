import {
  type Chase,
  currentRules,
  type Declaration,
  entriesOf,
  type GameState,
  gapBetween,
  hindranceToManoeuvre,
  type IdentifiedEntry,
  opponentsOf,
  requirementOf,
  type Team,
} from "@sumula/domain";
import { produce } from "immer";
import { gameOf, playThrough } from "../imagined-encounter.ts";
import { manoeuvreOdds } from "../manoeuvre.ts";
import { characterIn } from "../trial.ts";

/** What a manoeuvre is worth to a runner against one rival. It is worked out once for a simulation. */
export interface Tactic {
  entry: IdentifiedEntry<"manoeuvre">;
  success: number;
  /** The ground that it is expected to gain: in a chase on the rival, and in a race on the average opponent. */
  gain: number;
}

/** With this gap no manoeuvre can bring a catch, an escape or the finish. */
const openRoad = { gap: 100_000, end: 1_000_000 };

/** The same chase or race on an open road, between two runners alone, at the turn of the first. */
function alone(game: GameState, { travel, usualTerrain: terrain }: Chase, [team, rival]: [Team, Team]): GameState {
  const ids = [team, rival].flatMap(({ id, vehicle }) => (vehicle ? [id, vehicle.id] : [id]));
  const party = ({ id, vehicle }: Team) => ({ people: [id], vehicle: vehicle?.id });
  const [pursuers, targets] = team.role === "target" ? [party(rival), party(team)] : [party(team), party(rival)];
  const started = playThrough(
    gameOf(game, Object.fromEntries(ids.map((id) => [id, characterIn(game, id)]))),
    team.role === "racer"
      ? { type: "StartRace", teams: [pursuers, targets], travel, terrain, finish: openRoad.end }
      : { type: "StartChase", pursuers, targets, travel, terrain, gap: openRoad.gap, escapeAt: openRoad.end },
    { type: "RollInitiative" },
  );
  const [character = team.id] = started.encounter?.toAct ?? [];
  return character === team.id ? started : playThrough(started, { type: "DeclareManoeuvre", character });
}

export function tacticsOf(game: GameState, chase: Chase, pair: [Team, Team]): Tactic[] {
  const [{ id: character, role }] = pair;
  const start = alone(game, chase, pair);
  return entriesOf(currentRules, "manoeuvre").flatMap((entry) => {
    const { id, manoeuvre } = entry;
    const leads = role === "racer" ? manoeuvre.side === "target" : role === "target";
    const gap = requirementOf(game, manoeuvre).max ?? openRoad.gap;
    const placed = produce(start, ({ encounter }) => {
      for (const team of encounter?.kind === "chase" ? encounter.teams : []) {
        team.position = (team.id === character) === leads ? gap : 0;
      }
    });
    const odds = manoeuvreOdds(placed, { type: "DeclareManoeuvre", character, manoeuvre: id });
    if (!odds) return [];
    const { success, gapChange, advance } = odds;
    const inRace = advance !== undefined && advance + (gapChange - advance) / (chase.teams.length - 1);
    return [{ entry, success, gain: inRace === false ? (leads ? gapChange : -gapChange) : inRace }];
  });
}

/** A racer weighs so many of the nearest rivals. In a chase a runner takes the nearest. */
const mostRivalsWeighed = 7;

/** The manoeuvre that is expected to gain most ground. In a chase a win gains all that is left, and nothing gains more. */
export function bestManoeuvre(
  game: GameState,
  chase: Chase,
  team: Team,
  tacticsAgainst: (rival: Team) => Tactic[],
): Declaration {
  const context = { game, rulebook: currentRules };
  const rivals = opponentsOf(chase, team).slice(0, team.role === "racer" ? mostRivalsWeighed : 1);
  const weighed = rivals.flatMap((rival) => {
    const gap = gapBetween(team, rival);
    const left = team.role === "pursuer" ? gap : (chase.escapeAt ?? gap) - gap;
    return tacticsAgainst(rival).flatMap(({ entry, success, gain }) => {
      if (hindranceToManoeuvre(context, chase, [team, rival], entry)) return [];
      const wins = entry.manoeuvre.wins === true;
      const worth = team.role === "racer" ? gain : wins ? success * left : Math.min(gain, success * left);
      return { manoeuvre: entry.id, rival: rival.id, wins, worth };
    });
  });
  const [best] = weighed.sort((a, b) => b.worth - a.worth || Number(b.wins) - Number(a.wins));
  return { type: "DeclareManoeuvre", character: team.id, manoeuvre: best?.manoeuvre, rival: best?.rival };
}
