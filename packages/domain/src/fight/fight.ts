import { admit, named, requireEncounter } from "../encounter/lifecycle.ts";
import { takeTurn } from "../encounter/turn.ts";
import { startEffect, trigger } from "../engine/effects.ts";
import { statOf } from "../engine/modifiers.ts";
import { testStat } from "../engine/rolls.ts";
import type { ActionRun } from "../engine/types.ts";
import type { CommandOf } from "../model/commands.ts";
import { refuse } from "../model/refusals.ts";
import { isStanding, participantOf, takesPart } from "../model/state.ts";
import type { Id } from "../model/vocabulary.ts";

const enter = (run: ActionRun, id: Id) => trigger(run, run.character(id), "entersFight", { step: `enters:${id}` });

export function startFight(run: ActionRun, { sides, surprised = [] }: CommandOf<"StartFight">): void {
  run.require({ type: "FightStarted" });
  if (sides.length < 2) refuse({ code: "too-few-sides" });
  admit(run, sides.flat());
  run.emit({ type: "FightStarted", sides: sides.map((side) => side.map((id) => named(run, id))) });
  for (const who of surprised.map(run.character)) {
    if (!takesPart(run.game, who.id)) refuse({ code: "not-in-encounter", name: who.name });
    startEffect(run, who, { id: "surpreso", lastRound: 1 });
  }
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

export function leaveFight(run: ActionRun, { character }: { character: Id }): void {
  run.require({ type: "FighterLeft" });
  const who = run.character(character);
  if (!participantOf(requireEncounter(run), character)?.present) refuse({ code: "not-in-encounter", name: who.name });
  run.emit({ type: "FighterLeft", character });
  trigger(run, who, "leaves");
}

/** An H test, at −2 if a standing foe has a higher H. Whoever passes it leaves the fight. */
export function flee(run: ActionRun, { character }: CommandOf<"Flee">): void {
  takeTurn(run, { type: "FlightTried", character }, (self) => {
    const fight = requireEncounter(run);
    const [side, ability] = [participantOf(fight, character)?.side, statOf(run, self, "H")];
    const quicker = fight.participants.find(
      (one) => one.side !== side && isStanding(run.game, one) && statOf(run, run.character(one.id), "H") > ability,
    );
    const penalty = quicker ? [{ source: "quicker-foe", of: quicker.id, value: -2 }] : [];
    if (testStat(run, "test", self, "H", penalty, { kind: "flight" })) leaveFight(run, { character });
  });
}
