import { emptyGame, evolve, type Viewer } from "@sumula/domain";
import type { Passage } from "@sumula/projections";
import type { Point, SeriesBody } from "./types.ts";

type Series = Omit<SeriesBody, "head">;

/** Works out PV and the gap after each action of the latest encounter. Players get no PV of a GM's character. */
export async function seriesOf(story: AsyncIterable<Passage>, as: Viewer): Promise<Series> {
  const game = emptyGame();
  let series: Series = { points: [], names: {} };
  for await (const passage of story) {
    if (passage.kind !== "action") continue;
    const { events, commit, action } = passage;
    const wasRunning = game.encounter?.over === false;
    const starts = events.some(({ type }) => type === "FightStarted" || type === "ChaseStarted");
    for (const event of events) evolve(game, event);
    const { encounter } = game;
    if (starts) series = { points: [], names: {} };
    if (!encounter || !(starts || wasRunning)) continue;
    const vehicles = encounter.kind === "chase" ? encounter.runners.flatMap(({ vehicle }) => vehicle ?? []) : [];
    const pv: Point["pv"] = {};
    for (const { id, name } of [...encounter.participants, ...vehicles]) {
      const who = game.characters[id];
      series.names[id] = name;
      if (who && (as === "gm" || who.owner === "player")) pv[id] = who.pv;
    }
    const gap = encounter.kind === "chase" ? encounter.gap : null;
    series.points.push({ commit, action, round: encounter.round, gap, pv });
  }
  return series;
}
