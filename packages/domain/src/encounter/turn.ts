import { claimAttack } from "../chase/attacks.ts";
import type { ActionRun } from "../engine/action-run.ts";
import { trigger } from "../engine/effects.ts";
import { effectThat } from "../engine/types.ts";
import type { EventOf } from "../model/events.ts";
import { refuse } from "../model/refusals.ts";
import { type Character, isStanding, namesOf, participantOf, running } from "../model/state.ts";

type Declared = EventOf<"AttackDeclared" | "TraitUsed" | "SpellCast" | "TurnPassed">;

/** Spends a character's action of the round on what `play` does. With no encounter, some things take no turn. */
export function takeTurn(run: ActionRun, declared: Declared, play?: (self: Character) => void): void {
  const self = run.character(declared.character);
  const { name } = self;
  run.allow(declared.type);
  const encounter = running(run.game);
  if (encounter) {
    const participant = participantOf(encounter, self.id);
    if (!participant?.present) refuse({ code: "not-in-encounter", name });
    if (!isStanding(run.game, participant)) refuse({ code: "down", name });
    const stopped = effectThat(run, self, "losesTurn");
    const passes = declared.type === "TurnPassed";
    if (stopped && !passes) refuse({ code: "cannot-act", name, what: stopped.id });
    if (encounter.kind === "chase") claimAttack(run, encounter, participant);
    else if (!encounter.toAct.includes(self.id)) {
      refuse({ code: "not-your-turn", name, toAct: namesOf(encounter, encounter.toAct) });
    }
  } else if (self.fallen) refuse({ code: "down", name });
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
