import type { TeamState } from "@sumula/projections";

/** The teams that are still in, the furthest first and with level ones sharing a place; then the others, with none. */
export function standingsOf(track: readonly TeamState[]): { team: TeamState; place?: number }[] {
  const teams = [...track].sort((a, b) => Number(!b.fate) - Number(!a.fate) || b.position - a.position);
  return teams.map((team) =>
    team.fate ? { team } : { team, place: teams.findIndex(({ position }) => position === team.position) + 1 },
  );
}
