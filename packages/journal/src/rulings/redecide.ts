import { decide, type GameState, type Refusal, refusalIn, refuse } from "@sumula/domain";
import { ActionDice } from "../commands/action-dice.ts";
import type { DiceSource } from "../commands/dice-source.ts";
import type { Decision } from "../event-store/commit.ts";
import type { ActionRecord } from "./action-record.ts";

/** A decision, with the table that it leaves. */
export interface Decided {
  decision: Decision;
  game: GameState;
}

export const decisionOf = ({ dice, choices }: ActionDice, fields: Omit<Decision, "dice" | "choices">): Decision => ({
  dice,
  ...fields,
  ...(Object.keys(choices).length > 0 && { choices }),
});

/** A die that the ruling's own line lacks or gives wrongly refuses the ruling; it is no reason to hold an action. */
const faultsOfTheRuling: Refusal["code"][] = ["die-missing", "wrong-dice-count"];

interface Replay {
  replayed: Decided[];
  held: number[];
  hindrance?: Refusal;
  /** Dice that were cast for the action that was then held. They stay with it. */
  strays: Decision["dice"];
}

/**
 * Decides each action again with its own dice, until one is refused: that one is held, with all after it.
 * The dice on a retyped line take the place of its old ones, unless that leaves a physical die missing: then they
 * are the ones that were never rolled.
 */
export function redecide(
  from: GameState,
  queue: readonly ActionRecord[],
  diceSource: DiceSource,
  retyped?: number,
): Replay {
  const putBack = diceSource.mark();
  try {
    return replay(from, queue, diceSource, retyped, true);
  } catch (thrown) {
    if (retyped === undefined || refusalIn(thrown).code !== "die-missing") throw thrown;
    putBack();
    try {
      const filled = replay(from, queue, diceSource, retyped, false);
      diceSource.requireEmpty();
      return filled;
    } catch (second) {
      // The line's dice fit neither way, and the first way is the one to explain.
      refusalIn(second);
      throw thrown;
    }
  }
}

function replay(
  from: GameState,
  queue: readonly ActionRecord[],
  diceSource: DiceSource,
  retyped: number | undefined,
  replacesDice: boolean,
): Replay {
  const replayed: Decided[] = [];
  let game = from;
  for (const [index, { action, rules, declaration, dice, choices, finished }] of queue.entries()) {
    const held = () => queue.slice(index).map((record) => record.action);
    if (diceSource.missing) return { replayed, held: held(), strays: [] };
    const isRetyped = action === retyped;
    const { reactions } = declaration;
    const actionDice = new ActionDice(diceSource, {
      action,
      pace: finished ? "whole" : "given",
      reactions,
      dice,
      choices,
      late: true,
      overrides: isRetyped && replacesDice,
    });
    const outcome = decide(game, declaration, actionDice, rules);
    if (!outcome.ok) {
      if (isRetyped || faultsOfTheRuling.includes(outcome.refusal.code)) refuse(outcome.refusal);
      return { replayed, held: held(), hindrance: outcome.refusal, strays: actionDice.dice };
    }
    if (isRetyped) actionDice.requireWishesMet();
    game = outcome.game;
    replayed.push({ decision: decisionOf(actionDice, { rules, action, again: true, events: outcome.events }), game });
  }
  return { replayed, held: [], strays: [] };
}
