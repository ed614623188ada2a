import { type Command, isDeclaration } from "../commands.ts";
import type { LedgerEvent } from "../events.ts";
import { type Refusal, refusalIn } from "../refusals.ts";
import { currentRules } from "../rules.ts";
import { History, type Past } from "../rulings/history.ts";
import type { Decided } from "../rulings/redecide.ts";
import { dispute, rule } from "../rulings/rulings.ts";
import type { Table } from "../table.ts";
import type { Stream } from "../vocabulary.ts";
import type { Bench } from "./bench.ts";
import type { Sender } from "./commit.ts";
import { Cup, type Draw, type Missing } from "./cup.ts";
import { discreet } from "./discretion.ts";
import type { Ledger } from "./ledger.ts";
import { permit } from "./permission.ts";
import { answer, declare } from "./play.ts";

/** What the referee needs from outside. A preview has no `seeds`, so it draws no die and reveals nothing. */
export interface Ports {
  past: Past;
  /** The version of the rules for a new action: the current one, unless a stored command is being checked. */
  rules?: number;
  seeds?: {
    draw: Draw;
    /** Gives up the seed in use, and returns it with the hash of the next. */
    rotate(stream: Stream): { seed: string; next: string };
  };
}

export type Verdict = { ok: true; decided: Decided[]; missing?: Missing } | { ok: false; refusal: Refusal };

/** Decides any command: one commit, or for a ruling, its own and one for each action that is decided again. */
export async function referee(
  { ledger, table }: { ledger: Ledger; table: Table },
  sent: Command,
  sender: Sender,
  ports: Ports,
): Promise<Verdict> {
  try {
    const command = permit(sender, sent, table);
    const { rules = currentRules.version } = ports;
    const cup = new Cup(ledger, ports.seeds?.draw, diceOf(command));
    const decided = await handle(
      { ledger, table, cup, rules, history: new History(ports.past) },
      command,
      sender,
      ports,
    );
    cup.requireEmpty();
    return { ok: true, decided, ...(cup.missing && { missing: cup.missing }) };
  } catch (thrown) {
    const refusal = refusalIn(thrown);
    return { ok: false, refusal: sender.role === "gm" ? refusal : discreet(refusal, table) };
  }
}

function diceOf(command: Command) {
  const retyped = command.type === "RewriteAction" ? (command.declaration.dice ?? []) : [];
  return {
    dice: [...retyped, ...(("dice" in command && command.dice) || [])],
    nonce: "nonce" in command ? command.nonce : undefined,
  };
}

async function handle(bench: Bench, command: Command, sender: Sender, { seeds }: Ports): Promise<Decided[]> {
  const { ledger, table, rules } = bench;
  const noted = (...events: LedgerEvent[]) => [{ decision: { rules, command, dice: [], events }, table }];
  if (isDeclaration(command)) return [await declare(bench, command)];
  switch (command.type) {
    case "Answer":
      return [await answer(bench, command)];
    case "Dispute":
    case "Uphold":
      return noted(await dispute(bench, command, sender.role === "gm"));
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
      return rule(bench, command);
  }
}
