import { entriesOf } from "../engine/lookup.ts";
import type { GameContext } from "../engine/types.ts";
import type { CommandOf } from "../model/commands.ts";
import type { Refusal } from "../model/refusals.ts";
import type { Chase } from "../model/state.ts";
import { gapBetween, isOneOnOne, teamOf } from "../model/track.ts";
import type { Id } from "../model/vocabulary.ts";
import { hindranceToManoeuvre, rivalsOf } from "./rivals.ts";

export interface RivalOption {
  id: Id;
  gap: number;
  /** Set when the gap does not fit the manoeuvre. */
  refusal?: Refusal;
}

interface ManoeuvreOption {
  command: CommandOf<"DeclareManoeuvre">;
  entry: string;
  rivals?: RivalOption[];
  refusal?: Refusal;
}

/** A rival further off can still be named. */
const mostRivalsOffered = 12;

/** The manoeuvres of a runner's side, each against the nearest rival that it can be made against. */
export function manoeuvreOptions(context: GameContext, chase: Chase, character: Id): ManoeuvreOption[] {
  const team = teamOf(chase, character);
  if (!team) return [];
  const near = rivalsOf(chase, team).slice(0, mostRivalsOffered);
  return entriesOf(context.rulebook, "manoeuvre").flatMap((entry) => {
    const rivals = near.flatMap((rival): RivalOption[] => {
      const refusal = hindranceToManoeuvre(context, chase, [team, rival], entry);
      if (refusal && refusal.code !== "gap-requirement") return [];
      return [{ id: rival.id, gap: gapBetween(team, rival), ...(refusal && { refusal }) }];
    });
    const first = rivals.find(({ refusal }) => !refusal) ?? rivals[0];
    if (!first) return [];
    const command = { type: "DeclareManoeuvre", character, manoeuvre: entry.id } as const;
    // A target names no rival, so that its action still stands if a ruling brings another pursuer nearest.
    const named = team.role === "target" ? command : { ...command, rival: first.id };
    const aimed = isOneOnOne(chase) ? { command } : { command: named, rivals };
    return [{ ...aimed, entry: entry.id, ...(first.refusal && { refusal: first.refusal }) }];
  });
}
