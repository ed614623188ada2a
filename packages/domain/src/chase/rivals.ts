import type { GameContext, GapRange, IdentifiedEntry, Manoeuvre, Side } from "../engine/types.ts";
import type { Refusal } from "../model/refusals.ts";
import { type Chase, type GameState, namesOf, type Team } from "../model/state.ts";
import { gapBetween, isRace, opponentsOf } from "../model/track.ts";

export const requirementOf = ({ rules }: Pick<GameState, "rules">, { gap, errata }: Manoeuvre): GapRange =>
  (rules.includes("errata") ? errata : undefined) ?? gap ?? {};

/** Those whom a team may take as the rival of a contest, the nearest first. A target has no choice. */
export const rivalsOf = (chase: Chase, team: Team): Team[] =>
  opponentsOf(chase, team).slice(0, team.role === "target" ? 1 : undefined);

/** A racer is a pursuer to one ahead and a target to one behind. Level with its rival, it is whichever the manoeuvre is for. */
export function roleAgainst(team: Team, rival: Team, { side }: Manoeuvre): Side["role"] {
  if (team.role !== "racer") return team.role;
  const isTarget = team.position === rival.position ? side === "target" : team.position > rival.position;
  return isTarget ? "target" : "pursuer";
}

/** Why a team cannot make a manoeuvre against a rival, whoever's turn it is. */
export function hindranceToManoeuvre(
  { game }: GameContext,
  chase: Chase,
  [team, rival]: [Team, Team],
  { id: what, manoeuvre }: IdentifiedEntry<"manoeuvre">,
): Refusal | undefined {
  if (isRace(chase) && manoeuvre.wins) return { code: "wins-at-once", what };
  const role = roleAgainst(team, rival, manoeuvre);
  if (manoeuvre.side !== role && manoeuvre.side !== "either") {
    const [name = "", other = ""] = namesOf(chase, [team.id, rival.id]);
    return isRace(chase)
      ? { code: "wrong-way", what, rival: other, ahead: role === "pursuer" }
      : { code: "wrong-side", name, what };
  }
  const gap = gapBetween(team, rival);
  const range = requirementOf(game, manoeuvre);
  const fits = gap >= (range.min ?? gap) && gap <= (range.max ?? gap);
  return fits ? undefined : { code: "gap-requirement", what, gap, ...range };
}
