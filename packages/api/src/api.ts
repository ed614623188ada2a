import type { Lang, Viewer } from "@sumula/domain";
import { type Context, Hono } from "hono";
import * as z from "zod";
import { Authenticator } from "./access/authenticate.ts";
import { type QueueKind, RequestQueues } from "./access/request-queues.ts";
import { langOf } from "./language.ts";
import { openApiOf } from "./openapi.ts";
import { errorHandler, refuse } from "./refusals/problem-response.ts";
import { bodyOf, jsonIn, parsed, tokenOf } from "./request.ts";
import type { BaseCall, Route } from "./route.ts";
import { actionRoutes } from "./routes/actions.ts";
import { eventRoutes } from "./routes/events.ts";
import { type Hosting, hostRoutes } from "./routes/hosting.ts";
import { linkRoutes } from "./routes/links.ts";
import { optionRoutes } from "./routes/options.ts";
import { packRoutes } from "./routes/packs.ts";
import { playRoutes } from "./routes/play.ts";
import { readRoutes } from "./routes/read.ts";
import { recordRoutes } from "./routes/record.ts";
import type { AdventureSource } from "./served-adventure.ts";
import type { Link } from "./types.ts";

const adventureRoutes = [
  playRoutes,
  readRoutes,
  optionRoutes,
  packRoutes,
  recordRoutes,
  actionRoutes,
  eventRoutes,
  linkRoutes,
].flat();

export interface ApiOptions extends Pick<BaseCall, "baseUrls" | "onError"> {
  source: AdventureSource;
  /** Adds the routes that list and create adventures. */
  hosting?: Hosting;
  /** The language for callers who ask for none. */
  lang: Lang;
  /**
   * How many requests a second each link may make from each network address. It is left out where there is only one
   * caller, whose requests then wait for nobody else's.
   */
  rate?: number;
}

/** The second argument of `fetch`. It may be left out where there is no network. */
export type ApiEnv = { Bindings: { remoteAddress?: string } };

const ViewerQuery = z.object({ as: z.enum(["gm", "players"]).optional() });

function viewerOf({ req }: Context, { role }: Link): Viewer {
  const { as = role === "gm" ? "gm" : "players" } = parsed(ViewerQuery, req.query());
  return as === "gm" && role !== "gm" ? refuse({ code: "gm-only" }) : as;
}

/** Makes the HTTP API. Its `fetch` is a function from a Request to a Response. */
export function createApi(options: ApiOptions): Hono<ApiEnv> {
  const { source, hosting, lang, rate, baseUrls, onError } = options;
  const authenticator = new Authenticator(rate ?? Number.POSITIVE_INFINITY);
  const queues = new RequestQueues({ rests: rate !== undefined });
  const api = new Hono<ApiEnv>();
  const patternOf = (path: string) => path.replace(/\{(\w+)\}/g, ":$1");
  const credentialsOf = (context: Context<ApiEnv>, { tokenInQuery }: Route<unknown>) => ({
    token: tokenOf(context, tokenInQuery),
    remoteAddress: context.env?.remoteAddress ?? "",
  });

  async function respond<C>(
    context: Context,
    route: Route<C>,
    given: C,
    schedule = (work: () => Promise<unknown>) => work(),
  ): Promise<Response> {
    // A body is received before the request's turn, so that a slow sender holds up nothing.
    const bytes = route.body && (await bodyOf(context, route.maxBody));
    const result = await schedule(async () => {
      const body = route.body && parsed(route.body, jsonIn(bytes));
      const parameters =
        route.parameters && parsed(route.parameters, { ...context.req.query(), ...context.req.param() });
      return route.handle({ ...given, context, lang: langOf(context, lang), baseUrls, onError }, parameters, body);
    });
    return result instanceof Response ? result : Response.json(result, { status: route.status });
  }

  for (const route of adventureRoutes) {
    api.on(route.method, patternOf(route.path), (context) =>
      authenticator.withLink(source, credentialsOf(context, route), route, (caller) => {
        const callerId = `${caller.link.id} ${context.env?.remoteAddress}`;
        const inTurn = <T>(kind: QueueKind, work: () => Promise<T>) =>
          queues.run(`${kind} ${kind === "write" ? caller.link.id : callerId}`, work);
        const named = typeof route.queue === "function" ? route.queue(context.req.query()) : route.queue;
        const queue = named ?? (route.method === "GET" ? undefined : "write");
        const given = { ...caller, as: viewerOf(context, caller.link), callerId, queue, inTurn };
        // A reading whose caller has gone is not started.
        const signal = route.queue && context.req.raw.signal;
        return respond(context, route, given, (work) =>
          queue ? inTurn(queue, async () => (signal?.aborted ? new Response(null, { status: 204 }) : work())) : work(),
        );
      }),
    );
  }
  if (hosting) {
    for (const route of hostRoutes) {
      api.on(route.method, patternOf(route.path), async (context) => {
        await authenticator.checkHostKey(hosting.key, credentialsOf(context, route));
        return respond(context, route, { hosting });
      });
    }
  }
  let openApi: object | undefined;
  return api
    .get("/openapi.json", (context) => {
      openApi ??= openApiOf([...adventureRoutes, ...(hosting ? hostRoutes : [])]);
      return context.json(openApi);
    })
    .notFound(() => refuse({ code: "no-such-route" }))
    .onError(errorHandler(options));
}
