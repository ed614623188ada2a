import {
  type Command,
  currentRules,
  type GameState,
  isDeclaration,
  type LedgerEvent,
  type Refusal,
  refusalIn,
  type Stream,
} from "@sumula/domain";
import type { Sender } from "../event-store/commit.ts";
import type { Ledger } from "../replay/ledger.ts";
import { History, type PastLog } from "../rulings/history.ts";
import type { Decided } from "../rulings/redecide.ts";
import { dispute, rule } from "../rulings/rulings.ts";
import { refusalForPlayers } from "../visibility/refusals.ts";
import { answer, declare } from "./actions.ts";
import type { CommandContext } from "./command-context.ts";
import { DiceSource, type Draw, type Missing } from "./dice-source.ts";
import { permit } from "./permissions.ts";

/** What the referee needs from outside. A preview has no `seeds`, so it draws no die and reveals nothing. */
export interface CommandPorts {
  past: PastLog;
  /** The version of the rules for a new action: the current one, unless a stored command is being checked. */
  rules?: number;
  seeds?: {
    draw: Draw;
    /** Gives up the seed in use, and returns it with the hash of the next. */
    rotate(stream: Stream): { seed: string; next: string };
  };
}

export type CommandDecision = { ok: true; decided: Decided[]; missing?: Missing } | { ok: false; refusal: Refusal };

/** Decides any command: one commit, or for a ruling, its own and one for each action that is decided again. */
export async function decideCommand(
  { ledger, game }: { ledger: Ledger; game: GameState },
  sent: Command,
  sender: Sender,
  ports: CommandPorts,
): Promise<CommandDecision> {
  try {
    const command = permit(sender, sent, game);
    const { rules = currentRules.version } = ports;
    const diceSource = new DiceSource(ledger, ports.seeds?.draw, diceOf(command));
    const decided = await handle(
      { ledger, game, diceSource, rules, history: new History(ports.past) },
      command,
      sender,
      ports,
    );
    diceSource.requireEmpty();
    return { ok: true, decided, ...(diceSource.missing && { missing: diceSource.missing }) };
  } catch (thrown) {
    const refusal = refusalIn(thrown);
    return { ok: false, refusal: sender.role === "gm" ? refusal : refusalForPlayers(refusal, game) };
  }
}

function diceOf(command: Command) {
  const retyped = command.type === "RewriteAction" ? (command.declaration.dice ?? []) : [];
  return {
    dice: [...retyped, ...(("dice" in command && command.dice) || [])],
    nonce: "nonce" in command ? command.nonce : undefined,
  };
}

async function handle(
  context: CommandContext,
  command: Command,
  sender: Sender,
  { seeds }: CommandPorts,
): Promise<Decided[]> {
  const { ledger, game, rules } = context;
  const noted = (...events: LedgerEvent[]) => [{ decision: { rules, command, dice: [], events }, game }];
  if (isDeclaration(command)) return [await declare(context, command)];
  switch (command.type) {
    case "Answer":
      return [await answer(context, command)];
    case "Dispute":
    case "Uphold":
      return noted(await dispute(context, command, sender.role === "gm"));
    case "SetDice":
      return noted({ type: "DiceSet", physical: command.physical });
    case "SetScreen":
      return noted({ type: "ScreenSet", screen: command.screen });
    case "StartSession": {
      const number = (ledger.session?.number ?? 0) + 1;
      return noted({ type: "SessionStarted", number, title: command.title ?? "", firstAction: ledger.actions + 1 });
    }
    case "RevealSeed": {
      const { stream, reason } = command;
      const turned = seeds?.rotate(stream);
      if (!turned) return [];
      const { seed, next: hash } = turned;
      return noted(
        { type: "SeedRevealed", stream, seed, ...(reason && { reason }) },
        { type: "SeedCommitted", stream, hash },
      );
    }
    default:
      return rule(context, command);
  }
}
