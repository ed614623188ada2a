import type { ReadOptions } from "@sumula/library";
import { statisticsNotes, statisticsRows } from "@sumula/wording";
import { columns } from "../screens/layout.ts";
import { colours, escapeControls, type Terminal } from "../terminal.ts";
import { withAdventure } from "../with-adventure.ts";

export async function stats(terminal: Terminal, file: string, flags: ReadOptions): Promise<void> {
  const statistics = await withAdventure(file, (adventure) => adventure.statistics(flags));
  if (terminal.json) return terminal.printJson(statistics);
  const cells = statisticsRows(statistics, terminal.lang).map((row) => row.map(escapeControls));
  const [header = "", ...rows] = columns("llrrrrrrrrrrl", cells);
  if (rows.length > 0) await terminal.print([colours.bold(header), ...rows, ""]);
  await terminal.print(statisticsNotes(statistics, terminal.lang).map(colours.dim));
}
