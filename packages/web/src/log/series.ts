import type { SeriesBody } from "@sumula/api";
import type { Action } from "./entries.ts";

/** It has a value after each action of an encounter, or null while its character is not in it. */
export interface Series {
  name: string;
  values: (number | null)[];
  /** The lowest and the highest of a scale that it shares with others. */
  range?: [number, number];
}

/** Returns the last commit before the next encounter starts, at which the encounter of `actions[at]` is whole. */
export function commitToChart(actions: readonly Action[], at: number): number | undefined {
  const next = actions.findIndex(
    ({ events }, index) =>
      index > at && events.some(({ type }) => ["FightStarted", "ChaseStarted", "RaceStarted"].includes(type)),
  );
  return actions.at(next < 0 ? -1 : next - 1)?.commit;
}

export const pvSeries = ({ points, names }: SeriesBody): Series[] =>
  [...new Set(points.flatMap(({ pv }) => Object.keys(pv)))].map((id) => ({
    name: names[id] ?? "",
    values: points.map(({ pv }) => pv[id] ?? null),
  }));

export const gapSeries = ({ points }: SeriesBody, name: string): Series[] =>
  points.some(({ gap }) => gap !== null) ? [{ name, values: points.map(({ gap }) => gap) }] : [];

/** One series for each team, all on one scale. */
export function positionSeries({ points, names }: SeriesBody): Series[] {
  const all = points.flatMap(({ positions = {} }) => Object.entries(positions));
  const range = all.reduce<[number, number]>(([low, high], [, at]) => [Math.min(low, at), Math.max(high, at)], [0, 1]);
  return [...new Set(all.map(([id]) => id))].map((id) => ({
    name: names[id] ?? "",
    values: points.map(({ positions }) => positions?.[id] ?? null),
    range,
  }));
}

/** Returns an SVG path of the area under the values, in which each action is one unit wide. */
export const areaOf = ({ values }: Series): string =>
  `M0 0${values.map((value, at) => (at > 0 && value === values[at - 1] ? "" : `H${at}V${value ?? 0}`)).join("")}H${values.length}V0`;
