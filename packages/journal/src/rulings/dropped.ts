import type { Command, CommandOf } from "@sumula/domain";
import { type Commit, eventIn } from "../event-store/commit.ts";
import type { Position } from "../replay/position.ts";
import { History, type PastLog } from "./history.ts";

/** The ruling in a commit, if it strikes actions out or restores them. */
function strikingIn(commit: Commit) {
  const made = eventIn(commit, "RulingMade");
  return made && !made.recordOnly && ["void", "undo", "drop", "restore"].includes(made.ruling) ? made : undefined;
}

/** What is still struck out of the latest drop, unless an action that was played after it still counts. */
async function justDropped(history: History): Promise<number[]> {
  const isStruck = new Map<number, boolean>();
  for await (const commit of history.commits()) {
    if (commit.action !== undefined && !commit.again && !isStruck.get(commit.action)) break;
    const made = strikingIn(commit);
    const untouched = made?.actions.filter((action) => !isStruck.has(action)) ?? [];
    if (made?.ruling === "drop" && untouched.length > 0) return untouched;
    for (const action of untouched) isStruck.set(action, made?.ruling !== "restore");
  }
  return [];
}

/** The actions that one drop struck out and that no later ruling has restored, in order, if `action` is among them. */
export async function droppedWith(log: PastLog, { n, ledger }: Position, action: number): Promise<number[]> {
  const lastStriking = async (one: number) => (await log.commitsOfAction(one, n)).findLast(strikingIn);
  const drop = action <= ledger.actions ? await lastStriking(action) : undefined;
  const made = drop && strikingIn(drop);
  const dropped = [];
  for (const one of made?.ruling === "drop" ? made.actions : []) {
    if ((await lastStriking(one))?.n === drop?.n) dropped.push(one);
  }
  return dropped;
}

/**
 * The restorations that a command stands for, if it takes back a drop. They are stored in its place, so a stored Undo
 * always strikes out an action. They go first to last: once one is held, the rest join the queue with no replay.
 * Each but the first is stored with `all`, which there says that it continues the one before.
 */
export async function restorationsFor(
  log: PastLog,
  position: Position,
  command: Command,
): Promise<CommandOf<"RestoreAction">[]> {
  if (command.type !== "Undo" && !(command.type === "RestoreAction" && command.all)) return [];
  const { scope, reason, nonce } = command;
  const dropped =
    command.type === "Undo"
      ? await justDropped(new History(log, position.n))
      : await droppedWith(log, position, command.action);
  const actions = dropped.length === 0 && command.type === "RestoreAction" ? [command.action] : dropped;
  const common = { ...(scope && { scope }), ...(reason && { reason }), ...(nonce && { nonce }) };
  return actions.map((action, index) => ({
    type: "RestoreAction",
    action,
    ...(index > 0 && { all: true }),
    ...common,
  }));
}
