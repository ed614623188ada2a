import type { GameContext } from "../engine/types.ts";
import type { Declaration } from "../model/commands.ts";
import { isGroup, membersOf } from "../model/groups.ts";
import { refuse } from "../model/refusals.ts";
import { everybodyIn } from "../model/roster.ts";
import { type Character, running, takesPart } from "../model/state.ts";
import type { Id } from "../model/vocabulary.ts";

/** A list with each group replaced by those of its members who fit and are not named already. */
export function expand(
  { game }: GameContext,
  list: readonly string[],
  fits: (who: Character) => boolean,
  named = new Set(list),
): Id[] {
  return list.flatMap((item) => {
    if (!isGroup(item)) return item;
    const ids = membersOf(item, everybodyIn(game)).flatMap((who) => (!named.has(who.id) && fits(who) ? who.id : []));
    for (const id of ids) named.add(id);
    return ids.length > 0 ? ids : refuse({ code: "nobody-in-group", group: item });
  });
}

const isUp = ({ fallen }: Character) => !fallen;

/** The command with the groups in its lists replaced by those whom it can apply to. */
export function withListsExpanded(context: GameContext, command: Declaration): Declaration {
  const { game } = context;
  switch (command.type) {
    case "StartFight": {
      const named = new Set(command.sides.flat());
      const sides = command.sides.map((side) => expand(context, side, isUp, named));
      const surprised = command.surprised && expand(context, command.surprised, ({ id }) => named.has(id));
      return { ...command, sides, surprised };
    }
    case "StartChase": {
      const { pursuers, targets } = command;
      const named = new Set([pursuers, targets].flatMap(({ people, vehicle }) => [...people, vehicle ?? ""]));
      const party = (side: typeof pursuers) => ({ ...side, people: expand(context, side.people, isUp, named) });
      return { ...command, pursuers: party(pursuers), targets: party(targets) };
    }
    case "Rest":
      return { ...command, characters: command.characters && expand(context, command.characters, () => true) };
    case "Attack":
    case "UseTrait":
    case "CastSpell": {
      const isTarget = (who: Character) =>
        who.id !== command.character && isUp(who) && (!running(game) || takesPart(game, who.id));
      return command.targets?.some(isGroup)
        ? { ...command, targets: expand(context, command.targets, isTarget) }
        : command;
    }
    default:
      return command;
  }
}
