import type { ReadOptions } from "@sumula/library";
import { describeEvents, plainText } from "@sumula/wording";
import { passageLines } from "../screens/story.ts";
import { jsonOf, type Terminal } from "../terminal.ts";
import { withAdventure } from "../with-adventure.ts";
import { type SearchFlags, searchOf } from "./search.ts";

export const replay = (terminal: Terminal, file: string, flags: ReadOptions & SearchFlags): Promise<void> =>
  withAdventure(file, async (adventure) => {
    const { json, lang } = terminal;
    let count = 0;
    for await (const passage of adventure.story({ ...flags, ...searchOf(terminal, flags) })) {
      if (!json) {
        await terminal.print(passageLines(passage, lang));
        continue;
      }
      const text =
        passage.kind === "action" &&
        describeEvents(passage.events, passage.names, lang).map(({ line }) => plainText(line));
      await terminal.write(`${count++ === 0 ? '{"story":[' : ","}${jsonOf({ ...passage, ...(text && { text }) })}`);
    }
    if (json) await terminal.write(count === 0 ? '{"story":[]}\n' : "]}\n");
  });
