import type { SeriesBody } from "@sumula/api";
import type { Action } from "./entries.ts";

/** It has a value after each action of an encounter, or null while its character is not in it. */
export interface Series {
  name: string;
  values: (number | null)[];
}

/** Returns the last commit before the next encounter starts, at which the encounter of `actions[at]` is whole. */
export function commitToChart(actions: readonly Action[], at: number): number | undefined {
  const next = actions.findIndex(
    ({ events }, index) => index > at && events.some(({ type }) => type === "FightStarted" || type === "ChaseStarted"),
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

/** Returns an SVG path of the area under the values, in which each action is one unit wide. */
export const areaOf = ({ values }: Series): string =>
  `M0 0${values.map((value, at) => (at > 0 && value === values[at - 1] ? "" : `H${at}V${value ?? 0}`)).join("")}H${values.length}V0`;
