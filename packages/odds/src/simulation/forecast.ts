import { type Encounter, type Id, isRace, participantOf, peopleOf, type Role } from "@sumula/domain";
import type { Tally } from "./tally.ts";

/** A share of the runs, with its 95% confidence interval. */
export interface Estimate {
  rate: number;
  low: number;
  high: number;
}

export interface Forecast {
  kind: "fight" | "chase" | "race";
  runs: number;
  /** In a chase or a race these are the teams as they were named, several of which may win together. */
  sides: { names: string[]; role?: Role; win: Estimate }[];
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

interface Contender {
  /** Its key in a tally's `wins`. */
  number: number;
  role?: Role;
  people: { id: Id; name: string }[];
  vehicle?: { id: Id; name: string } | null;
}

function contendersIn(encounter: Encounter): Contender[] {
  if (encounter.kind === "chase") {
    return encounter.teams.flatMap((team, number) => {
      const people = peopleOf(team).flatMap((id) => participantOf(encounter, id) ?? []);
      return team.fate === "left" ? [] : { number, role: team.role, people, vehicle: team.vehicle };
    });
  }
  const present = encounter.participants.filter(({ present }) => present);
  const sides = [...new Set(present.map(({ side }) => side))].sort((a, b) => a - b);
  return sides.map((number) => ({ number, people: present.filter(({ side }) => side === number) }));
}

export function forecastOf(encounter: Encounter, tally: Tally): Forecast {
  const { runs, wins, draws, falls, unfinished } = tally;
  const contenders = contendersIn(encounter);
  return {
    kind: encounter.kind === "chase" && isRace(encounter) ? "race" : encounter.kind,
    runs,
    sides: contenders.map(({ number, role, people }) => ({
      names: people.map(({ name }) => name),
      ...(role && { role }),
      win: estimate(wins.get(number) ?? 0, runs),
    })),
    draw: estimate(draws, runs),
    unfinished,
    rounds: roundsOf(tally),
    characters: contenders.flatMap(({ people, vehicle }, side) =>
      [...people, ...(vehicle ? [vehicle] : [])].map(({ id, name }) => ({
        name,
        side,
        fall: estimate(falls.get(id) ?? 0, runs),
      })),
    ),
  };
}
