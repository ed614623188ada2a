import {
  type Command,
  currentContext,
  currentRules,
  type Rulebook,
  rulebookForPlayers,
  type Viewer,
} from "@sumula/domain";
import type { Position } from "../replay/position.ts";
import type { CommandDecision } from "./decide-command.ts";
import type { PendingCommits } from "./pending-commits.ts";

/** The rules for a new action, as one viewer may know them. */
export const rulebookFor = ({ game }: Position, as: Viewer): Rulebook =>
  as === "gm" ? currentContext(game).rulebook : rulebookForPlayers({ game, rulebook: currentRules });

/** Decides a command. One that names a pack, or brings its text, is first given the pack itself, which is what is stored. */
export async function decideWithPack(pending: PendingCommits, command: Command): Promise<CommandDecision> {
  const declaration = command.type === "RewriteAction" ? command.declaration : command;
  if (declaration.type !== "InstallPack" || pending.role !== "gm") return pending.decide(command);
  const { source, ...rest } = declaration;
  const { bundledPacks, readPack } = await import("@sumula/packs");
  const text = rest.bundled ? bundledPacks[rest.bundled] : source;
  if (text === undefined) return pending.decide(command);
  const read = readPack(text);
  if (!read.ok) return read;
  const whole = { ...rest, pack: read.pack };
  const outcome = await pending.decide(command.type === "RewriteAction" ? { ...command, declaration: whole } : whole);
  if (outcome.ok || outcome.refusal.code !== "bad-pack" || outcome.refusal.pack !== read.pack.name) return outcome;
  return { ok: false, refusal: { ...outcome.refusal, line: read.lineOf(outcome.refusal.path) } };
}
