import { readFile } from "node:fs/promises";
import type { Context } from "hono";
import { getMimeType } from "hono/utils/mime";
import { deny } from "./problems.ts";

/** Plain names only, with no escapes and no leading dot, so that no path leads out of the folder. */
const plainPath = /^(\/[\w-][\w.-]*)+$/;

/** Serves the live table's files. They hold nothing of any adventure, so they need no link. */
export const pages = (folder: URL) => async (context: Context) => {
  const path = context.req.path === "/" ? "/index.html" : context.req.path;
  const file = plainPath.test(path) ? await readFile(new URL(`.${path}`, folder)).catch(() => undefined) : undefined;
  if (!file) deny({ code: "no-such-route" });
  return context.body(new Uint8Array(file), 200, {
    "Content-Type": getMimeType(path) ?? "application/octet-stream",
    // The names under /assets/ carry a hash of their content.
    "Cache-Control": path.startsWith("/assets/") ? "public, max-age=31536000, immutable" : "no-cache",
  });
};
