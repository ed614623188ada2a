import { evolve, type Id, running } from "@sumula/domain";
import { type Commit, eventIn, gameOf, type Names } from "@sumula/journal";
import { klona } from "klona/json";
import type { Reading } from "../reading.ts";

interface SeriesPoint {
  commit: number;
  action: number;
  round: number;
  gap: number | null;
  pv: Record<Id, number>;
}

const startsEncounter = (commit: Commit) => eventIn(commit, "FightStarted") ?? eventIn(commit, "ChaseStarted");

/** PV and the gap after each action of the latest encounter. It reads the log back only to that encounter's start. */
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
  for await (const { n: commit, action = 0, events } of log.each(numbers, as)) {
    const continues = points.at(-1)?.action === action;
    if (points.length > 0 && !running(game) && !continues) break;
    if (events.length === 0) continue;
    for (const event of events) evolve(game, event);
    const { encounter } = game;
    if (!encounter) continue;
    const vehicles = encounter.kind === "chase" ? encounter.runners.flatMap(({ vehicle }) => vehicle ?? []) : [];
    const pv: SeriesPoint["pv"] = {};
    for (const { id, name } of [...encounter.participants, ...vehicles]) {
      const who = game.characters[id];
      names[id] = name;
      if (who && (as === "gm" || who.owner === "player")) pv[id] = who.pv;
    }
    if (continues) points.pop();
    points.push({ commit, action, round: encounter.round, gap: encounter.kind === "chase" ? encounter.gap : null, pv });
  }
  return { points, names };
}
