import { effectOn } from "../engine/owned-entries.ts";
import type { ActionRun, Attack, GameContext, OwnedEntry, Situation, SourcedChange } from "../engine/types.ts";
import { refuse } from "../model/refusals.ts";
import { type Character, type Chase, type GameState, running } from "../model/state.ts";
import { gapBetween, teamOf } from "../model/track.ts";
import { requireOpponent, requireTeam } from "./teams.ts";

export const reaches = ({ rules }: GameState, reach: Attack["reach"], gap: number): boolean =>
  reach === "melee" ? gap <= 2 : gap >= 5 || rules.includes("errata");

export function checkChaseTarget(
  run: ActionRun,
  chase: Chase,
  attacker: Character,
  target: Character,
  reach: Attack["reach"],
) {
  const own = requireTeam(chase, attacker);
  const gap = gapBetween(own, requireOpponent(chase, own, target));
  if (target.fallen) refuse({ code: "down", name: target.name });
  if (!reaches(run.game, reach, gap)) refuse({ code: "out-of-reach", reach, gap });
}

/**
 * An attack with the GM's penalty on every attack of a chase, and a shot's −1 for each 5 of gap from 15 on.
 * Ruling: one FA at several teams takes the penalty of the furthest.
 */
export function inChase({ game }: ActionRun, attacker: Character, attack: Attack): Attack {
  const chase = running(game);
  if (chase?.kind !== "chase") return attack;
  const own = requireTeam(chase, attacker);
  const gaps = (attack.targets ?? []).map((id) => gapBetween(own, teamOf(chase, id) ?? own));
  const far = attack.reach === "ranged" ? Math.max(0, Math.floor((Math.max(...gaps) - 10) / 5)) : 0;
  const changes: SourcedChange[] = [
    { source: "chase", on: "FA", add: chase.attackModifier },
    { source: "distance", on: "FA", add: -far },
  ];
  return { ...attack, changes: [...attack.changes, ...changes] };
}

/** Whether a roll is an attack on the team that a manoeuvre's effect was won against, and on no other. */
export function isAttackOnRival({ game }: GameContext, { id, self }: OwnedEntry, situation: Situation): boolean {
  const [chase, rival] = [running(game), effectOn(self, id)?.against];
  if (situation.kind !== "attack") return false;
  if (!rival || chase?.kind !== "chase") return true;
  const targets = situation.attack?.targets ?? [situation.foe?.id ?? ""];
  return targets.every((target) => teamOf(chase, target)?.id === rival);
}
