import { evolve, type GameState, gapOf, type Id, isOneOnOne, running, vehiclesIn } from "@sumula/domain";
import { type Commit, eventIn, gameOf, type Names } from "@sumula/journal";
import { klona } from "klona/json";
import type { Reading } from "../reading.ts";

interface SeriesPoint {
  commit: number;
  action: number;
  round: number;
  gap: number | null;
  /** In a race, or a chase of more than two teams: each runner's, up to the action that puts its team out. */
  positions?: Record<Id, number>;
  pv: Record<Id, number>;
}

const startsEncounter = (commit: Commit) =>
  eventIn(commit, "FightStarted") ?? eventIn(commit, "ChaseStarted") ?? eventIn(commit, "RaceStarted");

const teamsOf = ({ encounter }: GameState) =>
  encounter?.kind === "chase" && !isOneOnOne(encounter) ? encounter.teams : [];

/** PV, the gap and the positions after each action of the latest encounter. It reads the log back only to that encounter's start. */
export async function seriesOf({ log, as, at }: Reading): Promise<{ points: SeriesPoint[]; names: Names }> {
  const [points, names]: [SeriesPoint[], Names] = [[], {}];
  const numbers: number[] = [];
  const hasEncounter = (await log.positionAt(at)).game.encounter !== null;
  for await (const commit of hasEncounter ? log.standingBackwards(at, "players") : []) {
    numbers.push(commit.n);
    if (startsEncounter(commit)) break;
  }
  numbers.reverse();
  const game = klona(gameOf(await log.positionAt((numbers[0] ?? 1) - 1), as));
  let out = new Set<Id>();
  for await (const { n: commit, action = 0, events } of log.each(numbers, as)) {
    const continues = points.at(-1)?.action === action;
    if (points.length > 0 && !running(game) && !continues) break;
    if (events.length === 0) continue;
    if (!continues) out = new Set(teamsOf(game).flatMap(({ id, fate }) => (fate ? id : [])));
    for (const event of events) evolve(game, event);
    const { encounter } = game;
    if (!encounter) continue;
    const pv: SeriesPoint["pv"] = {};
    for (const { id, name } of [...encounter.participants, ...vehiclesIn(encounter)]) {
      const who = game.characters[id];
      names[id] = name;
      if (who && (as === "gm" || who.owner === "player")) pv[id] = who.pv;
    }
    if (continues) points.pop();
    const gap = encounter.kind === "chase" ? gapOf(encounter) : null;
    const teams = teamsOf(game).filter(({ id, fate }) => !fate || !out.has(id));
    const positions = teams.length > 0 && {
      positions: Object.fromEntries(teams.map(({ id, position }) => [id, position])),
    };
    points.push({ commit, action, round: encounter.round, gap, ...positions, pv });
  }
  return { points, names };
}
