import { RESPONSE_ALREADY_SENT } from "@hono/node-server/utils/response";
import type { Lang, Viewer } from "@sumula/domain";
import { type Context, Hono } from "hono";
import * as z from "zod";
import type { Address } from "./access/address.ts";
import { type Caller, Door } from "./access/door.ts";
import { type Env, guard } from "./access/guard.ts";
import type { Link } from "./contract.ts";
import { bodyOf, langOf, tokenOf } from "./input.ts";
import { openApiOf } from "./openapi.ts";
import { Outflow } from "./outflow.ts";
import { pages } from "./pages.ts";
import { deny, problemOf } from "./problems.ts";
import { parsed, type Request, type Route } from "./route.ts";
import { eventRoutes } from "./routes/events.ts";
import { heldRoutes } from "./routes/held.ts";
import { hostRoutes, linkRoutes } from "./routes/links.ts";
import { optionRoutes } from "./routes/options.ts";
import { playRoutes } from "./routes/play.ts";
import { readRoutes } from "./routes/read.ts";
import { recordRoutes } from "./routes/record.ts";
import type { Hall, Venue } from "./venue.ts";

const tableRoutes = [
  ...playRoutes,
  ...readRoutes,
  ...optionRoutes,
  ...recordRoutes,
  ...heldRoutes,
  ...eventRoutes,
  ...linkRoutes,
];

export interface Setup {
  venue: Venue;
  /** Only on a server of many adventures. */
  hosting?: { hall: Hall; key: string };
  address: Address;
  lang: Lang;
  rate: number;
  stallMilliseconds: number;
  pages: URL;
  onError(error: unknown): void;
}

const View = z.object({ as: z.enum(["gm", "players"]).optional() });

function viewerOf({ role }: Link, query: unknown): Viewer {
  const { as = role === "gm" ? "gm" : "players" } = parsed(View, query);
  return as === "gm" && role !== "gm" ? deny({ code: "gm-only" }) : as;
}

const callerOf = (context: Context<Env>, { tokenInQuery }: Route<never>): Caller => ({
  token: tokenOf(context, tokenInQuery),
  from: context.env.incoming.socket.remoteAddress ?? "",
});

const patternOf = ({ path }: Route<never>) => path.replace(/\{(\w+)\}/g, ":$1");

async function answer<C>(context: Context<Env>, route: Route<C>, call: C): Promise<Response> {
  const { req, env } = context;
  const body = route.body && (await bodyOf(env.incoming));
  const result = await route.run(call, { ...req.query(), ...req.param() }, body);
  if (!result) return RESPONSE_ALREADY_SENT;
  return route.status === 204 ? context.body(null, 204) : context.json(result, route.status ?? 200);
}

function fail(error: unknown, context: Context<Env>, { lang, onError }: Setup): Response {
  const problem = problemOf(error, langOf(context, lang), onError);
  const { outgoing } = context.env;
  if (outgoing.headersSent) {
    // Cutting the connection is the only way left to say that what was sent is not whole.
    outgoing.destroy();
    return RESPONSE_ALREADY_SENT;
  }
  const headers = {
    "Content-Type": "application/problem+json",
    ...(problem.code === "too-fast" && { "Retry-After": String(problem.retryAfter) }),
    ...(problem.code === "unauthorized" && { "WWW-Authenticate": "Bearer" }),
  };
  return new Response(JSON.stringify(problem), { status: problem.status, headers });
}

export function appOf(setup: Setup): Hono<Env> {
  const { venue, hosting, address } = setup;
  const app = new Hono<Env>();
  const door = new Door(setup.rate);
  const requestOf = (context: Context<Env>): Request => ({
    lang: langOf(context, setup.lang),
    address,
    header: (name) => context.req.header(name),
    outflow: new Outflow(context.env.outgoing, setup.stallMilliseconds),
  });

  app.use(guard(address));
  for (const route of tableRoutes) {
    app.on(route.method, patternOf(route), (context) =>
      door.byLink(venue, callerOf(context, route), route, (visit) =>
        answer(context, route, { ...requestOf(context), ...visit, as: viewerOf(visit.link, context.req.query()) }),
      ),
    );
  }
  if (hosting) {
    for (const route of hostRoutes) {
      app.on(route.method, patternOf(route), (context) => {
        door.byKey(hosting.key, callerOf(context, route), route);
        return answer(context, route, { ...requestOf(context), hall: hosting.hall });
      });
    }
  }
  let described: string | undefined;
  app.get("/openapi.json", (context) => {
    described ??= JSON.stringify(openApiOf([...tableRoutes, ...(hosting ? hostRoutes : [])]));
    return context.body(described, 200, { "Content-Type": "application/json" });
  });
  app.get("*", pages(setup.pages));
  app.all("*", () => deny({ code: "no-such-route" }));
  app.onError((error, context) => fail(error, context, setup));
  return app;
}
