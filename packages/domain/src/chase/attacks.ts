import type { ActionRun, Attack, SourcedChange } from "../engine/types.ts";
import { refuse } from "../model/refusals.ts";
import { type Character, type Chase, participantOf, running } from "../model/state.ts";

export function checkChaseTarget(
  run: ActionRun,
  chase: Chase,
  attacker: Character,
  target: Character,
  reach: Attack["reach"],
) {
  const { name } = target;
  const side =
    participantOf(chase, target.id)?.side ?? chase.runners.findIndex(({ vehicle }) => vehicle?.id === target.id);
  if (side < 0) refuse({ code: "not-in-encounter", name });
  if (side === participantOf(chase, attacker.id)?.side) refuse({ code: "same-side", name });
  if (target.fallen) refuse({ code: "down", name });
  const gap = chase.gap ?? 0;
  const reaches = reach === "melee" ? gap <= 2 : gap >= 5 || run.game.rules.includes("errata");
  if (!reaches) refuse({ code: "out-of-reach", reach, gap });
}

/** The GM's penalty on every attack of a chase, and a shot's −1 for each 5 of gap from 15 on. */
export function chaseChanges({ game }: ActionRun, { reach }: Attack): SourcedChange[] {
  const chase = running(game);
  if (chase?.kind !== "chase") return [];
  const far = reach === "ranged" ? Math.max(0, Math.floor(((chase.gap ?? 0) - 10) / 5)) : 0;
  return [
    { source: "chase", on: "FA", add: chase.attackModifier },
    { source: "distance", on: "FA", add: -far },
  ];
}
