import type { Id } from "@sumula/domain";
import type { ReadOptions, State } from "@sumula/library";
import { stateLines } from "../screens/state.ts";
import type { Terminal } from "../terminal.ts";
import { withAdventure } from "../with-adventure.ts";

/** Ids are random, so a character's own is left out and any other is given as a name: two equal games print the same JSON. */
export function withoutIds({ characters, ...rest }: State) {
  const names = new Map(characters.map(({ id, name }) => [id, name]));
  const named = <T extends { untilTurnOf?: Id }>(one: T) =>
    one.untilTurnOf ? { ...one, untilTurnOf: names.get(one.untilTurnOf) ?? null } : one;
  return {
    characters: characters.map(({ id: _, ...who }) => ({
      ...who,
      effects: who.effects.map(named),
      ...(who.modifiers && { modifiers: who.modifiers.map(named) }),
      ...(who.link && { link: { ...who.link, master: names.get(who.link.master) ?? null } }),
      ...(who.form && { form: names.get(who.form) ?? null }),
    })),
    ...rest,
  };
}

export async function state(terminal: Terminal, file: string, flags: ReadOptions): Promise<void> {
  const current = await withAdventure(file, (adventure) => adventure.state(flags));
  await (terminal.json
    ? terminal.printJson(withoutIds(current))
    : terminal.print(stateLines(current, terminal.lang, "full")));
}
