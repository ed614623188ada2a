import { admit } from "../encounter/lifecycle.ts";
import type { ActionRun } from "../engine/types.ts";
import type { CommandOf } from "../model/commands.ts";
import { refuse } from "../model/refusals.ts";
import { type Chase, participantOf, takesPart } from "../model/state.ts";
import { isRace, peopleOf, stillIn } from "../model/track.ts";
import { yetToRun } from "../model/turn-order.ts";
import { leaveTrack, requireRunner, requireTeam } from "./teams.ts";

/** Adds a runner at an ally's position. Ruling: one who left may come back, alone, but no other fate is undone. */
export function joinChase(run: ActionRun, chase: Chase, { character, ally }: CommandOf<"JoinFight">): void {
  run.require({ type: "RunnerJoined" });
  const { name } = run.character(character);
  if (takesPart(run.game, character)) refuse({ code: "already-in-encounter", name });
  const place = chase.teams.findIndex(({ id }) => id === character);
  const fate = chase.teams[place]?.fate;
  if (fate && fate !== "left") refuse({ code: "out-of-chase", name, fate });
  const { id, role, position } = requireTeam(chase, run.character(ally));
  const taking = stillIn(chase).flatMap((team) => [...peopleOf(team), ...(team.vehicle ? [team.vehicle] : [])]);
  admit(run, [character], taking.length);
  const ownSide = place < 0 ? chase.teams.length : place;
  const side = isRace(chase) ? ownSide : (participantOf(chase, id)?.side ?? 0);
  const late = chase.round > 0 && yetToRun(chase).length === 0;
  run.emit({ type: "RunnerJoined", character, name, side, role, position, ...(late && { late }) });
}

export function leaveChase(run: ActionRun, chase: Chase, { character }: CommandOf<"LeaveFight">): void {
  run.require({ type: "RunnerLeft" });
  const team = requireRunner(chase, run.character(character));
  run.emit({ type: "RunnerLeft", character });
  leaveTrack(run, team);
}
