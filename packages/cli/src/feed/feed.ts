import { type FeedOptions, wordsOf } from "@sumula/library";
import type { Terminal } from "../terminal.ts";
import { withAdventure } from "../with-adventure.ts";

export const feed = (terminal: Terminal, file: string, { after, as, follow }: FeedOptions): Promise<void> =>
  withAdventure(file, async (adventure) => {
    const stop = new AbortController();
    // A signal is the normal way to end `--follow`, so the last line is finished and the status is 0.
    if (follow) for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => stop.abort());
    const head = await adventure.head();
    for await (const message of adventure.feed({ after, as, follow, signal: stop.signal })) {
      await terminal.printJson({ ...message, text: wordsOf(message, terminal.lang) });
      if (message.cursor >= head) await terminal.flush();
    }
  });
