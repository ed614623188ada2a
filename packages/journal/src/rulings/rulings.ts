import { type CommandOf, type LedgerEvent, type Ruling, refuse } from "@sumula/domain";
import type { CommandContext } from "../commands/command-context.ts";
import { type ActionRecord, comparePlaces } from "./action-record.ts";
import type { History } from "./history.ts";
import { type Decided, redecide } from "./redecide.ts";
import { rollNumbered, targetOf } from "./ruling-target.ts";

/** The standing actions from a place on, and the commit before them. It never cuts into an action that is waiting. */
async function rewindTo(history: History, place: number[] | undefined) {
  const undone: ActionRecord[] = [];
  let to: number | undefined;
  for await (const { record, after } of place ? history.actions() : []) {
    const isBefore = place && comparePlaces(record.place, place) < 0;
    if (isBefore && (to === undefined || !(await history.gameAt(to)).due)) break;
    undone.push(record);
    to = after;
  }
  return { undone, to };
}

/** Makes a ruling: goes back to just before the action that it concerns, and decides each later action again. */
export async function rule(context: CommandContext, command: Ruling): Promise<Decided[]> {
  const { ledger, history, diceSource } = context;
  const { made, target, dropped = [], apply } = await targetOf(context, command);
  const scope = "scope" in command ? command.scope : undefined;
  const recordOnly = scope === "record";
  const { undone, to } = await rewindTo(history, recordOnly ? undefined : target?.place);

  const firstOfSession = ledger.session?.firstAction ?? 0;
  const reached = new Set([...undone, ...(target?.struck ? [target] : [])].map(({ action }) => action));
  if (!scope && [...reached].some((action) => action < firstOfSession)) {
    refuse({ code: "crosses-session", actions: reached.size });
  }

  const applied = apply?.(recordOnly);
  if (diceSource.missing) {
    Object.assign(diceSource.missing, { replays: recordOnly ? 0 : undone.length + ledger.held.length });
    return [];
  }
  const { reason } = command;
  const actions = target ? [target.action] : dropped;
  const events: LedgerEvent[] = [
    {
      type: "RulingMade",
      ...made,
      ...applied?.made,
      actions,
      ...(reason && { reason }),
      ...(recordOnly && { recordOnly }),
    },
  ];
  const decision = { rules: context.rules, command, dice: applied?.dice ?? [], events };
  if (recordOnly) return [{ decision, game: context.game }];

  const others = [...undone, ...(await history.records(ledger.held.slice(dropped.length)))];
  const queue = [
    ...others.filter(({ action }) => action !== target?.action),
    ...(target && !target.struck ? [target] : []),
  ];
  queue.sort((a, b) => comparePlaces(a.place, b.place));
  const game = to === undefined ? context.game : await history.gameAt(to);
  const retyped = command.type === "RewriteAction" ? command.action : undefined;
  const { replayed, held, hindrance, diceOfHeld } = await redecide(game, queue, diceSource, retyped);
  // A die finds its step only when its action is decided.
  if (retyped && held.includes(retyped) && diceSource.given.length > 0 && !diceSource.missing) {
    refuse({ code: "still-held", action: retyped, behind: held[0] ?? retyped });
  }
  if (to !== undefined) events.push({ type: "Rewound", to });
  if (held.length > 0 || ledger.held.length > 0) events.push({ type: "QueueChanged", held });
  const dice = [...decision.dice, ...diceOfHeld];
  return [{ decision: { ...decision, dice, ...(hindrance && { hindrance }) }, game }, ...replayed];
}

/** A dispute goes on record and play goes on; upholding the roll closes it. */
export async function dispute(
  context: CommandContext,
  command: CommandOf<"Dispute" | "Uphold">,
  byGm: boolean,
): Promise<LedgerEvent> {
  const { roll, reason } = command;
  const { target, die } = await rollNumbered(context, roll);
  const said = { roll, ...(reason && { reason }), ...(byGm && die.secret && { secret: die.secret }) };
  if (command.type === "Dispute") return { type: "RollDisputed", action: target.action, ...said };
  if (!context.ledger.disputes.some((open) => open.roll === roll)) refuse({ code: "no-dispute", roll });
  return { type: "RulingMade", ruling: "uphold", actions: [target.action], ...said };
}
