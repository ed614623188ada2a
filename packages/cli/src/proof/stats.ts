import type { ReadOptions } from "@sumula/library";
import { statisticsNotes, statisticsRows } from "@sumula/wording";
import { columns } from "../odds/figures.ts";
import { opened } from "../opened.ts";
import { colours, harmless, type Terminal } from "../terminal.ts";

export async function stats(terminal: Terminal, file: string, flags: ReadOptions): Promise<void> {
  const statistics = await opened(file, (adventure) => adventure.statistics(flags));
  if (terminal.json) return terminal.printJson(statistics);
  const cells = statisticsRows(statistics, terminal.lang).map((row) => row.map(harmless));
  const [header = "", ...rows] = columns("llrrrrrrrrrrl", cells);
  if (rows.length > 0) await terminal.print([colours.bold(header), ...rows, ""]);
  await terminal.print(statisticsNotes(statistics, terminal.lang).map(colours.dim));
}
