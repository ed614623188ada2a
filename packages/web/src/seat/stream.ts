import { createParser } from "eventsource-parser";
import { type Client, pause } from "./client.ts";
import type { Me } from "./contract.ts";

export type Connection = "connecting" | "live" | "lost" | "refused";

interface Listener {
  /** At each connection, before its first news. */
  seated(me: Me): void;
  news(): void;
  connection(now: Connection): void;
}

/** The server writes at least every 15 seconds, so a longer silence is a dead connection. */
const longestSilence = 35_000;
const longestWait = 4000;

async function listen(client: Client, { head }: Me, listener: Listener, attempt: AbortController): Promise<void> {
  const hangUp = () => attempt.abort();
  let watchdog = setTimeout(hangUp, longestSilence);
  const parser = createParser({
    onEvent({ event }) {
      if (event === "link" || event === "revoked") return hangUp();
      if (event === "ready") listener.connection("live");
      listener.news();
    },
  });
  try {
    const { ok, body } = await client.open(`/events?after=${head}`, { signal: attempt.signal });
    const reader = ok ? body?.pipeThrough(new TextDecoderStream()).getReader() : undefined;
    for (let part = await reader?.read(); part && !part.done; part = await reader?.read()) {
      clearTimeout(watchdog);
      watchdog = setTimeout(hangUp, longestSilence);
      parser.feed(part.value);
    }
  } catch {
    // However it ended, the caller connects again.
  }
  clearTimeout(watchdog);
}

/** Follows the adventure until `stop` is aborted or the link is refused, connecting again whenever it must. */
export async function follow(client: Client, listener: Listener, stop: AbortSignal): Promise<void> {
  let attempt = new AbortController();
  const hangUp = () => attempt.abort();
  stop.addEventListener("abort", hangUp);
  addEventListener("offline", hangUp, { signal: stop });
  // A phone that has slept may hold a connection that is long dead.
  document.addEventListener("visibilitychange", () => document.hidden || hangUp(), { signal: stop });
  let failures = 0;
  while (!stop.aborted) {
    const me = await client.ask<Me>("/me");
    if (stop.aborted) return;
    if (!me.ok && me.problem?.code === "unauthorized") return listener.connection("refused");
    const began = Date.now();
    if (me.ok) {
      listener.seated(me.body);
      attempt = new AbortController();
      await listen(client, me.body, listener, attempt);
    }
    failures = me.ok && (attempt.signal.aborted || Date.now() - began > 1000) ? 0 : failures + 1;
    if (failures > 0) listener.connection("lost");
    await pause(Math.min(longestWait, 100 * 2 ** failures));
  }
}
