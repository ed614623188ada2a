import type { Lang, Viewer } from "@sumula/domain";
import type { Context } from "hono";
import * as z from "zod";
import type { QueueKind } from "./access/request-queues.ts";
import type { Caller } from "./served-adventure.ts";

/** What every handler is given. */
export interface BaseCall {
  context: Context;
  lang: Lang;
  /** The addresses from which links are made, each ending in a slash. */
  baseUrls(): string[];
  /** Is told of a store's failure or an unexpected error. */
  onError(error: unknown): void;
}

type Viewing = Caller & {
  as: Viewer;
  /** Spectators share one link, so this also holds the network address. */
  callerId: string;
  /** The queue in which this request waits, if any. */
  queue: QueueKind | undefined;
  /** Runs work after the caller's earlier work of the same kind. */
  inTurn<T>(kind: QueueKind, work: () => Promise<T>): Promise<T>;
};

/** What a handler is given when the request came with a link. */
export type Call = BaseCall & Viewing;

/** The router, the handler's types and the OpenAPI document are all made from this. */
export interface Route<Given, Parameters = unknown, Body = unknown, Answer = unknown> {
  method: "GET" | "POST" | "PATCH" | "DELETE";
  /** Parameters are written as in OpenAPI: `/api/links/{id}`. */
  path: string;
  operationId: string;
  summary: string;
  access: "any-link" | "gm-or-player" | "gm" | "host";
  /** Accepts `?token=`, because an EventSource or a download link cannot set a header. */
  tokenInQuery?: true;
  /** How many requests one call counts as in the rate limit. */
  cost?: number;
  /** The queue in which a GET waits, if its work is more than a moment's. Any other method waits with the writes. */
  queue?: QueueKind | ((query: Record<string, string>) => QueueKind);
  /** Covers the parameters of both the path and the query. */
  parameters?: z.ZodType<Parameters> & Pick<z.ZodObject, "shape">;
  body?: z.ZodType<Body>;
  /** The most bytes of the body, if not a million. */
  maxBody?: number;
  status?: 201 | 204;
  /** The schema of the JSON that the handler returns, or the media types of the Response that it makes itself. */
  answer: z.ZodType<Answer> | string[];
  handle(call: BaseCall & Given, parameters: Parameters, body: Body): Promise<NoInfer<Answer> | Response>;
}

/** Makes a function that infers a handler's types from its route's schemas. */
export const routeGiven =
  <Given>() =>
  <Parameters, Body, Answer = never>(route: Route<Given, Parameters, Body, Answer>): Route<Given> =>
    route;

export const route = routeGiven<Viewing>();

export const getByAnyLink = { method: "GET", access: "any-link" } as const;

export const WholeNumber = z
  .string()
  .regex(/^\d{1,15}$/, "expected a whole number")
  .transform(Number);

export const session = z.string().max(200).optional().describe("A game session's number, or the start of its title.");
