import type { Me } from "@sumula/api";
import { createParser } from "eventsource-parser";
import { type ApiClient, pause } from "./api-client.ts";

export type Connection = "connecting" | "live" | "lost" | "refused";

interface Listener {
  /** This is called on every connection, before the first `onChange`. */
  onViewer(me: Me): void;
  onChange(): void;
  onConnection(now: Connection): void;
}

/** The server writes at least every 15 seconds, so a longer silence is a dead connection. */
const maxSilenceMs = 35_000;
const maxRetryDelayMs = 4000;

async function listen(client: ApiClient, { head }: Me, listener: Listener, attempt: AbortController): Promise<void> {
  const abort = () => attempt.abort();
  let silenceTimer = setTimeout(abort, maxSilenceMs);
  const parser = createParser({
    onEvent({ event }) {
      if (event === "link" || event === "revoked") return abort();
      if (event === "ready") listener.onConnection("live");
      listener.onChange();
    },
  });
  try {
    const { ok, body } = await client.fetch(`/events?after=${head}`, { signal: attempt.signal });
    const reader = ok ? body?.pipeThrough(new TextDecoderStream()).getReader() : undefined;
    for (let part = await reader?.read(); part && !part.done; part = await reader?.read()) {
      clearTimeout(silenceTimer);
      silenceTimer = setTimeout(abort, maxSilenceMs);
      parser.feed(part.value);
    }
  } catch {
    // The caller reconnects whether the stream failed or ended.
  }
  clearTimeout(silenceTimer);
}

/** Listens to the server's events, and reconnects until `stop` is aborted or the link is refused. */
export async function followEvents(client: ApiClient, listener: Listener, stop: AbortSignal): Promise<void> {
  let attempt = new AbortController();
  const abort = () => attempt.abort();
  stop.addEventListener("abort", abort);
  addEventListener("offline", abort, { signal: stop });
  // A phone that wakes from sleep may not know that its connection was closed.
  document.addEventListener("visibilitychange", () => document.hidden || abort(), { signal: stop });
  let failures = 0;
  while (!stop.aborted) {
    const me = await client.request<Me>("/me");
    if (stop.aborted) return;
    if (!me.ok && me.problem?.code === "unauthorized") return listener.onConnection("refused");
    const began = Date.now();
    if (me.ok) {
      listener.onViewer(me.body);
      attempt = new AbortController();
      await listen(client, me.body, listener, attempt);
    }
    failures = me.ok && (attempt.signal.aborted || Date.now() - began > 1000) ? 0 : failures + 1;
    if (failures > 0) listener.onConnection("lost");
    await pause(Math.min(maxRetryDelayMs, 100 * 2 ** failures));
  }
}
