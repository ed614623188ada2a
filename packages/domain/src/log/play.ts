import { rollDue } from "../action/act.ts";
import type { CommandOf, Declaration } from "../commands.ts";
import { decide } from "../decide.ts";
import type { GameEvent } from "../events.ts";
import { refuse } from "../refusals.ts";
import { isWaiting, opens } from "../rulings/record.ts";
import { type Decided, decisionOf } from "../rulings/redecide.ts";
import type { Table } from "../table.ts";
import type { Id } from "../vocabulary.ts";
import type { Bench } from "./bench.ts";
import { Hand } from "./hand.ts";

/** Whose own roll a declaration may make with it. */
function actorOf(command: Declaration): Id | null | undefined {
  if (command.type === "RollInitiative") return command.characters?.[0];
  if (command.type === "RollDice") return command.character ?? null;
  const isDoneToThem = ["PlaceObstacle", "Adjust", "JoinFight", "ChangeSheet"].includes(command.type);
  return "character" in command && !isDoneToThem ? command.character : undefined;
}

function playOut(table: Table, declaration: Declaration, hand: Hand, rules: number) {
  const outcome = decide(table, declaration, hand, rules);
  if (!outcome.ok) refuse((outcome.refusal.code === "die-missing" && hand.strandedDodge) || outcome.refusal);
  hand.requireWishesMet();
  return outcome;
}

export async function declare({ ledger, table, history, cup, rules }: Bench, command: Declaration): Promise<Decided> {
  const action = ledger.actions + 1;
  const { pace = "step", reactions } = command;
  const hand = new Hand(cup, { action, pace, actor: actorOf(command), reactions });
  const { events, table: after } = playOut(table, command, hand, rules);
  const [firstHeld] = ledger.held;
  const place = firstHeld && [...(await history.record(firstHeld)).place, action];
  return { decision: decisionOf(hand, { rules, command, action, ...(place && { place }), events }), table: after };
}

/** Runs the waiting action again from its start, with one more answer, and keeps the events that are new. */
export async function answer({ table, history, cup }: Bench, command: CommandOf<"Answer">): Promise<Decided> {
  const due = table.due ?? refuse({ code: "nothing-due" });
  if (command.character && command.character !== due.by) refuse(rollDue(table, due));
  let [action, told, start] = [0, 0, 0];
  for await (const commit of history.standing()) {
    if (!action && isWaiting(commit)) action = commit.action;
    if (commit.action !== action) continue;
    told += commit.events.filter(({ type }) => type !== "RollCalled" && type !== "RollAnswered").length;
    start = commit.n;
    if (commit.again || opens(commit)) break;
  }
  const { declaration, rules, dice, choices } = await history.record(action);
  const { pace = "step", reactions } = command;
  const hand = new Hand(cup, { action, pace, actor: due.by, asked: true, reactions, dice, choices });
  const outcome = playOut(await history.tableAt(start - 1), declaration, hand, rules);
  const events: GameEvent[] = [{ type: "RollAnswered" }, ...outcome.events.slice(told)];
  return { decision: decisionOf(hand, { rules, command, action, events }), table: outcome.table };
}
