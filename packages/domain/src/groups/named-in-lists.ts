import type { GameContext } from "../engine/types.ts";
import type { CommandOf, Declaration } from "../model/commands.ts";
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

type Party = CommandOf<"StartChase">["pursuers"];

/** A group that is a whole party gives a team for each member. Beside another name or a vehicle, its members are in one team. */
function teamsOf(context: GameContext, sides: Party[][]): Party[][] {
  const named = new Set(sides.flat().flatMap(({ people, vehicle }) => [...people, vehicle ?? ""]));
  return sides.map((side) =>
    side.flatMap((party) => {
      const people = expand(context, party.people, isUp, named);
      return party.people.length === 1 && !party.vehicle
        ? people.map((id) => ({ people: [id] }))
        : { ...party, people };
    }),
  );
}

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
      const { morePursuers = [], moreTargets = [] } = command;
      const sides = [
        [command.pursuers, ...morePursuers],
        [command.targets, ...moreTargets],
      ];
      const [[pursuers = command.pursuers, ...more] = [], [targets = command.targets, ...others] = []] = teamsOf(
        context,
        sides,
      );
      return { ...command, pursuers, morePursuers: more, targets, moreTargets: others };
    }
    case "StartRace":
      return { ...command, teams: teamsOf(context, [command.teams]).flat() };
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
