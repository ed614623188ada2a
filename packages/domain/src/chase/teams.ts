import { startEffect, trigger } from "../engine/effects.ts";
import type { ActionRun, GameContext, Side, Success } from "../engine/types.ts";
import { refuse } from "../model/refusals.ts";
import { type Character, type Chase, running, type Team } from "../model/state.ts";
import { areOpponents, isOneOnOne, isRace, opponentsOf, peopleOf, teamOf } from "../model/track.ts";

export function requireChase({ game }: GameContext): Chase {
  const encounter = running(game) ?? refuse({ code: "no-encounter" });
  return encounter.kind === "chase" ? encounter : refuse({ code: "only-in-chase" });
}

/** The team of a runner, a rider or a vehicle, which must still be in. */
export function requireTeam(chase: Chase, { id, name }: Character): Team {
  const team = teamOf(chase, id) ?? refuse({ code: "not-in-encounter", name });
  return team.fate ? refuse({ code: "out-of-chase", name, fate: team.fate }) : team;
}

export const requireRunner = (chase: Chase, who: Character): Team =>
  teamOf(chase, who.id)?.id === who.id ? requireTeam(chase, who) : refuse({ code: "not-a-runner", name: who.name });

export function requireOpponent(chase: Chase, own: Team, who: Character): Team {
  const team = requireTeam(chase, who);
  return areOpponents(own, team) ? team : refuse({ code: "same-side", name: who.name });
}

/** A chase ends once a team has no opponent, so one that is still in has a nearest. */
export const nearestTo = (chase: Chase, team: Team): Team =>
  opponentsOf(chase, team)[0] ?? refuse({ code: "no-encounter" });

export const sideOf = (run: ActionRun, chase: Chase, team: Team, role: Side["role"], rival: Team): Side => ({
  chase,
  team,
  role,
  runner: run.character(team.id),
  body: run.character(team.vehicle?.id ?? team.id),
  foe: run.character(rival.id),
});

export const standingIn = ({ game }: GameContext, team: Team): Character[] =>
  peopleOf(team)
    .flatMap((id) => game.characters[id] ?? [])
    .filter(({ fallen }) => !fallen);

export const isDown = ({ game }: GameContext, { id, vehicle }: Team): boolean =>
  [id, vehicle?.id ?? id].some((one) => game.characters[one]?.fallen);

/** Ends what a team's people keep up only while they take part. That can send a summoned rider away. */
export function leaveTrack(run: ActionRun, team: Team): void {
  for (const id of peopleOf(team)) {
    const who = run.game.characters[id];
    if (who) trigger(run, who, "leaves");
  }
}

/** Moves a team forward, or back when `by` is negative. In a chase it stops at the nearest opponent, whom it never passes. */
export function gain(run: ActionRun, { chase, team }: Side, by: number, cause: string): void {
  const { id: runner, position: from, role } = team;
  const other = nearestTo(chase, team);
  const to = isRace(chase) ? from + by : (role === "pursuer" ? Math.min : Math.max)(from + by, other.position);
  if (to === from) return;
  if (!isOneOnOne(chase)) return run.emit({ type: "RunnerMoved", character: runner, from, to, cause });
  const [pursuer, target] = role === "pursuer" ? [runner, other.id] : [other.id, runner];
  const gapAt = (position: number) => Math.abs(other.position - position);
  const moved = run.rulebook.version >= 2 && { runner };
  run.emit({ type: "GapChanged", pursuer, target, from: gapAt(from), to: gapAt(to), cause, ...moved });
}

/** Gives somebody a manoeuvre's effect for the rest of the round, against the rival's team. */
export function helpAgainstRival(run: ActionRun, who: Character, { id, own: { chase }, other }: Success): void {
  startEffect(run, who, { id, lastRound: chase.round, ...(!isOneOnOne(chase) && { against: other.team.id }) });
}
