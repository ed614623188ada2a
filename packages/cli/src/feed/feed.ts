import { type FeedOptions, wordsOf } from "@sumula/library";
import { opened } from "../opened.ts";
import type { Terminal } from "../terminal.ts";

export const feed = (terminal: Terminal, file: string, { after, as, follow }: FeedOptions): Promise<void> =>
  opened(file, async (adventure) => {
    const stop = new AbortController();
    // Being told to stop is how a follower ends, and it ends on a whole line.
    if (follow) for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => stop.abort());
    const head = await adventure.head();
    for await (const message of adventure.feed({ after, as, follow, signal: stop.signal })) {
      await terminal.printJson({ ...message, text: wordsOf(message, terminal.lang) });
      if (message.cursor >= head) await terminal.flush();
    }
  });
