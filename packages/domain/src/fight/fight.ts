import { admit, named, requireEncounter } from "../encounter/lifecycle.ts";
import { trigger } from "../engine/effects.ts";
import type { ActionRun } from "../engine/types.ts";
import type { CommandOf } from "../model/commands.ts";
import { refuse } from "../model/refusals.ts";
import { participantOf } from "../model/state.ts";
import type { Id } from "../model/vocabulary.ts";

const enter = (run: ActionRun, id: Id) => trigger(run, run.character(id), "entersFight", { step: `enters:${id}` });

export function startFight(run: ActionRun, { sides }: CommandOf<"StartFight">): void {
  run.require({ type: "FightStarted" });
  if (sides.length < 2) refuse({ code: "too-few-sides" });
  admit(run, sides.flat());
  run.emit({ type: "FightStarted", sides: sides.map((side) => side.map((id) => named(run, id))) });
  for (const id of sides.flat()) enter(run, id);
}

export function joinFight(run: ActionRun, { character, ally }: CommandOf<"JoinFight">): void {
  run.require({ type: "FighterJoined" });
  const fight = requireEncounter(run);
  const { name } = run.character(character);
  if (participantOf(fight, character)?.present) refuse({ code: "already-in-encounter", name });
  const friend = participantOf(fight, ally);
  if (!friend?.present) refuse({ code: "not-in-encounter", name: run.character(ally).name });
  admit(run, [character], fight.participants.filter(({ present }) => present).length);
  run.emit({ type: "FighterJoined", character, name, side: friend.side });
  enter(run, character);
}

export function leaveFight(run: ActionRun, { character }: CommandOf<"LeaveFight">): void {
  run.require({ type: "FighterLeft" });
  const who = run.character(character);
  if (!participantOf(requireEncounter(run), character)?.present) refuse({ code: "not-in-encounter", name: who.name });
  run.emit({ type: "FighterLeft", character });
  trigger(run, who, "leaves");
}
