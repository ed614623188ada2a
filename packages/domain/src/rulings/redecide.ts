import { decide } from "../decide.ts";
import type { Decision } from "../log/commit.ts";
import type { Cup } from "../log/cup.ts";
import { Hand } from "../log/hand.ts";
import { type Refusal, refusalIn, refuse } from "../refusals.ts";
import type { Table } from "../table.ts";
import type { ActionRecord } from "./record.ts";

/** A decision, with the table that it leaves. */
export interface Decided {
  decision: Decision;
  table: Table;
}

export const decisionOf = ({ dice, choices }: Hand, fields: Omit<Decision, "dice" | "choices">): Decision => ({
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
export function redecide(from: Table, queue: readonly ActionRecord[], cup: Cup, retyped?: number): Replay {
  const putBack = cup.mark();
  try {
    return replay(from, queue, cup, retyped, true);
  } catch (thrown) {
    if (retyped === undefined || refusalIn(thrown).code !== "die-missing") throw thrown;
    putBack();
    try {
      const filled = replay(from, queue, cup, retyped, false);
      cup.requireEmpty();
      return filled;
    } catch (second) {
      // The line's dice fit neither way, and the first way is the one to explain.
      refusalIn(second);
      throw thrown;
    }
  }
}

function replay(
  from: Table,
  queue: readonly ActionRecord[],
  cup: Cup,
  retyped: number | undefined,
  replacesDice: boolean,
): Replay {
  const replayed: Decided[] = [];
  let table = from;
  for (const [index, { action, rules, declaration, dice, choices, finished }] of queue.entries()) {
    const held = () => queue.slice(index).map((record) => record.action);
    if (cup.missing) return { replayed, held: held(), strays: [] };
    const isRetyped = action === retyped;
    const { reactions } = declaration;
    const hand = new Hand(cup, {
      action,
      pace: finished ? "whole" : "given",
      reactions,
      dice,
      choices,
      late: true,
      overrides: isRetyped && replacesDice,
    });
    const outcome = decide(table, declaration, hand, rules);
    if (!outcome.ok) {
      if (isRetyped || faultsOfTheRuling.includes(outcome.refusal.code)) refuse(outcome.refusal);
      return { replayed, held: held(), hindrance: outcome.refusal, strays: hand.dice };
    }
    if (isRetyped) hand.requireWishesMet();
    table = outcome.table;
    replayed.push({ decision: decisionOf(hand, { rules, action, again: true, events: outcome.events }), table });
  }
  return { replayed, held: [], strays: [] };
}
