import type { ReadOptions, State } from "@sumula/library";
import { stateLines } from "../screens/state.ts";
import type { Terminal } from "../terminal.ts";
import { withAdventure } from "../with-adventure.ts";

/** Ids are random, so they are left out: two equal games then print the same JSON. */
export const withoutIds = (current: State) => ({
  ...current,
  characters: current.characters.map(({ id: _, ...character }) => character),
});

export async function state(terminal: Terminal, file: string, flags: ReadOptions): Promise<void> {
  const current = await withAdventure(file, (adventure) => adventure.state(flags));
  await (terminal.json
    ? terminal.printJson(withoutIds(current))
    : terminal.print(stateLines(current, terminal.lang, "full")));
}
