import workerUrl from "virtual:worker-url";
import type { Host } from "@sumula/web";
import { wrap } from "comlink";
import { failureText } from "./storage-words.tsx";
import type { engine as Engine } from "./worker/engine.ts";

export const worker = new Worker(workerUrl, { type: "module" });

export const engine = wrap<typeof Engine>(worker);

function streamOf(stream: number, signal: AbortSignal | null | undefined): ReadableStream<Uint8Array> {
  const cancel = () => engine.cancel(stream);
  if (signal?.aborted) void cancel();
  signal?.addEventListener("abort", cancel);
  return new ReadableStream({
    async pull(controller) {
      const chunk = await engine.read(stream);
      if (chunk) controller.enqueue(chunk);
      else controller.close();
    },
    cancel,
  });
}

/** Has the worker answer a request of the API. It ends every request itself, so only a stream heeds the signal. */
export const fetchFromWorker: Host["fetch"] = async (url, { method, headers, body, signal }) => {
  const request = {
    url,
    method,
    headers: [...new Headers(headers)],
    body: typeof body === "string" ? body : undefined,
  };
  const { body: content, ...head } = await engine.answer(request);
  if (typeof content === "number") return new Response(streamOf(content, signal), head);
  const response = new Response(content.byteLength > 0 ? content : null, head);
  if (head.status < 500) return response;
  // The API's own words for a failure send the reader to a server's terminal.
  const problem = await response.json();
  return Response.json({ ...problem, detail: failureText(problem.trouble) }, head);
};
