import type { EventOf } from "./events.ts";
import type { Chase, Encounter, Team } from "./state.ts";
import type { Id, Role } from "./vocabulary.ts";

export const isRace = ({ finish }: Chase): boolean => finish !== null;

/** Nobody joins two teams and no team loses its place, so this also tells how many it began with. */
export const hasManyTeams = ({ teams }: Chase): boolean => teams.length > 2;

/** A chase with one runner a side. It is told by its gap, as in release 1.0.0, where the others are told by positions. */
export const isOneOnOne = (chase: Chase): boolean => !isRace(chase) && !hasManyTeams(chase);

export const stillIn = ({ teams }: Chase): Team[] => teams.filter(({ fate }) => !fate);

export const peopleOf = ({ id, riders }: Team): Id[] => [id, ...riders];

/** The team that somebody runs for or rides in, or whose vehicle it is. */
export const teamOf = ({ teams }: Chase, id: Id): Team | undefined =>
  teams.find((team) => team.id === id || team.riders.includes(id)) ?? teams.find(({ vehicle }) => vehicle?.id === id);

export const vehiclesIn = (encounter: Encounter | null): { id: Id; name: string }[] =>
  encounter?.kind === "chase" ? encounter.teams.flatMap(({ vehicle }) => vehicle ?? []) : [];

export const gapBetween = (a: Team, b: Team): number => Math.abs(a.position - b.position);

export const areOpponents = (a: Team, b: Team): boolean => a !== b && (a.role === "racer" || a.role !== b.role);

/** A team's opponents who are still in, the nearest first. Ruling: of two equally near, the one ahead, then the first named. */
export const opponentsOf = (chase: Chase, team: Team): Team[] =>
  stillIn(chase)
    .filter((other) => areOpponents(team, other))
    .sort((a, b) => gapBetween(team, a) - gapBetween(team, b) || b.position - a.position);

/** The pursuer and the target who are nearest to each other, of those still in. With one runner a side, always those two. */
export function closestPair(chase: Chase): [Team, Team] | undefined {
  const teams = isOneOnOne(chase) ? chase.teams : stillIn(chase);
  const [pursuer] = teams.filter(({ role }) => role === "pursuer").sort((a, b) => b.position - a.position);
  const [target] = teams.filter(({ role }) => role === "target").sort((a, b) => a.position - b.position);
  return pursuer && target && [pursuer, target];
}

/** The least gap between a pursuer and a target. Null in a race, before the start, and when either side has nobody left. */
export function gapOf(chase: Chase): number | null {
  const pair = chase.escapeAt === null ? undefined : closestPair(chase);
  return pair ? gapBetween(...pair) : null;
}

type Party = EventOf<"ChaseStarted">["pursuers"];

/** The teams that a chase or a race starts with, as they were named. */
export function partiesIn(event: EventOf<"ChaseStarted" | "RaceStarted">): (Party & { role: Role; side: number })[] {
  if (event.type === "RaceStarted") return event.teams.map((party, side) => ({ ...party, role: "racer", side }));
  const { pursuers, morePursuers = [], targets, moreTargets = [] } = event;
  return [
    ...[pursuers, ...morePursuers].map((party) => ({ ...party, role: "pursuer" as const, side: 0 })),
    ...[targets, ...moreTargets].map((party) => ({ ...party, role: "target" as const, side: 1 })),
  ];
}

/** The people of each side that an encounter starts with. */
export function sidesIn(event: EventOf<"FightStarted" | "ChaseStarted" | "RaceStarted">): Party["people"][] {
  if (event.type === "FightStarted") return event.sides;
  const sides: Party["people"][] = [];
  for (const { side, people } of partiesIn(event)) sides[side] = [...(sides[side] ?? []), ...people];
  return sides;
}
