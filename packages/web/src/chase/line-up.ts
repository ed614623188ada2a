import type { Id } from "@sumula/domain";

/** A character's place in somebody else's team. One with no seat is a runner. */
export type Seats = Record<Id, { runner: Id; as: "rider" | "vehicle" } | undefined>;

/** Builds the teams of one side. Whoever sits with somebody who is no runner of this side runs, and so does a second vehicle. */
export function teamsOf(members: readonly Id[], seats: Seats): { people: Id[]; vehicle?: Id }[] {
  const seated = (runner: Id, as: "rider" | "vehicle") =>
    seats[runner] ? [] : members.filter((id) => seats[id]?.runner === runner && seats[id].as === as);
  const teams = members.map((runner) => {
    const [vehicle] = seated(runner, "vehicle");
    return { people: [runner, ...seated(runner, "rider")], ...(vehicle && { vehicle }) };
  });
  const carried = new Set(teams.flatMap(({ people, vehicle }) => [...people.slice(1), vehicle]));
  return teams.filter(({ people: [runner] }) => !carried.has(runner));
}
