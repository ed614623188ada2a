import { trigger } from "../engine/effects.ts";
import type { ActionRun } from "../engine/types.ts";
import type { EventOf } from "../model/events.ts";
import { type Character, type Chase, type Participant, participantOf, running } from "../model/state.ts";
import { compareInitiative, yetToAttack } from "../model/turn-order.ts";

type Declared = EventOf<"AttackDeclared" | "TraitUsed" | "SpellCast" | "TurnPassed">;

/** Spends a character's action of the round on what `play` does. With no encounter, traits and spells take no turn. */
export function takeTurn(run: ActionRun, declared: Declared, play?: (self: Character) => void): void {
  const self = run.character(declared.character);
  const encounter = running(run.game);
  // In a fight a turn starts when it is given. In a chase it starts when it is taken.
  if (encounter?.kind === "chase") {
    run.require(declared);
    passOver(run, encounter, participantOf(encounter, self.id));
    trigger(run, self, "turnStarts");
  }
  run.emit(declared);
  play?.(self);
  if (encounter) trigger(run, self, "turnEnds");
}

/** A turn that goes by unused still begins and ends, for whatever counts turns. */
export function loseTurn(run: ActionRun, self: Character, begun = false): void {
  if (!begun) trigger(run, self, "turnStarts");
  run.emit({ type: "TurnLost", character: self.id });
  trigger(run, self, "turnEnds");
}

/** Ends the chase turns of those with higher initiative than `until`; with no `until`, all that are left. */
export function passOver(run: ActionRun, chase: Chase, until?: Participant): void {
  for (const one of yetToAttack(run.game, chase).sort(compareInitiative)) {
    if (!until || compareInitiative(one, until) < 0) loseTurn(run, run.character(one.id));
  }
}
