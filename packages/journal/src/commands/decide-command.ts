import {
  type Command,
  isDeclaration,
  type LedgerEvent,
  type Refusal,
  refusalIn,
  rulebookOf,
  type Stream,
  tableRulebook,
  withOverrideOffered,
} from "@sumula/domain";
import type { Sender } from "../event-store/commit.ts";
import type { Position } from "../replay/position.ts";
import { History, type PastLog } from "../rulings/history.ts";
import type { Decided } from "../rulings/redecide.ts";
import { dispute, rule } from "../rulings/rulings.ts";
import { refusalForPlayers } from "../visibility/refusals.ts";
import { answer, declare } from "./actions.ts";
import type { CommandContext } from "./command-context.ts";
import { DiceSource, type Draw, type MissingDie } from "./dice-source.ts";
import { permit } from "./permissions.ts";

/** The program's secret seeds, as far as a command may use them. */
export interface SeedAccess {
  draw: Draw;
  /** Gives up the seed in use, and returns it with the hash of the next. */
  rotate(stream: Stream): { seed: string; next: string };
}

export interface DecisionInputs {
  position: Position;
  log: PastLog;
  /** The version of the rules for a new action: the current one, or the stored one when a commit is being verified. */
  rules: number;
  /** A preview has none, so it draws no die and reveals nothing. */
  seeds?: SeedAccess;
}

export type CommandDecision = { ok: true; decided: Decided[]; missing?: MissingDie } | { ok: false; refusal: Refusal };

/** Decides any command: one commit, or for a ruling, its own and one for each action that is decided again. */
export async function decideCommand(sent: Command, sender: Sender, inputs: DecisionInputs): Promise<CommandDecision> {
  const { position, log, rules, seeds } = inputs;
  const { ledger, game } = position;
  try {
    const command = permit(sender, sent, { game, rulebook: tableRulebook({ game, rulebook: rulebookOf(rules) }) });
    const diceSource = new DiceSource(ledger, seeds?.draw, diceOf(command));
    const context = { ledger, game, diceSource, rules, history: new History(log, position.n) };
    const decided = await dispatch(context, command, sender, seeds);
    diceSource.requireEmpty();
    return { ok: true, decided, ...(diceSource.missing && { missing: diceSource.missing }) };
  } catch (thrown) {
    const refusal = refusalIn(thrown);
    return {
      ok: false,
      refusal: sender.role === "gm" ? withOverrideOffered(refusal, sent) : refusalForPlayers(refusal, game),
    };
  }
}

function diceOf(command: Command) {
  const retyped = command.type === "RewriteAction" ? (command.declaration.dice ?? []) : [];
  return {
    dice: [...retyped, ...(("dice" in command && command.dice) || [])],
    nonce: "nonce" in command ? command.nonce : undefined,
  };
}

async function dispatch(
  context: CommandContext,
  command: Command,
  sender: Sender,
  seeds?: SeedAccess,
): Promise<Decided[]> {
  const { ledger, game, rules } = context;
  const ledgerCommit = (...events: LedgerEvent[]) => [{ decision: { rules, command, dice: [], events }, game }];
  if (isDeclaration(command)) return [await declare(context, command)];
  switch (command.type) {
    case "Answer":
      return [await answer(context, command)];
    case "Dispute":
    case "Uphold":
      return ledgerCommit(await dispute(context, command, sender.role === "gm"));
    case "SetDice":
      return ledgerCommit({ type: "DiceSet", physical: command.physical });
    case "SetScreen":
      return ledgerCommit({ type: "ScreenSet", screen: command.screen });
    case "StartSession": {
      const number = (ledger.session?.number ?? 0) + 1;
      return ledgerCommit({
        type: "SessionStarted",
        number,
        title: command.title ?? "",
        firstAction: ledger.actions + 1,
      });
    }
    case "RevealSeed": {
      const { stream, reason } = command;
      const rotated = seeds?.rotate(stream);
      if (!rotated) return [];
      const { seed, next: hash } = rotated;
      return ledgerCommit(
        { type: "SeedRevealed", stream, seed, ...(reason && { reason }) },
        { type: "SeedCommitted", stream, hash },
      );
    }
    default:
      return rule(context, command);
  }
}
