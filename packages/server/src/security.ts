import { refuse } from "@sumula/api";
import type { MiddlewareHandler } from "hono";
import { cors } from "hono/cors";
import type { Address } from "./address.ts";

/** Hono's secureHeaders is not used, because nine of its defaults would have to be turned off, HSTS among them. */
const defaultHeaders = Object.entries({
  "Content-Security-Policy":
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; font-src 'self'; " +
    "connect-src 'self'; manifest-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
  "X-Content-Type-Options": "nosniff",
  "Referrer-Policy": "no-referrer",
  "Cache-Control": "no-store",
  Vary: "Origin",
});

export const securityHeaders: MiddlewareHandler = async (context, next) => {
  await next();
  const { headers } = context.res;
  for (const [name, value] of defaultHeaders) if (!headers.has(name)) headers.set(name, value);
};

const allowOrigin = cors({
  origin: (origin) => origin,
  allowMethods: ["GET", "POST", "PATCH", "DELETE"],
  allowHeaders: ["Authorization", "Content-Type", "Last-Event-ID"],
  exposeHeaders: ["Retry-After", "Content-Disposition"],
  maxAge: 600,
});

/** CORS alone would hide the answer from another site's page but still run its request, so the request is refused. */
export function checkHostAndOrigin(address: Address): MiddlewareHandler {
  return (context, next) => {
    const [host, origin] = [context.req.header("Host"), context.req.header("Origin")];
    if (!address.acceptsHost(host)) refuse({ code: "bad-host" });
    if (origin === undefined) return next();
    return address.acceptsOrigin(origin, host) ? allowOrigin(context, next) : refuse({ code: "bad-origin" });
  };
}
