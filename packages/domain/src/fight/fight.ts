import type { Act } from "../action/act.ts";
import { happen } from "../action/effects.ts";
import type { CommandOf } from "../commands.ts";
import { admit, named, requireEncounter } from "../encounter/lifecycle.ts";
import { refuse } from "../refusals.ts";
import { participantOf } from "../table.ts";
import type { Id } from "../vocabulary.ts";

const enter = (act: Act, id: Id) => happen(act, act.character(id), "entersFight", { step: `enters:${id}` });

export function startFight(act: Act, { sides }: CommandOf<"StartFight">): void {
  act.allow("FightStarted");
  if (sides.length < 2) refuse({ code: "too-few-sides" });
  admit(act, sides.flat());
  act.emit({ type: "FightStarted", sides: sides.map((side) => side.map((id) => named(act, id))) });
  for (const id of sides.flat()) enter(act, id);
}

export function joinFight(act: Act, { character, ally }: CommandOf<"JoinFight">): void {
  act.allow("FighterJoined");
  const fight = requireEncounter(act);
  const { name } = act.character(character);
  if (participantOf(fight, character)?.present) refuse({ code: "already-in-encounter", name });
  const friend = participantOf(fight, ally);
  if (!friend?.present) refuse({ code: "not-in-encounter", name: act.character(ally).name });
  admit(act, [character], fight.participants.filter(({ present }) => present).length);
  act.emit({ type: "FighterJoined", character, name, side: friend.side });
  enter(act, character);
}

export function leaveFight(act: Act, { character }: CommandOf<"LeaveFight">): void {
  act.allow("FighterLeft");
  const who = act.character(character);
  if (!participantOf(requireEncounter(act), character)?.present) refuse({ code: "not-in-encounter", name: who.name });
  act.emit({ type: "FighterLeft", character });
  happen(act, who, "leaves");
}
