import type { ReadOptions, State } from "@sumula/library";
import { opened } from "../opened.ts";
import { board } from "../screens/board.ts";
import type { Terminal } from "../terminal.ts";

/** The command line knows characters by name, so equal games print the same. */
export const withoutIds = (table: State) => ({
  ...table,
  characters: table.characters.map(({ id: _, ...character }) => character),
});

export async function state(terminal: Terminal, file: string, flags: ReadOptions): Promise<void> {
  const table = await opened(file, (adventure) => adventure.state(flags));
  await (terminal.json ? terminal.printJson(withoutIds(table)) : terminal.print(board(table, terminal.lang, "full")));
}
