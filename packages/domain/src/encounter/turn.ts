import type { Act } from "../action/act.ts";
import { happen } from "../action/effects.ts";
import { effectThat } from "../action/rulebook.ts";
import { claimAttack } from "../chase/attacks.ts";
import type { EventOf } from "../events.ts";
import { refuse } from "../refusals.ts";
import { type Character, isStanding, namesOf, participantOf, running } from "../table.ts";

type Declared = EventOf<"AttackDeclared" | "TraitUsed" | "SpellCast" | "TurnPassed">;

/** Spends a character's action of the round on what `play` does. With no encounter, some things take no turn. */
export function takeTurn(act: Act, declared: Declared, play?: (self: Character) => void): void {
  const self = act.character(declared.character);
  const { name } = self;
  act.allow(declared.type);
  const encounter = running(act.table);
  if (encounter) {
    const participant = participantOf(encounter, self.id);
    if (!participant?.present) refuse({ code: "not-in-encounter", name });
    if (!isStanding(act.table, participant)) refuse({ code: "down", name });
    const stopped = effectThat(act, self, "losesTurn");
    const passes = declared.type === "TurnPassed";
    if (stopped && !passes) refuse({ code: "cannot-act", name, what: stopped.id });
    if (encounter.kind === "chase") claimAttack(act, encounter, participant);
    else if (!encounter.toAct.includes(self.id)) {
      refuse({ code: "not-your-turn", name, toAct: namesOf(encounter, encounter.toAct) });
    }
  } else if (self.fallen) refuse({ code: "down", name });
  act.emit(declared);
  play?.(self);
  if (encounter) happen(act, self, "turnEnds");
}

/** A turn that goes by unused still begins and ends, for whatever counts turns. */
export function loseTurn(act: Act, self: Character, begun = false): void {
  if (!begun) happen(act, self, "turnStarts");
  act.emit({ type: "TurnLost", character: self.id });
  happen(act, self, "turnEnds");
}
