import {
  type Command,
  controls,
  effectsToSwitchOff,
  entriesNamed,
  type GameContext,
  type GameState,
  type Id,
  isGroup,
  normaliseName,
  powerNamed,
  refuse,
  requireEntry,
  running,
} from "@sumula/domain";
import type { Sender } from "../event-store/commit.ts";

/** Whom a command that is open to players acts for, and whom it is aimed at. It gives nothing for a command that is the GM's alone. */
function partiesTo(
  command: Command,
  context: GameContext,
): { actors: (Id | null | undefined)[]; others?: Id[] } | undefined {
  const { game, rulebook } = context;
  if (("overrides" in command && command.overrides) || ("others" in command && command.others?.length))
    return undefined;
  switch (command.type) {
    case "ChangePoints":
      return command.change === "spend" && command.points === "pe" ? { actors: [command.character] } : undefined;
    case "TakeForm":
      return { actors: [command.character, command.form] };
    case "Dispute":
      return { actors: [] };
    case "Answer":
      return { actors: game.due ? [game.due.by] : [] };
    case "RollInitiative":
      return { actors: command.characters?.length ? command.characters : [null] };
    case "UseTrait":
    case "SwitchOn": {
      const entry =
        command.type === "UseTrait" && powerNamed(context, "attack", command.trait)
          ? undefined
          : requireEntry(rulebook, "trait", command.trait);
      const switches = command.type === "SwitchOn" || (entry?.switched && !entry.use);
      if (switches && entry?.switched?.by !== "holder") return undefined;
      if (command.type === "UseTrait") return { actors: [command.character], others: command.targets };
      return {
        actors: [command.character],
        others: entry?.switched?.pairs && command.partner ? [command.partner] : [],
      };
    }
    case "SwitchOff": {
      const self = game.characters[command.character];
      // The refusal must not tell what a GM's character is under or sustains.
      const ending = self?.owner === "player" ? effectsToSwitchOff(context, self, command.effect) : [];
      // A pack's spell is ended only by whoever sustains it.
      if (ending.length > 0 && ending.every(({ hooks }) => hooks.sustained))
        return { actors: [command.character, ...ending.map(({ by }) => by)] };
      const isOwn = entriesNamed(rulebook, command.effect).some((entry) =>
        entry.kind === "trait"
          ? entry.switched?.by === "holder" || entry.power?.friendly
          : entry.kind === "spell" && entry.spell.friendly && (ending.length === 0 || (entry.since ?? 1) === 1),
      );
      return isOwn ? { actors: [command.character] } : undefined;
    }
    case "Attack":
    case "CastSpell":
      return { actors: [command.character], others: command.targets };
    case "DeclareManoeuvre":
      return { actors: [command.character], others: command.rival ? [command.rival] : [] };
    case "Pass":
    case "Wait":
    case "Flee":
    case "RollFormula":
    case "Focus":
    case "TestCharacteristic":
    case "TestSkill":
    case "RollDice":
      return { actors: [command.character] };
    default:
      return undefined;
  }
}

/** The names of the traits, spells and powers that a command uses. */
export function namesUsedBy(command: Command): string[] {
  if (command.type !== "Attack" && command.type !== "UseTrait" && command.type !== "CastSpell") return [];
  const main = command.type === "Attack" ? [] : [command.type === "UseTrait" ? command.trait : command.spell];
  return [...main, ...(command.using ?? []).map(({ trait }) => trait)];
}

/** Stored commands were permitted by any mention of the power on the sheet. player-commands.ts asks more of a new one. */
function usesUnlistedPower(command: Command, { characters, powers }: GameState): boolean {
  const used = namesUsedBy(command).map(normaliseName);
  const traits = ("character" in command && characters[command.character ?? ""]?.profile.traits) || [];
  const isMentioned = (name: string) => traits.some(({ text }) => normaliseName(text).includes(name));
  return powers.map(({ name }) => normaliseName(name)).some((name) => used.includes(name) && !isMentioned(name));
}

/** The command as its sender may give it. A player acts for their own characters, one roll at a time. */
export function permit(sender: Sender, command: Command, context: GameContext): Command {
  const { game } = context;
  if (sender.role === "gm") return command;
  const { actors, others = [] } = partiesTo(command, context) ?? refuse({ code: "not-allowed" });
  const isOwn = (id: Id | null | undefined) => controls(sender.characters, game.characters[id ?? ""]);
  if (!actors.every(isOwn)) refuse({ code: "not-your-character" });
  // During an encounter a group has only those who are in it, whom the players have met.
  if (!others.every((id) => (isGroup(id) ? running(game) : game.characters[id]?.known)))
    refuse({ code: "unknown-character" });
  if (command.type === "Dispute") return command;
  if (usesUnlistedPower(command, game)) refuse({ code: "not-allowed" });
  if ("dice" in command && command.dice?.length && !sender.tableDice) refuse({ code: "table-dice-not-allowed" });
  return "pace" in command ? { ...command, pace: "step" } : command;
}
