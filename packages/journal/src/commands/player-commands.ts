import {
  type Command,
  currentVersion,
  entriesNamed,
  findEntry,
  type GameContext,
  type GameState,
  limits,
  normaliseName,
  readTrait,
  refusalIn,
  refuse,
  requireEntry,
  rulebookForPlayers,
  rulebookOf,
  spellingsOf,
  withPowersOf,
} from "@sumula/domain";
import { collect } from "../collect.ts";
import type { Sender } from "../event-store/commit.ts";
import { indexKeys } from "../log-index/index-keys.ts";
import type { LogReader } from "../replay/log-reader.ts";
import type { Position } from "../replay/position.ts";
import { type CommandDecision, type DecisionInputs, decideCommand } from "./decide-command.ts";
import { namesUsedBy } from "./permissions.ts";

// What a player's new command must meet beyond the rules. `verify` does not ask it of stored commands.

type Player = Extract<Sender, { role: "player" }>;

/** The start of every request id of a player. It tells the log whose a dispute is, since a link's name may be empty. */
export const requestPrefixOf = ({ characters }: Player): string => `${characters.join()}/`;

async function openDisputesOf(player: Player, log: LogReader, { n, ledger: { disputes } }: Position): Promise<number> {
  const index = await log.index(n);
  const numbers: number[] = [];
  for (const roll of new Set(disputes.map(({ roll }) => roll))) {
    const open = disputes.filter((dispute) => dispute.roll === roll).length;
    for (const row of await index.last(indexKeys.disputesOf(roll), open)) numbers.push(row.n);
  }
  const commits = await collect(
    log.each(
      numbers.sort((a, b) => a - b),
      "gm",
    ),
  );
  return commits.filter(
    ({ by, request }) =>
      by.name === (player.name || undefined) && (request?.startsWith(requestPrefixOf(player)) ?? true),
  ).length;
}

/** Gives a name of the same trait or spell that none of the table's powers has, so that the rules find the entry. */
function entryName(name: string, kind: "trait" | "spell", { game, rulebook }: GameContext): string {
  const isPower = (text: string) => game.powers.some((power) => normaliseName(power.name) === normaliseName(text));
  if (!isPower(name)) return name;
  const entry = requireEntry(rulebook, kind, name);
  return [entry.id, ...spellingsOf(entry)].find((spelling) => !isPower(spelling)) ?? name;
}

function withNames(command: Command, rename: (name: string, kind: "trait" | "spell") => string): Command {
  if (command.type !== "Attack" && command.type !== "UseTrait" && command.type !== "CastSpell") return command;
  const using = command.using?.map((use) => ({ ...use, trait: rename(use.trait, "trait") }));
  if (command.type === "Attack") return { ...command, using };
  if (command.type === "UseTrait") return { ...command, using, trait: rename(command.trait, "trait") };
  return { ...command, using, spell: rename(command.spell, "spell") };
}

/** A command that names a power which its character does not know is answered as if there were no such power. */
async function decideWithKnownPowers(
  command: Command,
  player: Player,
  inputs: DecisionInputs,
): Promise<CommandDecision> {
  const { position, rules } = inputs;
  const { game } = position;
  const known = withPowersOf(game, "character" in command ? game.characters[command.character ?? ""] : undefined);
  const unknown = game.powers.filter((power) => !known.powers.includes(power));
  const used = namesUsedBy(command).map(normaliseName);
  if (!unknown.some(({ name }) => used.includes(normaliseName(name)))) return decideCommand(command, player, inputs);
  const trial = await decideCommand(command, player, {
    ...inputs,
    position: { ...position, game: known },
    seeds: undefined,
  });
  if (!trial.ok) return trial;
  const context = {
    game: { ...game, powers: unknown },
    rulebook: rulebookForPlayers({ game, rulebook: rulebookOf(rules) }),
  };
  return await decideCommand(
    withNames(command, (name, kind) => entryName(name, kind, context)),
    player,
    inputs,
  );
}

/** Looks a command's names up among the entries that players may know, so that no answer tells of a private pack's others. */
function withKnownEntries(command: Command, game: GameState, rules: number): Command {
  if (game.packs.length === 0) return command;
  const rulebook = rulebookForPlayers({ game, rulebook: rulebookOf(rules) });
  const known = (name: string, kind: "trait" | "spell") => {
    const isPower = game.powers.some((power) => normaliseName(power.name) === normaliseName(name));
    const isAsWritten = kind === "trait" && !findEntry(rulebook, kind, name) && readTrait(name, rulebook).id;
    return isPower || isAsWritten ? name : requireEntry(rulebook, kind, name).id;
  };
  if (command.type === "SwitchOff" && entriesNamed(rulebook, command.effect).length === 0)
    refuse({ code: "not-allowed" });
  if (command.type === "SwitchOn") return { ...command, trait: known(command.trait, "trait") };
  return withNames(command, known);
}

const freeRolls: Command["type"][] = ["RollDice", "RollFormula", "TestCharacteristic", "TestSkill"];

export async function decidePlayerCommand(
  command: Command,
  player: Player,
  inputs: DecisionInputs,
  stored: LogReader,
): Promise<CommandDecision> {
  const { position } = inputs;
  if (command.type === "Dispute") {
    if ((command.reason?.length ?? 0) > limits.reason)
      return { ok: false, refusal: { code: "over-limit", limit: "reason" } };
    const mayBeFull = position.ledger.disputes.length >= limits.disputes;
    if (mayBeFull && (await openDisputesOf(player, stored, position)) >= limits.disputes) {
      return { ok: false, refusal: { code: "over-limit", limit: "disputes" } };
    }
  }
  let outcome: CommandDecision;
  try {
    outcome = await decideWithKnownPowers(withKnownEntries(command, position.game, inputs.rules), player, inputs);
  } catch (thrown) {
    return { ok: false, refusal: refusalIn(thrown) };
  }
  const game =
    outcome.ok && !outcome.missing && freeRolls.includes(command.type) ? outcome.decided[0]?.game : undefined;
  if (!game?.due) return outcome;
  // A roll that nobody asked for must bring its physical dice, or the whole table would have to wait for them.
  const { by, purpose, count = 1 } = game.due;
  return {
    ok: false,
    refusal: { code: "die-missing", name: game.characters[by ?? ""]?.name ?? null, by, purpose, count },
  };
}

/** Whether a command names an entry that players do not know, be it a private pack's or none at all. */
export function namesUnknownEntry(command: Command, game: GameState): boolean {
  try {
    withKnownEntries(command, game, currentVersion);
    return false;
  } catch (thrown) {
    return Boolean(refusalIn(thrown));
  }
}
