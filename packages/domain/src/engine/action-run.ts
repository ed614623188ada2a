import { isTurnEvent, requireTurn, turnAllows } from "../machines/check-turn.ts";
import type { GameEvent } from "../model/events.ts";
import { evolve } from "../model/evolve.ts";
import { limits } from "../model/limits.ts";
import { refuse } from "../model/refusals.ts";
import type { Due } from "../model/value-schemas.ts";
import { type ActionInput, possibleIn, stepIn } from "./action-input.ts";
import type { ActionRun, GameContext } from "./types.ts";

/** Unwinds an action that has to wait for somebody. It is run again from its start when the answer comes. */
class RollAwaited {
  readonly due: Due;
  constructor(due: Due) {
    this.due = due;
  }
}

/** Runs an action's rules on a working copy of the game, and returns their events. If input is missing, the last is RollCalled. */
export function runAction(
  context: GameContext,
  input: ActionInput,
  rules: (run: ActionRun) => void,
  before = context.game,
): GameEvent[] {
  const { game, rulebook } = context;
  const events: GameEvent[] = [];
  let dice = 0;
  const stepOf = (step: string) => (run.part ? stepIn(run.part.id, step) : step);
  const run: ActionRun = {
    game,
    rulebook,
    before,
    invoked: new Map(),
    secret: false,
    outOfTurn: false,
    blows: 0,
    allows: (event) => turnAllows(context, event),
    require: (event) => requireTurn(context, event),
    emit(event) {
      if (isTurnEvent(event)) run.require(event);
      evolve(game, event);
      events.push(event);
    },
    character: (id) => game.characters[id] ?? refuse({ code: "unknown-character" }),
    die(request) {
      const { by, purpose, count } = request;
      dice += count;
      if (dice > limits.dice) refuse({ code: "over-limit", limit: "dice" });
      const die = input.die({ ...request, step: stepOf(request.step) });
      if (!die) throw new RollAwaited({ by: by?.id ?? null, purpose, count });
      if (die.secret) run.secret = true;
      return die;
    },
    reaction(offer) {
      const blow = (run.part?.blowsBefore ?? 0) + offer.blow;
      run.blows = Math.max(run.blows, blow);
      const chosen = input.reaction({ ...offer, blow, step: stepOf(offer.step), dodgeStep: stepOf(offer.dodgeStep) });
      if (chosen) return chosen;
      throw new RollAwaited({
        by: offer.by.id,
        purpose: "fd",
        count: 1,
        reactions: possibleIn(offer),
        blow,
      });
    },
  };
  try {
    rules(run);
  } catch (thrown) {
    if (!(thrown instanceof RollAwaited)) throw thrown;
    run.emit({ type: "RollCalled", due: thrown.due });
  }
  return events;
}
