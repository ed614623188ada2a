import { type Command, Declaration, takesOverrides } from "@sumula/domain";
import type { CharacterState } from "@sumula/projections";
import type { ComponentChildren } from "preact";
import { TableSessionContext, useTableSession } from "../table-session/table-session.ts";

const typesForSeveral = new Set<string>(
  Declaration.options.flatMap(({ shape }) => ("others" in shape ? shape.type.value : [])),
);

export const isForSeveral = ({ type }: Command): boolean => typesForSeveral.has(type);

/** What its children send for the first of `members` is sent for all of them, as one command. */
export function AsCrowd({ members, children }: { members: CharacterState[]; children: ComponentChildren }) {
  const session = useTableSession();
  const [first, ...others] = members.map(({ id }) => id);
  const forAll = (command: Command, more?: { pace: "whole" }): Command =>
    others.length > 0 && isForSeveral(command) && "character" in command && command.character === first
      ? { ...command, ...{ others }, ...more }
      : command;
  const crowd: typeof session = {
    ...session,
    send: (command) => session.send(forAll(command)),
    // Attacks go a roll at a time, so that each defender may make their own.
    roll: (command, onAccepted) =>
      session.roll(forAll(command, takesOverrides(command) ? undefined : { pace: "whole" }), onAccepted),
  };
  return <TableSessionContext.Provider value={crowd}>{children}</TableSessionContext.Provider>;
}
