import { decide, type GameState, type Refusal, refusalIn, refuse, rulebookOf } from "@sumula/domain";
import { ActionDice } from "../commands/action-dice.ts";
import type { DiceSource } from "../commands/dice-source.ts";
import type { Decision } from "../event-store/commit.ts";
import { pause } from "../pause.ts";
import type { ActionRecord } from "./action-record.ts";

/** A decision, with the game that it leaves. */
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
const refusesTheRuling: Refusal["code"][] = ["die-missing", "wrong-dice-count"];

interface Replay {
  replayed: Decided[];
  held: number[];
  hindrance?: Refusal;
  /** Dice that were rolled for the action that was then held. They stay with it. */
  diceOfHeld: Decision["dice"];
}

/**
 * Decides each action again with its own dice, until one is refused: that one is held, with all after it.
 * The dice on a retyped line take the place of its old ones, unless that leaves a physical die missing: then they
 * are the ones that were never rolled.
 */
export async function redecide(
  from: GameState,
  queue: readonly ActionRecord[],
  diceSource: DiceSource,
  retyped?: number,
): Promise<Replay> {
  const putBack = diceSource.checkpoint();
  try {
    return await replay(from, queue, diceSource, retyped, true);
  } catch (thrown) {
    if (retyped === undefined || refusalIn(thrown).code !== "die-missing") throw thrown;
    putBack();
    try {
      const filled = await replay(from, queue, diceSource, retyped, false);
      diceSource.requireEmpty();
      return filled;
    } catch (second) {
      // The line's dice fit neither way, and the first way is the one to explain.
      refusalIn(second);
      throw thrown;
    }
  }
}

async function replay(
  from: GameState,
  queue: readonly ActionRecord[],
  diceSource: DiceSource,
  retyped: number | undefined,
  replacesDice: boolean,
): Promise<Replay> {
  const replayed: Decided[] = [];
  let game = from;
  for (const [index, { action, rules, declaration, dice, choices, finished }] of queue.entries()) {
    if (index % 32 === 31) await pause();
    const held = () => queue.slice(index).map((record) => record.action);
    if (diceSource.missing) return { replayed, held: held(), diceOfHeld: [] };
    const isRetyped = action === retyped;
    const { reactions } = declaration;
    const rulebook = rulebookOf(rules);
    const actionDice = new ActionDice(diceSource, {
      rulebook,
      action,
      pace: finished ? "whole" : "given",
      reactions,
      dice,
      choices,
      late: true,
      overrides: isRetyped && replacesDice,
    });
    const outcome = decide(game, declaration, actionDice, rulebook);
    if (!outcome.ok) {
      if (isRetyped || refusesTheRuling.includes(outcome.refusal.code)) refuse(outcome.refusal);
      return { replayed, held: held(), hindrance: outcome.refusal, diceOfHeld: actionDice.dice };
    }
    if (isRetyped) actionDice.requireReactionsUsed();
    game = outcome.game;
    replayed.push({ decision: decisionOf(actionDice, { rules, action, again: true, events: outcome.events }), game });
  }
  return { replayed, held: [], diceOfHeld: [] };
}
