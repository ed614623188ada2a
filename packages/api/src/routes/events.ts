import { Failure, pause } from "@sumula/journal";
import { commitUpTo } from "@sumula/library/adventure";
import { type SSEStreamingApi, streamSSE } from "hono/streaming";
import * as z from "zod";
import { parsed } from "../request.ts";
import { type Call, getByAnyLink, route, WholeNumber } from "../route.ts";
import type { Subscriber } from "../served-adventure.ts";
import type { StreamEvents } from "../types.ts";

const heartbeatMilliseconds = 15_000;

const nearHead = 64;

const ResumeHeader = z.object({ "Last-Event-ID": WholeNumber.optional() });

function streamFeed(
  { context, served, adventure, link, as, onError, inTurn }: Call,
  { after, hash }: { after: number; hash?: string },
  head: number,
): Response {
  const ended = new AbortController();
  let stream: SSEStreamingApi;
  let heartbeat: ReturnType<typeof setInterval> | undefined;
  let currentLink: typeof link | undefined = link;
  const announce = <Name extends keyof StreamEvents>(event: Name, data: StreamEvents[Name]) =>
    stream.writeSSE({ event, data: JSON.stringify(data) });
  const restartHeartbeat = () => {
    clearInterval(heartbeat);
    heartbeat = setInterval(() => stream.write(":\n\n"), heartbeatMilliseconds);
  };
  const subscriber: Subscriber = {
    linkId: link.id,
    end: () => ended.abort(),
    onLinkChecked(checked) {
      if (!checked) ended.abort();
      else if (JSON.stringify(checked) !== JSON.stringify(currentLink)) void announce("link", checked);
      currentLink = checked;
    },
  };
  // This may refuse the request, so it comes before the response is made.
  const unsubscribe = served.subscribe(subscriber);

  return streamSSE(context, async (opened) => {
    stream = opened;
    stream.onAbort(subscriber.end);
    restartHeartbeat();
    try {
      if (hash !== undefined && hash !== (await adventure.log.hashAt(after))) throw adventure.log.replaced();
      await Promise.all([stream.write("retry: 1000\n\n"), after === head && announce("ready", { head })]);
      const feed = adventure.feed({ after, hash, as, follow: true, signal: ended.signal });
      // Catching up on a long log is read in turn with the link's other requests. Waiting for news is not.
      const next = (cursor: number) =>
        head - cursor > nearHead ? inTurn("read", () => Promise.resolve(pause()).then(() => feed.next())) : feed.next();
      for (let step = await next(after); !step.done; step = await next(step.value.cursor)) {
        const message = step.value;
        await served.linksChecked;
        if (ended.signal.aborted) continue;
        await stream.writeSSE({ id: String(message.cursor), data: JSON.stringify(message) });
        if (message.cursor === head) await announce("ready", { head });
        restartHeartbeat();
      }
    } catch (error) {
      // The error handler of streamSSE would send the error's message, which may name the store's path, to the client.
      if (!(error instanceof Failure && error.trouble.code === "log-replaced")) onError(error);
      // After any failure of the store, a client that went on from its cursor might join two logs.
      if (error instanceof Failure && currentLink) await announce("reset", {});
    } finally {
      ended.abort();
      clearInterval(heartbeat);
      unsubscribe();
    }
    if (!currentLink) await announce("revoked", {});
  });
}

export const eventRoutes = [
  route({
    ...getByAnyLink,
    path: "/api/events",
    operationId: "followEvents",
    summary: "The feed as Server-Sent Events. Each id is a cursor, and Last-Event-ID resumes after one.",
    tokenInQuery: true,
    parameters: z.object({
      after: WholeNumber.optional().describe("A cursor. Last-Event-ID wins over it."),
      hash: z
        .string()
        .optional()
        .describe("The hash of the message at `after`. If the log no longer has it, `reset` is sent."),
    }),
    answer: ["text/event-stream"],
    async handle(call, query) {
      const { context, adventure } = call;
      const resume = parsed(ResumeHeader, { "Last-Event-ID": context.req.header("Last-Event-ID") || undefined });
      const head = await adventure.head();
      const cursor = resume["Last-Event-ID"] ?? query.after ?? 0;
      const hash = cursor === query.after ? query.hash : undefined;
      const after = hash === undefined ? commitUpTo(head, cursor) : cursor;
      context.res = streamFeed(call, { after, hash }, head);
      context.res.headers.set("Content-Type", "text/event-stream; charset=utf-8");
      context.res.headers.set("Cache-Control", "no-store");
      context.res.headers.set("X-Accel-Buffering", "no");
      return context.res;
    },
  }),
];
