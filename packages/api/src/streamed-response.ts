import { pause } from "@sumula/journal";
import { jsonPieces } from "@sumula/reports";
import { refuse } from "./refusals/problem-response.ts";
import type { Call } from "./route.ts";

const chunkLength = 1 << 16;
const maxDownloadsPerLink = 8;

/**
 * Answers with text that comes in pieces. A short text is an ordinary body. A long one is sent a chunk at a time, each
 * in its turn among the link's requests. Hono's stream helper is not used, since it ends normally after an error, which
 * would make half a file look whole.
 */
export async function streamedResponse(
  call: Call,
  pieces: AsyncGenerator<string>,
  headers: Record<string, string>,
): Promise<Response> {
  const { served, onError, inTurn, queue = "read" } = call;
  let isDone = false;
  async function nextChunk(): Promise<string> {
    let text = "";
    while (!isDone && text.length < chunkLength) {
      const piece = await pieces.next();
      if (piece.done) isDone = true;
      else text += piece.value;
    }
    return text;
  }
  // A bad request throws at the first piece, so that is read while the status can still be chosen.
  const first = await nextChunk();
  if (isDone) return new Response(first, { headers });
  if ([...served.downloads.values()].filter((id) => id === call.callerId).length >= maxDownloadsPerLink) {
    refuse({ code: "too-many-streams", max: maxDownloadsPerLink });
  }
  served.downloads.set(pieces, call.callerId);
  const finish = () => void served.downloads.delete(pieces);
  const utf8 = new TextEncoder();
  let isCancelled = false;
  const body = new ReadableStream({
    start: (controller) => controller.enqueue(utf8.encode(first)),
    async pull(controller) {
      try {
        await pause();
        const text = await inTurn(queue, nextChunk);
        if (isCancelled) return;
        controller.enqueue(utf8.encode(text));
        if (!isDone) return;
        controller.close();
      } catch (error) {
        onError(error);
        controller.error(error);
      }
      finish();
    },
    async cancel() {
      isCancelled = true;
      await pieces.return(undefined).finally(finish);
    },
  });
  // As with streamSSE, this header tells the server that the body is streamed and that its reader may stall.
  return new Response(body, { headers: { ...headers, "Transfer-Encoding": "chunked" } });
}

export const streamedJson = (call: Call, fields: object): Promise<Response> =>
  streamedResponse(call, jsonPieces(fields), { "Content-Type": "application/json" });
