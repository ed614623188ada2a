import type { HttpBindings } from "@hono/node-server";
import type { MiddlewareHandler } from "hono";
import { deny } from "../problems.ts";
import type { Address } from "./address.ts";

export type Env = { Bindings: HttpBindings };

const policy = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "img-src 'self' data:",
  "font-src 'self'",
  "connect-src 'self'",
  "manifest-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join("; ");

const always = {
  "Content-Security-Policy": policy,
  "X-Content-Type-Options": "nosniff",
  "Referrer-Policy": "no-referrer",
  "Cache-Control": "no-store",
  Vary: "Origin",
};

const preflight = {
  "Access-Control-Allow-Methods": "GET, POST, PATCH, DELETE",
  "Access-Control-Allow-Headers": "Authorization, Content-Type, Last-Event-ID",
  "Access-Control-Max-Age": "600",
};

/** Checks Host and Origin. Its headers are set on Node's own response, so that streams carry them too. */
export const guard =
  (address: Address): MiddlewareHandler<Env> =>
  async (context, next) => {
    const { incoming, outgoing } = context.env;
    const { host, origin } = incoming.headers;
    for (const [name, value] of Object.entries(always)) outgoing.setHeader(name, value);
    if (!address.answersTo(host)) deny({ code: "bad-host" });
    if (origin === undefined) return next();
    if (!address.welcomes(origin, host)) deny({ code: "bad-origin" });
    outgoing.setHeader("Access-Control-Allow-Origin", origin);
    outgoing.setHeader("Access-Control-Expose-Headers", "Retry-After, Content-Disposition");
    return incoming.method === "OPTIONS" ? context.body(null, 204, preflight) : next();
  };
