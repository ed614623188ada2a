import type { Me } from "@sumula/api";
import { createParser } from "eventsource-parser";
import { onStored, writeStored } from "../ui/storage.ts";
import { type ApiClient, pause, randomHex } from "./api-client.ts";
import { takeStreamSlot } from "./stream-slots.ts";

export type Connection = "connecting" | "live" | "lost" | "refused";

interface Listener {
  /** This is called on every connection, before the first `onChange`. */
  onViewer(me: Me): void;
  onChange(): void;
  /** The log was replaced, so nothing that the page has read of it still holds. */
  onReset(): void;
  onConnection(now: Connection): void;
}

/** The server writes at least every 15 seconds, so a longer silence is a dead connection. */
const maxSilenceMs = 35_000;
const maxRetryDelayMs = 4000;
/** A page with no stream asks this often, unless a page that has one tells it of a change sooner. */
const pollMs = 5000;

const changeKey = ({ adventure }: Me) => `changed:${adventure}`;

/** Follows one link's table, by a stream if this page is visible and gets a slot for one, and otherwise by asking. */
class Follower {
  readonly #client: ApiClient;
  readonly #listener: Listener;
  #attempt = new AbortController();
  #me?: Me;
  #head = 0;
  #receipt?: string;

  constructor(client: ApiClient, listener: Listener) {
    this.#client = client;
    this.#listener = listener;
  }

  async run(stop: AbortSignal): Promise<void> {
    const abort = () => this.#attempt.abort();
    stop.addEventListener("abort", abort);
    for (const event of ["offline", "pagehide"]) addEventListener(event, abort, { signal: stop });
    // A hidden page gives up its stream, and a phone that wakes may not know that its connection was closed.
    document.addEventListener("visibilitychange", abort, { signal: stop });
    let failures = 0;
    while (!stop.aborted) {
      const me = await this.#client.request<Me>("/me");
      if (stop.aborted) return;
      if (!me.ok && me.problem?.code === "unauthorized") return this.#listener.onConnection("refused");
      if (me.ok && me.body.head < this.#head) return this.#listener.onReset();
      failures = me.ok && (await this.#follow(me.body)) ? 0 : failures + 1;
      if (failures > 0) this.#listener.onConnection("lost");
      await pause(Math.min(maxRetryDelayMs, 100 * 2 ** failures));
    }
  }

  /** Says whether the server was reached. */
  async #follow(me: Me): Promise<boolean> {
    if (JSON.stringify(me) !== JSON.stringify(this.#me)) this.#listener.onViewer(me);
    [this.#me, this.#head, this.#attempt] = [me, me.head, new AbortController()];
    const renewSlot = document.hidden ? undefined : takeStreamSlot(this.#attempt);
    const wasReached = await (renewSlot ? this.#listen(me, renewSlot) : this.#poll(me));
    this.#attempt.abort();
    return wasReached;
  }

  async #poll(me: Me): Promise<boolean> {
    const attempt = this.#attempt;
    const ended = new Promise((done) => attempt.signal.addEventListener("abort", done));
    onStored(changeKey(me), () => attempt.abort(), attempt.signal);
    const reply = await this.#client.request<{ receipt: string }>("/receipt");
    if (!reply.ok) return false;
    this.#listener.onConnection("live");
    if (reply.body.receipt !== this.#receipt) this.#listener.onChange();
    this.#receipt = reply.body.receipt;
    await Promise.race([ended, pause(pollMs)]);
    return true;
  }

  async #listen(me: Me, renewSlot: () => void): Promise<boolean> {
    const [attempt, began] = [this.#attempt, Date.now()];
    const abort = () => attempt.abort();
    let silenceTimer = setTimeout(abort, maxSilenceMs);
    this.#receipt = undefined;
    const parser = createParser({
      onEvent: ({ event, id }) => {
        writeStored(changeKey(me), randomHex());
        if (id) this.#head = Number(id);
        if (event === "reset") return this.#listener.onReset();
        if (event === "link" || event === "revoked") return abort();
        if (event === "ready") this.#listener.onConnection("live");
        this.#listener.onChange();
      },
    });
    try {
      const { ok, body } = await this.#client.fetch(`/events?after=${me.head}`, { signal: attempt.signal });
      const reader = ok ? body?.pipeThrough(new TextDecoderStream()).getReader() : undefined;
      for (let part = await reader?.read(); part && !part.done; part = await reader?.read()) {
        if (attempt.signal.aborted) break;
        clearTimeout(silenceTimer);
        silenceTimer = setTimeout(abort, maxSilenceMs);
        renewSlot();
        parser.feed(part.value);
      }
    } catch {
      // The caller reconnects whether the stream failed or ended.
    }
    clearTimeout(silenceTimer);
    return attempt.signal.aborted || Date.now() - began > 1000;
  }
}

/** Tells `listener` of the table's changes, and reconnects until `stop` is aborted or the link is refused. */
export const followEvents = (client: ApiClient, listener: Listener, stop: AbortSignal): Promise<void> =>
  new Follower(client, listener).run(stop);
