import type { Encounter } from "@sumula/domain";
import type { Tally } from "./tally.ts";

/** A share of the runs, with its 95% confidence interval. */
export interface Estimate {
  rate: number;
  low: number;
  high: number;
}

export interface Forecast {
  kind: Encounter["kind"];
  runs: number;
  /** In a chase the pursuers come first. */
  sides: { names: string[]; win: Estimate }[];
  /** Nobody was left to win, or the rounds ran out. */
  draw: Estimate;
  /** How many of the draws ran out of rounds. */
  unfinished: number;
  rounds: { mean: number; median: number; p90: number; max: number; histogram: { round: number; rate: number }[] };
  characters: { name: string; side: number; fall: Estimate }[];
}

const z = 1.959964;

/** Wilson's score interval, which stays accurate near 0 and 1. */
export function estimate(times: number, runs: number): Estimate {
  const rate = times / runs;
  const centre = (times + z ** 2 / 2) / (runs + z ** 2);
  const spread = (z * Math.sqrt(times * (1 - rate) + z ** 2 / 4)) / (runs + z ** 2);
  return { rate, low: times === 0 ? 0 : centre - spread, high: times === runs ? 1 : centre + spread };
}

function roundsOf({ rounds, runs }: Tally): Forecast["rounds"] {
  const counts = [...rounds].sort(([a], [b]) => a - b);
  const within = (share: number) => {
    let seen = 0;
    for (const [round, times] of counts) {
      seen += times;
      if (seen >= share * runs) return round;
    }
    return 0;
  };
  return {
    mean: counts.reduce((total, [round, times]) => total + round * times, 0) / runs,
    median: within(0.5),
    p90: within(0.9),
    max: within(1),
    histogram: counts.map(([round, times]) => ({ round, rate: times / runs })),
  };
}

export function forecastOf(encounter: Encounter, tally: Tally): Forecast {
  const { runs, wins, falls, unfinished } = tally;
  const people = encounter.participants.filter(({ present }) => present);
  const runners = encounter.kind === "chase" ? encounter.runners : [];
  const vehicles = runners.flatMap(({ vehicle }, side) => (vehicle ? [{ ...vehicle, side }] : []));
  const sides = [...new Set(people.map(({ side }) => side))].sort((a, b) => a - b);
  return {
    kind: encounter.kind,
    runs,
    sides: sides.map((side) => ({
      names: people.filter((one) => one.side === side).map(({ name }) => name),
      win: estimate(wins.get(side) ?? 0, runs),
    })),
    draw: estimate(runs - [...wins.values()].reduce((total, times) => total + times, 0), runs),
    unfinished,
    rounds: roundsOf(tally),
    characters: [...people, ...vehicles]
      .sort((a, b) => a.side - b.side)
      .map(({ id, name, side }) => ({ name, side: sides.indexOf(side), fall: estimate(falls.get(id) ?? 0, runs) })),
  };
}
