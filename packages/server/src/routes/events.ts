import type { FeedMessage } from "@sumula/library";
import * as z from "zod";
import type { Link, StreamEvents } from "../contract.ts";
import type { Outflow } from "../outflow.ts";
import type { Follower } from "../room.ts";
import { type Call, parsed, route, Whole } from "../route.ts";
import { reading } from "./read.ts";

const heartbeatMilliseconds = 15_000;

const named = <E extends keyof StreamEvents>(event: E, data: StreamEvents[E]) =>
  `event: ${event}\ndata: ${JSON.stringify(data)}\n\n`;

/** The readers of one adventure are given the same messages, so each is encoded once. */
const frames = new WeakMap<FeedMessage, Uint8Array>();
// A small Buffer is a slice of a shared block, all of which would be kept with it.
const encoder = new TextEncoder();

function frameOf(message: FeedMessage): Uint8Array {
  const frame = frames.get(message) ?? encoder.encode(`id: ${message.cursor}\ndata: ${JSON.stringify(message)}\n\n`);
  frames.set(message, frame);
  return frame;
}

class Stream implements Follower {
  link: Link;
  readonly #outflow: Outflow;
  readonly #over = new AbortController();
  readonly signal = this.#over.signal;
  #farewell = "";
  #written: Promise<void> = Promise.resolve();

  constructor(link: Link, outflow: Outflow) {
    this.link = link;
    this.#outflow = outflow;
    outflow.onClose(() => this.dismiss());
  }

  /** One frame after another, since a long one is written in slices. */
  send(frame: string | Uint8Array): Promise<void> {
    this.#written = this.#written.then(() => this.#outflow.write(frame));
    return this.#written;
  }

  relink(link: Link | undefined): void {
    if (!link) {
      this.#farewell = named("revoked", {});
      this.dismiss();
    } else if (JSON.stringify(link) !== JSON.stringify(this.link)) {
      this.link = link;
      void this.send(named("link", link));
    }
  }

  dismiss(): void {
    this.#over.abort();
  }

  async end(): Promise<void> {
    await this.send(this.#farewell);
    this.#outflow.end();
  }
}

async function follow({ adventure, room, link, as, outflow, header }: Call, query: { after?: number }) {
  const resumed = parsed(z.object({ "Last-Event-ID": Whole.optional() }), {
    "Last-Event-ID": header("Last-Event-ID") || undefined,
  });
  const head = await adventure.head();
  const after = resumed["Last-Event-ID"] ?? query.after ?? 0;
  // A cursor past the end is refused now, while there is still a status to refuse it with.
  if (after > head) await adventure.position(after);

  const stream = new Stream(link, outflow);
  const leave = room.admit(stream);
  outflow.start({ "Content-Type": "text/event-stream; charset=utf-8", "X-Accel-Buffering": "no" });
  const heartbeat = setInterval(() => stream.send(":\n\n"), heartbeatMilliseconds);
  try {
    await stream.send(`retry: 1000\n\n${after === head ? named("ready", { head }) : ""}`);
    if (!outflow.isOpen) return undefined;
    for await (const message of adventure.feed({ after, as, follow: true, signal: stream.signal })) {
      await room.checked;
      if (stream.signal.aborted) break;
      await stream.send(frameOf(message));
      if (message.cursor === head) await stream.send(named("ready", { head }));
      heartbeat.refresh();
    }
  } finally {
    clearInterval(heartbeat);
    leave();
    await stream.end();
  }
  return undefined;
}

export const eventRoutes = [
  route(
    {
      ...reading,
      path: "/api/events",
      name: "followEvents",
      summary: "The feed as Server-Sent Events. Each id is a cursor, and Last-Event-ID resumes after one.",
      tokenInQuery: true,
      parameters: z.object({ after: Whole.optional().describe("A cursor. Last-Event-ID wins over it.") }),
      answer: ["text/event-stream"],
    },
    follow,
  ),
];
