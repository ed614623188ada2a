import { compareInitiative } from "../encounter/initiative.ts";
import { loseTurn } from "../encounter/turn.ts";
import type { ActionRun } from "../engine/action-run.ts";
import { trigger } from "../engine/effects.ts";
import { effectThat, type SourcedChange } from "../engine/types.ts";
import type { Attack } from "../fight/attack.ts";
import { refuse } from "../model/refusals.ts";
import {
  type Character,
  type Chase,
  isStanding,
  namesOf,
  type Participant,
  participantOf,
  running,
} from "../model/state.ts";
import type { Id } from "../model/vocabulary.ts";

/** Those whose turn in this round's attacks has not gone by. */
function waiting({ game }: ActionRun, chase: Chase): Participant[] {
  const gone = chase.participants.filter(({ acted }) => acted === chase.round);
  const lowest = gone.sort(compareInitiative).at(-1);
  return chase.participants.filter(
    (one) => one.acted < chase.round && isStanding(game, one) && !(lowest && compareInitiative(one, lowest) < 0),
  );
}

export const mayAttack = (run: ActionRun, chase: Chase): Id[] =>
  waiting(run, chase).flatMap(({ id }) => (effectThat(run, run.character(id), "losesTurn") ? [] : [id]));

/** Lets the turns of those above `until` go by; with no `until`, all that are left. */
export function passOver(run: ActionRun, chase: Chase, until?: Participant): void {
  for (const one of waiting(run, chase).sort(compareInitiative)) {
    if (!until || compareInitiative(one, until) < 0) loseTurn(run, run.character(one.id));
  }
}

/** Ruling: attacks go in initiative order, and whoever acts passes over those above. */
export function claimAttack(run: ActionRun, chase: Chase, participant: Participant): void {
  if (!waiting(run, chase).some(({ id }) => id === participant.id)) {
    refuse({ code: "not-your-turn", name: participant.name, toAct: namesOf(chase, chase.toAct) });
  }
  passOver(run, chase, participant);
  trigger(run, run.character(participant.id), "turnStarts");
}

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
