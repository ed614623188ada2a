import {
  type CommandOf,
  type Declaration,
  decide,
  type GameEvent,
  type GameState,
  type Id,
  type Rulebook,
  refuse,
  requireTurn,
  rulebookOf,
} from "@sumula/domain";
import { isWaiting, opens } from "../rulings/action-record.ts";
import { type Decided, decisionOf } from "../rulings/redecide.ts";
import { ActionDice } from "./action-dice.ts";
import type { CommandContext } from "./command-context.ts";

/** Whose own roll a declaration may make with it. */
function actorOf(command: Declaration): Id | null | undefined {
  if (command.type === "RollInitiative") return command.characters?.[0];
  if (command.type === "RollDice" || command.type === "RollFormula") return command.character ?? null;
  const isDoneToThem = ["PlaceObstacle", "Adjust", "JoinFight", "ChangeSheet", "AdjustSheet"].includes(command.type);
  return "character" in command && !isDoneToThem ? command.character : undefined;
}

function playOut(game: GameState, declaration: Declaration, actionDice: ActionDice, rulebook: Rulebook) {
  const outcome = decide(game, declaration, actionDice, rulebook);
  if (!outcome.ok) refuse((outcome.refusal.code === "die-missing" && actionDice.whyDodgeUnused) || outcome.refusal);
  actionDice.requireReactionsUsed();
  return outcome;
}

export async function declare(
  { ledger, game, history, diceSource, rules }: CommandContext,
  command: Declaration,
): Promise<Decided> {
  const action = ledger.actions + 1;
  const { pace = "step", reactions } = command;
  const rulebook = rulebookOf(rules);
  const actionDice = new ActionDice(diceSource, { rulebook, action, pace, actor: actorOf(command), reactions });
  const { events, game: after } = playOut(game, command, actionDice, rulebook);
  const [firstHeld] = ledger.held;
  const place = firstHeld && [...(await history.record(firstHeld)).place, action];
  return { decision: decisionOf(actionDice, { rules, command, action, ...(place && { place }), events }), game: after };
}

/** Runs the waiting action again from its start, with one more answer, and keeps the events that are new. */
export async function answer(context: CommandContext, command: CommandOf<"Answer">): Promise<Decided> {
  const { game, history, diceSource } = context;
  requireTurn({ game, rulebook: rulebookOf(context.rules) }, { type: "RollAnswered", character: command.character });
  let [action, eventsStored, start] = [0, 0, 0];
  for await (const commit of history.standing()) {
    if (!action && isWaiting(commit)) action = commit.action;
    if (commit.action !== action) continue;
    eventsStored += commit.events.filter(({ type }) => type !== "RollCalled" && type !== "RollAnswered").length;
    start = commit.n;
    if (commit.again || opens(commit)) break;
  }
  const { declaration, rules, dice, choices } = await history.record(action);
  const { pace = "step", reactions } = command;
  const rulebook = rulebookOf(rules);
  const actionDice = new ActionDice(diceSource, {
    rulebook,
    action,
    pace,
    actor: game.due?.by,
    // A reaction may be declared before its physical die is thrown, which then stays due.
    asked: rules < 2 || !reactions?.length || !game.due?.reactions?.length || diceSource.given.length > 0,
    reactions,
    dice,
    choices,
  });
  const outcome = playOut(await history.gameAt(start - 1), declaration, actionDice, rulebook);
  const events: GameEvent[] = [{ type: "RollAnswered" }, ...outcome.events.slice(eventsStored)];
  return { decision: decisionOf(actionDice, { rules, command, action, events }), game: outcome.game };
}
