import { entriesNamed, requireEntry } from "../action/lookup.ts";
import type { Command } from "../commands.ts";
import { fold } from "../names.ts";
import { refuse } from "../refusals.ts";
import { currentRules } from "../rules.ts";
import { listsPower } from "../spells/table-made.ts";
import type { Table } from "../table.ts";
import type { Id } from "../vocabulary.ts";
import type { Sender } from "./commit.ts";

/** Whom a command that is open to players acts for, and whom it is aimed at. Nothing for one of the GM's. */
function partiesTo(
  command: Command,
  { due, powers }: Table,
): { actors: (Id | null | undefined)[]; others?: Id[] } | undefined {
  const isPower = (name: string) => powers.some((power) => power.kind === "attack" && fold(power.name) === fold(name));
  switch (command.type) {
    case "Dispute":
      return { actors: [] };
    case "Answer":
      return { actors: due ? [due.by] : [] };
    case "RollInitiative":
      return { actors: command.characters?.length ? command.characters : [null] };
    case "UseTrait":
    case "SwitchOn": {
      const entry =
        command.type === "UseTrait" && isPower(command.trait)
          ? undefined
          : requireEntry(currentRules, "trait", command.trait);
      const switches = command.type === "SwitchOn" || (entry?.switched && !entry.use);
      if (switches && entry?.switched?.by !== "holder") return undefined;
      return { actors: [command.character], others: command.type === "UseTrait" ? command.targets : [] };
    }
    case "SwitchOff": {
      const isOwn = entriesNamed(currentRules, command.effect).some(
        ({ switched, spell }) => switched?.by === "holder" || spell?.friendly,
      );
      return isOwn ? { actors: [command.character] } : undefined;
    }
    case "Attack":
    case "CastSpell":
      return { actors: [command.character], others: command.targets };
    case "Pass":
    case "Focus":
    case "DeclareManoeuvre":
    case "TestCharacteristic":
    case "TestSkill":
    case "RollDice":
      return { actors: [command.character] };
    default:
      return undefined;
  }
}

function usesUnlistedPower(command: Command, { characters, powers }: Table): boolean {
  if (command.type !== "Attack" && command.type !== "UseTrait" && command.type !== "CastSpell") return false;
  const main = command.type === "Attack" ? [] : [command.type === "UseTrait" ? command.trait : command.spell];
  const named = [...main, ...(command.using ?? []).map(({ trait }) => trait)].map(fold);
  const who = characters[command.character];
  return powers.some((power) => named.includes(fold(power.name)) && !(who && listsPower(who, power)));
}

/** The command as its sender may give it. A player acts for their own characters, one roll at a time. */
export function permit(sender: Sender, command: Command, table: Table): Command {
  if (sender.role === "gm") return command;
  const { actors, others = [] } = partiesTo(command, table) ?? refuse({ code: "not-allowed" });
  const isOwn = (id: Id | null | undefined) =>
    id && sender.characters.includes(id) && table.characters[id]?.owner === "player";
  if (!actors.every(isOwn)) refuse({ code: "not-your-character" });
  if (!others.every((id) => table.characters[id]?.known)) refuse({ code: "unknown-character" });
  if (command.type === "Dispute") return command;
  if (usesUnlistedPower(command, table)) refuse({ code: "not-allowed" });
  if ("dice" in command && command.dice?.length && !sender.tableDice) refuse({ code: "table-dice-not-allowed" });
  return "pace" in command ? { ...command, pace: "step" } : command;
}
