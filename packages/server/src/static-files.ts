import { fileURLToPath } from "node:url";
import { serveStatic } from "@hono/node-server/serve-static";
import type { MiddlewareHandler } from "hono";

/** A name has no escapes and no leading dot, so no path leads out of the folder or to a hidden file. */
const plainPath = /^\/$|^(\/[\w-][\w.-]*)+$/;

/** Serves the live table's files. They hold nothing of any adventure, so they need no link. */
export function staticFiles(folder: URL): MiddlewareHandler {
  return async (context, next) => {
    const { path, raw } = context.req;
    if (!plainPath.test(path)) return next();
    // serveStatic throws on a range that ends before it starts, and no file of the page needs ranges.
    raw.headers.delete("Range");
    const response = await serveStatic({ path: fileURLToPath(new URL(`.${path}`, folder)) })(context, next);
    // The names under /assets/ carry a hash of their content.
    const caching = path.startsWith("/assets/") ? "public, max-age=31536000, immutable" : "no-cache";
    if (response instanceof Response) response.headers.set("Cache-Control", caching);
    return response;
  };
}
