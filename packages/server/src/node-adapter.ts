import { once } from "node:events";
import type { RequestListener, ServerResponse } from "node:http";
import { finished } from "node:stream";
import { ReadableStream } from "node:stream/web";
import { getRequestListener, type HttpBindings } from "@hono/node-server";
import { RESPONSE_ALREADY_SENT } from "@hono/node-server/utils/response";
import type { ApiEnv } from "@sumula/api";
import type { Hono } from "hono";

/** A slice is small enough that a slow phone takes one well within the time allowed. */
const sliceBytes = 1 << 16;

/**
 * Sends a streamed body, and cuts the connection if the reader stalls or the body fails. The adapter's own loop waits
 * for a stalled reader for ever, and keeps a promise for each message until the stream ends.
 */
async function sendStream(body: ReadableStream<Uint8Array>, outgoing: ServerResponse, stallMilliseconds: number) {
  const reader = body.getReader();
  finished(outgoing, () => reader.cancel().catch(() => undefined));
  try {
    for (let next = await reader.read(); !next.done; next = await reader.read()) {
      for (let at = 0; at < next.value.length; at += sliceBytes) {
        if (outgoing.write(next.value.subarray(at, at + sliceBytes))) continue;
        await once(outgoing, "drain", { signal: AbortSignal.timeout(Math.ceil(stallMilliseconds)) });
      }
    }
    outgoing.end();
  } catch {
    outgoing.destroy();
  }
}

/**
 * Hono's body limit needs this. It copies the request, which fails on the adapter's imitation of a Request, and it
 * touches the body, which makes the adapter start reading and leaves a refused request's connection unusable.
 */
function withLazyBody({ url, method, headers }: Request, { incoming, outgoing }: HttpBindings): Request {
  const chunks = incoming.iterator({ destroyOnReturn: false });
  outgoing.once("finish", () => chunks.return?.());
  return new Request(url, { method, headers, body: ReadableStream.from(chunks), duplex: "half" });
}

export function requestListenerOf(app: Hono<ApiEnv>, stallMilliseconds: number): RequestListener {
  async function respond(received: Request, { incoming, outgoing }: HttpBindings) {
    const request = ["POST", "PATCH"].includes(received.method)
      ? withLazyBody(received, { incoming, outgoing })
      : received;
    const response = await app.fetch(request, { remoteAddress: incoming.socket.remoteAddress });
    if (!response.headers.has("Transfer-Encoding")) return response;
    // Node chooses these two itself, since a proxy that speaks HTTP/1.0 can take neither.
    for (const name of ["Transfer-Encoding", "Connection"]) response.headers.delete(name);
    if (!response.body) return response;
    outgoing.writeHead(response.status, Object.fromEntries(response.headers)).flushHeaders();
    await sendStream(response.body, outgoing, stallMilliseconds);
    return RESPONSE_ALREADY_SENT;
  }
  // The server is also a library, so it must leave its user's global Request and Response alone.
  return getRequestListener((request, bindings) => respond(request, bindings as HttpBindings), {
    overrideGlobalObjects: false,
  });
}
