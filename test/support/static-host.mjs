import { once } from "node:events";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { getMimeType } from "hono/utils/mime";

const built = fileURLToPath(new URL("../../dist/site", import.meta.url));
const prefix = "/mesas/sumula/";

/**
 * Serves the built site as a plain static host would: under a path, with gzip and no special header. A test may change
 * `files` to publish another version. `sent` lists each answer's file and size.
 */
export async function staticHost() {
  const names = readdirSync(built, { recursive: true }).filter((name) => statSync(join(built, name)).isFile());
  const files = new Map(names.map((name) => [name.replaceAll("\\", "/"), readFileSync(join(built, name))]));
  const compressed = new WeakMap();
  const sent = [];
  const server = createServer((request, response) => {
    const { pathname } = new URL(request.url, "http://localhost");
    const name = pathname.startsWith(prefix) && (pathname.slice(prefix.length) || "index.html");
    const file = files.get(name);
    if (!file) return response.writeHead(404).end();
    if (!compressed.has(file)) compressed.set(file, gzipSync(file));
    sent.push({ name, bytes: compressed.get(file).length });
    response.writeHead(200, {
      "Content-Type": getMimeType(name) ?? "application/octet-stream",
      "Content-Encoding": "gzip",
      "Cache-Control": "max-age=600",
    });
    response.end(compressed.get(file));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${server.address().port}${prefix}`,
    files,
    sent,
    stop() {
      server.close();
      server.closeAllConnections();
    },
  };
}
