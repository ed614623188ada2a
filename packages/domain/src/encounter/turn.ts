import { expire, trigger } from "../engine/effects.ts";
import type { ActionRun } from "../engine/types.ts";
import type { EventOf } from "../model/events.ts";
import { type Character, type Chase, hasWaited, type Participant, participantOf, running } from "../model/state.ts";
import { compareInitiative, yetToAttack } from "../model/turn-order.ts";
import type { Id } from "../model/vocabulary.ts";

type Declared = EventOf<"AttackDeclared" | "TraitUsed" | "SpellCast" | "TurnPassed" | "FlightTried">;

/** The mark on the event that declares an action, if the GM has made it an extra one. */
export const extraIn = ({ overrides }: ActionRun) => overrides?.extra && { extra: overrides.extra };

/** Emits the event that declares an action, and then what the GM has decided for it. */
export function declareAction(run: ActionRun, declared: Declared | EventOf<"ManoeuvreDeclared">): void {
  run.emit({ ...declared, ...extraIn(run) });
  if (!run.overrides) return;
  const { actor, unhurt: _, ...overrides } = run.overrides;
  run.emit({ type: "OverridesApplied", character: actor, overrides });
}

/** Spends a character's action of the round on what `play` does. With no encounter, traits and spells take no turn. */
export function takeTurn(run: ActionRun, declared: Declared, play?: (self: Character) => void): void {
  const self = run.character(declared.character);
  const encounter = running(run.game);
  const place = participantOf(encounter, self.id);
  const isExtra = run.overrides?.extra === true;
  // In a fight a turn starts when it is given. In a chase it starts when it is taken.
  if (encounter?.kind === "chase" && !isExtra) {
    run.require(declared);
    passOver(run, encounter, place);
    startTurns(run, [self]);
    if (self.fallen) return loseTurn(run, self, true);
  }
  run.outOfTurn = isExtra || (encounter !== null && place !== undefined && hasWaited(encounter, place));
  declareAction(run, declared);
  play?.(self);
  if (encounter && !isExtra) trigger(run, self, "turnEnds");
}

/** Ends what lasted until these turns, and then runs the hooks of those who have them. */
export function startTurns(run: ActionRun, starting: Character[]): void {
  if (starting.length === 0) return;
  const ids = new Set<Id | undefined>(starting.map(({ id }) => id));
  for (const who of Object.values(run.game.characters)) expire(run, who, ({ untilTurnOf }) => ids.has(untilTurnOf));
  const round = run.game.encounter?.round;
  for (const who of starting) trigger(run, who, "turnStarts", { step: `turn:${who.id}:${round}` });
}

/** A turn that goes by unused still begins and ends, for whatever counts turns. */
export function loseTurn(run: ActionRun, self: Character, begun = false): void {
  if (!begun) startTurns(run, [self]);
  run.emit({ type: "TurnLost", character: self.id });
  trigger(run, self, "turnEnds");
}

/** Ends the chase turns of those with higher initiative than `until`; with no `until`, all that are left. */
export function passOver(run: ActionRun, chase: Chase, until?: Participant): void {
  for (const one of yetToAttack(run.game, chase).sort(compareInitiative)) {
    if (!until || compareInitiative(one, until) < 0) loseTurn(run, run.character(one.id));
  }
}
