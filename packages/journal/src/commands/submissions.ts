import { type Command, everybodyIn, type GameState, isRuling, validate } from "@sumula/domain";
import { parseLine, retypedIn } from "@sumula/notation";
import { v7 } from "uuid";
import { requireArgument } from "../arguments.ts";
import { pause } from "../pause.ts";
import { gameOf } from "../replay/position.ts";
import { History } from "../rulings/history.ts";
import { checkScript, isReported, linesOf } from "./check-script.ts";
import { decideWithPack, rulebookFor } from "./pack-commands.ts";
import type { PendingCommits } from "./pending-commits.ts";
import { type Environment, type PlayOptions, type RefusedInput, type Result, viewerOf } from "./results.ts";

export type Remarks = Pick<Extract<Result, { ok: true }>, "warnings" | "missing">;

/** What a sender hands in, a command or a script. It decides its commands in turn, and says why if one is refused. */
export type Submission = (pending: PendingCommits, remarks: Remarks) => Promise<RefusedInput | undefined>;

async function submit(pending: PendingCommits, remarks: Remarks, input: unknown, line?: number) {
  const checked = validate(input);
  const outcome = checked.ok ? await decideWithPack(pending, checked.command) : checked;
  if (!outcome.ok) return { problem: outcome.refusal, ...(line && { line }) };
  if (outcome.missing) remarks.missing = { ...outcome.missing, ...(line && { line }) };
  return undefined;
}

export const commandSubmission =
  (command: unknown): Submission =>
  (pending, remarks) =>
    submit(pending, remarks, command);

function withOptions(command: Command, { ask, dice, nonce, scope }: PlayOptions): unknown {
  const given = ("dice" in command && command.dice) || [];
  const takesScope = isRuling(command) && command.type !== "Resume" && command.type !== "Drop";
  return {
    ...(scope && takesScope && { scope }),
    ...command,
    ...(ask && "pace" in command && command.pace === "whole" && { pace: "ask" }),
    ...(dice?.length && { dice: [...given, ...dice] }),
    ...(nonce && ("pace" in command || isRuling(command)) && { nonce }),
  };
}

/** Playing a line takes about this many times as long as checking it. */
const playCost = 4;

export const scriptSubmission =
  (script: string, options: PlayOptions, { newId = v7 }: Environment): Submission =>
  async (pending, remarks) => {
    const { sender, load, progress } = options;
    const as = viewerOf(sender);
    requireArgument(typeof script === "string", "A script", "a string", script);
    const lines = linesOf(as === "players" ? script.trim() : script);
    // A second line could be written to fail whenever the first one's die falls badly, and so throw that die away.
    if (as === "players" && lines.length > 1) return { problem: { code: "one-line" } };
    const names = () => everybodyIn(gameOf(pending.position, as)).map(({ name }) => name);
    const total = (1 + playCost) * lines.length;
    const checking = progress && ((done: number) => progress(done, total));
    const mistake = lines.length > 1 ? await checkScript(script, names(), load, checking) : undefined;
    if (mistake) return mistake;
    for (const [index, text] of lines.entries()) {
      const line = index + 1;
      if (index > 0) await pause();
      if (isReported(index)) progress?.(lines.length + playCost * index, total);
      const retyped = as === "gm" ? retypedIn(text) : undefined;
      const game = (retyped && (await gameBefore(pending, retyped))) || gameOf(pending.position, as);
      const read = parseLine(text, {
        characters: everybodyIn(game),
        rulebook: rulebookFor(pending.position, as),
        newId,
        load,
      });
      if (!read.ok) return { problem: read.problem, line };
      remarks.warnings.push(...read.warnings.map((warning) => ({ ...warning, line })));
      for (const command of read.commands) {
        const refused = await submit(pending, remarks, withOptions(command, options), line);
        if (refused || remarks.missing) return refused;
      }
    }
    return undefined;
  };

/** The game as it was just before an action, if that action stands. A retyped line names the characters of that time. */
async function gameBefore(pending: PendingCommits, action: number): Promise<GameState | undefined> {
  if (action > pending.position.ledger.actions) return undefined;
  const history = new History(pending, pending.position.n);
  const { struck } = await history.record(action);
  if (struck || pending.position.ledger.held.includes(action)) return undefined;
  for await (const { record, after } of history.actions()) if (record.action === action) return history.gameAt(after);
  return undefined;
}
